//! Finds moves that a comment has swallowed, after a `;` or for want of a `}`.

use crate::notation::letters::{LANGUAGES, Letters};
use crate::notation::moves;
use crate::notation::spelling::resembles_move;
use crate::pgn::lex::nag;
use crate::pgn::lex::shapes::{self, LeadingMove};
use crate::pgn::lex::{Lexer, Token, TokenKind, ahead, phrase};
use crate::rules::Position;

/// How much of the text before a `{` is tried as moves. Whole games are shorter.
const LONGEST_RUN: usize = 4 << 10;

/// Whether the text after a `;` holds what look like the game's next moves.
pub(crate) fn hides_moves(position: &Position, text: &str) -> bool {
    Lexer::new(text, 0).enumerate().any(|(index, token)| match token.kind {
        TokenKind::Word => index == 0 && moves::read(position, token.text).is_ok(),
        TokenKind::Number { value, .. } => {
            value >= position.move_number()
                && shapes::leading_move(ahead(&text[token.at..]))
                    == Some(LeadingMove::Numbered(value))
        }
        _ => false,
    })
}

/// Watches for a comment that was left unclosed, and so runs on to the end of a later one. It shows
/// in the moves that stand in it, or else in an error or a wrong move number after it.
#[derive(Default)]
pub(crate) struct RunawayWatch {
    /// Where a comment with a `{` in it starts, until a right move number clears it.
    pub(crate) suspect: Option<usize>,
}

impl RunawayWatch {
    /// Takes note of a comment in braces, and returns whether it has swallowed the next moves.
    /// `main_line` is the position and the text after the comment, unless it is in a variation.
    pub(crate) fn comment(
        &mut self,
        token: Token<'_>,
        main_line: Option<(&Position, &str)>,
    ) -> bool {
        let inside = &token.text[1..];
        if !inside.contains('{') {
            return false;
        }
        self.suspect.get_or_insert(token.at);
        main_line.is_some_and(|(position, rest)| {
            positions_at_brace(position, inside)
                .any(|(after, letters)| goes_on(&after, rest, letters))
        })
    }
}

/// Whether the movetext `rest` continues from `position`.
fn goes_on(position: &Position, rest: &str, letters: &Letters) -> bool {
    let text = ahead(rest);
    let mut lexer = Lexer::new(text, 0);
    while let Some(token) = lexer.next() {
        match token.kind {
            TokenKind::Open => drop(lexer.skip_variation()),
            TokenKind::Number { value, .. } if value != position.move_number() => return false,
            TokenKind::Word if resembles_move(token.text) => {
                return play(position, &text[token.at..], letters).is_some();
            }
            TokenKind::Result(_) => return true,
            _ => {}
        }
    }
    text.len() == rest.len()
}

/// Makes sure that a comment cannot be taken for an unclosed one, whatever is played after it.
pub(crate) fn defuse(position: &Position, comment: &mut String) {
    if positions_at_brace(position, comment).next().is_some() {
        *comment = comment.replace('{', "(");
    }
}

/// The position after the words just before a comment's last `{`, in each language in which they
/// are moves that go on from `position`.
fn positions_at_brace(
    position: &Position,
    comment: &str,
) -> impl Iterator<Item = (Position, &'static Letters)> {
    let before = comment.rsplit_once('{').map_or("", |(before, _)| before);
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_RUN))..];
    let text = spaced(before);
    let languages = if text.is_empty() { &[][..] } else { &LANGUAGES };
    languages.iter().filter_map(move |letters| Some((last_run(position, &text, letters)?, letters)))
}

/// Separates prose from the moves that are written hard against it, as in `usual.3.Bb5`. A `;` or a
/// `%` must not hide the rest of its line.
fn spaced(prose: &str) -> String {
    let mut text = prose.replace(['{', ';', '%'], " ").replace("e.p.", " ");
    for stop in [".", "!", "?", "…"] {
        text = text.replace(stop, &format!("{stop} "));
    }
    text.split_whitespace()
        .flat_map(|word| {
            let number = word.strip_suffix('.').filter(|word| !resembles_move(word));
            let head =
                number.map_or("", |word| word.trim_end_matches(|c: char| c.is_ascii_digit()));
            [head, " ", &word[head.len()..], " "]
        })
        .collect()
}

/// The position after the moves that `text` ends with.
fn last_run(position: &Position, text: &str, letters: &Letters) -> Option<Position> {
    let mut reached = None;
    // Moves that follow a wrong number are analysis, up to the next word of prose.
    let mut in_analysis = false;
    let mut lexer = Lexer::new(text, 0);
    while let Some(token) = lexer.next() {
        let here = reached.as_ref().unwrap_or(position);
        match token.kind {
            TokenKind::Open if reached.is_some() => drop(lexer.skip_variation()),
            TokenKind::Number { value, dotted: true } if value != here.move_number() => {
                in_analysis |= value != position.move_number();
                reached = None;
            }
            TokenKind::Number { .. } | TokenKind::Glyph(_) | TokenKind::Result(_) => {}
            TokenKind::Word if nag::symbols(token.text).is_some() => {}
            TokenKind::Word if resembles_move(token.text) || token.text.len() <= 2 => {
                let words = ahead(&text[token.at..]);
                let next = play(here, words, letters).or_else(|| play(position, words, letters));
                in_analysis &= next.is_some() || resembles_move(token.text);
                lexer.offset = next.as_ref().map_or(lexer.offset, |(_, length)| token.at + length);
                reached = next.map(|(after, _)| after).filter(|_| !in_analysis);
            }
            _ => {
                in_analysis = false;
                reached = None;
            }
        }
    }
    reached
}

/// The position after the move that `text` starts with, and the length of that move.
fn play(position: &Position, text: &str, letters: &Letters) -> Option<(Position, usize)> {
    let phrase = phrase::find(text, |words| moves::read(position, &letters.to_english(words)));
    let mv = phrase.parsed.ok()?;
    let mut after = position.clone();
    after.play(mv);
    Some((after, phrase.length))
}

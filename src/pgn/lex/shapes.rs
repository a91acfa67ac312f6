//! Recognises the pieces of movetext at the start of a text, however they were typed.

use super::result::{self, GameResult};
use super::tag_shapes::starts_with_tag;
use super::{Lexer, TokenKind, ahead};
use crate::notation::spelling::resembles_move;
use crate::text::typography::is_space;

/// The length of the word at the start of `text`.
pub(crate) fn word_length(text: &str) -> usize {
    let plain = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    if text[plain..].starts_with([' ', '\n']) {
        return plain;
    }
    // These symbols stand before a move or its number.
    if let Some(symbol @ ('⌓' | '∆' | 'Δ' | '∇' | '≤')) = text.chars().next() {
        return symbol.len_utf8();
    }
    let ends = |c: char| c.is_whitespace() || "{}()[;$,*".contains(c);
    let length = text[plain..].find(ends).map_or(text.len(), |more| plain + more);
    if let Some(end) = joined_result(&text[..length]) {
        return end;
    }
    match text.as_bytes().split_at(length) {
        // In a8(R) the brackets hold a promotion, not a variation.
        ([.., b'1' | b'8' | b'='], [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..]) => {
            let rest = &text[length + 3..];
            text.len() - rest.trim_start_matches(['+', '#', '!', '?']).len()
        }
        _ => length,
    }
}

/// Where a result starts that is written hard against a move, as in `Nc31-0`.
fn joined_result(word: &str) -> Option<usize> {
    const LONGEST_MOVE: usize = 16;
    let mut starts = word.char_indices().take(LONGEST_MOVE).skip(1);
    let (start, _) = starts.find(|&(at, c)| {
        matches!(c, '0' | '1' | '½')
            && result::leading(&word[at..]).is_some()
            && (word[..at].ends_with(['+', '#']) || is_move_like(&word[..at]))
    })?;
    Some(start)
}

#[derive(Clone, Copy)]
pub(crate) struct Number {
    pub(crate) value: u32,
    /// With the dots.
    pub(crate) length: usize,
    pub(crate) dotted: bool,
}

/// The move number at the start of `text`.
pub(crate) fn number(text: &str) -> Option<Number> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let value: u32 = text[..digits].parse().ok()?;
    let rest = text[digits..].trim_start_matches(['.', '…']);
    let length = text.len() - rest.len();
    let dotted = length > digits;
    let fits = if text.starts_with('0') {
        // Castling, a pass and half a point start with a zero too.
        digits == 1 && dotted && !rest.starts_with('5')
    } else {
        dotted || rest.is_empty() || rest.starts_with(|c| is_space(c) || c == ')' || c == '{')
    };
    fits.then_some(Number { value, length, dotted })
}

/// Whether a word looks like a move or ends one, in either letter case, as `E4` ends `PE E4`.
pub(crate) fn is_move_like(word: &str) -> bool {
    let has_square = word
        .as_bytes()
        .windows(2)
        .any(|pair| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']));
    has_square || resembles_move(word)
}

/// A word that looks like a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LeadingMove {
    Numbered(u32),
    Bare,
}

pub(crate) fn leading_move(text: &str) -> Option<LeadingMove> {
    let text = text.trim_start_matches(is_space);
    let (found, rest) = match number(text) {
        Some(Number { value, length, dotted: true }) => {
            (LeadingMove::Numbered(value), &text[length..])
        }
        _ => (LeadingMove::Bare, text),
    };
    let rest = rest.trim_start_matches(|c| is_space(c) || c == '.' || c == '…');
    resembles_move(&rest[..word_length(rest)]).then_some(found)
}

/// Whether the first line of `text` belongs to a game, and so must not be skipped as prose.
pub(crate) fn is_line_of_moves(text: &str) -> bool {
    matches!(leading_move(text), Some(LeadingMove::Numbered(_))) || holds_moves(text)
}

/// Whether such a line is next after any comments.
pub(crate) fn moves_follow(text: &str) -> bool {
    let text = ahead(text);
    let next = Lexer::new(text, 0).find(|token| token.kind != TokenKind::Comment);
    next.map(|token| &text[token.at..])
        .is_some_and(|rest| leading_move(rest).is_some() && is_line_of_moves(rest))
}

/// Whether any word of `text` looks like a move.
pub(crate) fn has_move(text: &str) -> bool {
    words(text).any(|word| resembles_move(word.trim_start_matches('%')))
}

/// Whether a run of moves, longer than prose would have, starts on the first line of `text`.
fn holds_moves(text: &str) -> bool {
    const RUN: usize = 3;
    let on_first_line = text.lines().take(1).flat_map(words).count();
    let moves: Vec<bool> = words(text).take(on_first_line + RUN - 1).map(resembles_move).collect();
    moves.windows(RUN).any(|run| run == [true; RUN])
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_space(c) || matches!(c, '.' | '…' | ','))
        .filter(|word| word.contains(char::is_alphabetic) || word.starts_with("0-0"))
}

/// The first move number in `text` that is higher than 1.
pub(crate) fn next_number(text: &str) -> Option<u32> {
    let mut numbers = text.split(is_space).filter_map(number);
    Some(numbers.find(|number| number.dotted && number.value > 1)?.value)
}

/// A result in brackets with nothing more of the game after it, and its length.
pub(crate) fn bracketed_result(text: &str) -> Option<(GameResult, usize)> {
    let inside = text.strip_prefix('(')?.trim_start_matches(' ');
    let (result, length) = result::leading(inside)?;
    let rest = inside[length..].trim_start_matches(' ').strip_prefix(')')?;
    let next = rest.trim_start_matches(is_space);
    let ends_game = next.is_empty()
        || starts_with_tag(next)
        || (has_blank_line(&rest[..rest.len() - next.len()])
            && matches!(leading_move(next), None | Some(LeadingMove::Numbered(1))));
    ends_game.then_some((result, text.len() - rest.len()))
}

/// The length of `(=)`, the mark of a draw offer.
pub(crate) fn draw_offer(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(')?.trim_start_matches(' ');
    let rest = inside.strip_prefix('=')?.trim_start_matches(' ').strip_prefix(')')?;
    Some(text.len() - rest.len())
}

/// Whether `text` starts with `[pgn]` or `[/pgn]`, which forums put round a game.
pub(crate) fn starts_with_marker(text: &str) -> bool {
    let name = text.strip_prefix("[/").or(text.strip_prefix('['));
    name.and_then(|name| name.split_at_checked(3)).is_some_and(|(name, rest)| {
        name.eq_ignore_ascii_case("pgn") && rest.starts_with([']', ' ', '='])
    })
}

/// Where the first line of `text` has such a marker.
pub(crate) fn marker_in_line(text: &str) -> Option<usize> {
    let mut brackets = text.lines().next()?.match_indices('[');
    Some(brackets.find(|&(at, _)| starts_with_marker(&text[at..]))?.0)
}

/// Whether the space between two tokens holds an empty line.
pub(crate) fn has_blank_line(gap: &str) -> bool {
    gap.matches('\n').nth(1).is_some()
}

/// Whether neither of the first two words is a move, which a single stray word would not cause.
pub(crate) fn reads_as_prose(text: &str) -> bool {
    let plain = |word: &&str| word.contains(char::is_alphabetic) && leading_move(word).is_none();
    text.split_whitespace().take(2).filter(plain).count() == 2
}

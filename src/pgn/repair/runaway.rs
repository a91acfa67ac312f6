//! Finds moves that a comment has swallowed, after a `;` or for want of a `}`.

use crate::notation::moves;
use crate::notation::spelling::resembles_move;
use crate::pgn::lex::nag;
use crate::pgn::lex::shapes::{self, LeadingMove};
use crate::pgn::lex::{Lexer, TokenKind, ahead};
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

/// Whether a comment that holds a `{` was left unclosed, and so has swallowed the next moves: they
/// stand before that brace, and `rest`, the text after the comment, goes on from them.
pub(crate) fn swallows_moves(position: &Position, comment: &str, rest: &str) -> bool {
    let Some(after) = moves_before_brace(position, comment) else { return false };
    let mut depth: usize = 0;
    for token in Lexer::new(ahead(rest), 0) {
        match token.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            TokenKind::Number { value, .. } if value != after.move_number() => return false,
            TokenKind::Word if resembles_move(token.text) => {
                return moves::read(&after, token.text).is_ok();
            }
            TokenKind::Result(_) => return true,
            _ => {}
        }
    }
    ahead(rest).len() == rest.len()
}

/// Makes sure that a comment cannot be taken for an unclosed one, whatever is played after it.
pub(crate) fn defuse(position: &Position, comment: &mut String) {
    if moves_before_brace(position, comment).is_some() {
        *comment = comment.replace('{', "(");
    }
}

/// The position after the words just before a comment's last `{`, if they are moves that go on
/// from `position`.
fn moves_before_brace(position: &Position, comment: &str) -> Option<Position> {
    let (before, _) = comment.rsplit_once('{')?;
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_RUN))..];
    let mut reached = None;
    // Moves that follow a wrong number are analysis, up to the next word of prose.
    let mut in_analysis = false;
    let mut depth = 0;
    // A semicolon in prose must not hide the rest of its line.
    for token in before.split(['{', ';', '%']).flat_map(|part| Lexer::new(part, 0)) {
        let here = reached.as_ref().unwrap_or(position);
        match token.kind {
            TokenKind::Open if reached.is_some() => depth += 1,
            TokenKind::Close if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            TokenKind::Number { value, dotted: true } if value != here.move_number() => {
                in_analysis |= value != position.move_number();
                reached = None;
            }
            TokenKind::Number { .. } | TokenKind::Glyph(_) | TokenKind::Result(_) => {}
            TokenKind::Word if resembles_move(token.text) => {
                let next =
                    after_move(here, token.text).or_else(|| after_move(position, token.text));
                reached = next.filter(|_| !in_analysis);
            }
            TokenKind::Word if nag::symbols(token.text).is_some() => {}
            _ => {
                in_analysis = false;
                reached = None;
            }
        }
    }
    reached
}

fn after_move(position: &Position, word: &str) -> Option<Position> {
    let mut after = position.clone();
    after.play(moves::read(position, word).ok()?);
    Some(after)
}

//! Up, down, left and right, which the mover and the screen disagree on when the board is drawn
//! from the other side.

use super::tokens::Token::{self, Term};
use super::tokens::has;

/// The sentence with its ways as the mover sees them.
pub(super) fn as_mover<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let turn = |token: &Token<'a>| match token {
        Term("up") => Term("forward"),
        Term("down" | "backward") => Term("back"),
        _ => *token,
    };
    tokens.iter().map(turn).collect()
}

/// Every way to read the sentence, with the mover's own first. Someone who looks from across the
/// board may turn up and down round, or left and right, or both.
pub(super) fn readings<'a>(tokens: &[Token<'a>], is_from_across: bool) -> Vec<Vec<Token<'a>>> {
    // `put my king down` is no step forward.
    let lays_down =
        has(tokens, &["put"]) && has(tokens, &["down"]) && !has(tokens, &["NUMBER", "SQUARE"]);
    // The top is always the screen's.
    let tokens = &swapped(tokens, is_from_across.then_some(("top", "bottom")));
    let mut readings = vec![tokens.clone()];
    if is_from_across && !lays_down {
        for pair in [("up", "down"), ("left", "right")] {
            let turned: Vec<_> =
                readings.iter().map(|reading| swapped(reading, Some(pair))).collect();
            if turned[0] != *tokens {
                readings.extend(turned);
            }
        }
    }
    readings.iter().map(|reading| as_mover(reading)).collect()
}

fn swapped<'a>(tokens: &[Token<'a>], pair: Option<(&'static str, &'static str)>) -> Vec<Token<'a>> {
    let opposite = |token: &Token<'a>| match pair {
        Some((one, other)) if token.is(one) => Term(other),
        Some((one, other)) if token.is(other) => Term(one),
        _ => *token,
    };
    tokens.iter().map(opposite).collect()
}

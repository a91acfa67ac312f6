//! Up, down, left and right, which the mover and the screen disagree on when the board is drawn
//! from the other side.

use shakmaty::Move;

use super::tokens::Token::{self, Term};
use super::tokens::has;
use crate::rules::{NamedMove, Position, Refusal};

type Reading = Option<Result<Move, Refusal>>;

/// The sentence with its ways as the mover sees them.
pub(super) fn as_mover<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let turn = |token: &Token<'a>| match token {
        Term("up") => Term("forward"),
        Term("down") => Term("back"),
        _ => *token,
    };
    tokens.iter().map(turn).collect()
}

/// The sentence with its ways as they look from across the board, if that makes a difference.
pub(super) fn as_opponent<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    // `put my king down` is no step forward.
    let lays_down =
        has(tokens, &["put"]) && has(tokens, &["down"]) && !has(tokens, &["NUMBER", "SQUARE"]);
    let turn = |token: &Token<'a>| match token {
        Term("up") => Term("back"),
        Term("down") => Term("forward"),
        Term("left") => Term("right"),
        Term("right") => Term("left"),
        _ => *token,
    };
    (has(tokens, &["up", "down", "left", "right"]) && !lays_down)
        .then(|| tokens.iter().map(turn).collect())
}

/// One move only if no other fits either reading.
pub(super) fn either(position: &Position, first: Reading, second: Reading) -> Reading {
    let (Some(one), Some(other)) = (&first, &second) else { return first.or(second) };
    let mut choices = fitting(position, one);
    let from_first = choices.len();
    for choice in fitting(position, other) {
        if !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    if choices.is_empty() {
        let refusals = [first, second].into_iter().flatten().filter_map(Result::err);
        // A way that leads off the board is the less likely reading.
        let on_board = refusals.filter(|refusal| *refusal != Refusal::OutOfBounds);
        Some(Err(Refusal::closest(on_board).unwrap_or(Refusal::OutOfBounds)))
    } else if choices.len() == from_first {
        first
    } else if from_first == 0 {
        second
    } else {
        Some(Err(Refusal::Ambiguous(choices)))
    }
}

fn fitting(position: &Position, reading: &Result<Move, Refusal>) -> Vec<NamedMove> {
    match reading {
        Ok(mv) => vec![position.named(*mv)],
        Err(Refusal::Ambiguous(choices) | Refusal::PromotionNeeded(choices)) => choices.clone(),
        Err(_) => Vec::new(),
    }
}

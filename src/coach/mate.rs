//! Short mates, proved by trying every move.

use shakmaty::{Chess, Move, Position};

use super::material::after;
use crate::rules::CLAIMABLE_DRAW_PLIES;

/// A few milliseconds of work. A count, and not a time, gives every machine the same answer.
const MOST_NODES: u32 = 40_000;

pub(super) enum Proof {
    /// The line against the longest defence.
    Mate(Vec<Move>),
    NoMate,
    /// There were too many moves to try.
    Unknown,
}

/// Whether the move-count rules let the defender call this position a draw.
pub(super) fn is_drawn_by_count(position: &Chess) -> bool {
    position.halfmoves() >= CLAIMABLE_DRAW_PLIES && !position.is_checkmate()
}

/// Whether `first` forces mate within `moves` moves, itself included.
pub(super) fn prove(position: &Chess, first: Move, moves: u32) -> Proof {
    match (Prover { nodes: MOST_NODES }).mates_with(position, first, moves) {
        Ok(Some(line)) => Proof::Mate(line),
        Ok(None) => Proof::NoMate,
        Err(TooManyNodes) => Proof::Unknown,
    }
}

/// The line of the shortest mate within `moves` moves, if one is found.
pub(super) fn find(position: &Chess, moves: u32) -> Option<Vec<Move>> {
    (Prover { nodes: MOST_NODES }).shortest(position, moves).unwrap_or(None)
}

struct TooManyNodes;

/// A mating line, or `None` if there is certainly none.
type Attempt = Result<Option<Vec<Move>>, TooManyNodes>;

struct Prover {
    nodes: u32,
}

impl Prover {
    fn shortest(&mut self, position: &Chess, moves: u32) -> Attempt {
        for length in 1..=moves {
            for mv in position.legal_moves() {
                if let Some(line) = self.mates_with(position, mv, length)? {
                    return Ok(Some(line));
                }
            }
        }
        Ok(None)
    }

    fn mates_with(&mut self, position: &Chess, mv: Move, moves: u32) -> Attempt {
        self.nodes = self.nodes.checked_sub(1).ok_or(TooManyNodes)?;
        let next = after(position, mv);
        if next.is_checkmate() {
            return Ok(Some(vec![mv]));
        }
        if moves <= 1 || is_drawn_by_count(&next) {
            return Ok(None);
        }
        let mut longest = None;
        for reply in next.legal_moves() {
            let defended = after(&next, reply);
            if is_drawn_by_count(&defended) {
                return Ok(None);
            }
            let Some(rest) = self.shortest(&defended, moves - 1)? else { return Ok(None) };
            if longest.as_ref().is_none_or(|line: &Vec<Move>| line.len() < rest.len() + 2) {
                longest = Some([vec![mv, reply], rest].concat());
            }
        }
        Ok(longest)
    }
}

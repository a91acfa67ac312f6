//! The way from a game's start to one of its positions, which is all that the coach needs of it.

use shakmaty::Move;

use crate::rules::Position;

/// A half-move of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ply {
    Move(Move),
    /// Only a loaded game has these.
    Pass,
}

/// Legal half-moves from a position. The way matters, because of repetition.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) start: Position,
    pub(crate) plies: Vec<Ply>,
}

impl Line {
    /// The position after the first `count` half-moves.
    pub(crate) fn position_after(&self, count: usize) -> Position {
        let mut position: Position = self.start.clone();
        for ply in &self.plies[..count] {
            match ply {
                Ply::Move(mv) => drop(position.play(*mv)),
                Ply::Pass => position = position.passed().unwrap_or(position),
            }
        }
        position
    }

    pub(crate) fn end(&self) -> Position {
        self.position_after(self.plies.len())
    }
}

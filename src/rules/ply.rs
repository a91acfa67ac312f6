//! A move or a pass.

use shakmaty::Move;

use super::position::{Played, Position};

/// A half-move that is known to be possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ply {
    Move(Move),
    /// Only a loaded game has these.
    Pass,
}

impl Ply {
    /// Returns the move with its names, unless it is a pass.
    pub(crate) fn make(self, position: &mut Position) -> Option<Played> {
        if let Self::Move(mv) = self {
            return Some(position.play(mv));
        }
        if let Some(passed) = position.passed() {
            *position = passed;
        }
        None
    }
}

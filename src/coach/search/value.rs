//! Values in the search: centipawns for the player to move, or the distance to a mate.

use crate::coach::score::Score;

/// The most half-moves that the search looks ahead.
pub(super) const MAX_PLY: usize = 96;
/// The value of giving mate now. Each half-move that it takes to get there counts against it.
pub(super) const MATE: i32 = 30_000;
/// A shallow search makes less of a lead than Stockfish does, and so would grade too mildly.
const REPORTED_PERCENT: i32 = 140;

pub(super) fn is_mate(value: i32) -> bool {
    value.abs() >= MATE - MAX_PLY as i32
}

pub(super) fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

/// The table counts a mate from its own position, and the search counts it from the root.
pub(super) fn shift_mate(value: i32, plies: i32) -> i32 {
    if is_mate(value) { value + value.signum() * plies } else { value }
}

pub(super) fn score(value: i32) -> Score {
    if is_mate(value) {
        Score::Mate(value.signum() * (MATE - value.abs() + 1) / 2)
    } else {
        Score::Centipawns(value * REPORTED_PERCENT / 100)
    }
}

/// The values that could still change the choice of move lie strictly between these.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -MATE, beta: MATE };

    /// Only asks whether the value is above `alpha`, which is much quicker than finding it.
    pub(super) fn null(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub(super) fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub(super) fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

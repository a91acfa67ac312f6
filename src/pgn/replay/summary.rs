//! What a replay finds out about a game.

use shakmaty::{ByColor, Move};

use super::search::Found;
use crate::pgn::error::GameError;
use crate::pgn::warning::Warning;
use crate::rules::{Outcome, Position};

pub(crate) struct Summary {
    pub(crate) number: usize,
    pub(crate) players: ByColor<String>,
    /// The half-moves of the main line, up to any fault, and the position after them.
    pub(crate) plies: usize,
    pub(crate) position: Position,
    /// `None` also for a game with a fault.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) error: Option<Box<GameError>>,
    /// In the order of their lines.
    pub(crate) warnings: Vec<Warning>,
    /// Of the position that was searched for, if one was.
    pub(crate) found: Found,
    /// Whether a result closes the moves.
    pub(crate) terminated: bool,
    /// Tells main lines apart that reach the same position. Only second tries keep it.
    pub(crate) digest: u64,
    pub(crate) unread_variations: usize,
    /// Where the main line first has a capital that may be another language's piece.
    pub(crate) foreign_capital: Option<usize>,
}

impl Summary {
    pub(crate) fn has_same_moves(&self, other: &Self) -> bool {
        self.digest == other.digest && self.position == other.position
    }
}

pub(crate) fn digest_after(digest: u64, mv: Move) -> u64 {
    let from = mv.from().map_or(0, |square| square as u64);
    digest.wrapping_mul(4099).wrapping_add(from << 6 | mv.to() as u64)
}

//! What the built-in search and a UCI engine have in common.

use std::ops::Neg;
use std::time::Duration;

use shakmaty::{Chess, Move};

use super::Error;
use super::line::{Line, Ply};

pub(super) trait Engine {
    /// Finds a legal move in a position that has one.
    fn think(&mut self, query: &Query, watcher: &dyn Watcher) -> Result<Thought, Error>;
}

/// The player's side of long work.
pub(crate) trait Watcher {
    fn progress(&self, done: usize, total: usize);
    fn interrupted(&self) -> bool;
}

pub(super) struct Query {
    /// The way to the position matters, because of repetition.
    pub(super) start: Chess,
    pub(super) moves: Vec<Move>,
    pub(super) position: Chess,
    pub(super) time: Duration,
    /// `None` for full strength.
    pub(super) level: Option<u8>,
}

impl Query {
    /// Asks about the position after `count` half-moves of the line. An engine is only told the
    /// moves since the last pass.
    pub(super) fn new(line: &Line, count: usize, time: Duration) -> Result<Self, Error> {
        let first: usize = line.plies[..count]
            .iter()
            .rposition(|&ply| ply == Ply::Pass)
            .map_or(0, |pass| pass + 1);
        let start: Chess = line.position_after(first).chess().cloned().ok_or(Error::KingCapture)?;
        let position: Chess =
            line.position_after(count).chess().cloned().ok_or(Error::KingCapture)?;
        let moves: Vec<Move> = line.plies[first..count]
            .iter()
            .filter_map(|ply| match ply {
                Ply::Move(mv) => Some(*mv),
                Ply::Pass => None,
            })
            .collect();
        Ok(Self { start, moves, position, time, level: None })
    }
}

pub(super) struct Thought {
    pub(super) best: Move,
    pub(super) score: Option<Score>,
}

/// How a position stands for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Centipawns(i32),
    /// Moves to mate, negative when it is the mover who will be mated.
    Mate(i32),
}

impl Score {
    /// As in a `[%eval]` comment.
    pub(crate) fn to_eval(self) -> String {
        match self {
            Self::Centipawns(lead) => format!("{:.2}", f64::from(lead) / 100.0),
            Self::Mate(moves) => format!("#{moves}"),
        }
    }

    /// Winning chances, from 0 to 100, with a draw counting half.
    pub(crate) fn chances(self) -> f64 {
        match self {
            Self::Centipawns(lead) => 100.0 / (1.0 + (-0.00368 * f64::from(lead)).exp()),
            Self::Mate(1..) => 100.0,
            Self::Mate(_) => 0.0,
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Centipawns(lead) => Self::Centipawns(lead.saturating_neg()),
            Self::Mate(moves) => Self::Mate(moves.saturating_neg()),
        }
    }
}

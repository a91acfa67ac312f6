//! What the built-in search and a UCI engine have in common.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use shakmaty::{Chess, Move, MoveList, Position};

use super::error::Error;
use super::line::Line;
use super::score::Score;
use crate::rules::Ply;

pub(super) trait Engine {
    /// Finds the best `query.lines` lines, or at least one, in a position that has a legal move.
    fn search(&mut self, query: &Query, watcher: &dyn Watcher) -> Result<Vec<SearchResult>, Error>;

    /// What was learnt so far has no bearing on the next query.
    fn new_game(&mut self);
}

/// Shows the progress of long work, and can stop it.
pub(crate) trait Watcher {
    fn progress(&self, done: usize, total: usize);
    fn interrupted(&self) -> bool;
}

/// A flag that interrupts the work when it is set, from any thread.
impl Watcher for AtomicBool {
    fn progress(&self, _done: usize, _total: usize) {}

    fn interrupted(&self) -> bool {
        self.load(Ordering::Relaxed)
    }
}

#[derive(Clone)]
pub(super) struct Query {
    /// The way to the position matters, because of repetition.
    pub(super) start: Chess,
    pub(super) moves: Vec<Move>,
    pub(super) position: Chess,
    pub(super) time: Duration,
    /// `None` for full strength.
    pub(super) level: Option<u8>,
    /// How many lines are wanted, each with a different first move.
    pub(super) lines: usize,
    /// A move to leave out. Not every UCI engine does so.
    pub(super) excluded: Option<Move>,
}

impl Query {
    /// Asks about the position after `count` half-moves of the line. An engine is only told the
    /// moves since the last pass.
    pub(super) fn new(line: &Line, count: usize, time: Duration) -> Result<Self, Error> {
        let first = line.plies[..count]
            .iter()
            .rposition(|&ply| ply == Ply::Pass)
            .map_or(0, |pass| pass + 1);
        let start = line.position_after(first).chess().cloned().ok_or(Error::KingCapture)?;
        let mut query = Self::at(start, time);
        for ply in &line.plies[first..count] {
            if let Ply::Move(mv) = *ply {
                query.play(mv);
            }
        }
        Ok(query)
    }

    /// Asks about a position that has no past.
    pub(super) fn at(position: Chess, time: Duration) -> Self {
        Self {
            start: position.clone(),
            moves: Vec::new(),
            position,
            time,
            level: None,
            lines: 1,
            excluded: None,
        }
    }

    /// The legal moves that are to be searched.
    pub(super) fn candidates(&self) -> MoveList {
        let mut moves = self.position.legal_moves();
        moves.retain(|mv| Some(*mv) != self.excluded);
        moves
    }

    /// Moves the question on by a legal move.
    pub(super) fn play(&mut self, mv: Move) {
        self.position.play_unchecked(mv);
        self.moves.push(mv);
    }
}

#[derive(Clone, Debug)]
pub(super) struct SearchResult {
    pub(super) best: Move,
    /// The legal moves that are expected to follow it.
    pub(super) continuation: Vec<Move>,
    pub(super) score: Option<Score>,
}

impl SearchResult {
    /// `None` if there are no moves.
    pub(super) fn along(variation: &[Move], score: Option<Score>) -> Option<Self> {
        let (&best, continuation) = variation.split_first()?;
        Some(Self { best, continuation: continuation.to_vec(), score })
    }

    /// For a line that ends in mate by its first mover.
    pub(super) fn mating(line: &[Move]) -> Option<Self> {
        Self::along(line, Some(Score::Mate(line.len().div_ceil(2) as i32)))
    }

    /// The principal variation: the best move and what follows it.
    pub(super) fn variation(&self) -> Vec<Move> {
        [&[self.best], self.continuation.as_slice()].concat()
    }
}

//! The main line or a variation, as far as it has been replayed.

use std::collections::VecDeque;

use super::search::Search;
use crate::rules::{AUTOMATIC_DRAW_PLIES, Ply, Position};

/// No position stands for the fifth time in fewer half-moves, or in half as many with passes.
const SHORTEST_FIVEFOLD: u32 = 16;
const LONGEST_LAG: usize = 1024;

pub(super) struct LineState<'a> {
    /// Only a main line has one.
    pub(super) search: Option<Search<'a>>,
    pub(super) position: Position,
    pub(super) plies: usize,
    has_pass: bool,
    /// Whether a move number has come since the last half-move.
    pub(super) after_number: bool,
    /// Whether a move has been written as several words, such as `e2 e4`.
    pub(super) has_spaced_moves: bool,
    /// Few games need an earlier position, so one follows behind and catches up when asked.
    earlier: Position,
    since_earlier: Vec<Ply>,
    /// Of the latest positions before `earlier`.
    keys: VecDeque<u64>,
}

impl LineState<'_> {
    pub(super) fn new(start: &Position) -> Self {
        Self {
            position: start.clone(),
            search: None,
            plies: 0,
            has_pass: false,
            after_number: false,
            has_spaced_moves: false,
            earlier: start.clone(),
            since_earlier: Vec::with_capacity(120),
            keys: VecDeque::new(),
        }
    }

    pub(super) fn play(&mut self, ply: Ply) {
        ply.make(&mut self.position);
        self.count(ply);
    }

    /// Takes note of a half-move that has been made on `position`.
    #[inline]
    pub(super) fn count(&mut self, ply: Ply) {
        if let Some(search) = &mut self.search {
            search.follow(ply, &self.position);
        }
        self.plies += 1;
        self.has_pass |= matches!(ply, Ply::Pass);
        self.after_number = false;
        self.since_earlier.push(ply);
        if self.since_earlier.len() > LONGEST_LAG {
            self.catch_up(1);
        }
    }

    pub(super) fn is_search_hopeless(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.is_hopeless)
    }

    pub(super) fn last_ply(&self) -> Option<Ply> {
        self.since_earlier.last().copied()
    }

    pub(super) fn is_only_a_number(&self) -> bool {
        self.plies == 0 && self.after_number
    }

    /// A line that starts in place of the last half-move.
    pub(super) fn alternative(&mut self) -> Self {
        self.catch_up(1);
        Self { has_spaced_moves: self.has_spaced_moves, ..Self::new(&self.earlier) }
    }

    /// How often the position has stood so far. Fewer than five times may be counted as once.
    pub(super) fn occurrences(&mut self) -> usize {
        // Nothing repeats across a capture or a pawn move.
        let quiet = self.position.quiet_plies();
        if quiet < SHORTEST_FIVEFOLD >> u8::from(self.has_pass) {
            return 1;
        }
        self.catch_up(0);
        let key = self.position.key();
        1 + self.keys.iter().take(quiet as usize).filter(|&&earlier| earlier == key).count()
    }

    /// Brings `earlier` to within `lag` half-moves of the position.
    #[cold]
    fn catch_up(&mut self, lag: usize) {
        let count = self.since_earlier.len().saturating_sub(lag);
        let recent = self.position.quiet_plies() as usize;
        for (index, ply) in self.since_earlier.drain(..count).enumerate() {
            if count - index <= recent {
                self.keys.push_front(self.earlier.key());
                self.keys.truncate(AUTOMATIC_DRAW_PLIES as usize);
            }
            ply.make(&mut self.earlier);
        }
    }
}

//! The built-in search: iterative deepening, and the levels that hold it back.

mod alpha_beta;
mod evaluation;
mod node;
mod ordering;
mod path;
mod table;
mod value;
mod weights;

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use fastrand::Rng;
use shakmaty::{Chess, Move};

use super::engine::{Engine, Query, SearchResult, Watcher};
use super::error::Error;
use super::mate;
use super::material::{after, gain};
use alpha_beta::{AlphaBeta, Memory, Noise, PrincipalVariation};
use evaluation::evaluate;
use ordering::loses_more_than;
use value::{MATE, MAX_PLY, is_mate, score};

const DEEPEST: i32 = MAX_PLY as i32;

/// How a level falls short of full strength.
#[derive(Clone, Copy)]
struct Handicap {
    depth: i32,
    /// Every position is misjudged by up to this many centipawns.
    noise: i32,
    /// How often, in a hundred moves, any legal move is played without a search.
    slips: u8,
}

impl Handicap {
    fn of(level: Option<u8>) -> Self {
        let (depth, noise, slips) = match level {
            Some(1) => (1, 400, 45),
            Some(2) => (1, 270, 18),
            Some(3) => (2, 190, 7),
            Some(4) => (2, 110, 1),
            Some(5) => (3, 60, 0),
            Some(6) => (5, 40, 0),
            Some(7) => (7, 20, 0),
            // A little noise keeps the top level from playing the same game every time.
            Some(_) => (DEEPEST, 3, 0),
            None => (DEEPEST, 0, 0),
        };
        Self { depth, noise, slips }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct SearchOptions {
    /// Decides every random choice.
    pub(super) seed: u64,
    /// If set, time is counted in nodes, and the clock is not read.
    pub(super) nodes_per_ms: Option<u32>,
}

pub(super) struct Search {
    memory: Memory,
    /// The level whose scores are in the table.
    level: Option<u8>,
    is_new_game: bool,
    options: SearchOptions,
    random: Rng,
    spent: Duration,
}

impl Search {
    pub(super) fn new(options: SearchOptions) -> Self {
        let random = Rng::with_seed(options.seed);
        let spent = Duration::ZERO;
        Self { memory: Memory::new(), level: None, is_new_game: false, options, random, spent }
    }

    /// The time that all searches so far have taken.
    pub(super) fn spent(&self) -> Duration {
        self.spent
    }

    /// The best of some legal moves, looking no more than `depth` half-moves ahead. `None` if
    /// the time was too short to finish looking at any.
    pub(super) fn best_of(
        &mut self,
        query: &Query,
        candidates: &[Move],
        depth: i32,
        watcher: &dyn Watcher,
    ) -> Option<SearchResult> {
        let began = Instant::now();
        if self.is_new_game || self.level != query.level {
            self.memory = Memory::new();
            self.is_new_game = false;
            self.level = query.level;
        }
        let SearchOptions { seed, nodes_per_ms } = self.options;
        let elapsed = |nodes: u64| match nodes_per_ms {
            Some(rate) => Duration::from_millis(nodes) / rate.max(1),
            None => began.elapsed(),
        };
        let out_of_time = |nodes| elapsed(nodes) >= query.time || watcher.interrupted();
        let noise = Noise { centipawns: Handicap::of(query.level).noise, seed };
        let mut tree = AlphaBeta::new(query, candidates, &mut self.memory, noise, &out_of_time);
        let is_forced = candidates.len() == 1 && query.level.is_some();
        let mut result = None;
        for depth in 1..=depth {
            let Some(PrincipalVariation { moves, value }) = tree.search(&query.position, depth)
            else {
                break;
            };
            // A move that was not tried again may still escape the mate.
            if tree.is_stopped && is_mate(value) && value < 0 {
                break;
            }
            result = SearchResult::along(&moves, Some(score(value)));
            let is_proved = is_mate(value) && depth > 2 * (MATE - value.abs());
            if is_proved || is_forced || out_of_time(tree.nodes) {
                break;
            }
        }
        self.spent += elapsed(tree.nodes);
        result
    }
}

impl Engine for Search {
    fn search(&mut self, query: &Query, watcher: &dyn Watcher) -> Result<Vec<SearchResult>, Error> {
        let handicap = Handicap::of(query.level);
        let mut moves = query.candidates();
        if self.random.u8(..100) < handicap.slips {
            let slip = self.random.choice(moves).and_then(|mv| SearchResult::along(&[mv], None));
            return Ok(Vec::from_iter(slip));
        }
        let count = query.lines.min(moves.len());
        let deadline = self.spent().saturating_add(query.time);
        let mut mate =
            short_mate(&query.position, handicap.depth).filter(|mate| moves.contains(&mate.best));
        let mut results = Vec::new();
        // Each line is the best of the moves that are left, in its share of the time that is left.
        for lines_left in (1..=count as u32).rev() {
            let time = deadline.saturating_sub(self.spent()) / lines_left;
            let share = Query { time, ..query.clone() };
            let result = mate
                .take()
                .or_else(|| self.best_of(&share, &moves, handicap.depth, watcher))
                .or_else(|| guess(&query.position, &moves))
                .ok_or(Error::NoLegalMove)?;
            moves.retain(|mv| *mv != result.best);
            results.push(result);
        }
        results.sort_by_key(|result| Reverse(result.score));
        Ok(results)
    }

    fn new_game(&mut self) {
        self.is_new_game = true;
    }
}

/// The search's shortcuts can hide a mate that works by zugzwang, so short ones are proved.
fn short_mate(position: &Chess, depth: i32) -> Option<SearchResult> {
    let line = mate::find(position, if depth >= 3 { 2 } else { 1 })?;
    SearchResult::mating(&line)
}

/// The move that takes most and does not lose it again, for when there was no time to search.
fn guess(position: &Chess, moves: &[Move]) -> Option<SearchResult> {
    let best =
        moves.iter().copied().max_by_key(|&mv| (!loses_more_than(position, mv, 0), gain(mv)))?;
    SearchResult::along(&[best], Some(score(-evaluate(&after(position, best)))))
}

//! The built-in search: iterative deepening, and the levels that hold it back.

mod evaluation;
mod ordering;
mod table;
mod tree;

use std::time::Instant;

use shakmaty::Position;

use super::Error;
use super::engine::{Engine, Query, Score, Thought, Watcher};
use super::tactics::mating_move;
use ordering::DEEPEST;
use table::Table;
use tree::{MATE, Tree, is_mate};

/// How a level falls short of full strength.
#[derive(Clone, Copy)]
struct Handicap {
    depth: i32,
    /// Every position is misjudged by up to this many centipawns.
    blur: i32,
    /// How often, in a hundred moves, any legal move is played without thought.
    slips: u8,
}

impl Handicap {
    fn of(level: Option<u8>) -> Self {
        let (depth, blur, slips) = match level {
            Some(1) => (1, 300, 45),
            Some(2) => (1, 200, 18),
            Some(3) => (2, 140, 7),
            Some(4) => (2, 80, 1),
            Some(5) => (3, 45, 0),
            Some(6) => (5, 30, 0),
            Some(7) => (7, 15, 0),
            // A little blur keeps the top level from playing the same game every time.
            Some(_) => (DEEPEST, 3, 0),
            None => (DEEPEST, 0, 0),
        };
        Self { depth, blur, slips }
    }
}

pub(super) struct Search {
    table: Table,
    /// The level whose scores are in the table.
    level: Option<u8>,
    seed: u64,
}

impl Search {
    pub(super) fn new(seed: u64) -> Self {
        Self { table: Table::new(), level: None, seed }
    }
}

impl Engine for Search {
    fn think(&mut self, query: &Query, watcher: &dyn Watcher) -> Result<Thought, Error> {
        let began = Instant::now();
        if std::mem::replace(&mut self.level, query.level) != query.level {
            self.table.clear();
        }
        let (handicap, moves) = (Handicap::of(query.level), query.position.legal_moves());
        let mut thought = Thought { best: moves[fastrand::usize(..moves.len())], score: None };
        if fastrand::u8(..100) < handicap.slips {
            return Ok(thought);
        }
        // The search's shortcuts can hide a mate that works by zugzwang, so short ones are proved.
        for moves in (1..=2).filter(|moves| 2 * moves <= handicap.depth + 1) {
            if let Some(best) = mating_move(&query.position, moves.unsigned_abs()) {
                return Ok(Thought { best, score: Some(Score::Mate(moves)) });
            }
        }
        let out_of_time = || began.elapsed() >= query.time || watcher.interrupted();
        let mut tree = Tree::new(query, &mut self.table, (handicap.blur, self.seed), &out_of_time);
        for depth in 1..=handicap.depth {
            let Some((best, value)) = tree.search(&query.position, depth) else { break };
            thought = Thought { best, score: Some(score(value)) };
            let proved = is_mate(value) && depth > 2 * (MATE - value.abs());
            let forced = moves.len() == 1 && query.level.is_some();
            if proved || forced || out_of_time() {
                break;
            }
        }
        Ok(thought)
    }
}

fn score(value: i32) -> Score {
    if is_mate(value) {
        Score::Mate(value.signum() * (MATE - value.abs() + 1) / 2)
    } else {
        // The evaluation counts a lead for less than Stockfish does. See docs/benchmarks.md.
        Score::Centipawns(value * 4 / 3)
    }
}

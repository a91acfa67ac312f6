//! What makes a position a puzzle: at each of the solver's turns, exactly one move is good.

use shakmaty::{Chess, Move, Position};

use super::material::{after, balance};
use super::stockfish::{Stockfish, Variation};

/// A first look, which turns most positions down.
const GLANCE_NODES: u32 = 2_000;
const FIRST_MOVE_NODES: u32 = 40_000;
const EVERY_MOVE_NODES: u32 = 10_000;
/// Counting the solver's moves.
const LONGEST_SOLUTION: usize = 4;

/// In centipawns: the solution scores at least this, and leads the second best move by `MARGIN`.
const LOWEST_BEST: i32 = 0;
const MARGIN: i32 = 250;
/// A second best move that scores more than this is good too.
const HIGHEST_SECOND: i32 = 250;
/// The task of a mate says that nothing less will do, so other moves may keep a lead.
const HIGHEST_SECOND_TO_MATE: i32 = 700;

/// The line that mates or wins `wanted` points, ending with a move of the solver's.
pub fn solve(stockfish: &mut Stockfish, position: &Chess, wanted: i32) -> Option<Vec<Move>> {
    // The long search comes last, since most positions fail sooner.
    only_move(stockfish, position, GLANCE_NODES)?;
    let line = follow(stockfish, position, wanted)?;
    let is_confirmed = after(position, line[0]).is_checkmate()
        || only_move(stockfish, position, FIRST_MOVE_NODES)?.moves[0] == line[0];
    is_confirmed.then_some(line)
}

fn follow(stockfish: &mut Stockfish, position: &Chess, wanted: i32) -> Option<Vec<Move>> {
    let mut best = only_move(stockfish, position, EVERY_MOVE_NODES)?;
    let (mate, mut position, mut line) = (best.mates_in(), position.clone(), Vec::new());
    while length(&best, &line, wanted)? > line.len() + 1 {
        for &mv in best.moves.get(..2)? {
            position.play_unchecked(mv);
            line.push(mv);
        }
        best = only_move(stockfish, &position, EVERY_MOVE_NODES)?;
        if best.mates_in().map(|moves| moves + line.len() / 2) != mate {
            return None;
        }
    }
    line.push(best.moves[0]);
    (after(&position, best.moves[0]).is_checkmate() == mate.is_some()).then_some(line)
}

/// The best variation, if no other first move is good. Every mate in one solves a puzzle.
pub fn only_move(stockfish: &mut Stockfish, position: &Chess, nodes: u32) -> Option<Variation> {
    let [best, second] = stockfish.best_two(position, nodes)?;
    let is_alone = match best.mates_in() {
        Some(1) => true,
        Some(_) => second.score <= HIGHEST_SECOND_TO_MATE,
        None => {
            best.score >= LOWEST_BEST && second.score <= HIGHEST_SECOND.min(best.score - MARGIN)
        }
    };
    is_alone.then_some(best)
}

/// The half-moves in which `played` and then `best` mate, or win `wanted` points and keep them.
fn length(best: &Variation, played: &[Move], wanted: i32) -> Option<usize> {
    let line = [played, &best.moves].concat();
    let keeps = |length: usize| balance(&line[..length.min(line.len())]) >= wanted;
    let length = match best.mates_in() {
        Some(moves) => played.len() + 2 * moves - 1,
        None => (played.len() + 1..line.len())
            .step_by(2)
            .find(|&length| (length..=length + 2).all(keeps) && keeps(length + 4))?,
    };
    (length < 2 * LONGEST_SOLUTION).then_some(length)
}

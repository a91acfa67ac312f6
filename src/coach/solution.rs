//! What the coach can say of an exercise whose solution is known.

use std::time::Duration;

use shakmaty::{Chess, Move, Position, Role};

use super::advice::Hint;
use super::engine::{Query, SearchResult, Watcher};
use super::error::Error;
use super::line::Line;
use super::mate::{self, Proof};
use super::material::{after, points_won};
use super::reason;
use super::search::{Search, SearchOptions};
use crate::notation::san::WrittenMove;

/// How far past its end a solution is searched, to see that what it wins is kept.
const SEQUEL_DEPTH: i32 = 3;
const SEQUEL_TIME: Duration = Duration::from_secs(1);

/// The first move of `solution`, with its reason. The answer does not depend on the machine.
pub(crate) fn explain_solution(
    line: &Line,
    solution: &[Move],
    watcher: &dyn Watcher,
) -> Result<Hint, Error> {
    let mut end = Query::new(line, line.plies.len(), SEQUEL_TIME)?;
    solution.iter().for_each(|&mv| end.play(mv));
    let result = if end.position.is_checkmate() {
        SearchResult::mating(solution)
    } else {
        let replies = end.position.legal_moves();
        let sequel = (!replies.is_empty()).then(|| {
            Search::new(SearchOptions::default()).best_of(&end, &replies, SEQUEL_DEPTH, watcher)
        });
        let sequel = sequel.flatten().map(|sequel| sequel.variation()).unwrap_or_default();
        SearchResult::along(&[solution, &sequel].concat(), None)
    };
    let (result, position) = (result.ok_or(Error::NoLegalMove)?, line.end());
    Ok(Hint {
        best: WrittenMove::new(&position, result.best),
        reason: reason::read(&position, line.played_before(line.plies.len()), &result).credited(),
        variation: WrittenMove::line(&position, solution),
        score: None,
    })
}

/// The line against the longest defence, if `mv` is proved to mate within `moves` moves.
pub(crate) fn proved_mate(position: &Chess, mv: Move, moves: u32) -> Option<Vec<Move>> {
    match mate::prove(position, mv, moves) {
        Proof::Mate(line) => Some(line),
        Proof::NoMate | Proof::Unknown => None,
    }
}

/// The plainest reply to `mv` after which no mate is found within `moves` moves, `mv` included.
pub(crate) fn defence_to_mate(position: &Chess, mv: Move, moves: u32) -> Option<Move> {
    let next = after(position, mv);
    let mut replies = next.legal_moves();
    replies.sort_by_key(|&reply| (-points_won(reply), reply.role() != Role::King));
    replies.into_iter().find(|&reply| mate::find(&after(&next, reply), moves - 1).is_none())
}

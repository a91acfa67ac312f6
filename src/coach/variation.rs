//! The best few lines from a position, ready to be shown.

use std::time::Duration;

use super::analyser::Analyser;
use super::engine::{Query, SearchResult, Watcher};
use super::error::Error;
use super::line::Line;
use super::score::Score;
use crate::notation::san::WrittenMove;

pub(crate) const MOST_LINES: usize = 5;
/// The end of a longer line has hardly been searched. A mate is shown whole.
const PLIES_SHOWN: usize = 8;

/// A line that the search expects, and its score.
#[derive(Clone, Debug)]
pub(crate) struct Variation {
    /// For White.
    pub(crate) score: Score,
    /// Never empty.
    pub(crate) moves: Vec<WrittenMove>,
}

/// At least one variation from the end of `line` and at most `count`, best first.
pub(super) fn best_lines(
    analyser: &mut Analyser,
    line: &Line,
    count: usize,
    time: Duration,
    watcher: &dyn Watcher,
) -> Result<Vec<Variation>, Error> {
    let mut query = Query::new(line, line.plies.len(), time)?;
    query.lines = count.clamp(1, MOST_LINES);
    let position = line.end();
    let write = |result: &SearchResult| {
        let score = result.score.ok_or(Error::NoScore)?;
        let mut moves = WrittenMove::line(&position, &result.variation());
        if matches!(score, Score::Centipawns(_)) {
            moves.truncate(PLIES_SHOWN);
        }
        Ok(Variation { score: position.mover().fold_wb(score, -score), moves })
    };
    analyser.best_lines(&query, watcher)?.iter().map(write).collect()
}

//! What is known of one position, whether or not the game is over there.

use shakmaty::{Move, Position as _};

use super::analyser::Analyser;
use super::engine::{Query, SearchResult, Watcher};
use super::error::Error;
use super::score::Score;
use crate::rules::AUTOMATIC_DRAW_PLIES;

/// A line that is carried back through a game would otherwise grow as long as the game.
const LONGEST_LINE: usize = 24;

#[derive(Clone, Debug)]
pub(super) struct Analysis {
    /// For the player to move, who is mated in no moves at checkmate.
    pub(super) score: Score,
    /// `None` where the game is over, or there was no move to search.
    pub(super) result: Option<SearchResult>,
}

/// With several lines, the excluded move is searched with the rest, and only then passed over.
pub(super) fn analyse(
    analyser: &mut Analyser,
    query: &Query,
    watcher: &dyn Watcher,
) -> Result<Analysis, Error> {
    let position = &query.position;
    let is_over = position.is_game_over() || position.halfmoves() >= AUTOMATIC_DRAW_PLIES;
    if is_over && !position.is_checkmate() {
        return Ok(Analysis { score: Score::Centipawns(0), result: None });
    }
    // If the only legal move is excluded, nothing is worse than the moves that are left.
    if query.candidates().is_empty() {
        return Ok(Analysis { score: Score::Mate(0), result: None });
    }
    let result = if query.lines > 1 {
        let lines = analyser.best_lines(&Query { excluded: None, ..query.clone() }, watcher)?;
        lines
            .into_iter()
            .find(|line| Some(line.best) != query.excluded)
            .ok_or(Error::NoLegalMove)?
    } else {
        analyser.search(query, watcher)?
    };
    Ok(Analysis { score: result.score.ok_or(Error::NoScore)?, result: Some(result) })
}

impl Analysis {
    /// The score for the player whose move led here.
    pub(super) fn score_for_last_mover(&self) -> Score {
        match self.score {
            Score::Mate(moves @ ..=0) => Score::Mate(1_i32.saturating_sub(moves)),
            score => -score,
        }
    }

    /// The move that led here, as if a search had chosen it.
    pub(super) fn reached_by(&self, mv: Move) -> SearchResult {
        let continuation = self.result.as_ref().map(SearchResult::variation).unwrap_or_default();
        SearchResult { best: mv, continuation, score: Some(self.score_for_last_mover()) }
    }

    /// A position is worth at least what one of its moves has proved to be worth.
    pub(super) fn at_least(&self, mv: Move, after: &Self) -> Self {
        let score = after.score_for_last_mover();
        if score < self.score {
            return self.clone();
        }
        let mut result = after.reached_by(mv);
        result.continuation.truncate(LONGEST_LINE);
        Self { score, result: Some(result) }
    }
}

//! Hints and evaluations: what one search says of the current position.

use std::time::Duration;

use shakmaty::Color;

use super::analyser::Analyser;
use super::engine::{Query, Watcher};
use super::error::Error;
use super::line::Line;
use super::reason::{self, Reason};
use super::score::Score;
use crate::notation::san::WrittenMove;
use crate::rules::NamedMove;

/// How much of a variation is shown when no reason needs more.
const PLIES_SHOWN: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub(crate) best: WrittenMove,
    pub(crate) reason: Reason,
    /// The line that the search expects, from the advised move on.
    pub(crate) variation: Vec<WrittenMove>,
    /// For White. An engine need not give one.
    pub(crate) score: Option<Score>,
}

impl Hint {
    pub(crate) fn named(&self) -> NamedMove {
        self.best.played.named()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Evaluation {
    /// For White.
    pub(crate) score: Score,
    pub(crate) hint: Hint,
}

pub(super) fn hint(
    analyser: &mut Analyser,
    line: &Line,
    time: Duration,
    watcher: &dyn Watcher,
) -> Result<Hint, Error> {
    let result = analyser.search(&Query::new(line, line.plies.len(), time)?, watcher)?;
    let position = line.end();
    let previous = line.played_before(line.plies.len());
    let reason = reason::read(&position, previous, &result).credited();
    let mut variation = WrittenMove::line(&position, &result.variation());
    variation.truncate(PLIES_SHOWN.max(reason.line.len()));
    let mut score = result.score;
    if let Some(moves) = reason.mate() {
        // A proof may be shorter than what the search saw.
        variation.clone_from(&reason.line);
        score = Some(Score::Mate(moves as i32));
    }
    if position.mover() == Color::Black {
        score = score.map(|score| -score);
    }
    Ok(Hint { best: WrittenMove::new(&position, result.best), reason, variation, score })
}

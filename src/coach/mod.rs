//! Hints, threats, reviews and the computer's moves, on the built-in search or a UCI engine.

mod engine;
mod error;
mod line;
mod openings;
mod review;
mod search;
mod tactics;
mod threats;
mod uci;

use std::time::Duration;

use shakmaty::Move;

use engine::{Engine, Query, Thought};
pub(crate) use engine::{Score, Watcher};
pub(crate) use error::Error;
pub(crate) use line::{Line, Ply};
pub(crate) use openings::{OpeningName, opening_name, prepare_opening_names};
pub(crate) use review::{Finding, Grade, Review};
pub(crate) use threats::Threats;
pub(crate) use uci::Launch;

use crate::rules::{Name, NamedMove};

const THINKING_TIME: Duration = Duration::from_secs(1);
const REVIEW_TIME: Duration = Duration::from_millis(200);
/// The longest mate that is proved, move by move, before it is given as a reason.
const LONGEST_PROOF: u32 = 3;

/// Costs nothing until it is asked something.
#[derive(Default)]
pub(crate) struct Coach {
    launch: Option<Launch>,
    movetime: Option<Duration>,
    engine: Option<Box<dyn Engine + Send>>,
    /// Decides every random choice.
    seed: u64,
}

#[derive(Debug)]
pub(crate) struct Hint {
    pub(crate) order: NamedMove,
    pub(crate) reason: Option<Reason>,
}

/// Something that is certain about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    MatesIn(u32),
    OnlyMove,
    Wins(Name),
}

impl Hint {
    pub(crate) fn named(&self) -> NamedMove {
        self.order
    }
}

impl Coach {
    /// Without `launch`, the built-in search does the thinking.
    pub(crate) fn new(launch: Option<Launch>, movetime: Option<Duration>, seed: u64) -> Self {
        Self { launch, movetime, engine: None, seed }
    }

    pub(crate) fn hint(&mut self, line: &Line, watcher: &dyn Watcher) -> Result<Hint, Error> {
        let query = Query::new(line, line.plies.len(), self.movetime.unwrap_or(THINKING_TIME))?;
        let Thought { best, score } = self.think(&query, watcher)?;
        let longest = match score {
            Some(Score::Mate(moves @ 1..)) => LONGEST_PROOF.min(moves.unsigned_abs()),
            _ => 1,
        };
        let mate = (1..=longest).find(|&moves| tactics::mates_with(&query.position, best, moves));
        let position = line.end();
        let reason = mate.map(Reason::MatesIn).or_else(|| {
            let doomed = matches!(score, Some(Score::Mate(..0)));
            let prize = position.clone().play(best).captured;
            let won = prize.filter(|_| !doomed && tactics::wins_outright(&query.position, best));
            won.map(Reason::Wins)
                .or((position.legal_moves().len() == 1).then_some(Reason::OnlyMove))
        });
        Ok(Hint { order: position.named(best), reason })
    }

    pub(crate) fn threats(
        &mut self,
        line: &Line,
        _watcher: &dyn Watcher,
    ) -> Result<Threats, Error> {
        threats::threats(&line.end())
    }

    /// The computer's move, in no more time than its clock can `spare`.
    pub(crate) fn choose(
        &mut self,
        line: &Line,
        level: u8,
        spare: Duration,
        watcher: &dyn Watcher,
    ) -> Result<Move, Error> {
        let time = self.movetime.unwrap_or(THINKING_TIME).min(spare);
        let query = Query { level: Some(level), ..Query::new(line, line.plies.len(), time)? };
        Ok(self.think(&query, watcher)?.best)
    }

    /// Whether the player who is not to move stands badly enough to welcome a draw.
    pub(crate) fn welcomes_draw(
        &mut self,
        line: &Line,
        watcher: &dyn Watcher,
    ) -> Result<bool, Error> {
        let query = Query::new(line, line.plies.len(), self.movetime.unwrap_or(REVIEW_TIME))?;
        Ok(self.think(&query, watcher)?.score.is_some_and(|score| score.chances() > 60.0))
    }

    fn think(&mut self, query: &Query, watcher: &dyn Watcher) -> Result<Thought, Error> {
        let mut engine: Box<dyn Engine + Send> = match (self.engine.take(), &self.launch) {
            (Some(engine), _) => engine,
            (None, Some(launch)) => Box::new(uci::Client::start(launch, watcher)?),
            (None, None) => Box::new(search::Search::new(self.seed)),
        };
        // An engine that has failed is dropped, and started afresh when it is next needed.
        let thought = engine.think(query, watcher)?;
        self.engine = Some(engine);
        if watcher.interrupted() { Err(Error::Interrupted) } else { Ok(thought) }
    }
}

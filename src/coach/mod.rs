//! Hints, threats, reviews and the computer's moves, on the built-in search or a UCI engine.

mod advice;
mod engine;
mod error;
#[cfg(test)]
mod fixtures;
mod judgement;
mod line;
mod mate;
mod material;
mod openings;
mod reason;
mod review;
mod score;
mod search;
mod survey;
#[cfg(test)]
mod tests;
mod thinker;
mod threats;
mod uci;

use std::time::Duration;

use shakmaty::{Color, Move};

pub(crate) use advice::{Evaluation, Hint};
use engine::Query;
pub(crate) use engine::Watcher;
pub(crate) use error::{Error, Warning};
pub(crate) use judgement::{Finding, Grade, Judgement};
pub(crate) use line::Line;
pub(crate) use openings::{OpeningName, opening_name, prepare_opening_names};
pub(crate) use reason::{Fact, Gain, Motif, Point, Reason, Tactic};
pub(crate) use review::Review;
pub(crate) use score::Score;
use thinker::Analyser;
pub(crate) use threats::{EnPrise, Threats};
pub(crate) use uci::Launch;

use crate::rules::Ply;

const THINKING_TIME: Duration = Duration::from_secs(1);
const REVIEW_TIME: Duration = Duration::from_millis(200);

/// Costs nothing until it is asked something. Dropping it ends its engine.
#[derive(Default)]
pub(crate) struct Coach {
    thinker: Analyser,
    movetime: Option<Duration>,
}

impl Coach {
    /// Without `launch`, the built-in search does the thinking. `seed` decides every random choice.
    pub(crate) fn new(launch: Option<Launch>, movetime: Option<Duration>, seed: u64) -> Self {
        Self { thinker: Analyser::new(launch, seed), movetime }
    }

    /// The next question is about another game. This never starts an engine or waits for one.
    pub(crate) fn new_game(&mut self) {
        self.thinker.new_game();
    }

    /// Each warning is given once, after the question that started the engine.
    pub(crate) fn take_warnings(&mut self) -> Vec<Warning> {
        self.thinker.take_warnings()
    }

    pub(crate) fn hint(&mut self, line: &Line, watcher: &dyn Watcher) -> Result<Hint, Error> {
        let time = self.thinking_time();
        advice::hint(&mut self.thinker, line, time, watcher)
    }

    pub(crate) fn evaluate(
        &mut self,
        line: &Line,
        watcher: &dyn Watcher,
    ) -> Result<Evaluation, Error> {
        let hint = self.hint(line, watcher)?;
        Ok(Evaluation { score: hint.score.ok_or(Error::NoScore)?, hint })
    }

    pub(crate) fn threats(&mut self, line: &Line, watcher: &dyn Watcher) -> Result<Threats, Error> {
        threats::threats(&line.end(), self.thinking_time(), watcher)
    }

    /// Whether a legal move at the end of the line is about as good as the best.
    pub(crate) fn judge(
        &mut self,
        line: &Line,
        mv: Move,
        watcher: &dyn Watcher,
    ) -> Result<Judgement, Error> {
        let time = self.thinking_time();
        judgement::judge(&mut self.thinker, line, mv, time, watcher)
    }

    pub(crate) fn explain_last(
        &mut self,
        line: &Line,
        watcher: &dyn Watcher,
    ) -> Result<Judgement, Error> {
        let Some((&Ply::Move(mv), earlier)) = line.plies.split_last() else {
            return Err(Error::NothingToExplain);
        };
        self.judge(&Line { start: line.start.clone(), plies: earlier.to_vec() }, mv, watcher)
    }

    pub(crate) fn review(&mut self, line: &Line, watcher: &dyn Watcher) -> Result<Review, Error> {
        review::review(&mut self.thinker, line, self.movetime.unwrap_or(REVIEW_TIME), watcher)
    }

    /// The computer's move, in no more time than its clock can `spare`.
    pub(crate) fn choose(
        &mut self,
        line: &Line,
        level: u8,
        spare: Duration,
        watcher: &dyn Watcher,
    ) -> Result<Move, Error> {
        let mut query = Query::new(line, line.plies.len(), self.thinking_time().min(spare))?;
        query.level = Some(level);
        Ok(self.thinker.think(&query, watcher)?.best)
    }

    /// Whether `player` stands badly enough to welcome a draw.
    pub(crate) fn welcomes_draw(
        &mut self,
        line: &Line,
        player: Color,
        watcher: &dyn Watcher,
    ) -> Result<bool, Error> {
        let time = self.movetime.unwrap_or(REVIEW_TIME);
        let query = Query::new(line, line.plies.len(), time)?;
        let score = self.thinker.think(&query, watcher)?.score;
        let is_mover = line.end().mover() == player;
        Ok(score.is_some_and(|score| if is_mover { score } else { -score }.chances() < 40.0))
    }

    fn thinking_time(&self) -> Duration {
        self.movetime.unwrap_or(THINKING_TIME)
    }
}

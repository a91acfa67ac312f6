//! Hints, threats, reviews and the computer's moves, on the built-in search or a UCI engine.

mod accuracy;
mod advice;
mod analyser;
mod analysis;
mod background;
mod ending;
mod engine;
mod error;
#[cfg(test)]
mod fixtures;
mod game_analysis;
mod judgement;
mod line;
mod mate;
mod material;
mod openings;
mod reason;
mod review;
mod score;
mod search;
mod solution;
#[cfg(test)]
mod tests;
mod threats;
mod uci;
mod variation;

use std::time::Duration;

use shakmaty::{Color, Move};

pub(crate) use advice::{Evaluation, Hint};
use analyser::Analyser;
pub(crate) use background::Background;
pub(crate) use ending::{Ending, Pin};
use engine::Query;
pub(crate) use engine::Watcher;
pub(crate) use error::{Error, Warning};
pub(crate) use judgement::{Finding, Grade, Judgement};
pub(crate) use line::Line;
pub(crate) use openings::{OpeningName, opening_name, prepare_opening_names};
pub(crate) use reason::{Fact, Gain, Motif, Point, Reason, Tactic, square_of};
pub(crate) use review::Review;
pub(crate) use score::Score;
use search::SearchOptions;
pub(crate) use solution::{defence_to_mate, explain_solution, proved_mate};
pub(crate) use threats::{EnPrise, Threats};
pub(crate) use uci::{Launch, is_stockfish_installed};
pub(crate) use variation::{MOST_LINES, Variation};

use crate::rules::Ply;

const THINKING_TIME: Duration = Duration::from_secs(1);
const REVIEW_TIME: Duration = Duration::from_millis(200);
/// Short enough not to be felt between a move and its answer.
const BLUNDER_CHECK_TIME: Duration = Duration::from_millis(120);

/// Costs nothing until it is asked something. Dropping it ends its engine.
#[derive(Default)]
pub(crate) struct Coach {
    analyser: Analyser,
    /// Always the built-in search, since an engine may take seconds to start.
    blunder_checker: Analyser,
    movetime: Option<Duration>,
}

impl Coach {
    /// Without `launch`, the built-in search does the thinking. `seed` decides every random choice.
    pub(crate) fn new(launch: Option<Launch>, movetime: Option<Duration>, seed: u64) -> Self {
        Self::with(launch, movetime, SearchOptions { seed, nodes_per_ms: None })
    }

    fn with(launch: Option<Launch>, movetime: Option<Duration>, options: SearchOptions) -> Self {
        let blunder_checker = Analyser::new(None, options);
        Self { analyser: Analyser::new(launch, options), blunder_checker, movetime }
    }

    /// Makes the built-in search count so many nodes as a millisecond, instead of reading the
    /// clock. Its answers are then the same on every machine.
    pub(crate) fn counting_nodes(self, nodes_per_ms: Option<u32>) -> Self {
        let options = SearchOptions { nodes_per_ms, ..self.analyser.options() };
        Self::with(self.engine().cloned(), self.movetime, options)
    }

    /// `None` for the built-in search.
    pub(crate) fn engine(&self) -> Option<&Launch> {
        self.analyser.launch()
    }

    /// Ends the engine in use. The new one starts when it is first needed.
    pub(crate) fn set_engine(&mut self, launch: Option<Launch>) {
        self.analyser = Analyser::new(launch, self.analyser.options());
    }

    /// `None` if each kind of work takes its usual time.
    pub(crate) fn movetime(&self) -> Option<Duration> {
        self.movetime
    }

    pub(crate) fn set_movetime(&mut self, movetime: Option<Duration>) {
        self.movetime = movetime;
    }

    /// The next question is about another game. This never starts an engine or waits for one.
    pub(crate) fn new_game(&mut self) {
        self.analyser.new_game();
        self.blunder_checker.new_game();
    }

    /// Each warning is given once, after the question that started the engine.
    pub(crate) fn take_warnings(&mut self) -> Vec<Warning> {
        self.analyser.take_warnings()
    }

    pub(crate) fn hint(&mut self, line: &Line, watcher: &dyn Watcher) -> Result<Hint, Error> {
        let time = self.thinking_time();
        advice::hint(&mut self.analyser, line, time, watcher)
    }

    pub(crate) fn evaluate(
        &mut self,
        line: &Line,
        watcher: &dyn Watcher,
    ) -> Result<Evaluation, Error> {
        let hint = self.hint(line, watcher)?;
        Ok(Evaluation { score: hint.score.ok_or(Error::NoScore)?, hint })
    }

    /// At least one line and at most `count`, best first.
    pub(crate) fn best_lines(
        &mut self,
        line: &Line,
        count: usize,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Variation>, Error> {
        let time = self.thinking_time();
        variation::best_lines(&mut self.analyser, line, count, time, watcher)
    }

    /// The best line, quickly enough to be shown at every step through a game.
    pub(crate) fn glance(
        &mut self,
        line: &Line,
        watcher: &dyn Watcher,
    ) -> Result<Variation, Error> {
        let time = self.movetime.unwrap_or(REVIEW_TIME);
        variation::best_lines(&mut self.analyser, line, 1, time, watcher)?
            .pop()
            .ok_or(Error::NoLegalMove)
    }

    /// A thread with an engine of its own, idle until it is given a position.
    pub(crate) fn background(&self) -> Background {
        Background::start(self.analyser.fork())
    }

    pub(crate) fn threats(&mut self, line: &Line, watcher: &dyn Watcher) -> Result<Threats, Error> {
        threats::threats(self.analyser.new_search(), &line.end(), self.thinking_time(), watcher)
    }

    /// Whether a legal move at the end of the line is about as good as the best.
    pub(crate) fn judge(
        &mut self,
        line: &Line,
        mv: Move,
        watcher: &dyn Watcher,
    ) -> Result<Judgement, Error> {
        let time = self.thinking_time();
        judgement::judge(&mut self.analyser, line, mv, time, watcher)
    }

    /// The judgement of a legal move at the end of the line, if a quick look shows a blunder.
    pub(crate) fn find_blunder(
        &mut self,
        line: &Line,
        mv: Move,
        watcher: &dyn Watcher,
    ) -> Result<Option<Judgement>, Error> {
        let judgement =
            judgement::judge(&mut self.blunder_checker, line, mv, BLUNDER_CHECK_TIME, watcher)?;
        let grade = judgement.finding.as_ref().map(|finding| finding.grade);
        Ok((grade == Some(Grade::Blunder)).then_some(judgement))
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
        review::review(&mut self.analyser, line, self.movetime.unwrap_or(REVIEW_TIME), watcher)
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
        Ok(self.analyser.search(&query, watcher)?.best)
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
        let score = self.analyser.search(&query, watcher)?.score;
        let is_mover = line.end().mover() == player;
        Ok(score.is_some_and(|score| if is_mover { score } else { -score }.chances() < 40.0))
    }

    fn thinking_time(&self) -> Duration {
        self.movetime.unwrap_or(THINKING_TIME)
    }
}

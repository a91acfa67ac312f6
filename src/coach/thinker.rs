//! Keeps whichever engine does the thinking, and starts it when it is first needed.

use shakmaty::Position;

use super::engine::{Engine, Query, SearchResult, Watcher};
use super::error::{Error, Warning};
use super::mate;
use super::score::Score;
use super::search::Search;
use super::uci::{Client, Launch};

#[derive(Default)]
pub(super) struct Analyser {
    launch: Option<Launch>,
    engine: Option<Box<dyn Engine + Send>>,
    /// Decides every random choice.
    seed: u64,
    warnings: Vec<Warning>,
    /// An engine that is started again would give the same warnings again.
    has_started: bool,
}

impl Analyser {
    /// Without `launch`, the built-in search does the thinking.
    pub(super) fn new(launch: Option<Launch>, seed: u64) -> Self {
        Self { launch, seed, ..Self::default() }
    }

    /// A built-in search with a table of its own.
    pub(super) fn built_in(&self) -> Self {
        Self::new(None, self.seed)
    }

    pub(super) fn is_built_in(&self) -> bool {
        self.launch.is_none()
    }

    pub(super) fn new_game(&mut self) {
        if let Some(engine) = &mut self.engine {
            engine.new_game();
        }
    }

    pub(super) fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    pub(super) fn think(
        &mut self,
        query: &Query,
        watcher: &dyn Watcher,
    ) -> Result<SearchResult, Error> {
        if query.position.legal_moves().is_empty() {
            return Err(Error::NoLegalMove);
        }
        let mut engine: Box<dyn Engine + Send> = match self.engine.take() {
            Some(engine) => engine,
            None => self.start(watcher)?,
        };
        // An engine that has failed is dropped, and started afresh when it is next needed.
        let mut thought = engine.think(query, watcher)?;
        self.engine = Some(engine);
        if watcher.interrupted() {
            return Err(Error::Interrupted);
        }
        if matches!(thought.score, Some(Score::Mate(_))) && runs_into_draw(query, &thought) {
            thought.score = Some(Score::Centipawns(0));
        }
        Ok(thought)
    }

    fn start(&mut self, watcher: &dyn Watcher) -> Result<Box<dyn Engine + Send>, Error> {
        let Some(launch) = &self.launch else { return Ok(Box::new(Search::new(self.seed))) };
        let client = Client::start(launch, watcher)?;
        if !self.has_started {
            self.warnings = client.warnings(launch);
            self.has_started = true;
        }
        Ok(Box::new(client))
    }
}

/// Not every engine counts moves towards a draw.
fn runs_into_draw(query: &Query, thought: &SearchResult) -> bool {
    let mut position = query.position.clone();
    for mv in thought.variation() {
        position.play_unchecked(mv);
        if mate::is_drawn_by_count(&position) {
            return true;
        }
    }
    false
}

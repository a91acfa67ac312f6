//! Holds the engine in use, and starts it when it is first needed.

use shakmaty::Position;

use super::engine::{Engine, Query, SearchResult, Watcher};
use super::error::{Error, Warning};
use super::mate;
use super::score::Score;
use super::search::{Search, SearchOptions};
use super::uci::{Client, Launch};

#[derive(Default)]
pub(super) struct Analyser {
    /// `None` for the built-in search.
    launch: Option<Launch>,
    options: SearchOptions,
    engine: Option<Box<dyn Engine + Send>>,
    warnings: Vec<Warning>,
    /// An engine that is started again would give the same warnings again.
    has_started: bool,
}

impl Analyser {
    pub(super) fn new(launch: Option<Launch>, options: SearchOptions) -> Self {
        Self { launch, options, ..Self::default() }
    }

    pub(super) fn launch(&self) -> Option<&Launch> {
        self.launch.as_ref()
    }

    pub(super) fn options(&self) -> SearchOptions {
        self.options
    }

    /// An analyser with the same settings and an engine of its own.
    pub(super) fn fork(&self) -> Self {
        Self::new(self.launch.clone(), self.options)
    }

    /// The built-in search, with an empty table.
    pub(super) fn new_search(&self) -> Search {
        Search::new(self.options)
    }

    pub(super) fn new_game(&mut self) {
        if let Some(engine) = &mut self.engine {
            engine.new_game();
        }
    }

    pub(super) fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    pub(super) fn search(
        &mut self,
        query: &Query,
        watcher: &dyn Watcher,
    ) -> Result<SearchResult, Error> {
        self.best_lines(query, watcher)?.into_iter().next().ok_or(Error::NoLegalMove)
    }

    /// At least one line and at most `query.lines`, best first.
    pub(super) fn best_lines(
        &mut self,
        query: &Query,
        watcher: &dyn Watcher,
    ) -> Result<Vec<SearchResult>, Error> {
        if query.position.legal_moves().is_empty() {
            return Err(Error::NoLegalMove);
        }
        let mut engine = match self.engine.take() {
            Some(engine) => engine,
            None => self.start(watcher)?,
        };
        // An engine that has failed is dropped, and started afresh when it is next needed.
        let mut results = engine.search(query, watcher)?;
        self.engine = Some(engine);
        if watcher.interrupted() {
            return Err(Error::Interrupted);
        }
        for result in &mut results {
            if matches!(result.score, Some(Score::Mate(_))) && runs_into_draw(query, result) {
                result.score = Some(Score::Centipawns(0));
            }
        }
        Ok(results)
    }

    fn start(&mut self, watcher: &dyn Watcher) -> Result<Box<dyn Engine + Send>, Error> {
        let Some(launch) = &self.launch else { return Ok(Box::new(self.new_search())) };
        let client = Client::start(launch, watcher)?;
        if !self.has_started {
            self.warnings = client.warnings();
            self.has_started = true;
        }
        Ok(Box::new(client))
    }
}

/// Not every engine counts moves towards a draw.
fn runs_into_draw(query: &Query, result: &SearchResult) -> bool {
    let mut position = query.position.clone();
    result.variation().into_iter().any(|mv| {
        position.play_unchecked(mv);
        mate::is_drawn_by_count(&position)
    })
}

//! The conversation with a UCI engine. No wait is without a deadline.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::options::Options;
use super::process::Process;
use super::protocol::{self, Reports};
use crate::coach::engine::{Engine, Query, SearchResult, Watcher};
use crate::coach::error::{EngineFailure, Error, Warning};
use crate::text::typography::{excerpt, printable};

const GREETING_TIME: Duration = Duration::from_secs(4);
/// How long past its time an engine may think before it is told to stop, and again after that.
const GRACE: Duration = Duration::from_millis(1500);
/// An interrupted engine that takes longer than this to stop is ended instead.
const TIME_TO_STOP: Duration = Duration::from_millis(100);
const POLL: Duration = Duration::from_millis(20);
/// An engine that lists options without end must not fill the memory.
const MOST_OPTIONS: usize = 1000;

/// How to start an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Launch {
    pub(crate) program: PathBuf,
    pub(crate) arguments: Vec<String>,
    pub(crate) options: Vec<(String, String)>,
    /// How long it may take over an answer, beyond its thinking time, if not the usual time.
    pub(crate) wait: Option<Duration>,
}

pub(in crate::coach) struct Client {
    command: String,
    process: Process,
    wait: Option<Duration>,
    options: Options,
    is_new_game: bool,
}

impl Client {
    pub(in crate::coach) fn start(launch: &Launch, watcher: &dyn Watcher) -> Result<Self, Error> {
        let mut words = vec![launch.program.to_string_lossy().into_owned()];
        words.extend_from_slice(&launch.arguments);
        let command = printable(&words.join(" ")).into_owned();
        let process = match Process::start(&launch.program, &launch.arguments) {
            Ok(process) => process,
            Err(error) => {
                return Err(Error::Engine { command, failure: EngineFailure::Start(error) });
            }
        };
        let mut client = Self {
            command,
            process,
            wait: launch.wait,
            options: Options::default(),
            is_new_game: true,
        };
        client.greet(launch, watcher)?;
        Ok(client)
    }

    pub(in crate::coach) fn warnings(&self) -> Vec<Warning> {
        self.options.warnings()
    }

    fn greet(&mut self, launch: &Launch, watcher: &dyn Watcher) -> Result<(), Error> {
        self.process.send("uci");
        let mut listed = Vec::new();
        self.wait_for("uciok", "uci", self.wait.unwrap_or(GREETING_TIME), watcher, |line| {
            if listed.len() < MOST_OPTIONS {
                listed.extend(protocol::read_option(line));
            }
        })?;
        self.options = Options::new(listed, launch.options.clone());
        for (name, value) in &launch.options {
            self.set(name, value);
        }
        self.synchronise(watcher)
    }

    /// Waits until the engine is ready. What it says before that, such as a second `bestmove` for
    /// the last search, is thrown away.
    fn synchronise(&self, watcher: &dyn Watcher) -> Result<(), Error> {
        self.process.send("isready");
        let patience = self.wait.unwrap_or(GREETING_TIME);
        self.wait_for("readyok", "isready", patience, watcher, |_| {}).map(drop)
    }

    fn go(&mut self, query: &Query, watcher: &dyn Watcher) -> Result<(), Error> {
        let setup = self.options.set_up(query).map_err(|failure| self.blame(failure))?;
        for (name, value) in &setup.changes {
            self.set(name, value);
        }
        if std::mem::take(&mut self.is_new_game) {
            self.process.send("ucinewgame");
        }
        self.synchronise(watcher)?;
        self.process.send(&protocol::position_command(query, setup.mode));
        self.process.send(&protocol::go_command(query, setup.mode, setup.depth));
        Ok(())
    }

    /// Returns the `bestmove` line, and tells the engine to stop if it is late or interrupted.
    fn wait_for_move(
        &self,
        time: Duration,
        watcher: &dyn Watcher,
        mut listen: impl FnMut(&str),
    ) -> Result<String, Error> {
        match self.wait_for("bestmove", "go", time.saturating_add(GRACE), watcher, &mut listen) {
            Err(Error::Engine { failure: EngineFailure::Silent(_), .. }) => {
                self.process.send("stop");
                // Some engines only load their data when they are first asked to think.
                self.wait_for("bestmove", "go", self.wait.unwrap_or(GRACE), watcher, listen)
            }
            Err(Error::Interrupted) => {
                self.process.send("stop");
                self.wait_for("bestmove", "go", TIME_TO_STOP, &AtomicBool::new(false), listen)
                    .or(Err(Error::Interrupted))
            }
            answer => answer,
        }
    }

    fn set(&self, name: &str, value: &str) {
        self.process.send(&format!("setoption name {name} value {value}"));
    }

    /// Returns the line that starts with `word`, and gives the lines before it to `listen`.
    fn wait_for(
        &self,
        word: &str,
        asked: &'static str,
        patience: Duration,
        watcher: &dyn Watcher,
        mut listen: impl FnMut(&str),
    ) -> Result<String, Error> {
        let began = Instant::now();
        while began.elapsed() < patience {
            match self.process.receive(POLL) {
                _ if watcher.interrupted() => return Err(Error::Interrupted),
                Ok(line) if line.split_whitespace().next() == Some(word) => return Ok(line),
                Ok(line) => listen(&line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.blame(EngineFailure::Exited));
                }
            }
        }
        Err(self.blame(EngineFailure::Silent(asked)))
    }

    fn blame(&self, failure: EngineFailure) -> Error {
        Error::Engine { command: self.command.clone(), failure }
    }
}

impl Engine for Client {
    fn search(&mut self, query: &Query, watcher: &dyn Watcher) -> Result<Vec<SearchResult>, Error> {
        self.go(query, watcher)?;
        let mut reports = Reports::new(query.lines);
        let answer =
            self.wait_for_move(query.time, watcher, |line| reports.hear(&query.position, line))?;
        let failure = match answer.split_whitespace().nth(1) {
            None | Some("(none)" | "0000") => EngineFailure::NoMove,
            Some(word) => match protocol::read_move(&query.position, word) {
                Some(best) => return Ok(reports.conclude(best)),
                None => EngineFailure::Illegal(excerpt(word)),
            },
        };
        Err(if watcher.interrupted() { Error::Interrupted } else { self.blame(failure) })
    }

    fn new_game(&mut self) {
        self.is_new_game = true;
    }
}

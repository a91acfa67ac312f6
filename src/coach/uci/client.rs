//! The conversation with a UCI engine. No wait is without a deadline.

use std::path::PathBuf;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use shakmaty::{CastlingMode, Position};

use super::process::Process;
use super::protocol::{self, Reports};
use crate::coach::engine::{Engine, Query, SearchResult, Watcher};
use crate::coach::error::{EngineFailure, Error, Warning};
use crate::text::typography::{excerpt, printable};

const GREETING_TIME: Duration = Duration::from_secs(4);
/// How long past its time an engine may think before it is told to stop, and again after that.
const GRACE: Duration = Duration::from_millis(1500);
const POLL: Duration = Duration::from_millis(20);
/// An engine that lists options without end must not fill the memory.
const MOST_OPTIONS: usize = 1000;
const CHESS960: &str = "UCI_Chess960";
const SKILL: &str = "Skill Level";
const TOP_LEVEL: u8 = 8;
const TOP_SKILL: u32 = 20;

/// How to start an engine.
#[derive(Clone, Debug)]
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
    /// The names of the options that the engine lists.
    listed: Vec<String>,
    mode: CastlingMode,
    /// The engine's skill setting, if it has one that the user has left to us.
    skill: Option<u32>,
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
            listed: Vec::new(),
            mode: CastlingMode::Standard,
            skill: None,
            is_new_game: true,
        };
        client.greet(launch, watcher).map_err(|failure| client.blame(failure))?;
        Ok(client)
    }

    /// The user's options that the engine does not list. They are sent all the same, since some
    /// engines take more than they list.
    pub(in crate::coach) fn warnings(&self, launch: &Launch) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for (name, _) in &launch.options {
            if !self.lists(name) {
                let nearest = self.nearest_option(name).map(excerpt);
                warnings.push(Warning::UnlistedOption { name: excerpt(name), nearest });
            }
        }
        warnings
    }

    fn lists(&self, name: &str) -> bool {
        self.listed.iter().any(|listed| listed.eq_ignore_ascii_case(name.trim()))
    }

    fn nearest_option(&self, name: &str) -> Option<&str> {
        let name = name.to_lowercase();
        let likeness = |listed: &str| strsim::jaro_winkler(&listed.to_lowercase(), &name);
        let names = self.listed.iter().map(String::as_str);
        names.max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
    }

    fn greet(&mut self, launch: &Launch, watcher: &dyn Watcher) -> Result<(), EngineFailure> {
        self.process.send("uci");
        let mut listed = Vec::new();
        self.wait_for("uciok", "uci", self.wait.unwrap_or(GREETING_TIME), watcher, |line| {
            if listed.len() < MOST_OPTIONS {
                listed.extend(protocol::option_name(line));
            }
        })?;
        self.listed = listed;
        self.skill = self.lists(SKILL).then_some(TOP_SKILL);
        for (name, value) in &launch.options {
            if name.eq_ignore_ascii_case(SKILL) {
                self.skill = None;
            }
            self.set(name, value);
        }
        self.synchronise(watcher)
    }

    /// Waits until the engine is ready. What it says before that, such as a second `bestmove` for
    /// the last search, is thrown away.
    fn synchronise(&self, watcher: &dyn Watcher) -> Result<(), EngineFailure> {
        self.process.send("isready");
        let patience = self.wait.unwrap_or(GREETING_TIME);
        self.wait_for("readyok", "isready", patience, watcher, |_| {})?;
        Ok(())
    }

    fn search(
        &mut self,
        query: &Query,
        watcher: &dyn Watcher,
    ) -> Result<SearchResult, EngineFailure> {
        self.configure(query)?;
        self.synchronise(watcher)?;
        self.process.send(&protocol::position_command(query));
        self.process.send(&format!("go movetime {}", query.time.as_millis().max(1)));
        let mut reports = Reports::default();
        let mut listen = |line: &str| reports.hear(&query.position, line);
        let patience = query.time.saturating_add(GRACE);
        let answer = match self.wait_for("bestmove", "go", patience, watcher, &mut listen) {
            Err(EngineFailure::Silent(_)) => {
                self.process.send("stop");
                // Some engines only load their data when they are first asked to think.
                let patience = self.wait.unwrap_or(GRACE);
                self.wait_for("bestmove", "go", patience, watcher, &mut listen)?
            }
            answer => answer?,
        };
        let word = match answer.split_whitespace().nth(1) {
            None | Some("(none)" | "0000") => return Err(EngineFailure::NoMove),
            Some(word) => word,
        };
        let best = protocol::read_move(&query.position, word)
            .ok_or_else(|| EngineFailure::Illegal(excerpt(word)))?;
        Ok(reports.conclude(best))
    }

    fn configure(&mut self, query: &Query) -> Result<(), EngineFailure> {
        let mode = query.start.castles().mode();
        if mode.is_chess960() && !self.lists(CHESS960) {
            return Err(EngineFailure::NoChess960);
        }
        if self.mode != mode {
            self.mode = mode;
            self.set(CHESS960, &mode.is_chess960().to_string());
        }
        let steps = query.level.unwrap_or(TOP_LEVEL).saturating_sub(1);
        let wanted = TOP_SKILL * u32::from(steps) / u32::from(TOP_LEVEL - 1);
        if self.skill.is_some_and(|skill| skill != wanted) {
            self.skill = Some(wanted);
            self.set(SKILL, &wanted.to_string());
        }
        if self.is_new_game {
            self.is_new_game = false;
            self.process.send("ucinewgame");
        }
        Ok(())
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
    ) -> Result<String, EngineFailure> {
        let began = Instant::now();
        while began.elapsed() < patience {
            match self.process.receive(POLL) {
                _ if watcher.interrupted() => return Err(EngineFailure::Interrupted),
                Ok(line) if line.split_whitespace().next() == Some(word) => return Ok(line),
                Ok(line) => listen(&line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(EngineFailure::Exited),
            }
        }
        Err(EngineFailure::Silent(asked))
    }

    fn blame(&self, failure: EngineFailure) -> Error {
        match failure {
            EngineFailure::Interrupted => Error::Interrupted,
            failure => Error::Engine { command: self.command.clone(), failure },
        }
    }
}

impl Engine for Client {
    fn think(&mut self, query: &Query, watcher: &dyn Watcher) -> Result<SearchResult, Error> {
        self.search(query, watcher).map_err(|failure| self.blame(failure))
    }

    fn new_game(&mut self) {
        self.is_new_game = true;
    }
}

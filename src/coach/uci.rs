//! A client for engines that speak the Universal Chess Interface. No wait is without a deadline.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

use super::engine::{Engine, Query, Score, Thought, Watcher};
use super::error::{Error, Fault};
use crate::notation::typography::{excerpt, printable};

const GREETING_TIME: Duration = Duration::from_secs(4);
/// How long past its time an engine may think before it is told to stop, and again after that.
const GRACE: Duration = Duration::from_millis(1500);
const POLL: Duration = Duration::from_millis(20);
const LONGEST_LINE: u64 = 64 << 10;
/// Debian installs engines here, which is not on every user's `PATH`.
const GAMES_DIRECTORY: &str = "/usr/games";
const SKILL: &str = "Skill Level";
const TOP_LEVEL: u8 = 8;
const TOP_SKILL: u32 = 20;

/// How to start an engine.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) program: PathBuf,
    pub(crate) arguments: Vec<String>,
    pub(crate) options: Vec<(String, String)>,
    /// How long each step of its greeting may take, if not the usual time.
    pub(crate) wait: Option<Duration>,
}

pub(super) struct Client {
    command: String,
    child: Child,
    to_engine: Sender<String>,
    from_engine: Receiver<String>,
    mode: CastlingMode,
    /// The engine's skill setting, if it has one that the user has left to us.
    skill: Option<u32>,
}

impl Client {
    pub(super) fn start(launch: &Launch, watcher: &dyn Watcher) -> Result<Self, Error> {
        let program = launch.program.to_string_lossy().into_owned();
        let words = [program].into_iter().chain(launch.arguments.iter().cloned());
        let command = printable(&words.collect::<Vec<_>>().join(" ")).into_owned();
        let mut child = match spawn(launch) {
            Ok(child) => child,
            Err(error) => return Err(Error::Engine { command, fault: Fault::Start(error) }),
        };
        let (to_engine, from_engine) = connect(&mut child);
        let mode = CastlingMode::Standard;
        let mut client = Self { command, child, to_engine, from_engine, mode, skill: None };
        client.greet(launch, watcher).map_err(|fault| client.blame(fault, watcher))?;
        Ok(client)
    }

    fn greet(&mut self, launch: &Launch, watcher: &dyn Watcher) -> Result<(), Fault> {
        self.send("uci");
        let mut has_skill = false;
        self.wait_for("uciok", "uci", launch.wait.unwrap_or(GREETING_TIME), watcher, |line| {
            has_skill |= line.starts_with(&format!("option name {SKILL} "));
        })?;
        let chosen = launch.options.iter().any(|(name, _)| name.eq_ignore_ascii_case(SKILL));
        self.skill = (has_skill && !chosen).then_some(TOP_SKILL);
        launch.options.iter().for_each(|(name, value)| self.set(name, value));
        self.send("isready");
        self.wait_for("readyok", "isready", launch.wait.unwrap_or(GREETING_TIME), watcher, |_| {})
            .map(drop)
    }

    fn search(&mut self, query: &Query, watcher: &dyn Watcher) -> Result<Thought, Fault> {
        self.configure(query);
        self.send(&position_command(query));
        self.send(&format!("go movetime {}", query.time.as_millis().max(1)));
        let mut score = None;
        let mut listen = |line: &str| score = read_score(line).or(score);
        let answer = match self.wait_for("bestmove", "go", query.time + GRACE, watcher, &mut listen)
        {
            Err(Fault::Silent(_)) => {
                self.send("stop");
                self.wait_for("bestmove", "go", GRACE, watcher, &mut listen)
            }
            answer => answer,
        }?;
        let word =
            answer.split_whitespace().nth(1).filter(|word| !matches!(*word, "(none)" | "0000"));
        let word = word.ok_or(Fault::NoMove)?;
        let uci = word.to_ascii_lowercase().parse::<UciMove>().ok();
        let best = uci.and_then(|uci| uci.to_move(&query.position).ok());
        Ok(Thought { best: best.ok_or_else(|| Fault::Illegal(excerpt(word)))?, score })
    }

    fn configure(&mut self, query: &Query) {
        let mode = query.start.castles().mode();
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.set("UCI_Chess960", &mode.is_chess960().to_string());
        }
        let steps = |level: u8| u32::from(level - 1);
        let wanted = TOP_SKILL * steps(query.level.unwrap_or(TOP_LEVEL)) / steps(TOP_LEVEL);
        if self.skill.is_some_and(|skill| skill != wanted) {
            self.skill = Some(wanted);
            self.set(SKILL, &wanted.to_string());
        }
    }

    fn set(&self, name: &str, value: &str) {
        self.send(&format!("setoption name {name} value {value}"));
    }

    /// An engine that no longer listens shows when its answer is awaited.
    fn send(&self, line: &str) {
        self.to_engine.send(format!("{}\n", printable(line))).ok();
    }

    /// Returns the line that starts with `word`, and gives the lines before it to `listen`.
    fn wait_for(
        &self,
        word: &str,
        asked: &'static str,
        patience: Duration,
        watcher: &dyn Watcher,
        mut listen: impl FnMut(&str),
    ) -> Result<String, Fault> {
        let began = Instant::now();
        while began.elapsed() < patience {
            match self.from_engine.recv_timeout(POLL) {
                _ if watcher.interrupted() => return Err(Fault::Interrupted),
                Ok(line) if line.split_whitespace().next() == Some(word) => return Ok(line),
                Ok(line) => listen(&line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Exited),
            }
        }
        Err(Fault::Silent(asked))
    }

    fn blame(&self, fault: Fault, watcher: &dyn Watcher) -> Error {
        if matches!(fault, Fault::Exited) {
            // Ctrl-C ends the engine too, and word of that can come first.
            thread::sleep(POLL);
        }
        if watcher.interrupted() {
            return Error::Interrupted;
        }
        Error::Engine { command: self.command.clone(), fault }
    }
}

impl Engine for Client {
    fn think(&mut self, query: &Query, watcher: &dyn Watcher) -> Result<Thought, Error> {
        self.search(query, watcher).map_err(|fault| self.blame(fault, watcher))
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.send("quit");
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < 10 * POLL {
            thread::sleep(POLL / 10);
        }
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

fn spawn(launch: &Launch) -> io::Result<Child> {
    let run = |program: &Path| {
        let mut command = Command::new(program);
        command.args(&launch.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(Stdio::null()).spawn()
    };
    let bare = launch.program.components().count() == 1;
    match run(&launch.program) {
        Err(error) if bare && error.kind() == ErrorKind::NotFound => {
            run(&Path::new(GAMES_DIRECTORY).join(&launch.program))
        }
        result => result,
    }
}

/// Gives each direction a thread, so that neither a deaf nor a mute engine can block the game.
fn connect(child: &mut Child) -> (Sender<String>, Receiver<String>) {
    let (to_engine, outgoing) = mpsc::channel::<String>();
    let (incoming, from_engine) = mpsc::sync_channel(64);
    if let Some(mut input) = child.stdin.take() {
        thread::spawn(move || {
            outgoing.iter().try_for_each(|line| input.write_all(line.as_bytes()))
        });
    }
    if let Some(mut output) = child.stdout.take().map(BufReader::new) {
        thread::spawn(move || {
            let mut line = Vec::new();
            while matches!(output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line), Ok(1..))
                && incoming.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
            {
                line.clear();
            }
        });
    }
    (to_engine, from_engine)
}

fn position_command(query: &Query) -> String {
    let mode = query.start.castles().mode();
    let fen = |position: &Chess| Fen::from_position(position, EnPassantMode::Legal);
    let mut command = if fen(&query.start) == fen(&Chess::new()) {
        "position startpos".to_owned()
    } else {
        format!("position fen {}", fen(&query.start))
    };
    if !query.moves.is_empty() {
        command.push_str(" moves");
        command.extend(query.moves.iter().map(|mv| format!(" {}", mv.to_uci(mode))));
    }
    command
}

/// The score of the best line, if this is an `info` line that gives it.
fn read_score(line: &str) -> Option<Score> {
    let words: Vec<&str> = line.split_whitespace().take_while(|&word| word != "string").collect();
    let after = |key: &str| words.iter().position(|&word| word == key).map(|at| &words[at + 1..]);
    if words.first() != Some(&"info")
        || after("multipv").is_some_and(|rest| rest.first() != Some(&"1"))
    {
        return None;
    }
    match after("score")? {
        ["cp", lead, ..] => lead.parse().ok().map(Score::Centipawns),
        ["mate", moves, ..] => moves.parse().ok().map(Score::Mate),
        _ => None,
    }
}

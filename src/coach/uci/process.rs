//! An engine's process and the pipes to it. Dropping it ends the engine and all that it started.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};
use std::{env, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::text::typography::printable;

const LONGEST_LINE: u64 = 64 << 10;
const LINES_IN_WAITING: usize = 64;
const TIME_TO_QUIT: Duration = Duration::from_millis(200);
/// Debian installs engines here, which is not on every user's `PATH`.
const GAMES_DIRECTORY: &str = "/usr/games";

pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    to_engine: Sender<String>,
    from_engine: Receiver<String>,
}

impl Process {
    /// Gives each direction a thread, so that neither a deaf nor a mute engine can block the game.
    pub(super) fn start(program: &Path, arguments: &[String]) -> io::Result<Self> {
        let is_bare = program.components().count() == 1;
        let child: Box<dyn ChildWrapper> = match spawn(program, arguments) {
            Err(error) if is_bare && error.kind() == ErrorKind::NotFound => {
                spawn(&Path::new(GAMES_DIRECTORY).join(program), arguments)?
            }
            result => result?,
        };
        let (to_engine, outgoing) = mpsc::channel();
        let (incoming, from_engine) = mpsc::sync_channel(LINES_IN_WAITING);
        let mut process = Self { child, to_engine, from_engine };
        if let Some(input) = process.child.stdin().take() {
            thread::Builder::new().spawn(move || write_lines(input, &outgoing))?;
        }
        if let Some(output) = process.child.stdout().take() {
            thread::Builder::new().spawn(move || read_lines(output, &incoming))?;
        }
        Ok(process)
    }

    /// An engine that no longer listens shows when its answer is awaited.
    pub(super) fn send(&self, line: &str) {
        self.to_engine.send(format!("{}\n", printable(line))).ok();
    }

    pub(super) fn receive(&self, patience: Duration) -> Result<String, RecvTimeoutError> {
        self.from_engine.recv_timeout(patience)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < TIME_TO_QUIT {
            thread::sleep(TIME_TO_QUIT / 100);
        }
        // Even an engine that has quit may have left children behind.
        self.child.kill().ok();
    }
}

pub(crate) fn is_stockfish_installed() -> bool {
    let program = format!("stockfish{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders = env::split_paths(&path).chain([GAMES_DIRECTORY.into()]);
    folders.any(|folder| folder.join(&program).is_file())
}

fn spawn(program: &Path, arguments: &[String]) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::with_new(program, |command| {
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

fn write_lines(mut input: ChildStdin, lines: &Receiver<String>) {
    for line in lines {
        if input.write_all(line.as_bytes()).is_err() {
            return;
        }
    }
}

fn read_lines(output: ChildStdout, lines: &SyncSender<String>) {
    let mut output = BufReader::new(output);
    let mut line = Vec::new();
    while matches!(output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line), Ok(1..))
        && lines.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
    {
        line.clear();
    }
}

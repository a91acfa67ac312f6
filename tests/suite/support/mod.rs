//! Runs the real program in a home folder of its own.

mod conversation;
#[cfg(unix)]
mod pty;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

pub use conversation::Conversation;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
#[cfg(unix)]
pub use pty::Pty;
use serde_json::Value;

pub const FOOLS_MATE: &str = "f3; e5; g4; Qh4#";

pub struct Home(tempfile::TempDir);

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Finished {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The name of an autosaved game's file.
    pub fn game(number: u32) -> String {
        format!("data/hotseat/games/{number:04}.pgn")
    }

    pub fn saved_games(&self) -> usize {
        fs::read_dir(self.path("data/hotseat/games")).map_or(0, Iterator::count)
    }

    pub fn confine(&self, mut command: Command) -> Command {
        command.current_dir(self.0.path()).env("XDG_DATA_HOME", self.path("data"));
        command
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env("HOME", self.0.path())
            .env("USERPROFILE", self.0.path())
            .env("TERM", "xterm-256color")
            .env("LANGUAGE", "en")
            // The coach's answers must not depend on how fast the machine is.
            .env("HOTSEAT_NODES_PER_MS", "30");
        command.env_remove("NO_COLOR");
        for name in ["BOARD", "ENGINE", "LANGUAGE", "LANGUAGES", "LETTERS", "NOTATION"] {
            command.env_remove(format!("HOTSEAT_{name}"));
        }
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.confine(Command::new(env!("CARGO_BIN_EXE_hotseat")));
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
        finish(self.command(arguments), input.as_ref())
    }

    /// The JSON answers, after the opening one, to lines that are separated by `; `.
    pub fn play(&self, arguments: &[&str], lines: &str) -> Vec<Value> {
        let finished =
            self.run(&[&["--json", "--seed", "1"], arguments].concat(), lines.replace("; ", "\n"));
        assert_eq!(finished.status, 0, "{}", finished.err);
        finished.objects().split_off(1)
    }

    pub fn last(&self, arguments: &[&str], lines: &str) -> Value {
        self.play(arguments, lines).pop().unwrap()
    }

    pub fn converse(&self, arguments: &[&str]) -> (Conversation, Value) {
        Conversation::start(self.command(&[&["--seed", "1"], arguments].concat()))
    }
}

pub fn finish(mut command: Command, input: &[u8]) -> Finished {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let (out, err) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    Finished { status: output.status.code().unwrap(), out, err }
}

/// Sends lines that must all be accepted.
pub fn tell(game: &mut Conversation, lines: &str) {
    lines.split("; ").for_each(|line| assert_eq!(game.ask(line)["ok"], true, "{line}"));
}

/// The answer to the last of some lines from the usual start.
pub fn after(lines: &str) -> Value {
    Home::new().last(&[], lines)
}

/// The answer to the last of some lines from a position.
pub fn from(fen: &str, lines: &str) -> Value {
    Home::new().last(&["--fen", fen], lines)
}

/// The game's movetext after some lines, on one line.
pub fn movetext(lines: &str) -> String {
    text(&after(&format!("{lines}; pgn"))).split("\n\n").nth(1).unwrap().replace('\n', " ")
}

pub fn text(answer: &Value) -> String {
    let lines = answer["text"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
    lines.collect::<Vec<_>>().join("\n")
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_says(answer: &Value, part: &str) {
    assert_has(&text(answer), part);
}

#[track_caller]
pub fn assert_refused(answer: &Value, code: &str, part: &str) {
    assert_eq!((&answer["ok"], &answer["error"]), (&false.into(), &code.into()), "{answer}");
    assert_says(answer, part);
}

#[track_caller]
pub fn assert_ended(answer: &Value, status: &str, result: &str) {
    assert_eq!(
        (&answer["status"], &answer["result"]),
        (&status.into(), &result.into()),
        "{answer}"
    );
}

/// A file of the project.
pub fn project(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name).to_str().unwrap().to_owned()
}

/// The rows of a table in `tests/data`, without its heading.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(project(&format!("tests/data/{name}"))).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

/// The verdicts of `hotseat check` on a text.
pub fn check(pgn: impl AsRef<[u8]>) -> Vec<Value> {
    Home::new().run(&["check", "--json", "-"], pgn).objects()
}

/// Checks a property with a fixed seed. `PROPTEST_CASES` runs more cases.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, holds: impl Fn(S::Value)) {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |wanted| wanted.parse().unwrap());
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let test = |value| {
        holds(value);
        Ok(())
    };
    TestRunner::new(config).run(&strategy, test).unwrap();
}

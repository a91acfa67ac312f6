//! A running program that is asked one line at a time. The benchmarks use it too.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

pub struct Conversation {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Conversation {
    /// Returns the program and its opening object.
    pub fn start(mut command: Command) -> (Self, Value) {
        command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut conversation = Self { child, output };
        let opening = conversation.hear();
        (conversation, opening)
    }

    pub fn ask(&mut self, line: &str) -> Value {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        self.hear()
    }

    /// The last of a line's answers.
    pub fn settle(&mut self, line: &str) -> Value {
        let mut answer = self.ask(line);
        while answer["more"] == true {
            answer = self.hear();
        }
        answer
    }

    #[cfg(unix)]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    #[cfg(unix)]
    pub fn wait(&mut self) {
        // Waiting would close the input, which is a way of leaving too.
        let _input = self.child.stdin.take();
        self.child.wait().unwrap();
    }

    pub fn hear(&mut self) -> Value {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }
}

/// The program gets no chance to tidy up, as with `kill -9`.
impl Drop for Conversation {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

//! The loop for scripts and other programs.

use std::io::{self, Write};

use super::arguments::ScriptFlags;
use super::progress::Work;
use super::{Failure, report};
use crate::notation::lines::{LONGEST_LINE, Lines};
use crate::notation::typography::{excerpt, printable};
use crate::repl::{Answer, Reply, Session, Style};
use crate::view;

/// Answers are sent on when this much has gathered, or when the program is about to wait.
const BATCH: usize = 32 << 10;

struct Pipe<'a> {
    session: &'a mut Session,
    flags: ScriptFlags,
    coloured: bool,
    pending: String,
}

pub(super) fn run(
    session: &mut Session,
    opened: Reply,
    flags: ScriptFlags,
    coloured: bool,
) -> Result<(), Failure> {
    let mut pipe = Pipe { session, flags, coloured, pending: String::new() };
    let result = pipe.converse(opened);
    let mut farewell = String::new();
    let left = pipe.session.leave();
    view::text::write(&mut farewell, pipe.session.scene(), &left);
    let sent = pipe.send();
    // It answers no line, so it stays out of the answers.
    farewell.lines().for_each(super::complain);
    result.and(sent.map_err(Failure::from))
}

/// Runs one command, and prints only its text.
pub(super) fn run_one(session: &mut Session, line: &str) -> Result<(), Failure> {
    let Some(reply) = session.answer(line, &work(session)) else { return Ok(()) };
    if reply.body.is_err() {
        return Err(report("", session, &reply));
    }
    let mut text = String::new();
    view::text::write(&mut text, session.scene(), &reply);
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn work(session: &Session) -> Work {
    Work::new(session.scene().look.style != Style::Words, None)
}

impl Pipe<'_> {
    fn converse(&mut self, opened: Reply) -> Result<(), Failure> {
        self.deliver(0, opened)?;
        let mut lines = Lines::new(io::stdin().lock(), None);
        let mut number = 0;
        while let Some(line) = lines.next(|| self.send())? {
            number += 1;
            if Session::takes_time(line) {
                self.send()?;
            }
            let Some(reply) = self.session.answer(line, &work(self.session)) else { continue };
            if self.flags.echo && !self.flags.json {
                let shown =
                    if line.len() > LONGEST_LINE { excerpt(line).into() } else { printable(line) };
                self.pending.extend(["> ", shown.trim(), "\n"]);
            }
            let quits = matches!(reply.body, Ok(Answer::Quit));
            self.deliver(number, reply)?;
            if quits {
                break;
            }
        }
        Ok(())
    }

    /// Writes a line's first answer and any that follow it.
    fn deliver(&mut self, number: u64, mut reply: Reply) -> Result<(), Failure> {
        loop {
            let scene = self.session.scene();
            if self.flags.json {
                self.pending.push_str(&view::json::reply(number, scene, &reply));
            } else {
                view::transcribe(&mut self.pending, scene, &reply, self.coloured);
            }
            if self.flags.strict && reply.body.is_err() {
                self.send().ok();
                return Err(report(&format!("line {number}: "), self.session, &reply));
            }
            if self.pending.len() >= BATCH || scene.record.computer.is_some() {
                self.send()?;
            }
            if !reply.more {
                return Ok(());
            }
            reply = self.session.follow_up(&work(self.session));
        }
    }

    fn send(&mut self) -> io::Result<()> {
        let mut output = io::stdout().lock();
        let result = output.write_all(self.pending.as_bytes()).and_then(|()| output.flush());
        self.pending.clear();
        result
    }
}

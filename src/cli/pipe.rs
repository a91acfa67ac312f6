//! The loop for scripts and other programs.

use std::io::{self, Write};

use super::arguments::ScriptFlags;
use super::failure::{Failure, complain, refusal};
use super::leaving::{self, SharedSession};
use super::progress::Work;
use crate::repl::{Answer, Reply, Session};
use crate::text::decode::Encoding;
use crate::text::lines::{LONGEST_LINE, Lines};
use crate::text::typography::{excerpt, printable};
use crate::view::{self, Capabilities, Transcript};

/// Answers are sent on when this much has gathered, or when the program is about to wait.
const BATCH: usize = 32 << 10;

/// The answers that have not been sent yet.
struct Output {
    flags: ScriptFlags,
    transcript: Transcript,
    pending: String,
}

/// What follows once a reply has been written.
enum Next {
    Line,
    FollowUp,
    Quit,
    Stop(Failure),
}

pub(super) fn run(
    session: &SharedSession,
    opened: &Reply,
    flags: ScriptFlags,
    capabilities: Capabilities,
    encoding: Encoding,
) -> Result<(), Failure> {
    leaving::watch_signals(session.clone(), None);
    let mut output =
        Output { flags, transcript: Transcript::new(capabilities), pending: String::new() };
    let result = converse(session, opened, &mut output, encoding);
    let mut farewell = String::new();
    {
        let mut session = session.lock();
        let left = session.leave();
        view::text::write(&mut farewell, session.scene(), &left);
    }
    let sent = output.send();
    // It answers no line, so it stays out of the answers.
    farewell.lines().for_each(complain);
    result.and(sent.map_err(Failure::from))
}

fn converse(
    session: &SharedSession,
    opened: &Reply,
    output: &mut Output,
    encoding: Encoding,
) -> Result<(), Failure> {
    let mut lines = Lines::new(io::stdin().lock(), encoding);
    let mut number: u64 = 0;
    let mut next = output.write(number, &session.lock(), opened);
    loop {
        if output.pending.len() >= BATCH {
            output.send()?;
        }
        next = match next {
            Next::Quit => return Ok(()),
            Next::Stop(failure) => return Err(failure),
            Next::FollowUp => {
                if session.lock().scene().record.computer.is_some() {
                    output.send()?;
                }
                let mut session = session.lock();
                let work = Work::new(session.scene().display);
                let reply = session.follow_up(&work);
                output.write(number, &session, &reply)
            }
            Next::Line => {
                let Some(line) = lines.next(|| output.send())? else { return Ok(()) };
                number += 1;
                if Session::takes_time(line) {
                    output.send()?;
                }
                output.answer(number, &mut session.lock(), line)
            }
        };
    }
}

impl Output {
    fn answer(&mut self, number: u64, session: &mut Session, line: &str) -> Next {
        let Some(reply) = session.answer(line, &Work::new(session.scene().display)) else {
            return Next::Line;
        };
        if self.flags.echo && !self.flags.json {
            let shown =
                if line.len() > LONGEST_LINE { excerpt(line).into() } else { printable(line) };
            self.pending.extend(["> ", shown.trim(), "\n"]);
        }
        self.write(number, session, &reply)
    }

    fn write(&mut self, number: u64, session: &Session, reply: &Reply) -> Next {
        if self.flags.json {
            self.pending.push_str(&view::json::reply(number, session.scene(), reply));
        } else {
            self.transcript.write(&mut self.pending, session.scene(), reply);
        }
        match reply.body {
            Err(_) if self.flags.strict => {
                Next::Stop(refusal(&format!("line {number}: "), session, reply))
            }
            Ok(Answer::Quit) => Next::Quit,
            _ if reply.more => Next::FollowUp,
            _ => Next::Line,
        }
    }

    fn send(&mut self) -> io::Result<()> {
        let mut output = io::stdout().lock();
        let result = output.write_all(self.pending.as_bytes()).and_then(|()| output.flush());
        self.pending.clear();
        result
    }
}

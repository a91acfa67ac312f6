//! The loop for people at a terminal.

pub(crate) mod editor;
pub(crate) mod ticker;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use rustyline::ExternalPrinter;
use rustyline::error::ReadlineError;

use super::leaving::{self, SharedSession};
use super::progress::Work;
use super::screen::{self, Handover};
use super::setup::{Surroundings, window};
use crate::catalogue::message;
use crate::coach;
use crate::repl::{Answer, Call, Reply, Session, Style, call};
use crate::text::lines::Lines;
use crate::view::{Capabilities, Prompt, Screen, Voice};
use editor::{Assistant, Editor};
use ticker::Ticker;

/// A line is awaited without rustyline, to which Ctrl-C is a key like any other.
static WAITING_PLAINLY: AtomicBool = AtomicBool::new(false);

enum Keyboard {
    Editing(Box<Editor>),
    /// For a terminal that cannot move its cursor.
    Plain(Box<Lines<io::Stdin>>),
}

enum Input {
    /// A paste may hold several lines.
    Text(String),
    Key(Call<'static>),
    Interrupt,
    End,
}

struct Terminal {
    session: SharedSession,
    screen: Screen,
    capabilities: Capabilities,
    keyboard: Keyboard,
    /// The rest of a paste.
    lines: VecDeque<String>,
    /// Started with the first clock, because it changes how rustyline waits for keys.
    ticker: Option<Ticker>,
}

pub(crate) fn run(
    session: SharedSession,
    opened: Reply,
    surroundings: Surroundings,
) -> io::Result<()> {
    let reminded = session.clone();
    let remind = move || {
        if WAITING_PLAINLY.load(Ordering::Relaxed) {
            print(&format!("\n{}", how_to_leave(&reminded))).ok();
        }
    };
    leaving::before_exit(move |session| {
        if screen::give_back() {
            print(&Screen::new(surroundings.capabilities).render_board(session.scene(), window()))
                .ok();
        }
    });
    leaving::watch_signals(session.clone(), Some(Box::new(remind)));
    let editor = (!surroundings.dumb).then(Editor::new).and_then(Result::ok);
    let keyboard =
        editor.map_or_else(Keyboard::plain, |editor| Keyboard::Editing(Box::new(editor)));
    let mut terminal = Terminal {
        session,
        screen: Screen::new(surroundings.capabilities),
        capabilities: surroundings.capabilities,
        keyboard,
        lines: VecDeque::new(),
        ticker: None,
    };
    let result = terminal.converse(opened);
    // The window may have gone, and then reading or printing fails first.
    terminal.session.lock().leave();
    result
}

impl Terminal {
    fn converse(&mut self, opened: Reply) -> io::Result<()> {
        if self.session.lock().scene().display.style != Style::Words {
            // The panel names the opening from the first move on.
            std::thread::spawn(coach::prepare_opening_names);
        }
        let mut goes_on = self.show(opened)?;
        while goes_on {
            if let Some(line) = self.lines.pop_front() {
                goes_on = self.exchange(|session, work| session.answer(&line, work))?;
                continue;
            }
            let input = self.read()?;
            let default = self.session.lock().default_call();
            goes_on = match (input, default) {
                (Input::Text(text), Some(call)) if text.trim().is_empty() => self.call(call)?,
                (Input::Text(text), _) => {
                    self.lines.extend(Session::lines_of(&text));
                    true
                }
                (Input::Key(call), _) => self.call(call)?,
                (Input::End, _) => self.call(call!("quit"))?,
                (Input::Interrupt, _) => {
                    self.screen.scrolled(2);
                    print(&how_to_leave(&self.session))?;
                    true
                }
            };
        }
        Ok(())
    }

    fn call(&mut self, call: Call<'_>) -> io::Result<bool> {
        self.exchange(|session, work| Some(session.request(call.into(), work)))
    }

    /// Asks the session and shows its replies. Returns whether the dialogue goes on.
    fn exchange(
        &mut self,
        ask: impl FnOnce(&mut Session, &Work) -> Option<Reply>,
    ) -> io::Result<bool> {
        let reply = {
            let mut session = self.session.lock();
            session.fit_lists_to(window().rows);
            let work = Work::new(session.scene().display);
            ask(&mut session, &work)
        };
        let Some(reply) = reply else {
            self.screen.scrolled(1);
            return Ok(true);
        };
        self.show(reply)
    }

    /// Prints a line's first answer and any that follow it. Returns whether the dialogue goes on.
    fn show(&mut self, mut reply: Reply) -> io::Result<bool> {
        if self.session.lock().scene().display.screen {
            reply = self.run_screen(reply)?;
        }
        loop {
            let text = self.screen.render(self.session.lock().scene(), &reply, window());
            print(&text)?;
            if !reply.more {
                return Ok(!matches!(reply.body, Ok(Answer::Quit)));
            }
            let mut session = self.session.lock();
            let work = Work::new(session.scene().display);
            reply = session.follow_up(&work);
        }
    }

    /// Gives the window to the full-window screen, and returns the reply with which that was left.
    fn run_screen(&mut self, reply: Reply) -> io::Result<Reply> {
        let Keyboard::Editing(editor) = &mut self.keyboard else { return Ok(reply) };
        let (lines, history) = (std::mem::take(&mut self.lines), editor.history());
        let back =
            screen::run(&self.session, Handover { reply, lines, history }, self.capabilities)?;
        editor.set_history(back.history);
        self.lines = back.lines;
        let board = self.screen.render_board(self.session.lock().scene(), window());
        print(&board).map(|()| back.reply)
    }

    fn read(&mut self) -> io::Result<Input> {
        let prompt = self.prepare_prompt();
        let mut wait = || match &mut self.keyboard {
            Keyboard::Editing(editor) => edited_line(editor, &prompt.text(Instant::now(), false)),
            Keyboard::Plain(lines) => {
                WAITING_PLAINLY.store(true, Ordering::Relaxed);
                let input =
                    print(&prompt.text(Instant::now(), false)).and_then(|()| plain_line(lines));
                WAITING_PLAINLY.store(false, Ordering::Relaxed);
                input
            }
        };
        match &self.ticker {
            Some(ticker) => ticker.during(&prompt, wait),
            None => wait(),
        }
    }

    fn prepare_prompt(&mut self) -> Prompt {
        let session = self.session.lock();
        let scene = session.scene();
        let prompt = Prompt::new(
            scene,
            matches!(self.keyboard, Keyboard::Editing(_)),
            self.screen.ends_with_header(),
        );
        if self.ticker.is_none() && scene.record.clock().is_some() {
            self.ticker = self.keyboard.ticker(self.session.clone());
        }
        if let Keyboard::Editing(editor) = &mut self.keyboard {
            let assistant = Assistant {
                prompt: prompt.clone(),
                vocabulary: session.vocabulary(),
                hints: scene.display.style != Style::Words,
            };
            editor.prepare(assistant, scene.arrows_step());
        }
        prompt
    }
}

impl Keyboard {
    fn plain() -> Self {
        Self::Plain(Box::new(Lines::new(io::stdin(), None)))
    }

    fn ticker(&mut self, session: SharedSession) -> Option<Ticker> {
        match self {
            Self::Editing(editor) => {
                let mut printer = editor.printer().ok()?;
                Some(Ticker::start(session, move |text| drop(printer.print(text))))
            }
            Self::Plain(_) => {
                Some(Ticker::start(session, |text| drop(print(&format!("\n{text}")))))
            }
        }
    }
}

fn edited_line(editor: &mut Editor, prompt: &str) -> io::Result<Input> {
    match editor.read_line(prompt) {
        Ok(text) => Ok(editor.arrow_pressed().map_or(Input::Text(text), Input::Key)),
        Err(ReadlineError::Interrupted) => Ok(Input::Interrupt),
        Err(ReadlineError::Eof) => Ok(Input::End),
        // rustyline drops a line that is not UTF-8, and the answer should say that it was not read.
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Input::Text(char::REPLACEMENT_CHARACTER.into()))
        }
        Err(error) => Err(io::Error::other(error)),
    }
}

fn plain_line(lines: &mut Lines<io::Stdin>) -> io::Result<Input> {
    if let Some(line) = lines.next(|| Ok(()))? {
        return Ok(Input::Text(line.to_owned()));
    }
    // A terminal can be read again after Ctrl-D, and a question may need it to be.
    *lines = Lines::new(io::stdin(), None);
    print("\n").map(|()| Input::End)
}

fn how_to_leave(session: &SharedSession) -> String {
    Voice::of(session.lock().scene().display).say(message!("cli-how-to-leave")) + "\n"
}

fn print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush())
}

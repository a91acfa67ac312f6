//! The loop for people at a terminal.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use rustyline::ExternalPrinter;
use rustyline::error::ReadlineError;

use super::Failure;
use super::editor::{self, Assistant, Editor};
use super::progress::Work;
use super::prompt::{Prompt, Ticker};
use super::setup::Surroundings;
use crate::notation::lines::Lines;
use crate::repl::{Answer, Reply, Session, Style};
use crate::view::{Screen, Window};

const HOW_TO_LEAVE: &str = "Type quit or press Ctrl-D to leave.";

enum Keyboard {
    Editing(Box<Editor>),
    /// For a terminal that cannot move its cursor.
    Plain,
}

enum Input {
    /// A paste may hold several lines.
    Text(String),
    Interrupt,
    End,
}

struct Terminal<'a> {
    session: &'a mut Session,
    screen: Screen,
    keyboard: Keyboard,
    /// Started with the first clock, because it changes how rustyline waits for keys.
    ticker: Option<Ticker>,
    plain_lines: Lines<io::Stdin>,
    interruption: Arc<AtomicBool>,
    waiting_plainly: Arc<AtomicBool>,
}

pub(super) fn run(
    session: &mut Session,
    opened: Reply,
    surroundings: Surroundings,
) -> Result<(), Failure> {
    let editor = (!surroundings.dumb).then(editor::editor).and_then(Result::ok);
    let mut terminal = Terminal {
        session,
        screen: Screen::new(surroundings.coloured),
        keyboard: editor.map_or(Keyboard::Plain, |editor| Keyboard::Editing(Box::new(editor))),
        ticker: None,
        plain_lines: Lines::new(io::stdin(), None),
        interruption: Arc::default(),
        waiting_plainly: Arc::default(),
    };
    terminal.catch_ctrl_c();
    Ok(terminal.converse(opened)?)
}

impl Terminal<'_> {
    /// At rustyline's prompt Ctrl-C is a key like any other. This is for all other times.
    fn catch_ctrl_c(&self) {
        let (interruption, waiting) = (self.interruption.clone(), self.waiting_plainly.clone());
        let handler = move || {
            interruption.store(true, Ordering::Relaxed);
            if waiting.load(Ordering::Relaxed) {
                print(&format!("\n{HOW_TO_LEAVE}\n")).ok();
            }
        };
        // Without it, Ctrl-C ends the program, and the game is on disk by then.
        ctrlc::set_handler(handler).ok();
    }

    fn converse(&mut self, opened: Reply) -> io::Result<()> {
        self.show(opened)?;
        loop {
            let text = match self.read()? {
                Input::Text(text) => text,
                Input::End => "quit".to_owned(),
                Input::Interrupt => {
                    self.screen.scrolled(2);
                    print(&format!("{HOW_TO_LEAVE}\n"))?;
                    continue;
                }
            };
            for line in text.split(['\n', '\r']) {
                // Not in the match, where the progress bar would outlive the printing.
                let answer = self.session.answer(line, &self.work());
                match answer {
                    Some(reply) if matches!(reply.body, Ok(Answer::Quit)) => {
                        return self.show(reply);
                    }
                    Some(reply) => self.show(reply)?,
                    None => self.screen.scrolled(1),
                }
            }
        }
    }

    fn work(&self) -> Work {
        Work::new(self.session.scene().look.style != Style::Words, Some(self.interruption.clone()))
    }

    /// Prints a line's first answer and any that follow it.
    fn show(&mut self, mut reply: Reply) -> io::Result<()> {
        loop {
            let size = terminal_size::terminal_size().map(|(width, height)| (width.0, height.0));
            let (columns, rows) = size.unwrap_or((80, 24));
            let window = Window { columns: columns.into(), rows: rows.into() };
            print(&self.screen.render(self.session.scene(), &reply, window))?;
            if !reply.more {
                return Ok(());
            }
            reply = self.session.follow_up(&self.work());
        }
    }

    fn read(&mut self) -> io::Result<Input> {
        let scene = self.session.scene();
        let prompt = Prompt::new(scene, matches!(self.keyboard, Keyboard::Editing(_)));
        if self.ticker.is_none() && scene.record.clock().is_some() {
            self.ticker = self.keyboard.ticker();
        }
        let text = prompt.text(Instant::now());
        let mut wait = || match &mut self.keyboard {
            Keyboard::Editing(editor) => {
                let (vocabulary, hints) =
                    (self.session.vocabulary(), scene.look.style != Style::Words);
                editor.set_helper(Some(Assistant { prompt: prompt.clone(), vocabulary, hints }));
                edited_line(editor, &text)
            }
            Keyboard::Plain => {
                self.waiting_plainly.store(true, Ordering::Relaxed);
                let input = print(&text).and_then(|()| plain_line(&mut self.plain_lines));
                self.waiting_plainly.store(false, Ordering::Relaxed);
                input
            }
        };
        match &self.ticker {
            Some(ticker) => ticker.during(&prompt, wait),
            None => wait(),
        }
    }
}

impl Keyboard {
    fn ticker(&mut self) -> Option<Ticker> {
        match self {
            Self::Editing(editor) => {
                let mut printer = editor.create_external_printer().ok()?;
                Some(Ticker::start(move |text| drop(printer.print(text))))
            }
            Self::Plain => Some(Ticker::start(|text| drop(print(&format!("\n{text}"))))),
        }
    }
}

fn edited_line(editor: &mut Editor, prompt: &str) -> io::Result<Input> {
    match editor.readline(prompt) {
        Ok(text) => Ok(Input::Text(text)),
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

fn print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush())
}

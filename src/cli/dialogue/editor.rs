//! Line editing: Tab completion, the inline hint and the live prompt.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use colored::Colorize;
use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{
    Cmd, ColorMode, CompletionType, ConditionalEventHandler, Config, Context, Event, EventContext,
    EventHandler, ExternalPrinter, Helper, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use crate::cli::completion;
use crate::repl::{Call, Vocabulary, call};
use crate::view::Prompt;

pub(crate) struct Editor {
    inner: rustyline::Editor<Assistant, MemHistory>,
    clock_runs: Arc<AtomicBool>,
    arrows: Arc<Mutex<Arrows>>,
}

/// What the left and right arrows do on an empty line.
#[derive(Default)]
struct Arrows {
    step: bool,
    /// The command of the one that ended the line.
    pressed: Option<Call<'static>>,
}

struct ArrowKey {
    command: Call<'static>,
    arrows: Arc<Mutex<Arrows>>,
}

impl ConditionalEventHandler for ArrowKey {
    fn handle(
        &self,
        _: &Event,
        _: RepeatCount,
        _: bool,
        context: &EventContext<'_>,
    ) -> Option<Cmd> {
        let mut arrows =
            self.arrows.lock().ok().filter(|arrows| arrows.step && context.line().is_empty())?;
        arrows.pressed = Some(self.command);
        Some(Cmd::AcceptLine)
    }
}

/// A key after which rustyline would wait for more keys, and print nothing meanwhile. That would
/// freeze a running clock, so then the key does something immediate.
struct TimedKey {
    command: Cmd,
    clock_runs: Arc<AtomicBool>,
}

impl ConditionalEventHandler for TimedKey {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        self.clock_runs.load(Ordering::Relaxed).then(|| self.command.clone())
    }
}

impl Editor {
    pub(crate) fn new() -> rustyline::Result<Self> {
        let mut editor = Self {
            inner: rustyline::Editor::with_history(config(), MemHistory::new())?,
            clock_runs: Arc::default(),
            arrows: Arc::default(),
        };
        let searches = [('R', Cmd::HistorySearchBackward), ('S', Cmd::HistorySearchForward)];
        for (key, command) in
            searches.into_iter().chain(['V', 'Q', 'X', ']'].map(|key| (key, Cmd::Noop)))
        {
            let handler = TimedKey { command, clock_runs: Arc::clone(&editor.clock_runs) };
            let handler = EventHandler::Conditional(Box::new(handler));
            editor.inner.bind_sequence(KeyEvent::ctrl(key), handler);
        }
        for (key, command) in [(KeyCode::Left, call!("prev")), (KeyCode::Right, call!("next"))] {
            let handler = ArrowKey { command, arrows: Arc::clone(&editor.arrows) };
            editor.inner.bind_sequence(
                KeyEvent(key, Modifiers::NONE),
                EventHandler::Conditional(Box::new(handler)),
            );
        }
        Ok(editor)
    }

    pub(crate) fn prepare(&mut self, assistant: Assistant, arrows_step: bool) {
        self.clock_runs.store(assistant.prompt.is_running(), Ordering::Relaxed);
        self.inner.set_helper(Some(assistant));
        if let Ok(mut arrows) = self.arrows.lock() {
            *arrows = Arrows { step: arrows_step, pressed: None };
        }
    }

    pub(crate) fn read_line(&mut self, prompt: &str) -> rustyline::Result<String> {
        self.inner.readline(prompt)
    }

    /// The command of the arrow key that ended the last line.
    pub(crate) fn arrow_pressed(&self) -> Option<Call<'static>> {
        self.arrows.lock().ok()?.pressed
    }

    pub(crate) fn history(&self) -> Vec<String> {
        self.inner.history().into_iter().cloned().collect()
    }

    pub(crate) fn set_history(&mut self, lines: Vec<String>) {
        self.inner.clear_history().ok();
        for line in lines {
            self.inner.add_history_entry(line).ok();
        }
    }

    pub(crate) fn printer(&mut self) -> rustyline::Result<impl ExternalPrinter + Send + use<>> {
        self.inner.create_external_printer()
    }
}

fn config() -> Config {
    Config::builder()
        .auto_add_history(true)
        // Otherwise NO_COLOR would turn the highlighter off, and the clock with it.
        .color_mode(ColorMode::Forced)
        // While rustyline waits for a second Tab or the rest of an Esc, the clock cannot tick.
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        .keyseq_timeout(Some(100))
        .build()
}

pub(crate) struct Assistant {
    pub(crate) prompt: Prompt,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) hints: bool,
}

impl Helper for Assistant {}

impl Validator for Assistant {}

impl Completer for Assistant {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(completion::choices(&self.vocabulary, &line[..cursor]))
    }
}

/// A hint that is only to be read. A plain `String` would be typed in by the right arrow.
pub(crate) struct Destinations(String);

impl Hint for Destinations {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = Destinations;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Destinations> {
        (self.hints && cursor == line.len()).then(|| self.vocabulary.hint(line))?.map(Destinations)
    }
}

impl Highlighter for Assistant {
    /// Pasted text may hold escape codes.
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let is_escape = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
        if line.contains(is_escape) { line.replace(is_escape, "").into() } else { line.into() }
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(
        &'s self,
        prompt: &'p str,
        is_ours: bool,
    ) -> Cow<'b, str> {
        if is_ours { self.prompt.text(Instant::now(), true).into() } else { prompt.into() }
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        hint.dimmed().to_string().into()
    }
}

//! The line that is being typed, with the history and the completion that rustyline gives the
//! dialogue.

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use crate::cli::completion;
use crate::repl::Vocabulary;

pub(super) struct LineEditor {
    input: Input,
    history: Vec<String>,
    /// The earlier line that is shown, and what was being typed before it.
    recalled: Option<(usize, String)>,
    /// What Ctrl-R is looking for.
    pub(super) search: Option<String>,
}

impl LineEditor {
    pub(super) fn new(history: Vec<String>) -> Self {
        Self { input: Input::default(), history, recalled: None, search: None }
    }

    pub(super) fn into_history(self) -> Vec<String> {
        self.history
    }

    pub(super) fn is_empty(&self) -> bool {
        self.input.value().is_empty()
    }

    /// The text before the caret and after it.
    pub(super) fn halves(&self) -> (&str, &str) {
        let text = self.input.value();
        let caret = text.char_indices().nth(self.input.cursor());
        text.split_at(caret.map_or(text.len(), |(at, _)| at))
    }

    pub(super) fn clear(&mut self) {
        (self.recalled, self.search) = (None, None);
        self.input.reset();
    }

    pub(super) fn end_search(&mut self) {
        self.search = None;
    }

    /// The finished line, which goes into the history.
    pub(super) fn take(&mut self) -> String {
        let line = self.input.value().to_owned();
        self.clear();
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        line
    }

    pub(super) fn insert(&mut self, text: &str) {
        self.replace_from(self.halves().0.len(), text);
    }

    /// Replaces what stands between byte `start` and the caret.
    fn replace_from(&mut self, start: usize, text: &str) {
        let (before, after) = self.halves();
        let before = [&before[..start], text].concat();
        let caret = before.chars().count();
        self.input = Input::new(before + after).with_cursor(caret);
    }

    /// Types as much as all the choices share, and returns them.
    pub(super) fn complete(&mut self, vocabulary: &Vocabulary) -> Vec<String> {
        let typed = self.halves().0;
        let (start, choices) = completion::choices(vocabulary, typed);
        let shared = rustyline::completion::longest_common_prefix(&choices).unwrap_or_default();
        if shared.len() >= typed.len() - start {
            self.replace_from(start, shared);
        }
        choices
    }

    pub(super) fn edit(&mut self, mut key: KeyEvent) {
        let shown = self.recalled.as_ref().map_or(self.history.len(), |(index, _)| *index);
        let has_control = key.modifiers == KeyModifiers::CONTROL;
        match (key.code, has_control, self.search.take()) {
            (KeyCode::Char('r'), true, None) => self.search = Some(String::new()),
            (KeyCode::Char('r'), true, Some(wanted)) => self.look_for(wanted, shown),
            (KeyCode::Char(letter), false, Some(wanted)) => {
                self.look_for(format!("{wanted}{letter}"), shown + 1);
            }
            (KeyCode::Backspace, _, Some(mut wanted)) => {
                wanted.pop();
                self.look_for(wanted, self.history.len());
            }
            (KeyCode::Up, ..) | (KeyCode::Char('p'), true, _) => {
                self.recall(shown.saturating_sub(1))
            }
            (KeyCode::Down, ..) | (KeyCode::Char('n'), true, _) => self.recall(shown + 1),
            (KeyCode::Char('d'), true, _) => _ = self.input.handle(InputRequest::DeleteNextChar),
            _ => {
                // tui-input expects Meta for the keys that terminals send with Alt.
                if key.modifiers == KeyModifiers::ALT {
                    key.modifiers = KeyModifiers::META;
                }
                self.input.handle_event(&Event::Key(key));
            }
        }
    }

    /// Shows the latest line before number `end` that holds what is wanted.
    fn look_for(&mut self, wanted: String, end: usize) {
        if let Some(index) = self.history.iter().take(end).rposition(|line| line.contains(&wanted))
        {
            self.recall(index);
        }
        self.search = Some(wanted);
    }

    /// After the last line of the history comes the one that was being typed.
    fn recall(&mut self, index: usize) {
        let draft =
            self.recalled.take().map_or_else(|| self.input.value().to_owned(), |(_, draft)| draft);
        let earlier = self.history.get(index);
        self.input = Input::new(earlier.unwrap_or(&draft).clone());
        self.recalled = earlier.map(|_| (index, draft));
    }
}

//! Line editing: Tab completion, the inline hint and the live prompt.

use std::borrow::Cow;
use std::path::MAIN_SEPARATOR;
use std::time::Instant;

use colored::Colorize;
use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{ColorMode, CompletionType, Config, Context, Helper};

use super::prompt::Prompt;
use crate::archive;
use crate::notation::typography::printable;
use crate::repl::{Completion, Vocabulary};

pub(super) type Editor = rustyline::Editor<Assistant, MemHistory>;

pub(super) fn editor() -> rustyline::Result<Editor> {
    let config = Config::builder()
        .auto_add_history(true)
        // Otherwise NO_COLOR would turn the highlighter off, and the clock with it.
        .color_mode(ColorMode::Forced)
        // While rustyline waits for a second Tab or the rest of an Esc, the clock cannot tick.
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        .keyseq_timeout(Some(100))
        .build();
    Editor::with_history(config, MemHistory::new())
}

pub(super) struct Assistant {
    pub(super) prompt: Prompt,
    pub(super) vocabulary: Vocabulary,
    pub(super) hints: bool,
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
        Ok(match self.vocabulary.complete(&line[..cursor]) {
            Completion::Words { start, words } => (start, words),
            Completion::Path { start } => {
                let name_start = line[start..cursor]
                    .rfind(std::path::is_separator)
                    .map_or(start, |at| start + at + 1);
                (name_start, file_names(&line[start..name_start], &line[name_start..cursor]))
            }
        })
    }
}

/// rustyline's own file completer escapes spaces as a shell would, which `load` does not read.
fn file_names(folder: &str, prefix: &str) -> Vec<String> {
    let entries = std::fs::read_dir(archive::expand(if folder.is_empty() { "." } else { folder }));
    let complete = |entry: std::fs::DirEntry| {
        let mut name = entry.file_name().into_string().ok()?;
        let wanted = name.starts_with(prefix) && name.starts_with('.') == prefix.starts_with('.');
        name.extend(entry.path().is_dir().then_some(MAIN_SEPARATOR));
        (wanted && printable(&name) == name).then_some(name)
    };
    let mut names: Vec<String> =
        entries.into_iter().flatten().flatten().filter_map(complete).collect();
    names.sort();
    names
}

/// A hint that is only to be read. A plain `String` would be typed in by the right arrow.
pub(super) struct Destinations(String);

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
        if is_ours { self.prompt.text(Instant::now()).into() } else { prompt.into() }
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        hint.dimmed().to_string().into()
    }
}

//! What Tab can complete, for both front ends.

use std::path::MAIN_SEPARATOR;

use crate::archive;
use crate::repl::{Completion, Vocabulary};
use crate::text::typography::printable;

/// The replacements for what was typed from some byte on, and that byte.
pub(super) fn choices(vocabulary: &Vocabulary, typed: &str) -> (usize, Vec<String>) {
    match vocabulary.complete(typed) {
        Completion::Words { start, words } => (start, words),
        Completion::Path { start } => {
            let name_start =
                typed[start..].rfind(std::path::is_separator).map_or(start, |at| start + at + 1);
            (name_start, file_names(&typed[start..name_start], &typed[name_start..]))
        }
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

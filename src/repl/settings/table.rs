//! The table of settings.

use std::path::{self, PathBuf};
use std::time::Duration;

use super::{DEFAULT, Setting, Values};
use crate::archive;
use crate::catalogue::{Language, Squares, message};
use crate::notation::letters::Letters;
use crate::repl::state::config::{Notation, Style, Theme};
use crate::text::typography::printable;

/// An hour, in milliseconds.
const LONGEST_MOVETIME: u64 = 3_600_000;

pub(crate) static SETTINGS: &[Setting] = &[
    Setting {
        name: "board",
        variable: Some("HOTSEAT_BOARD"),
        flag: ("STYLE", "auto, large, boxed, short, glyphs or words"),
        values: Values::Words(|| Style::NAMES.into()),
        write: |all, value| Style::named(value).map(|style| all.display.style = style),
        read: |all| Some(Style::NAMES[all.display.style as usize].into()),
    },
    Setting {
        name: "theme",
        variable: None,
        flag: ("COLOURS", "green, brown, blue or contrast"),
        values: Values::Words(|| Theme::NAMES.into()),
        write: |all, value| Theme::named(value).map(|theme| all.display.theme = theme),
        read: |all| Some(Theme::NAMES[all.display.theme as usize].into()),
    },
    Setting {
        name: "screen",
        variable: None,
        flag: ("", "Fill the window, and play with the mouse"),
        values: Values::Words(|| vec!["on", "off"]),
        write: |all, value| switch(value).map(|is_on| all.display.screen = is_on),
        read: |all| Some(if all.display.screen { "on" } else { "off" }.into()),
    },
    Setting {
        name: "notation",
        variable: Some("HOTSEAT_NOTATION"),
        flag: ("WAY", "Tell moves as names or san"),
        values: Values::Words(|| Notation::NAMES.into()),
        write: |all, value| Notation::named(value).map(|way| all.display.notation = way),
        read: |all| Some(Notation::NAMES[all.display.notation as usize].into()),
    },
    Setting {
        name: "letters",
        variable: Some("HOTSEAT_LETTERS"),
        flag: ("LANGUAGE", "Piece letters: de, fr, es, ru and others"),
        values: Values::Words(|| Letters::codes().collect()),
        write: |all, value| Letters::named(value).map(|letters| all.display.letters = letters),
        read: |all| Some(all.display.letters.codes[0].into()),
    },
    Setting {
        name: "language",
        variable: Some("HOTSEAT_LANGUAGE"),
        flag: ("CODE", "en, de, es or fr"),
        values: Values::Words(|| Language::all().map(|language| language.code).collect()),
        write: |all, value| Language::named(value).map(|language| all.display.language = language),
        read: |all| Some(all.display.language.code.into()),
    },
    Setting {
        name: "squares",
        variable: None,
        flag: ("WAY", "Say files as letters, anna or nato"),
        values: Values::Words(|| Squares::NAMES.into()),
        write: |all, value| Squares::named(value).map(|way| all.display.squares = way),
        read: |all| Some(Squares::NAMES[all.display.squares as usize].into()),
    },
    Setting {
        name: "learner",
        variable: None,
        flag: ("NAME", "Whose progress in lessons and puzzles is kept"),
        values: Values::Any(|| message!("setting-a-name")),
        write: |all, value| {
            optional(value, |name| Some(printable(name).into_owned()))
                .map(|name| all.learner = name)
        },
        read: |all| all.learner.clone(),
    },
    Setting {
        name: "movetime",
        variable: None,
        flag: ("MS", "Thinking time per move, in milliseconds"),
        values: Values::Any(|| message!("setting-milliseconds", most = LONGEST_MOVETIME)),
        write: |all, value| optional(value, movetime).map(|time| all.movetime = time),
        read: |all| Some(all.movetime?.as_millis().to_string()),
    },
    Setting {
        name: "engine",
        variable: Some("HOTSEAT_ENGINE"),
        flag: ("PROGRAM", "A UCI engine"),
        values: Values::Any(|| message!("setting-a-program")),
        write: |all, value| optional(value, program).map(|program| all.engine = program),
        read: |all| Some(all.engine.as_ref()?.to_string_lossy().into_owned()),
    },
];

fn switch(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "on" | "true" => Some(true),
        "off" | "false" => Some(false),
        _ => None,
    }
}

/// For a setting that has no value by default.
fn optional<T>(value: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    match value.trim() {
        "" => None,
        DEFAULT => Some(None),
        value => read(value).map(Some),
    }
}

fn movetime(value: &str) -> Option<Duration> {
    let milliseconds = value.parse().ok()?;
    (1..=LONGEST_MOVETIME).contains(&milliseconds).then(|| Duration::from_millis(milliseconds))
}

/// A path is made absolute, so that it still holds when it is remembered.
fn program(value: &str) -> Option<PathBuf> {
    if value.contains(path::is_separator) {
        path::absolute(archive::expand(value)).ok()
    } else {
        Some(value.into())
    }
}

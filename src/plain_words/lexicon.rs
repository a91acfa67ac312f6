//! A language's tables of phrases, and the terms and commands that they stand for.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use shakmaty::File;

use crate::catalogue::Language;
use crate::text::typography::{is_quote, plain};

/// The most words in one phrase of a table.
pub(super) const LONGEST_PHRASE: usize = 6;

pub(super) const SPOKEN_FILES: &str = include_str!("../../assets/words/files.txt");

pub(super) struct Lexicon {
    /// From `words.txt`.
    pub(super) words: Table,
    /// From `commands.txt`.
    pub(super) commands: Table,
}

impl Lexicon {
    /// A language's tables are indexed when first needed.
    pub(super) fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<HashMap<&str, OnceLock<Lexicon>>> = LazyLock::new(|| {
            Language::all().map(|language| (language.code, OnceLock::new())).collect()
        });
        let table = |name| Table::new(language.own_file(name).unwrap_or_default());
        ALL[language.code]
            .get_or_init(|| Self { words: table("words.txt"), commands: table("commands.txt") })
    }
}

/// Phrases, as [`key`] spells them, and their headings.
pub(super) struct Table(HashMap<String, &'static str>);

impl Table {
    fn new(text: &'static str) -> Self {
        Self(entries(text).map(|(phrase, heading)| (key(phrase), heading)).collect())
    }

    pub(super) fn heading(&self, phrase: &str) -> Option<&'static str> {
        self.0.get(phrase).copied()
    }

    /// Each phrase that `keys` start with, shortest first: its number of words, and its heading.
    pub(super) fn prefixes<'k>(
        &self,
        keys: impl IntoIterator<Item = &'k str>,
    ) -> impl Iterator<Item = (usize, &'static str)> {
        let mut phrase = String::new();
        (1..=LONGEST_PHRASE).zip(keys).filter_map(move |(count, key)| {
            phrase.push_str(if count > 1 { " " } else { "" });
            phrase.push_str(key);
            Some((count, self.heading(&phrase)?))
        })
    }
}

/// The form in which words are compared: in lower case, without apostrophes and accents.
pub(super) fn key(text: &str) -> String {
    let mut key = String::with_capacity(text.len());
    for c in plain(text).chars().flat_map(char::to_lowercase) {
        match c {
            // An accent may come as a character of its own.
            '\u{300}'..='\u{36F}' | '´' => {}
            'ß'..='ɏ' => key.push_str(deunicode::deunicode_char(c).unwrap_or_default()),
            _ if is_quote(c) => {}
            _ => key.push(c),
        }
    }
    key
}

/// The file that `eva` or `echo` stands for.
pub(super) fn spoken_file(key: &str) -> Option<File> {
    static FILES: LazyLock<Table> = LazyLock::new(|| Table::new(SPOKEN_FILES));
    File::from_char(FILES.heading(key)?.parse().ok()?)
}

/// Each phrase of a table, as it is written, with its heading.
pub(super) fn entries(table: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    rows(table, ":").flat_map(|(heading, phrases)| {
        phrases.split(',').map(move |phrase| (phrase.trim(), heading))
    })
}

/// The two halves of each line of a table that is not blank or a comment.
pub(super) fn rows(
    table: &'static str,
    divider: &'static str,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(move |line| {
        let (left, right) = line.split_once(divider)?;
        Some((left.trim(), right.trim()))
    })
}

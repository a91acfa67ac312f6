//! The table of words and phrases, and the terms that they stand for.

use std::collections::HashMap;
use std::sync::LazyLock;

const TABLE: &str = include_str!("../../assets/words/vocabulary.txt");

/// The most words in one phrase of the table.
pub(super) const LONGEST_PHRASE: usize = 6;

static TERMS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| entries().collect());

/// The terms for `phrase`, with spaces between them.
pub(super) fn terms(phrase: &str) -> Option<&'static str> {
    TERMS.get(phrase).copied()
}

/// Each phrase with its terms.
pub(super) fn entries() -> impl Iterator<Item = (&'static str, &'static str)> {
    rows(TABLE, ":")
        .flat_map(|(terms, phrases)| phrases.split(',').map(move |phrase| (phrase.trim(), terms)))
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

//! The text of comments.

use std::time::Duration;

use crate::notation::time;
use crate::text::typography::printable;

/// The words of a comment token, on one line and safe to put between braces.
pub(super) fn words(token: &str) -> String {
    match token.strip_prefix(';') {
        Some(rest_of_line) => from_text(rest_of_line),
        None => single_spaced(&token[1..token.len() - 1]),
    }
}

/// Makes a comment of any text.
pub(super) fn from_text(text: &str) -> String {
    single_spaced(&without_braces(text))
}

/// A brace would end a comment, so round brackets stand for them.
pub(crate) fn without_braces(text: &str) -> String {
    text.replace('{', "(").replace('}', ")")
}

fn single_spaced(text: &str) -> String {
    let printable = printable(text);
    let mut words = String::with_capacity(printable.len());
    for word in printable.split_ascii_whitespace() {
        words.extend([if words.is_empty() { "" } else { " " }, word]);
    }
    words
}

/// Cuts the first `[%clk]` out of a comment.
pub(super) fn take_clock(comment: &mut String) -> Option<Duration> {
    let (before, rest) = comment.split_once("[%clk ")?;
    let (reading, after) = rest.split_once(']')?;
    let reading = time::read_reading(reading)?;
    *comment = single_spaced(&format!("{before} {after}"));
    Some(reading)
}

/// The glyphs of a comment that holds nothing else.
pub(super) fn as_glyphs(comment: &str) -> Option<Vec<u16>> {
    comment.split(' ').map(|word| word.strip_prefix('$')?.parse::<u16>().ok()).collect()
}

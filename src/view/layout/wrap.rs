//! Fits text to a width in terminal columns.

use std::borrow::Cow;

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthChar;

/// Breaks a line at spaces so that it fits `width` columns. A name such as `W-kG` stays whole.
pub(crate) fn wrap(line: &str, width: usize) -> impl Iterator<Item = &str> {
    let options = Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
    // Without an indent or a hyphen to add, each piece is a part of the line.
    textwrap::wrap(line, options).into_iter().map(|piece| match piece {
        Cow::Borrowed(piece) => piece,
        Cow::Owned(_) => "",
    })
}

pub(crate) fn clip(line: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= width
    };
    line.chars().take_while(fits).collect()
}

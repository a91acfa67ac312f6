//! The glyphs, comments and variations that follow a move.

use std::time::Duration;

use crate::notation::time;
use crate::notation::typography::printable;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    pub(super) glyphs: Vec<u16>,
    pub(super) comments: Vec<String>,
    /// Alternatives to the move.
    pub(super) variations: Vec<Variation>,
    /// Comments that stood after a variation.
    pub(super) afterwords: Vec<String>,
}

/// Movetext without its outer brackets. It is kept as written and never played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Variation {
    pub(super) text: String,
    /// How deep other variations nest inside it.
    pub(super) depth: usize,
}

impl Variation {
    pub(super) fn push(&mut self, word: &str) {
        if !self.text.is_empty() && !self.text.ends_with('(') && word != ")" {
            self.text.push(' ');
        }
        self.text.push_str(word);
    }

    pub(super) fn push_glyphs(&mut self, glyphs: &[u16]) {
        glyphs.iter().for_each(|glyph| self.push(&format!("${glyph}")));
    }

    pub(super) fn push_comment(&mut self, comment: &str) {
        self.push(&format!("{{ {comment} }}"));
    }
}

impl Notes {
    pub(super) fn add_comment(&mut self, comment: String) {
        let comments =
            if self.variations.is_empty() { &mut self.comments } else { &mut self.afterwords };
        comments.push(comment);
    }

    /// Cuts the first `[%clk]` out of the comments.
    pub(super) fn take_reading(&mut self) -> Option<Duration> {
        let index = self.comments.iter().position(|comment| comment.contains("[%clk "))?;
        let (before, rest) = self.comments[index].split_once("[%clk ")?;
        let (reading, after) = rest.split_once(']')?;
        let reading = time::read_reading(reading)?;
        self.comments[index] = comment_text(&format!("{before} {after}"));
        self.comments.retain(|comment| !comment.is_empty());
        Some(reading)
    }
}

/// The words of a comment token, on one line and safe to put between braces.
pub(super) fn comment_of(token: &str) -> String {
    match token.strip_prefix(';') {
        Some(rest_of_line) => comment_text(&without_braces(rest_of_line)),
        None => comment_text(&token[1..token.len() - 1]),
    }
}

pub(super) fn without_braces(text: &str) -> String {
    text.replace('{', "(").replace('}', ")")
}

fn comment_text(text: &str) -> String {
    let mut words = String::with_capacity(text.len());
    for word in printable(text).split_ascii_whitespace() {
        words.extend([if words.is_empty() { "" } else { " " }, word]);
    }
    words
}

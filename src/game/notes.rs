//! What is written beside a move.

use std::ops::RangeInclusive;
use std::time::Duration;

use smallvec::SmallVec;

/// The glyphs that judge a move, from `!` to `?!`. A move has one at most.
const MARKS: RangeInclusive<u16> = 1..=6;

/// Every comment is one line of text, with no `}` in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(crate) glyphs: SmallVec<[u16; 8]>,
    /// A line for each, since a string for each would take many times the room.
    comments: String,
    /// The comments that open a variation, before its first move.
    preface: String,
    /// The comments that stood after the move's alternatives.
    afterword: String,
    /// The mover's time after the move, in a game that was played with our clocks.
    pub(crate) clock: Option<Duration>,
}

impl Notes {
    pub(crate) fn comments(&self) -> impl Iterator<Item = &str> {
        self.comments.lines()
    }

    pub(crate) fn afterword(&self) -> impl Iterator<Item = &str> {
        self.afterword.lines()
    }

    /// The preface, the comments and the afterword.
    pub(crate) fn all_comments(&self) -> impl Iterator<Item = &str> {
        self.preface().chain(self.comments()).chain(self.afterword())
    }

    pub(crate) fn preface(&self) -> impl Iterator<Item = &str> {
        self.preface.lines()
    }

    pub(crate) fn add_comment(&mut self, comment: &str) {
        add_line(&mut self.comments, comment);
    }

    pub(crate) fn add_preface(&mut self, comment: &str) {
        add_line(&mut self.preface, comment);
    }

    pub(crate) fn add_afterword(&mut self, comment: &str) {
        add_line(&mut self.afterword, comment);
    }

    pub(crate) fn retain_comments(&mut self, keep: impl Fn(&str) -> bool) {
        let before: String = std::mem::take(&mut self.comments);
        for comment in before.lines().filter(|comment| keep(comment)) {
            self.add_comment(comment);
        }
    }

    pub(crate) fn mark(&self) -> Option<u16> {
        self.glyphs.iter().copied().find(|glyph| MARKS.contains(glyph))
    }

    pub(crate) fn set_mark(&mut self, mark: u16) {
        self.glyphs.retain(|glyph| !MARKS.contains(glyph));
        self.glyphs.insert(0, mark);
    }

    /// Whether there is a comment or a glyph.
    pub(crate) fn has_remarks(&self) -> bool {
        !self.glyphs.is_empty() || self.all_comments().next().is_some()
    }

    /// Removes the comments and glyphs. The clock's reading is part of the game, and stays.
    pub(crate) fn clear_remarks(&mut self) {
        *self = Self { clock: self.clock, ..Self::default() };
    }

    /// Adds the remarks of another copy of the same move.
    pub(super) fn absorb(&mut self, other: &Self) {
        for comment in other.all_comments() {
            self.add_comment(comment);
        }
        for &glyph in &other.glyphs {
            if !self.glyphs.contains(&glyph) {
                self.glyphs.push(glyph);
            }
        }
    }
}

fn add_line(lines: &mut String, line: &str) {
    if !lines.is_empty() && !line.is_empty() {
        lines.push('\n');
    }
    lines.push_str(line);
}

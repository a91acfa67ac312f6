//! What is written beside a move.

use std::ops::RangeInclusive;
use std::time::Duration;

use smallvec::SmallVec;

/// The glyphs that judge a move, from `!` to `?!`. A move has one at most.
const MARKS: RangeInclusive<u16> = 1..=6;
/// The glyphs that judge a position, from `=` to `--+`.
const EVALUATIONS: RangeInclusive<u16> = 10..=21;
/// The commands in comments that record a move's times.
pub(super) const TIMING: [&str; 2] = ["clk", "emt"];
/// Those, and the engine's score: what was measured, as against what somebody remarked.
const MEASURED: [&str; 3] = ["clk", "emt", "eval"];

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
    pub(crate) fn comments(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.comments.lines()
    }

    pub(crate) fn afterword(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.afterword.lines()
    }

    /// The preface, the comments and the afterword.
    pub(crate) fn all_comments(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.preface().chain(self.comments()).chain(self.afterword())
    }

    pub(crate) fn preface(&self) -> impl DoubleEndedIterator<Item = &str> {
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
        let before = std::mem::take(&mut self.comments);
        for comment in before.lines().filter(|comment| keep(comment)) {
            self.add_comment(comment);
        }
    }

    pub(crate) fn mark(&self) -> Option<u16> {
        self.glyphs.iter().copied().find(|glyph| MARKS.contains(glyph))
    }

    /// Replaces the glyph of the same kind: a mark of the move, or an evaluation of the position.
    pub(crate) fn set_mark(&mut self, mark: u16) {
        let kind = [MARKS, EVALUATIONS].into_iter().find(|kind| kind.contains(&mark));
        self.glyphs
            .retain(|glyph| !kind.as_ref().map_or(*glyph == mark, |kind| kind.contains(glyph)));
        self.glyphs.insert(if MARKS.contains(&mark) { 0 } else { self.glyphs.len() }, mark);
    }

    /// Whether there is a comment or a glyph.
    pub(crate) fn has_remarks(&self) -> bool {
        !self.glyphs.is_empty() || self.all_comments().next().is_some()
    }

    /// Removes the comments and glyphs. Times and scores are part of the game, and stay.
    pub(crate) fn clear_remarks(&mut self) {
        *self = self.with_only_commands(&MEASURED);
    }

    /// The clock's reading and the commands of these names, without anything else.
    pub(super) fn with_only_commands(&self, names: &[&str]) -> Self {
        let mut kept = Self { clock: self.clock, ..Self::default() };
        for command in self.all_comments().flat_map(|comment| Comment::of(comment).commands) {
            if command.split(' ').next().is_some_and(|name| names.contains(&name)) {
                kept.add_comment(&format!("[%{command}]"));
            }
        }
        kept
    }

    /// Adds the remarks of another copy of the same move.
    pub(super) fn absorb(&mut self, other: &Self) {
        for comment in other.all_comments() {
            self.add_comment(comment);
        }
        for &glyph in &other.glyphs {
            let is_second_mark = MARKS.contains(&glyph) && self.mark().is_some();
            if !self.glyphs.contains(&glyph) && !is_second_mark {
                self.glyphs.push(glyph);
            }
        }
    }
}

/// A comment taken apart into its words and its commands, such as `clk 0:05:00`.
#[derive(Default)]
pub(crate) struct Comment<'a> {
    pub(crate) words: Vec<&'a str>,
    pub(crate) commands: Vec<&'a str>,
}

impl<'a> Comment<'a> {
    pub(crate) fn of(mut text: &'a str) -> Self {
        let mut comment = Self::default();
        while let Some((before, open)) = text.split_once("[%")
            && let Some((command, after)) = open.split_once(']')
        {
            comment.words.extend(before.split_whitespace());
            comment.commands.push(command);
            text = after;
        }
        comment.words.extend(text.split_whitespace());
        comment
    }
}

fn add_line(lines: &mut String, line: &str) {
    if !lines.is_empty() && !line.is_empty() {
        lines.push('\n');
    }
    lines.push_str(line);
}

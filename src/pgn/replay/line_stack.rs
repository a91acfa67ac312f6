//! The line that is being replayed and those that wait for it, with the builder that keeps them.

use super::builder::Builder;
use super::line_state::LineState;
use crate::pgn::comment;
use crate::pgn::lex::tag_shapes::{TagPair, known};
use crate::rules::{Ply, Position};

/// A line that waits while a variation is read, and where that opens.
struct Outer<'a> {
    line: LineState<'a>,
    bracket: usize,
}

pub(super) struct LineStack<'a> {
    pub(super) current: LineState<'a>,
    outer: Vec<Outer<'a>>,
    /// `None` when the game is only checked.
    pub(super) builder: Option<Builder>,
}

impl<'a> LineStack<'a> {
    pub(super) fn new(start: &Position) -> Self {
        Self { current: LineState::new(start), outer: Vec::new(), builder: None }
    }

    pub(super) fn position(&self) -> &Position {
        &self.current.position
    }

    /// Where each open variation starts, the outermost first.
    pub(super) fn brackets(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.outer.iter().map(|outer| outer.bracket)
    }

    pub(super) fn depth(&self) -> usize {
        self.outer.len()
    }

    pub(super) fn in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    pub(super) fn into_main_line(self) -> LineState<'a> {
        self.outer.into_iter().next().map_or(self.current, |outer| outer.line)
    }

    pub(super) fn play(&mut self, ply: Ply) {
        match &mut self.builder {
            Some(builder) => {
                builder.play(&mut self.current.position, ply);
                self.current.count(ply);
            }
            None => self.current.play(ply),
        }
    }

    /// Starts an alternative to the last half-move.
    pub(super) fn open(&mut self, bracket: usize) {
        let inner = self.current.alternative();
        self.outer.push(Outer { line: std::mem::replace(&mut self.current, inner), bracket });
        if let Some(builder) = &mut self.builder {
            builder.open_variation();
        }
    }

    pub(super) fn close(&mut self) {
        let Some(outer) = self.outer.pop() else { return };
        self.current = outer.line;
        if let Some(builder) = &mut self.builder {
            builder.close_variation(&self.current.position);
        }
    }

    /// Closes a variation that has no move, and drops what it held.
    pub(super) fn discard(&mut self) {
        if let Some(builder) = &mut self.builder {
            builder.forget_waiting();
        }
        self.close();
    }

    /// Ends the variation with movetext that cannot be played.
    pub(super) fn keep_unread(&mut self, movetext: impl FnOnce() -> String) {
        if let Some(builder) = &mut self.builder {
            builder.unread(&self.current.position, movetext());
        }
    }

    pub(super) fn keep_comment(&mut self, token: &str) {
        if let Some(builder) = &mut self.builder {
            builder.comment(&self.current.position, comment::words(token));
        }
    }

    pub(super) fn keep_as_comment(&mut self, text: &str) {
        if let Some(builder) = &mut self.builder {
            builder.comment(&self.current.position, comment::from_text(text));
        }
    }

    /// A tag among the moves comes too late to bear on the game, so one that could is a comment.
    pub(super) fn keep_tag(&mut self, pair: TagPair<'_>, text: &str) {
        match &mut self.builder {
            Some(builder) if known(pair.name).is_none() => builder.tags.add(pair.name, pair.value),
            _ => self.keep_as_comment(text),
        }
    }

    pub(super) fn keep_glyphs(&mut self, glyphs: &[u16]) {
        if let Some(builder) = &mut self.builder {
            for &glyph in glyphs {
                builder.glyph(glyph);
            }
        }
    }
}

//! Gathers what stands beside the main line as a game is read: glyphs, comments and variations.

use std::collections::BTreeMap;

use shakmaty::Move;

use super::fault::{Flaw, RemarkKind};
use super::notes::{self, Notes, Variation};
use super::{DEEPEST_VARIATION, Scan, nag, shapes};
use crate::game::{Game, NodeId, Record, Tree};
use crate::notation::typography::printable;

/// What is only gathered when the game is to be opened. Checking needs none of it.
#[derive(Default)]
pub(super) struct Kept {
    pub(super) moves: Vec<Move>,
    /// By the number of moves before them.
    pub(super) notes: BTreeMap<usize, Notes>,
    variation: Variation,
}

impl Scan {
    /// The record of a game that was read without a fault.
    pub(super) fn into_record(self) -> Record {
        let outcome = self.outcome();
        let (header, mut kept) =
            self.header.zip(self.kept).expect("a sound game was read and kept");
        let mut position = header.start.clone();
        let mut tree = Tree::new(header.start);
        let mut node = NodeId::ROOT;
        for ply in 0..=kept.moves.len() {
            let (parent, before) = (node, position.clone());
            if ply > 0 {
                node = tree.append_move(node, &mut position, kept.moves[ply - 1]);
            }
            let Some(mut read) = kept.notes.remove(&ply) else { continue };
            let notes = tree.notes_mut(node);
            notes.clock =
                header.own.control.as_ref().filter(|_| ply > 0).and_then(|_| read.take_reading());
            notes.glyphs = read.glyphs.into();
            read.comments.iter().for_each(|comment| notes.add_comment(comment));
            read.afterwords.iter().for_each(|comment| notes.add_afterword(comment));
            for variation in read.variations.iter().filter(|_| ply > 0) {
                tree.append_unread(parent, &before, &variation.text);
            }
        }
        let mut game = Game::from_tree(tree, self.tags.into_game_tags());
        if let Some(outcome) =
            outcome.filter(|outcome| game.outcome().is_none_or(|end| end.winner != outcome.winner))
        {
            game.declare_as_recorded(outcome);
        }
        header.own.into_record(game)
    }

    /// Runs `add` on the variation that is open, or else `note` on the last move's notes.
    fn keep(&mut self, add: impl FnOnce(&mut Variation), note: impl FnOnce(&mut Notes)) {
        match &mut self.kept {
            Some(kept) if self.open.is_empty() => note(kept.notes.entry(self.plies).or_default()),
            Some(kept) => add(&mut kept.variation),
            None => {}
        }
    }

    pub(super) fn glyph(&mut self, glyph: u16) {
        self.keep(|variation| variation.push_glyphs(&[glyph]), |notes| notes.glyphs.push(glyph));
    }

    pub(super) fn comment(&mut self, token: &str, line: u64) {
        let next_move = Some(Some(self.position.move_number()));
        if token.strip_prefix(';').is_some_and(|rest| shapes::leading_move(rest) == next_move) {
            self.doubt(line, RemarkKind::Semicolon);
        }
        if self.kept.is_some() {
            let text = notes::comment_of(token);
            if !text.is_empty() {
                self.keep(|open| open.push_comment(&text), |notes| notes.add_comment(text.clone()));
            }
        }
    }

    pub(super) fn variation_word(&mut self, word: &str) {
        let Some(Kept { variation, .. }) = &mut self.kept else { return };
        match nag::glyphs(word).filter(|glyphs| !glyphs.is_empty()) {
            Some(glyphs) => variation.push_glyphs(&glyphs),
            None => {
                let (mv, glyphs) = nag::split(&printable(word));
                variation.push(&mv);
                variation.push_glyphs(&glyphs);
            }
        }
    }

    pub(super) fn open_variation(&mut self, line: u64) {
        if self.open.len() == DEEPEST_VARIATION {
            self.excess_depth += 1;
            return self.fail(line, Flaw::TooDeep);
        }
        if let Some(Kept { variation, .. }) = self.kept.as_mut().filter(|_| !self.open.is_empty()) {
            variation.push("(");
            variation.depth = variation.depth.max(self.open.len());
        }
        self.open.push(line);
    }

    pub(super) fn close_variation(&mut self, line: u64) {
        if self.excess_depth > 0 {
            self.excess_depth -= 1;
        } else if self.open.pop().is_some() {
            let finished = self.kept.as_mut().filter(|_| self.open.is_empty());
            let finished = finished.map(|kept| std::mem::take(&mut kept.variation));
            self.keep(|open| open.push(")"), |notes| notes.variations.extend(finished));
        } else if !self.after_number {
            // Score sheets may number their moves as 1) e4.
            self.fail(line, Flaw::StrayCloser(')'));
        }
    }
}

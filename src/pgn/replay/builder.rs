//! Keeps what a replay goes through, as a game's tree. Checking does without it.

use super::summary::Summary;
use super::tags::TagList;
use crate::game::tags::ENDING;
use crate::game::{Game, NodeId, Notes, Record, Tree};
use crate::pgn::comment;
use crate::pgn::lex::result::GameResult;
use crate::pgn::own_tags::OwnTags;
use crate::pgn::repair::runaway;
use crate::rules::{Ply, Position};

pub(super) struct Builder {
    pub(super) tree: Tree,
    pub(super) tags: TagList,
    /// Where the next half-move goes on from.
    node: NodeId,
    /// The half-moves that the open variations are alternatives to.
    outer: Vec<NodeId>,
    /// The notes of a variation that has no move yet.
    waiting: Option<Notes>,
    /// Whether `[%clk]` is a reading of our own clocks.
    has_clock: bool,
}

impl Builder {
    pub(super) fn new(start: Position, tags: TagList, has_clock: bool) -> Self {
        Self { tags, has_clock, ..Self::at(Tree::new(start), NodeId::ROOT) }
    }

    pub(super) fn at(tree: Tree, node: NodeId) -> Self {
        let tags = TagList::default();
        Self { tree, tags, node, outer: Vec::new(), waiting: None, has_clock: false }
    }

    /// Adds a half-move, and makes it on `position`.
    pub(super) fn play(&mut self, position: &mut Position, ply: Ply) {
        let added = match ply {
            Ply::Move(mv) => Some(self.tree.append_move(self.node, position, mv)),
            Ply::Pass => self.tree.append_pass(self.node, position),
        };
        self.arrive(added.unwrap_or(self.node));
    }

    pub(super) fn unread(&mut self, position: &Position, mut text: String) {
        // Glyphs are written after a node, and would there be taken for a part of its text.
        if let Some(notes) = &mut self.waiting {
            for glyph in notes.glyphs.drain(..) {
                text.push_str(&format!(" ${glyph}"));
            }
        }
        let added = self.tree.append_unread(self.node, position, &text);
        self.arrive(added);
    }

    fn arrive(&mut self, node: NodeId) {
        self.node = node;
        if let Some(notes) = self.waiting.take().filter(Notes::has_remarks) {
            *self.tree.notes_mut(node) = notes;
        }
    }

    pub(super) fn glyph(&mut self, glyph: u16) {
        match &mut self.waiting {
            Some(notes) => notes.glyphs.push(glyph),
            None => self.tree.notes_mut(self.node).glyphs.push(glyph),
        }
    }

    /// `position` is where the line stands.
    pub(super) fn comment(&mut self, position: &Position, mut text: String) {
        let follows_move = self.waiting.is_none() && self.node != NodeId::ROOT;
        let follows_variation = follows_move && self.has_alternatives();
        if self.has_clock
            && follows_move
            && self.tree[self.node].notes().clock.is_none()
            && let Some(reading) = comment::take_clock(&mut text)
        {
            self.tree.notes_mut(self.node).clock = Some(reading);
        }
        if text.is_empty() {
            return;
        }
        // Some programs fail on a glyph before the first move, so there it may stand in braces.
        if self.waiting.is_none()
            && self.node == NodeId::ROOT
            && let Some(glyphs) = comment::as_glyphs(&text)
        {
            return self.tree.notes_mut(NodeId::ROOT).glyphs.extend(glyphs);
        }
        runaway::defuse(position, &mut text);
        match &mut self.waiting {
            Some(notes) => notes.add_preface(&text),
            None if follows_variation => self.tree.notes_mut(self.node).add_afterword(&text),
            None => self.tree.notes_mut(self.node).add_comment(&text),
        }
    }

    /// Whether variations will be written after the last half-move.
    fn has_alternatives(&self) -> bool {
        self.tree[self.node].parent().is_some_and(
            |parent| matches!(self.tree[parent].children(), [first, _, ..] if *first == self.node),
        )
    }

    /// Starts an alternative to the last half-move.
    pub(super) fn open_variation(&mut self) {
        self.outer.push(self.node);
        self.node = self.tree[self.node].parent().unwrap_or(NodeId::ROOT);
        self.waiting = Some(Notes::default());
    }

    /// Goes back to the outer line, which stands at `position`. The notes of a variation with no
    /// move in it go to that line.
    pub(super) fn close_variation(&mut self, position: &Position) {
        self.node = self.outer.pop().unwrap_or(self.node);
        let Some(notes) = self.waiting.take() else { return };
        for &glyph in &notes.glyphs {
            self.glyph(glyph);
        }
        for text in notes.preface() {
            self.comment(position, text.to_owned());
        }
    }

    /// Drops the notes of a variation that has no move yet.
    pub(super) fn forget_waiting(&mut self) {
        self.waiting = None;
    }

    pub(super) fn into_record(self, own: OwnTags, summary: &Summary) -> Record {
        let mut tags = self.tags.into_tags();
        if summary.error.is_some() {
            // These tell of an ending that the record does not reach.
            for name in ENDING {
                tags.remove(name);
            }
            tags.set("Result", "*");
        }
        let mut game = Game::from_tree(self.tree, tags);
        if let Some(outcome) = summary.outcome
            && GameResult::of(game.outcome()) != GameResult::of(Some(outcome))
        {
            game.declare_as_recorded(outcome);
        }
        own.into_record(game)
    }
}

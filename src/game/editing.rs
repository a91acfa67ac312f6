//! Changes to a tree's lines.
//!
//! ```text
//!  e4 ── e5 ══ 0-1       promote c5      e4 ── c5 ── Nf3
//!   │     └─ (d4)        ─────────►       └─ (e5 [0-1] ── d4)
//!   └─ (c5 ── Nf3)       ◄─────────
//!                        promote e5
//! ```
//!
//! On the left, e5 is the game's last move, and d4 was only tried after it. On the right, e5 keeps
//! its ending, which comes back when its line is promoted.
//!
//! PGN cannot write a variation after the last move, so a file repeats that move:
//! `1... e5 (1... e5 2. d4) 0-1`. A loaded game keeps such a *repeat* as it was written. It is
//! merged into the last move once the main line changes.

use shakmaty::{Color, Move, Role};

use super::node::{NodeId, Step};
use super::notes::{self, Notes};
use super::tree::Tree;
use crate::rules::{Intent, Mover, Outcome, Played, Position, Termination};

/// What came of putting one move of the main line in place of another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Replacement {
    pub(crate) node: NodeId,
    /// How many of the later half-moves are still legal.
    pub(crate) kept: usize,
    /// The first that is not, in the old line.
    pub(crate) dropped: Option<NodeId>,
}

impl Tree {
    /// Makes `mv` the main continuation at `node` of the main line, and makes it on `position`.
    pub(crate) fn play_main(&mut self, node: NodeId, position: &mut Position, mv: Move) -> NodeId {
        if let Some(next) = self.next(node).filter(|&next| self.plays(next, mv)) {
            position.play(mv);
            return next;
        }
        // Nearly every move only lengthens the game.
        let is_bare_end = self[node].children().is_empty() && self.ending.is_none();
        if is_bare_end && self[self[node].parent].children().len() <= 1 {
            return self.append_move(node, position, mv);
        }
        self.cut_main_line(node);
        let next = self.explore(node, position, mv);
        self.extend_main_line(next);
        next
    }

    /// Follows `mv` from `node`, or starts a variation with it. The main line stays as it is.
    pub(crate) fn explore(&mut self, node: NodeId, position: &mut Position, mv: Move) -> NodeId {
        let played = position.play(mv);
        self.continuation_with(node, mv).unwrap_or_else(|| {
            let added = self.add_child(node, Step::Move(played), position);
            self.put_unread_last(node);
            added
        })
    }

    /// Makes the line through `node` the main line, with the ending that it had. Returns the node
    /// that now has the position of `node`.
    pub(super) fn promote(&mut self, node: NodeId) -> NodeId {
        if self.is_main(node) {
            return node;
        }
        let promoted = if self.is_repeat(node) { self.last_ply() } else { node };
        self.merge_repeats();
        self.cut_main_line(self.on_main_line(promoted));
        self.extend_main_line(promoted);
        let ended = self.line_from(promoted).find_map(|at| Some((at, self.former_ending(at)?)));
        if let Some((last, outcome)) = ended {
            self.restore_ending(last, outcome);
        }
        promoted
    }

    /// Ends the game at `node` of the main line, where `position` is.
    pub(super) fn declare(
        &mut self,
        node: NodeId,
        position: &Position,
        outcome: Outcome,
    ) -> NodeId {
        if node != self.last_ply() {
            self.cut_main_line(node);
            self.move_under_repeat(node, position);
        }
        self.add_ending(position, outcome)
    }

    /// `position` is the one after the game's last move.
    fn add_ending(&mut self, position: &Position, outcome: Outcome) -> NodeId {
        let ending = self.add_node(self.last_ply(), Step::Declared(outcome), position);
        *self.ending.insert(ending)
    }

    /// Removes a variation from `node` on. Returns the node before it.
    pub(crate) fn delete(&mut self, node: NodeId) -> NodeId {
        let parent = self[node].parent;
        self.detach(node);
        self.put_unread_last(parent);
        let is_bare = self[parent].children().is_empty() && !self[parent].notes().has_remarks();
        if is_bare && self.is_repeat(parent) {
            self.detach(parent);
            return self.last_ply();
        }
        parent
    }

    /// Plays `mv` in place of the main line's half-move `node`, and then the later ones again.
    pub(super) fn replace(&mut self, node: NodeId, mv: Move) -> Replacement {
        let parent = self[node].parent;
        let later: Vec<_> = self
            .main_line()
            .skip(self[node].ply())
            .map(|at| (at, self[at].notes().without_review()))
            .collect();
        let timing = self[node].notes().with_only_commands(&notes::TIMING);
        let ending = self[self.end()].declared();
        let mut position = self.position_at(parent);
        let mut last = self.play_main(parent, &mut position, mv);
        let mut replacement = Replacement { node: last, kept: 0, dropped: None };
        self.hand_notes(last, timing);
        for (old, notes) in later {
            let Some(again) = self.play_again(last, &mut position, old) else {
                replacement.dropped = Some(old);
                break;
            };
            self.hand_notes(again, notes);
            replacement.kept += 1;
            last = again;
        }
        // A variation that was there already may go on past the game's moves.
        self.cut_main_line(last);
        let still_holds = replacement.dropped.is_none() && position.ending().is_none();
        if let Some(outcome) =
            ending.filter(|outcome| still_holds && !outcome.termination.is_claim())
        {
            self.restore_ending(last, outcome);
        }
        replacement
    }

    /// Makes the half-move `old` of another line the main continuation at `node`, if it is legal.
    fn play_again(&mut self, node: NodeId, position: &mut Position, old: NodeId) -> Option<NodeId> {
        let Some(played) = self[old].played() else {
            *position = position.passed()?;
            self.cut_main_line(node);
            let pass = self.add_child(node, Step::Pass, position);
            self.extend_main_line(pass);
            return Some(pass);
        };
        let mv = same_move(position, played)?;
        Some(self.play_main(node, position, mv))
    }

    /// A move that has notes of its own keeps those.
    fn hand_notes(&mut self, node: NodeId, notes: Notes) {
        if notes != Notes::default() && *self[node].notes() == Notes::default() {
            *self.notes_mut(node) = notes;
        }
    }

    /// Makes `node` the game's last move, with no ending. What followed it becomes a variation.
    fn cut_main_line(&mut self, node: NodeId) {
        self.merge_repeats();
        let last = self.last_ply();
        for demoted in self.main_line.split_off(self[node].ply() + 1) {
            if self[demoted].extras().former_ending.is_some() {
                self.node_mut(demoted).extras_mut().former_ending = None;
            }
        }
        let outcome = self.ending.take().and_then(|ending| self[ending].declared());
        if let Some(outcome) = outcome.filter(|_| last != node) {
            let extras = self.node_mut(last).extras_mut();
            extras.former_ending = Some(outcome);
            if outcome.termination != Termination::Recorded {
                extras.notes.add_comment(&ending_comment(outcome));
            }
        }
    }

    /// Continues the game through `node`, which descends from its last move, to the end of that line.
    fn extend_main_line(&mut self, node: NodeId) {
        let last = self.last_ply();
        let mut step = node;
        while step != last {
            self.make_first(step);
            step = self[step].parent;
        }
        while let Some(next) = self.first_move_after(self.last_ply()) {
            self.main_line.push(next);
        }
    }

    fn first_move_after(&self, node: NodeId) -> Option<NodeId> {
        self[node].children().first().copied().filter(|&next| self[next].is_ply())
    }

    /// A file keeps it only as a comment, which counts only at the end of a line.
    fn former_ending(&self, node: NodeId) -> Option<Outcome> {
        let in_comment = || {
            let mut endings = Termination::DECLARED.into_iter().flat_map(|termination| {
                [Some(Color::White), Some(Color::Black), None]
                    .map(|winner| Outcome { winner, termination })
            });
            endings.find(|&end| self[node].notes().comments().any(|c| c == ending_comment(end)))
        };
        self[node].extras().former_ending.or_else(|| (node == self.last_ply()).then(in_comment)?)
    }

    fn restore_ending(&mut self, node: NodeId, outcome: Outcome) {
        let comment = ending_comment(outcome);
        self.notes_mut(node).retain_comments(|other| other != comment);
        if node != self.last_ply() {
            self.cut_main_line(node);
        }
        self.add_ending(&self.position_at(node), outcome);
    }

    /// The node that plays `mv` after `node`, or after a repeat of it.
    pub(crate) fn continuation_with(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        [node].into_iter().chain(self.repeats(node)).find_map(|at| self.child_with(at, mv))
    }

    /// The variations that repeat `node`, if it is the game's last move.
    pub(crate) fn repeats(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let parent = self[node].parent().filter(|_| node == self.last_ply());
        let siblings = parent.map_or(&[][..], |parent| self[parent].children());
        siblings.iter().copied().filter(|&sibling| self.is_repeat(sibling))
    }

    fn is_repeat(&self, node: NodeId) -> bool {
        let last = self.last_ply();
        node != last
            && self[node].parent() == self[last].parent()
            && self[node].step() == self[last].step()
    }

    /// Moves that were taken back before the game ended are no tries past its end. Scripts find them
    /// under a repeat of its `last` move, as in the file.
    fn move_under_repeat(&mut self, last: NodeId, position: &Position) {
        let Some(parent) = self[last].parent() else { return };
        let repeat = self.add_child(parent, *self[last].step(), position);
        self.move_children(last, repeat);
    }

    fn move_children(&mut self, from: NodeId, to: NodeId) {
        for child in std::mem::take(self.node_mut(from).children_mut()) {
            self.node_mut(child).parent = to;
            self.node_mut(to).add_child(child);
        }
    }

    fn merge_repeats(&mut self) {
        let last = self.last_ply();
        for repeat in self.repeats(last).collect::<Vec<_>>() {
            let notes = self[repeat].notes().clone();
            self.notes_mut(last).absorb(&notes);
            self.move_children(repeat, last);
            self.detach(repeat);
            self.put_unread_last(last);
        }
    }

    /// PGN cannot write moves as alternatives to something that is not a move.
    fn put_unread_last(&mut self, node: NodeId) {
        let playable = self.continuations(node).next();
        if let Some(playable) = playable {
            self.make_first(playable);
        }
    }

    /// Makes `node` its parent's first child. The one that was becomes the newest variation.
    fn make_first(&mut self, node: NodeId) {
        let parent = self[node].parent;
        if let Some(index @ 1..) = self[parent].children().iter().position(|&child| child == node) {
            let siblings = self.node_mut(parent).children_mut();
            siblings.swap(0, index);
            siblings[index..].rotate_left(1);
        }
    }

    /// Cuts `node` off, with all that follows it.
    fn detach(&mut self, node: NodeId) {
        self.node_mut(self[node].parent).children_mut().retain(|&child| child != node);
    }
}

/// Only a game has a result in PGN, so a variation tells its ending in a comment.
fn ending_comment(outcome: Outcome) -> String {
    format!("{outcome} by {}", outcome.termination.phrase())
}

/// A move that was played in another position, as its entry on a score sheet would be read here.
fn same_move(position: &Position, played: Played) -> Option<Move> {
    if let Some(side) = played.mv.castling_side() {
        return position.resolve(Intent::Castle(side)).ok();
    }
    let role = played.mv.role();
    let by = |mover: Mover| {
        let intent = Intent::Go { mover, to: played.mv.to(), promotion: played.mv.promotion() };
        position.resolve(intent).ok().filter(|mv| mv.role() == role && !mv.is_castle())
    };
    let file = (role == Role::Pawn).then(|| played.from().file());
    by(Mover::On(played.from())).or_else(|| by(Mover::Kind { role, file, rank: None }))
}

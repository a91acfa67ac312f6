//! The changes to a tree that keep it writable as PGN.
//!
//! PGN has no way to say "and after the last move": a variation must stand beside a move. So
//! whatever follows the main line's last move hangs from a twin of that move, as annotators write it.

use shakmaty::{Move, Role};

use super::notes::{self, Notes};
use super::tree::{NodeId, Step, Tree};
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
    pub(super) fn play_main(&mut self, node: NodeId, position: &mut Position, mv: Move) -> NodeId {
        if self[node].children.is_empty() && !self.has_siblings(node) {
            return self.append_move(node, position, mv);
        }
        let Some(known) = self.continuation_with(node, mv) else {
            self.release_main_line(node);
            let added = self.append_move(node, position, mv);
            self.make_first(added);
            return added;
        };
        position.play(mv);
        if self[known].parent() != Some(node) || !self.is_first_child(known) {
            self.promote(known);
        }
        known
    }

    /// Follows `mv` from `node`, or starts a variation with it. The main line stays as it is.
    pub(crate) fn explore(&mut self, node: NodeId, position: &mut Position, mv: Move) -> NodeId {
        if let Some(known) = self.continuation_with(node, mv) {
            position.play(mv);
            return known;
        }
        let is_past_the_end =
            node != NodeId::ROOT && self.continuations(node).next().is_none() && self.is_main(node);
        let parent = if is_past_the_end { self.twin_of(node) } else { node };
        let added = self.append_move(parent, position, mv);
        self.put_unread_last(parent);
        added
    }

    /// Makes the line through `node` the main line. Returns the node that now has its position.
    pub(super) fn promote(&mut self, node: NodeId) -> NodeId {
        let Some(fork) = self.branch_point(node) else { return node };
        let last = self.last_ply();
        let promoted = if self.are_twins(node, last) { last } else { node };
        self.release_main_line(fork);
        let branch: Vec<NodeId> =
            self.ancestry(promoted).take_while(|&node| node != fork).collect();
        for step in branch {
            self.make_first(step);
        }
        let end = self.end_of_line(promoted);
        if let (Step::Unread(_), Some(last_ply)) = (self[end].step(), self[end].parent()) {
            self.park_children(last_ply);
        }
        promoted
    }

    /// Ends the main line at its `node`, where `position` stands.
    pub(super) fn declare(
        &mut self,
        node: NodeId,
        position: &Position,
        outcome: Outcome,
    ) -> NodeId {
        if self.continuations(node).next().is_some() {
            self.release_main_line(node);
        }
        self.retire_ending(node);
        self.park_children(node);
        let ending = self.append_ending(node, position, outcome);
        self.make_first(ending);
        ending
    }

    /// Removes a variation from `node` on. Returns the node before it.
    pub(crate) fn delete(&mut self, node: NodeId) -> NodeId {
        let parent = self[node].parent().unwrap_or(node);
        self.detach(node);
        self.put_unread_last(parent);
        let is_bare = self[parent].children.is_empty() && !self[parent].notes().has_remarks();
        let last = self.last_ply();
        if is_bare && self.are_twins(parent, last) {
            self.detach(parent);
            return last;
        }
        parent
    }

    /// Plays `mv` in place of the main line's half-move `node`, and then the later ones again.
    pub(super) fn replace(&mut self, node: NodeId, mv: Move) -> Replacement {
        let parent = self[node].parent().unwrap_or(node);
        let later: Vec<(NodeId, Notes)> = self
            .line_from(node)
            .skip(1)
            .filter(|&node| self[node].is_ply())
            .map(|node| (node, self[node].notes().clone()))
            .collect();
        let timing = self[node].notes().with_only_commands(&notes::TIMING);
        let ending = self[self.end_of_line(node)].declared();
        let mut position = self.position_at(parent);
        let mut end = self.play_main(parent, &mut position, mv);
        let mut replacement = Replacement { node: end, kept: 0, dropped: None };
        self.hand_notes(end, timing);
        for (old, notes) in later {
            let Some(again) = self.play_again(end, &mut position, old) else {
                replacement.dropped = Some(old);
                break;
            };
            self.hand_notes(again, notes);
            replacement.kept += 1;
            end = again;
        }
        // A variation that was there already may go on past the game's moves.
        self.park_children(end);
        let still_holds = replacement.dropped.is_none() && position.ending().is_none();
        if let Some(outcome) =
            ending.filter(|outcome| still_holds && !outcome.termination.is_claim())
        {
            self.declare(end, &position, outcome);
        }
        replacement
    }

    /// Makes the half-move `old` of another line the main continuation at `node`, if it is legal.
    fn play_again(&mut self, node: NodeId, position: &mut Position, old: NodeId) -> Option<NodeId> {
        let Some(played) = self[old].played() else {
            let pass = self.append_pass(node, position)?;
            self.make_first(pass);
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

    /// The node that plays `mv` after `node`, be it under a twin.
    pub(crate) fn continuation_with(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        let under_twin = || self.stand_ins(node).into_iter().find_map(|at| self.child_with(at, mv));
        self.child_with(node, mv).or_else(under_twin)
    }

    /// The twins that hold what follows `node`, if it is the main line's last half-move.
    pub(crate) fn stand_ins(&self, node: NodeId) -> Vec<NodeId> {
        let may_be_last = self.has_siblings(node) && self.continuations(node).next().is_none();
        let twins = if may_be_last { self.twins(node) } else { Vec::new() };
        if twins.is_empty() || self.is_main(node) { twins } else { Vec::new() }
    }

    fn has_siblings(&self, node: NodeId) -> bool {
        self[node].parent().is_some_and(|parent| self[parent].children.len() > 1)
    }

    /// The siblings that repeat the half-move `node`.
    fn twins(&self, node: NodeId) -> Vec<NodeId> {
        let siblings: &[NodeId] = self[node].parent().map_or(&[], |parent| self[parent].children());
        siblings.iter().copied().filter(|&sibling| self.are_twins(sibling, node)).collect()
    }

    fn twin_of(&mut self, node: NodeId) -> NodeId {
        self.twins(node).first().copied().unwrap_or_else(|| self.append_twin(node))
    }

    fn are_twins(&self, one: NodeId, other: NodeId) -> bool {
        one != other
            && self[one].parent() == self[other].parent()
            && self[one].step() == self[other].step()
    }

    fn merge(&mut self, twin: NodeId, into: NodeId) {
        let notes = self[twin].notes().clone();
        if notes.has_remarks() {
            self.notes_mut(into).absorb(&notes);
        }
        self.move_children(twin, into);
        self.detach(twin);
    }

    /// Makes `node` the end of its line. At the start there is no move to repeat, so all stays.
    fn park_children(&mut self, node: NodeId) {
        if node != NodeId::ROOT && !self[node].children.is_empty() {
            let twin = self.twin_of(node);
            self.move_children(node, twin);
            self.put_unread_last(twin);
        }
    }

    /// The main line is about to go on, or another way, at `node`. Its last half-move will then be
    /// one like any other, and needs no twins.
    fn release_main_line(&mut self, node: NodeId) {
        self.retire_ending(node);
        let last = self.end_of_line(node);
        for twin in self.twins(last) {
            self.merge(twin, last);
        }
        self.put_unread_last(last);
    }

    /// Only a game has a result, so what becomes a variation at `node` keeps its ending as a comment.
    fn retire_ending(&mut self, node: NodeId) {
        let end = self.end_of_line(node);
        let (Some(outcome), Some(last_ply)) = (self[end].declared(), self[end].parent()) else {
            return;
        };
        self.detach(end);
        if last_ply != node && outcome.termination != Termination::Recorded {
            self.notes_mut(last_ply)
                .add_comment(&format!("{outcome} by {}", outcome.termination.phrase()));
        }
    }

    /// Other moves cannot be written as alternatives to one that is not a move.
    fn put_unread_last(&mut self, node: NodeId) {
        let first = self[node].children.first();
        let leads_with_unread =
            first.is_some_and(|&first| matches!(self[first].step(), Step::Unread(_)));
        let playable = self.continuations(node).next();
        if let Some(playable) = playable.filter(|_| leads_with_unread) {
            self.make_first(playable);
        }
    }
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

//! Every line of a game. A node's first child is the main continuation.
//!
//! The nodes live in one vector, so that a game of a million moves is dropped without recursion.

use std::iter::successors;
use std::ops::Index;
use std::sync::LazyLock;

use shakmaty::Move;
use smallvec::SmallVec;

use super::notes::Notes;
use crate::rules::{AUTOMATIC_DRAW_PLIES, Outcome, Played, Position};

/// A position is found by replaying from a kept one, so a move costs few bytes. The number is
/// prime, so that no regular pattern of variations keeps a line from getting its share.
const NODES_PER_SNAPSHOT: usize = 61;
/// Room for most games.
const USUAL_NODES: usize = 128;
/// No position stands for the third time in fewer half-moves.
const SHORTEST_THREEFOLD: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(u32);

impl NodeId {
    pub(crate) const ROOT: Self = Self(0);
}

/// What leads from a node's parent to the node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Start,
    Move(Played),
    Pass,
    /// An ending that no move caused. It is only ever the last node of the main line.
    Declared(Outcome),
    /// The movetext of a variation from its first illegal move on. Never in the main line.
    Unread(Box<str>),
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    parent: NodeId,
    /// How many half-moves lead here.
    ply: u32,
    pub(super) children: SmallVec<[NodeId; 4]>,
    step: Step,
    /// Equal for positions that count as repeated.
    key: u64,
    notes: Option<Box<Notes>>,
}

impl Node {
    pub(crate) fn step(&self) -> &Step {
        &self.step
    }

    pub(crate) fn ply(&self) -> usize {
        self.ply as usize
    }

    pub(crate) fn parent(&self) -> Option<NodeId> {
        (self.step != Step::Start).then_some(self.parent)
    }

    pub(crate) fn children(&self) -> &[NodeId] {
        &self.children
    }

    pub(crate) fn notes(&self) -> &Notes {
        static NONE: LazyLock<Notes> = LazyLock::new(Notes::default);
        self.notes.as_deref().unwrap_or_else(|| &NONE)
    }

    pub(crate) fn played(&self) -> Option<Played> {
        if let Step::Move(played) = self.step { Some(played) } else { None }
    }

    pub(crate) fn declared(&self) -> Option<Outcome> {
        if let Step::Declared(outcome) = self.step { Some(outcome) } else { None }
    }

    /// Whether it is a move or a pass.
    pub(crate) fn is_ply(&self) -> bool {
        matches!(self.step, Step::Move(_) | Step::Pass)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    snapshots: Vec<Position>,
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }
}

impl Tree {
    pub(crate) fn new(start: Position) -> Self {
        let root = Node {
            parent: NodeId::ROOT,
            ply: 0,
            children: SmallVec::new(),
            step: Step::Start,
            key: start.key(),
            notes: None,
        };
        let mut nodes = Vec::with_capacity(USUAL_NODES);
        nodes.push(root);
        Self { nodes, snapshots: vec![start] }
    }

    pub(crate) fn start(&self) -> &Position {
        &self.snapshots[0]
    }

    /// The number of the turn that begins at `node`.
    pub(crate) fn turn_at(&self, node: NodeId) -> u64 {
        self.start().turn() + u64::from(self[node].ply)
    }

    pub(crate) fn position_at(&self, node: NodeId) -> Position {
        let has_snapshot = |node: &NodeId| (node.0 as usize).is_multiple_of(NODES_PER_SNAPSHOT);
        let since: Vec<NodeId> =
            self.ancestry(node).take_while(|node| !has_snapshot(node)).collect();
        let kept = since.last().map_or(node, |&earliest| self[earliest].parent);
        let mut position = self.snapshots[kept.0 as usize / NODES_PER_SNAPSHOT].clone();
        for &node in since.iter().rev() {
            self.advance(&mut position, node);
        }
        position
    }

    /// Takes `position` from the parent of `node` to `node`.
    pub(crate) fn advance(&self, position: &mut Position, node: NodeId) {
        match self[node].step {
            Step::Move(played) => drop(position.play(played.mv)),
            Step::Pass => {
                *position = position.passed().expect("a pass is checked before it is added")
            }
            Step::Start | Step::Declared(_) | Step::Unread(_) => {}
        }
    }

    /// `node`, its parent, and so on up to the root.
    pub(crate) fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self[node].parent())
    }

    /// The half-moves that lead to `node`, the latest first.
    pub(crate) fn plies_back(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.ancestry(node).filter(|&node| self[node].is_ply())
    }

    /// The half-moves that lead from the start to `node`.
    pub(crate) fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.plies_back(node).collect();
        path.reverse();
        path
    }

    /// `node`, its first child, and so on to the end of that line.
    pub(crate) fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self[node].children.first().copied())
    }

    pub(crate) fn end_of_line(&self, node: NodeId) -> NodeId {
        self.line_from(node).last().unwrap_or(node)
    }

    /// The half-moves of the main line.
    pub(crate) fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(NodeId::ROOT).filter(|&node| self[node].is_ply())
    }

    /// The main line's last half-move, or the root if it has none.
    pub(crate) fn last_ply(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// The node of the main line at which `turn` begins.
    pub(crate) fn at_turn(&self, turn: u64) -> Option<NodeId> {
        let ply = usize::try_from(turn.checked_sub(self.start().turn())?).ok()?;
        [NodeId::ROOT].into_iter().chain(self.main_line()).nth(ply)
    }

    /// The moves and passes that can be followed from `node`, the main one first.
    pub(crate) fn continuations(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self[node].children.iter().copied().filter(|&child| self[child].is_ply())
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.continuations(NodeId::ROOT).next().is_some()
    }

    pub(crate) fn child_with(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        let plays_it = |&child: &NodeId| self[child].played().is_some_and(|played| played.mv == mv);
        self[node].children.iter().copied().find(plays_it)
    }

    /// Where the line through `node` leaves the main line. `None` on the main line.
    pub(crate) fn branch_point(&self, node: NodeId) -> Option<NodeId> {
        let branches = self.ancestry(node).filter(|&node| !self.is_first_child(node));
        branches.last().and_then(|branch| self[branch].parent())
    }

    pub(crate) fn is_main(&self, node: NodeId) -> bool {
        self.ancestry(node).all(|node| self.is_first_child(node))
    }

    pub(super) fn is_first_child(&self, node: NodeId) -> bool {
        self[node].parent().is_none_or(|parent| self[parent].children.first() == Some(&node))
    }

    /// How often `position`, which stands at `node`, has stood so far. Fewer than three times may
    /// be counted as once.
    pub(super) fn occurrences(&self, node: NodeId, position: &Position) -> usize {
        // Nothing repeats across a capture or a pawn move.
        let quiet = position.quiet_plies().min(AUTOMATIC_DRAW_PLIES);
        if quiet < SHORTEST_THREEFOLD {
            return 1;
        }
        let recent = self.ancestry(node).take(quiet as usize + 1);
        recent.filter(|&earlier| self[earlier].key == self[node].key).count()
    }

    pub(crate) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.node_mut(node).notes.get_or_insert_default()
    }

    /// Adds a legal move as the last child of `parent`, where `position` stands, and makes it.
    pub(crate) fn append_move(
        &mut self,
        parent: NodeId,
        position: &mut Position,
        mv: Move,
    ) -> NodeId {
        let key = position.key_after(self[parent].key, mv);
        let played = position.play(mv);
        self.append(parent, Step::Move(played), key.unwrap_or_else(|| position.key()), position)
    }

    /// As [`append_move`](Self::append_move). `None` if the mover is in check.
    pub(crate) fn append_pass(
        &mut self,
        parent: NodeId,
        position: &mut Position,
    ) -> Option<NodeId> {
        *position = position.passed()?;
        Some(self.append(parent, Step::Pass, position.key(), position))
    }

    /// Adds movetext that cannot be played from `position`, which stands at `parent`.
    pub(crate) fn append_unread(
        &mut self,
        parent: NodeId,
        position: &Position,
        text: &str,
    ) -> NodeId {
        self.append(parent, Step::Unread(text.into()), self[parent].key, position)
    }

    pub(super) fn append_ending(
        &mut self,
        parent: NodeId,
        position: &Position,
        outcome: Outcome,
    ) -> NodeId {
        self.append(parent, Step::Declared(outcome), self[parent].key, position)
    }

    /// Adds a bare copy of the half-move `node` as its last sibling.
    pub(super) fn append_twin(&mut self, node: NodeId) -> NodeId {
        let position = self.position_at(node);
        self.append(self[node].parent, self[node].step.clone(), self[node].key, &position)
    }

    /// Makes `node` its parent's first child. The one that was becomes the newest variation.
    pub(super) fn make_first(&mut self, node: NodeId) {
        let parent = self[node].parent;
        let siblings = &mut self.node_mut(parent).children;
        if let Some(index @ 1..) = siblings.iter().position(|&sibling| sibling == node) {
            siblings.swap(0, index);
            siblings[index..].rotate_left(1);
        }
    }

    /// Cuts `node` off, with all that follows it.
    pub(super) fn detach(&mut self, node: NodeId) {
        let parent = self[node].parent;
        self.node_mut(parent).children.retain(|child| *child != node);
    }

    /// Hands all children of `from` to `to`, which has the same position.
    pub(super) fn move_children(&mut self, from: NodeId, to: NodeId) {
        for child in std::mem::take(&mut self.node_mut(from).children) {
            self.node_mut(child).parent = to;
            self.node_mut(to).children.push(child);
        }
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0 as usize]
    }

    fn append(&mut self, parent: NodeId, step: Step, key: u64, position: &Position) -> NodeId {
        let node = NodeId(self.nodes.len() as u32);
        if self.nodes.len().is_multiple_of(NODES_PER_SNAPSHOT) {
            self.snapshots.push(position.clone());
        }
        let ply = self[parent].ply + u32::from(matches!(step, Step::Move(_) | Step::Pass));
        self.nodes.push(Node { parent, ply, children: SmallVec::new(), step, key, notes: None });
        self.node_mut(parent).children.push(node);
        node
    }
}

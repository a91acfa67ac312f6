//! Every line of a game, and where the game itself ends.
//!
//! A node's first child continues its line. The one exception is the game's last move, whose
//! children were only tried. The nodes live in one vector, so that a game of a million moves is
//! dropped without recursion.

use std::iter::successors;
use std::ops::Index;

use shakmaty::Move;

use super::node::{Node, NodeId, Step};
use super::notes::Notes;
use crate::rules::{AUTOMATIC_DRAW_PLIES, Position};

/// A position is found by replaying from a snapshot, so a move costs few bytes. The number is
/// prime, so that no regular pattern of variations leaves a line without snapshots.
const NODES_PER_SNAPSHOT: usize = 127;
/// Room for most games.
const USUAL_NODES: usize = 128;
/// No position occurs for the third time in fewer half-moves.
const SHORTEST_THREEFOLD: u32 = 8;
/// No rule counts further.
const FIVEFOLD: usize = 5;

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    snapshots: Vec<Position>,
    /// The root, and then the game's half-moves. A node's ply is its index here.
    pub(super) main_line: Vec<NodeId>,
    /// The [`Step::Declared`] that follows them.
    pub(super) ending: Option<NodeId>,
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }
}

impl Tree {
    pub(crate) fn new(start: Position) -> Self {
        let mut nodes = Vec::with_capacity(USUAL_NODES);
        nodes.push(Node::new(NodeId::ROOT, 0, Step::Start, fingerprint(&start)));
        let mut main_line = Vec::with_capacity(USUAL_NODES);
        main_line.push(NodeId::ROOT);
        Self { nodes, snapshots: vec![start], main_line, ending: None }
    }

    pub(crate) fn start(&self) -> &Position {
        &self.snapshots[0]
    }

    /// The number of the turn that begins at `node`.
    pub(crate) fn turn_at(&self, node: NodeId) -> u64 {
        self.start().turn() + self[node].ply() as u64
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
        match self[node].step() {
            Step::Move(played) => drop(position.play(played.mv)),
            Step::Pass => {
                *position = position.passed().expect("a pass is checked before it is added")
            }
            Step::Start | Step::Declared(_) | Step::Unread => {}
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
        let mut path = self.main_line[1..=self[self.on_main_line(node)].ply()].to_vec();
        let shared = path.len();
        path.extend(self.plies_back(node).take(self[node].ply() - shared));
        path[shared..].reverse();
        path
    }

    /// What follows `node` in its own line.
    pub(crate) fn next(&self, node: NodeId) -> Option<NodeId> {
        if node == self.last_ply() { self.ending } else { self[node].children().first().copied() }
    }

    /// `node`, and all that follows it in its own line.
    pub(crate) fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.next(node))
    }

    pub(crate) fn end_of_line(&self, node: NodeId) -> NodeId {
        if self.is_main(node) { self.end() } else { self.line_from(node).last().unwrap_or(node) }
    }

    /// The game's declared ending, or else its last half-move.
    pub(crate) fn end(&self) -> NodeId {
        self.ending.unwrap_or(self.last_ply())
    }

    /// The half-moves of the main line.
    pub(crate) fn main_line(&self) -> impl ExactSizeIterator<Item = NodeId> {
        self.main_line[1..].iter().copied()
    }

    /// The main line's last half-move, or the root if it has none.
    pub(crate) fn last_ply(&self) -> NodeId {
        self.main_line[self.main_line.len() - 1]
    }

    /// The node of the main line at which `turn` begins.
    pub(crate) fn at_turn(&self, turn: u64) -> Option<NodeId> {
        let ply = usize::try_from(turn.checked_sub(self.start().turn())?).ok()?;
        self.main_line.get(ply).copied()
    }

    /// The moves and passes that can be followed from `node`, the main one first.
    pub(crate) fn continuations(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self[node].children().iter().copied().filter(|&child| self[child].is_ply())
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.continuations(NodeId::ROOT).next().is_some()
    }

    pub(crate) fn child_with(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        self.continuations(node).find(|&child| self.plays(child, mv))
    }

    pub(crate) fn plays(&self, node: NodeId, mv: Move) -> bool {
        self[node].played().is_some_and(|played| played.mv == mv)
    }

    /// Where the line through `node` leaves the main line. `None` on the main line.
    pub(crate) fn branch_point(&self, node: NodeId) -> Option<NodeId> {
        Some(self.on_main_line(node)).filter(|&fork| fork != node)
    }

    /// `node`, or its nearest ancestor in the main line.
    pub(super) fn on_main_line(&self, node: NodeId) -> NodeId {
        self.ancestry(node).find(|&node| self.is_main(node)).unwrap_or(NodeId::ROOT)
    }

    pub(crate) fn is_main(&self, node: NodeId) -> bool {
        self.main_line.get(self[node].ply()) == Some(&node) || self.ending == Some(node)
    }

    /// How often `position`, which is at `node`, has occurred so far. Fewer than three times may be
    /// counted as once.
    pub(super) fn occurrences(&self, node: NodeId, position: &Position) -> usize {
        // Nothing repeats across a capture or a pawn move.
        let quiet = position.quiet_plies().min(AUTOMATIC_DRAW_PLIES);
        let alike = || {
            let recent = self.ancestry(node).take(quiet as usize + 1).step_by(2);
            recent.filter(|&earlier| self[earlier].fingerprint == self[node].fingerprint)
        };
        if quiet < SHORTEST_THREEFOLD || alike().count() < 3 {
            return 1;
        }
        let key = position.key();
        alike().filter(|&earlier| self.position_at(earlier).key() == key).take(FIVEFOLD).count()
    }

    pub(crate) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.node_mut(node).extras_mut().notes
    }

    /// Adds a legal move as the last child of `parent`, where `position` is, and makes it. As the
    /// first child of the game's last move, it lengthens the game.
    pub(crate) fn append_move(
        &mut self,
        parent: NodeId,
        position: &mut Position,
        mv: Move,
    ) -> NodeId {
        let step = Step::Move(position.play(mv));
        self.append_ply(parent, step, position)
    }

    /// As [`append_move`](Self::append_move). `None` if the mover is in check.
    pub(crate) fn append_pass(
        &mut self,
        parent: NodeId,
        position: &mut Position,
    ) -> Option<NodeId> {
        *position = position.passed()?;
        Some(self.append_ply(parent, Step::Pass, position))
    }

    /// Adds movetext that cannot be played from `position`, which is at `parent`.
    pub(crate) fn append_unread(
        &mut self,
        parent: NodeId,
        position: &Position,
        text: &str,
    ) -> NodeId {
        let node = self.add_child(parent, Step::Unread, position);
        self.node_mut(node).extras_mut().unread = text.into();
        node
    }

    fn append_ply(&mut self, parent: NodeId, step: Step, position: &Position) -> NodeId {
        let lengthens_game = parent == self.end() && self[parent].children().is_empty();
        let node = self.add_child(parent, step, position);
        self.main_line.extend(lengthens_game.then_some(node));
        node
    }

    /// `position` is the one after the step. The main line stays as it is.
    pub(super) fn add_child(&mut self, parent: NodeId, step: Step, position: &Position) -> NodeId {
        let node = self.add_node(parent, step, position);
        self.node_mut(parent).add_child(node);
        node
    }

    pub(super) fn add_node(&mut self, parent: NodeId, step: Step, position: &Position) -> NodeId {
        let node = NodeId(self.nodes.len() as u32);
        if self.nodes.len().is_multiple_of(NODES_PER_SNAPSHOT) {
            self.snapshots.push(position.clone());
        }
        let ply = self[parent].ply() as u32 + u32::from(matches!(step, Step::Move(_) | Step::Pass));
        self.nodes.push(Node::new(parent, ply, step, fingerprint(position)));
        node
    }

    pub(super) fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0 as usize]
    }
}

/// A multiplicative hash of the occupied squares, which is far cheaper than a position's key.
fn fingerprint(position: &Position) -> u16 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let occupied = position.board().occupied().0;
    ((occupied ^ (occupied >> 32)).wrapping_mul(GOLDEN_RATIO) >> 48) as u16
}

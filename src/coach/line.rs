//! The way from a game's start to one of its positions, which is all that the coach needs of it.

use crate::game::{NodeId, Tree};
use crate::rules::{Played, Ply, Position};

/// Legal half-moves from a position. The way matters, because of repetition.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) start: Position,
    pub(crate) plies: Vec<Ply>,
}

impl Line {
    pub(crate) fn to(tree: &Tree, node: NodeId) -> Self {
        let ply =
            |node: NodeId| tree[node].played().map_or(Ply::Pass, |played| Ply::Move(played.mv));
        Self { start: tree.start().clone(), plies: tree.path(node).into_iter().map(ply).collect() }
    }

    /// The position after the first `count` half-moves.
    pub(crate) fn position_after(&self, count: usize) -> Position {
        let mut position = self.start.clone();
        for ply in &self.plies[..count] {
            ply.make(&mut position);
        }
        position
    }

    /// The move that led to the position after `count` half-moves.
    pub(super) fn played_before(&self, count: usize) -> Option<Played> {
        let last = count.checked_sub(1)?;
        self.plies.get(last)?.make(&mut self.position_after(last))
    }

    pub(crate) fn end(&self) -> Position {
        self.position_after(self.plies.len())
    }
}

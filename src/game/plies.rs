//! A game's main line by index, for the commands that count turns.

use super::{Game, NodeId};
use crate::rules::{Outcome, Played, Position, Termination};

impl Game {
    pub(crate) fn line(&self) -> Vec<Played> {
        self.tree.main_line().filter_map(|node| self.tree[node].played()).collect()
    }
    pub(crate) fn played(&self) -> Vec<Played> {
        self.line().into_iter().take(self.ply()).collect()
    }
    pub(crate) fn turn_at(&self, ply: usize) -> u64 {
        self.start().turn() + ply as u64
    }
    pub(crate) fn ply_of(&self, turn: u64) -> Option<usize> {
        self.tree.at_turn(turn).map(|node| self.tree[node].ply())
    }
    pub(crate) fn node_at(&self, step: usize) -> NodeId {
        self.tree.line_from(NodeId::ROOT).nth(step).unwrap_or(self.end())
    }
    pub(crate) fn position_at(&self, ply: usize) -> Position {
        self.tree.position_at(self.node_at(ply))
    }
    pub(crate) fn step(&self) -> usize {
        self.tree.ancestry(self.cursor().node).count() - 1
    }
    pub(crate) fn last_step(&self) -> usize {
        self.tree.line_from(NodeId::ROOT).count() - 1
    }
    pub(crate) fn declared(&self) -> Option<Outcome> {
        self.tree[self.end()].declared()
    }
    pub(crate) fn claim(&self) -> Option<Termination> {
        self.cursor().claim(&self.tree)
    }
}

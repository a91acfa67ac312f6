//! The way from the start of the game to the node that is being searched.

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Move, Position};

use super::ordering::{Context, arrival};
use crate::coach::engine::Query;
use crate::coach::mate::is_drawn_by_count;

struct Step {
    key: u64,
    /// Of the move that led here. `None` after a pass.
    arrival: Option<usize>,
}

pub(super) struct Path {
    /// Never empty.
    steps: Vec<Step>,
    root: usize,
}

impl Path {
    pub(super) fn to_root(query: &Query) -> Self {
        let mut position = query.start.clone();
        let mut steps = vec![Step { key: key(&position), arrival: None }];
        for &mv in &query.moves {
            let arrival = Some(arrival(position.turn(), mv));
            position.play_unchecked(mv);
            steps.push(Step { key: key(&position), arrival });
        }
        Self { steps, root: query.moves.len() }
    }

    /// Goes from `position` to `next`, by a move or a pass.
    pub(super) fn push(&mut self, position: &Chess, mv: Option<Move>, next: &Chess) {
        let current = Zobrist64(self.key());
        let updated =
            mv.and_then(|mv| position.update_zobrist_hash(current, mv, EnPassantMode::Legal));
        let key = updated.map_or_else(|| key(next), |updated| updated.0);
        self.steps.push(Step { key, arrival: mv.map(|mv| arrival(position.turn(), mv)) });
    }

    pub(super) fn pop(&mut self) {
        self.steps.pop();
    }

    /// The distance from the root.
    pub(super) fn ply(&self) -> usize {
        self.steps.len() - 1 - self.root
    }

    pub(super) fn key(&self) -> u64 {
        self.steps[self.steps.len() - 1].key
    }

    pub(super) fn context(&self, position: &Chess) -> Context {
        let back = |plies| self.steps[self.steps.len().checked_sub(plies)?].arrival;
        Context { side: position.turn(), earlier: [back(1), back(2)] }
    }

    pub(super) fn is_drawn(&self, position: &Chess) -> bool {
        let key = self.key();
        let reversible =
            self.steps.iter().enumerate().rev().take(position.halfmoves() as usize + 1);
        let repeats = reversible.skip(2).filter(|(_, step)| step.key == key);
        // Within the search one repeat is enough, since it can be repeated again.
        repeats.map(|(index, _)| if index >= self.root { 2 } else { 1 }).sum::<u32>() >= 2
            || (position.board().pawns().is_empty() && position.is_insufficient_material())
            || is_drawn_by_count(position)
    }
}

fn key(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

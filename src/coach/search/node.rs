//! One position in the search, and which of its moves deserve less attention or none.
//!
//! Margins are in centipawns, and depths in half-moves.

use shakmaty::{Chess, Move, Position};

use super::ordering::loses_more_than;
use super::table::MoveId;
use super::value::{Window, is_mate};
use crate::coach::material::gain;

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) position: &'a Chess,
    pub(super) depth: i32,
    pub(super) window: Window,
    pub(super) in_check: bool,
    /// The static evaluation.
    pub(super) estimate: i32,
    /// Whether that is higher than on the mover's last turn.
    pub(super) is_improving: bool,
    /// The best move of an earlier search.
    pub(super) likeliest: MoveId,
    /// A move to leave out, to see how good the others are.
    pub(super) excluded: MoveId,
}

impl Node<'_> {
    /// Whether an estimate may stand in for a search. With only pawns left it may not, since
    /// having to move can be the very thing that loses.
    pub(super) fn allows_estimate(&self) -> bool {
        let board = self.position.board();
        let has_pieces = (self.position.us() & !board.pawns() & !board.kings()).any();
        self.window.is_null() && !self.in_check && !is_mate(self.window.beta) && has_pieces
    }

    /// Reverse futility: whether the mover is too far ahead to be caught in the depth that is left.
    pub(super) fn is_far_ahead(&self) -> bool {
        let margin = 85 * self.depth - 55 * i32::from(self.is_improving);
        self.depth <= 7 && self.estimate - margin >= self.window.beta
    }

    /// How deep to look at whether the mover would still be ahead after passing.
    pub(super) fn null_move_depth(&self) -> Option<i32> {
        let lead = self.estimate - self.window.beta;
        (self.depth >= 3 && lead >= 0)
            .then(|| self.depth - 4 - self.depth / 4 - (lead / 200).min(2))
    }

    /// Whether so many moves have failed that the quiet ones that are left need no look.
    pub(super) fn has_tried_enough(&self, tried: i32) -> bool {
        let enough = (5 + self.depth * self.depth) * (2 + i32::from(self.is_improving)) / 3;
        self.window.is_null() && !self.in_check && tried > enough
    }

    /// Whether a move that gives no check loses too much, or gains too little, to be searched.
    pub(super) fn is_futile(&self, mv: Move) -> bool {
        if self.in_check || self.depth > 7 || !self.window.is_null() {
            false
        } else if gain(mv) > 0 {
            loses_more_than(self.position, mv, 100 * self.depth)
        } else {
            self.estimate + 80 + 85 * self.depth <= self.window.alpha
                || loses_more_than(self.position, mv, 50 * self.depth)
        }
    }

    /// Late move reduction: how much shallower the first look at a quiet move is.
    pub(super) fn reduction(&self, tried: i32, history: i32, gives_check: bool) -> i32 {
        if self.depth < 3 || tried < 2 {
            return 0;
        }
        let lateness = 0.8 + (self.depth as f32).ln() * (tried as f32).ln() / 2.3;
        let reduction = lateness as i32 + i32::from(!self.is_improving)
            - i32::from(!self.window.is_null())
            - i32::from(gives_check || self.in_check)
            - history / 8000;
        reduction.clamp(0, self.depth - 2)
    }
}

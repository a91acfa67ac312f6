//! A line as a row of moves, each with the positions around it.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position as _, Square};

use crate::coach::material::points_won;
use crate::notation::san::WrittenMove;
use crate::rules::{Name, Position, landing};

pub(super) struct Step {
    pub(super) written: WrittenMove,
    pub(super) before: Chess,
    pub(super) after: Chess,
    /// The position after the move, with its names.
    named: Position,
}

/// Where a piece stands, if it is on the board.
pub(crate) fn square_of(position: &Position, piece: Name) -> Option<Square> {
    position.pieces(Bitboard::FULL).find(|&(_, name)| name == piece).map(|(square, _)| square)
}

/// Plays the moves for as long as they are legal. There are no steps under king-capture rules.
pub(super) fn walk(start: &Position, moves: &[Move]) -> Vec<Step> {
    let mut position = start.clone();
    let mut steps = Vec::new();
    for &mv in moves {
        let Some(before) = position.chess().filter(|chess| chess.is_legal(mv)).cloned() else {
            break;
        };
        let written = WrittenMove::playing(&mut position, mv);
        let Some(after) = position.chess().cloned() else { break };
        steps.push(Step { written, before, after, named: position.clone() });
    }
    steps
}

impl Step {
    pub(super) fn mv(&self) -> Move {
        self.written.played.mv
    }

    pub(super) fn side(&self) -> Color {
        self.before.turn()
    }

    pub(super) fn piece(&self) -> Name {
        self.written.played.piece
    }

    pub(super) fn captured(&self) -> Option<Name> {
        self.written.played.captured
    }

    pub(super) fn from(&self) -> Square {
        self.written.played.from()
    }

    pub(super) fn to(&self) -> Square {
        landing(self.mv())
    }

    /// The board after the move.
    pub(super) fn board(&self) -> &Board {
        self.after.board()
    }

    /// The other side's pieces after the move.
    pub(super) fn enemies(&self) -> Bitboard {
        self.after.us()
    }

    /// The piece on a square after the move.
    pub(super) fn name_at(&self, square: Square) -> Option<Name> {
        self.named.name_at(square)
    }

    pub(super) fn names_on(&self, squares: Bitboard) -> Vec<Name> {
        self.named.names_on(squares)
    }

    /// A check, a capture or a promotion, which leaves the other side little choice.
    pub(super) fn is_forcing(&self) -> bool {
        points_won(self.mv()) > 0 || self.after.is_check()
    }

    /// Whether this move takes the piece that made the other.
    pub(super) fn takes_mover_of(&self, other: &Self) -> bool {
        self.captured() == Some(other.written.played.new_name())
    }
}

//! What a move brings about, by which a sentence may pick it out: `so that it attacks the queen`.

use shakmaty::{Bitboard, Board, Move, Role, Square, attacks};

use crate::rules::movement::{landing, origin};
use crate::rules::{Position, Termination};

#[derive(Clone, Copy, Debug)]
pub(super) enum Effect {
    Check,
    Checkmate,
    /// It stands in the way of a check.
    Block,
    /// The piece cannot be taken where it lands.
    Safety,
    /// It attacks or guards one of these squares, or takes what stands there.
    Attack(Bitboard),
    /// It pins or skewers one of the pieces on these squares.
    Pin(Bitboard),
    /// It ends nearer to these squares.
    Approach(Bitboard),
}

impl Effect {
    pub(super) fn follows(self, position: &Position, mv: Move) -> bool {
        let mut after = position.clone();
        after.play(mv);
        let (board, from, to) = (after.board(), origin(mv), landing(mv));
        match self {
            Self::Check => after.checkers().any(),
            Self::Checkmate => {
                after.ending().is_some_and(|end| end.termination == Termination::Checkmate)
            }
            Self::Block => !mv.is_capture() && mv.role() != Role::King,
            Self::Safety => after.attackers(to, after.mover()).is_empty(),
            Self::Attack(targets) => {
                board.attacks_from(to).with(to).intersects(targets.without(from))
            }
            Self::Pin(targets) => {
                (board.attacks_from(to) & targets).into_iter().any(|front| pins(board, to, front))
            }
            Self::Approach(goals) => {
                let distance =
                    |square: Square| goals.into_iter().map(|goal| square.distance(goal)).min();
                distance(to) < distance(from)
            }
        }
    }
}

/// Whether the piece on `from` would attack another of the same side if the one on `front` moved.
fn pins(board: &Board, from: Square, front: Square) -> bool {
    board.piece_at(from).is_some_and(|piece| {
        let through = attacks::attacks(from, piece, board.occupied().without(front));
        (through & !board.attacks_from(from)).intersects(board.by_color(!piece.color))
    })
}

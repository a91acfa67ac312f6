//! Castling, and each reason that it is refused.

use shakmaty::{Bitboard, CastlingSide, File, Move, Position as _, Role, Square, attacks};

use super::castling_rights::Loss;
use super::refusal::Stage;
use super::{Position, Refusal, Rules, movement};

impl Position {
    /// The castling that is meant by moving the piece on `from` to `to`, if any.
    pub(super) fn castling_meant(&self, from: Square, to: Square) -> Option<CastlingSide> {
        let (chess, colour) = (self.chess()?, self.mover());
        let on_back_rank = from.rank() == colour.backrank() && to.rank() == from.rank();
        if !on_back_rank || !chess.our(Role::King).contains(from) {
            return None;
        }
        let landing = CastlingSide::ALL.into_iter().find(|side| side.king_to(colour) == to);
        if self.rules() != Rules::Chess960 {
            return landing.filter(|_| from.file() == File::E);
        }
        let towards = CastlingSide::from_queen_side(to < from);
        let right = chess.castles().rook(colour, towards);
        if right == Some(to) {
            Some(towards)
        } else if from.distance(to) < 2 {
            None
        } else {
            landing.or((right.is_none() && chess.our(Role::Rook).contains(to)).then_some(towards))
        }
    }

    pub(super) fn castle(&self, side: CastlingSide) -> Result<Move, Refusal> {
        let legal = self.chess().and_then(|chess| chess.castling_moves(side).first().copied());
        legal.ok_or_else(|| self.castling_reason(side).unwrap_or(Refusal::Unreadable))
    }

    /// Why the mover cannot castle on `side`, or `None` if they can.
    pub(super) fn castling_reason(&self, side: CastlingSide) -> Option<Refusal> {
        let Some(chess) = self.chess() else {
            return Some(Refusal::CastlingLost { side, loss: Loss::NotInTheseRules });
        };
        let (colour, board) = (self.mover(), self.board());
        let Some(rook) = chess.castles().rook(colour, side) else {
            let loss = self.lost_rights.cause(colour, side);
            return Some(Refusal::CastlingLost { side, loss });
        };
        let (king, landing) = (board.king_of(colour)?, side.king_to(colour));
        let in_the_way = chess.castles().path(colour, side) & board.occupied();
        if let Some(square) = movement::nearest(king, in_the_way) {
            return self.name_at(square).map(Refusal::Blocked);
        }
        let lifted = board.occupied().without(king);
        let castled = lifted.without(rook).with(side.rook_to(colour));
        let attacked = |stage: Stage, square: Square, occupied: Bitboard| {
            let attackers = self.names_on(board.attacks_to(square, !colour, occupied));
            (!attackers.is_empty()).then_some(Refusal::CastlingAttacked {
                stage,
                square,
                attackers,
            })
        };
        let mut passed = attacks::between(king, landing).into_iter();
        attacked(Stage::Start, king, lifted)
            .or_else(|| passed.find_map(|square| attacked(Stage::Passing, square, lifted)))
            .or_else(|| attacked(Stage::Landing, landing, castled))
    }
}

//! Perfect play with a king and a queen or rook against a lone king.
//!
//! The table is worked out backwards from checkmate. For each place of the two attacking pieces
//! it holds a set of squares for the lone king, so a whole set is handled in one step.

use shakmaty::{Bitboard, Chess, Color, File, Move, Piece, Position, Role, Square, attacks};

/// By the squares of the attacking king and of its piece.
type Layer = [[Bitboard; 64]; 64];

pub(super) struct BasicMate {
    attacker: Color,
    /// Layer `n` has where the lone king, with the move, is mated in at most `n` moves.
    lost: Vec<Layer>,
}

impl BasicMate {
    /// `None` unless the mover has only a queen or a rook, against a lone king.
    pub(super) fn of(position: &Chess) -> Option<Self> {
        let board = position.board();
        let piece = board.piece_at((board.occupied() ^ board.kings()).single_square()?)?;
        if piece.color != position.turn() || !matches!(piece.role, Role::Queen | Role::Rook) {
            return None;
        }
        let mut lost = vec![extend(&[[Bitboard::EMPTY; 64]; 64], piece)];
        while let Some(next) = lost.last().map(|last| extend(last, piece))
            && lost.last() != Some(&next)
        {
            lost.push(next);
        }
        Some(Self { attacker: piece.color, lost })
    }

    /// The quickest way to mate, or for the lone king the longest defence.
    pub(super) fn best_move(&self, position: &Chess) -> Option<Move> {
        let length = |mv: &Move| self.moves_to_mate(&after(position, *mv)).unwrap_or(usize::MAX);
        let moves = position.legal_moves().into_iter();
        if position.turn() == self.attacker {
            moves.min_by_key(length)
        } else {
            moves.max_by_key(length)
        }
    }

    /// `None` if the lone king can draw.
    pub(super) fn moves_to_mate(&self, position: &Chess) -> Option<usize> {
        if position.turn() == self.attacker {
            return Some(1 + self.moves_to_mate(&after(position, self.best_move(position)?))?);
        }
        let board = position.board();
        let (king, lone) = (board.king_of(self.attacker)?, board.king_of(!self.attacker)?);
        let piece = (board.occupied() ^ board.kings()).first()?;
        self.lost.iter().position(|layer| layer[king as usize][piece as usize].contains(lone))
    }
}

impl std::fmt::Debug for BasicMate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("BasicMate").field("attacker", &self.attacker).finish_non_exhaustive()
    }
}

/// The layer in which the attacker has one more move than in `lost`.
fn extend(lost: &Layer, piece: Piece) -> Layer {
    let squares = |king: Square, at: Square| {
        let (checks, near_king) =
            (attacks::attacks(at, piece, king.into()), attacks::king_attacks(king));
        let mut won = Bitboard::EMPTY;
        for to in near_king.without(at) {
            won |= lost[to as usize][at as usize];
        }
        for to in checks.without(king) {
            won |= lost[king as usize][to as usize];
        }
        let safe = !(checks | near_king).with(king);
        // Taking the piece is a way out too.
        let escapes = safe & !won.without(at);
        let is_no_stalemate = neighbours(safe) | checks;
        is_no_stalemate & !neighbours(escapes) & !near_king.with(king).with(at)
    };
    Square::ALL.map(|king| {
        Square::ALL.map(|at| if king == at { Bitboard::EMPTY } else { squares(king, at) })
    })
}

/// The squares from which a king can step onto one of `squares`.
fn neighbours(squares: Bitboard) -> Bitboard {
    let beside = squares.without(File::H).shift(1) | squares.without(File::A).shift(-1);
    beside | (beside | squares).shift(8) | (beside | squares).shift(-8)
}

fn after(position: &Chess, mv: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

#[cfg(test)]
mod tests {
    use shakmaty::CastlingMode;
    use shakmaty::fen::Fen;

    use super::*;

    fn position(fen: &str) -> Chess {
        fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()
    }

    #[test]
    fn the_longest_mates_take_ten_moves_with_a_queen_and_sixteen_with_a_rook() {
        for (fen, longest) in [("8/8/8/4k3/8/8/8/3QK3 w", 10), ("3rk3/8/8/8/4K3/8/8/8 b", 16)] {
            assert_eq!(BasicMate::of(&position(fen)).unwrap().lost.len() - 1, longest, "{fen}");
        }
    }

    #[test]
    fn best_play_mates_in_as_many_moves_as_the_table_says() {
        let mut position = position("8/8/8/4k3/8/8/8/R3K3 w");
        let table = BasicMate::of(&position).unwrap();
        for _ in 0..2 * table.moves_to_mate(&position).unwrap() - 1 {
            position.play_unchecked(table.best_move(&position).unwrap());
        }
        assert!(position.is_checkmate());
    }
}

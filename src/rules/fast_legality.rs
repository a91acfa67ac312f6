//! Settles the commonest questions without listing moves, which is most of the cost of a turn.
//!
//! Each answer is either certain or withheld. Whatever is withheld goes to shakmaty.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square, attacks};

/// The move, if it is a plain one that exactly one of `pieces` can make with no risk to its king.
pub(super) fn obvious_move(
    chess: &Chess,
    role: Role,
    pieces: Bitboard,
    to: Square,
) -> Option<Move> {
    let (board, colour) = (chess.board(), chess.turn());
    let capture = board.role_at(to);
    let origins = match role {
        Role::King => attacks::king_attacks(to),
        Role::Pawn if Bitboard::BACKRANKS.contains(to) || chess.maybe_ep_square() == Some(to) => {
            return None;
        }
        Role::Pawn if capture.is_some() => attacks::pawn_attacks(!colour, to),
        Role::Pawn => {
            let back = colour.fold_wb(-8, 8);
            let behind = Bitboard::from(to).shift(back);
            let home = colour.relative_rank(shakmaty::Rank::Second);
            behind | ((behind & !board.occupied()).shift(back) & home)
        }
        _ => attacks::attacks(to, role.of(colour), board.occupied()),
    };
    let from = (pieces & origins).single_square().filter(|_| !chess.us().contains(to))?;
    let occupied = board.occupied().without(from).with(to);
    let king = if role == Role::King { to } else { board.king_of(colour)? };
    let is_safe = !is_attacked(board, king, colour, occupied, chess.them().without(to));
    is_safe.then_some(Move::Normal { role, from, capture, to, promotion: None })
}

/// It looks along the lines of the few sliders that aim at `king`, because the tables of all their
/// attacks are too large to stay in the cache.
fn is_attacked(
    board: &Board,
    king: Square,
    colour: Color,
    occupied: Bitboard,
    enemies: Bitboard,
) -> bool {
    let steppers: Bitboard = (attacks::knight_attacks(king) & board.knights())
        | (attacks::king_attacks(king) & board.kings())
        | (attacks::pawn_attacks(colour, king) & board.pawns());
    let sliders: Bitboard = (attacks::rook_attacks(king, Bitboard::EMPTY)
        & board.rooks_and_queens())
        | (attacks::bishop_attacks(king, Bitboard::EMPTY) & board.bishops_and_queens());
    let has_clear_line = |slider: Square| (attacks::between(king, slider) & occupied).is_empty();
    (steppers & enemies).any() || (sliders & enemies).into_iter().any(has_clear_line)
}

/// Whether some piece can certainly move. Out of check, a piece that
/// its king cannot see is not pinned.
pub(super) fn has_obvious_move(chess: &Chess) -> bool {
    let (board, colour) = (chess.board(), chess.turn());
    let Some(king) = board.king_of(colour).filter(|_| !chess.is_check()) else { return false };
    let free = chess.us().without(king) & !attacks::queen_attacks(king, board.occupied());
    let pawn_steps = (free & board.pawns()).shift(colour.fold_wb(8, -8));
    let can_move = |from: Square| (board.attacks_from(from) & !chess.us()).any();
    (pawn_steps & !board.occupied()).any() || (free & !board.pawns()).into_iter().any(can_move)
}

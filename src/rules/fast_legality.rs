//! Settles the commonest questions without listing moves, which is most of the cost of a turn.
//!
//! Each answer is either certain or withheld. Whatever is withheld goes to shakmaty.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square, attacks};

/// The move, if it is a plain one that exactly one of `pieces` can make with no risk to its king.
#[inline]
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
        Role::Knight => attacks::knight_attacks(to),
        _ => sliders_reaching(board, to, pieces, board.occupied()),
    };
    let from = (pieces & origins).single_square().filter(|_| !chess.us().contains(to))?;
    let occupied = board.occupied().without(from).with(to);
    let king = if role == Role::King { to } else { board.king_of(colour)? };
    let is_safe = attackers(board, king, colour, occupied, chess.them().without(to)).is_empty();
    is_safe.then_some(Move::Normal { role, from, capture, to, promotion: None })
}

fn attackers(
    board: &Board,
    king: Square,
    colour: Color,
    occupied: Bitboard,
    enemies: Bitboard,
) -> Bitboard {
    let steppers = (attacks::knight_attacks(king) & board.knights())
        | (attacks::king_attacks(king) & board.kings())
        | (attacks::pawn_attacks(colour, king) & board.pawns());
    (steppers & enemies) | sliders_reaching(board, king, enemies, occupied)
}

/// It looks along the lines of the few `pieces` that aim at `target`, because the tables of all
/// their attacks are too large to stay in the cache.
#[inline]
fn sliders_reaching(
    board: &Board,
    target: Square,
    pieces: Bitboard,
    occupied: Bitboard,
) -> Bitboard {
    let aiming = (attacks::rook_attacks(target, Bitboard::EMPTY) & board.rooks_and_queens())
        | (attacks::bishop_attacks(target, Bitboard::EMPTY) & board.bishops_and_queens());
    let has_clear_line =
        |&slider: &Square| (attacks::between(target, slider) & occupied).is_empty();
    (aiming & pieces).into_iter().filter(has_clear_line).collect()
}

pub(super) fn checkers(chess: &Chess) -> Bitboard {
    let (board, colour) = (chess.board(), chess.turn());
    let checkers_of = |king: Square| attackers(board, king, colour, board.occupied(), chess.them());
    board.king_of(colour).map_or(Bitboard::EMPTY, checkers_of)
}

/// Whether a pawn can step forward, or the king aside.
pub(super) fn has_obvious_move(chess: &Chess) -> bool {
    let (board, colour) = (chess.board(), chess.turn());
    let Some(king) = board.king_of(colour) else { return false };
    let is_safe = |from: Bitboard, to: Square, king: Square| {
        let occupied = (board.occupied() & !from).with(to);
        attackers(board, king, colour, occupied, chess.them().without(to)).is_empty()
    };
    let forward = colour.fold_wb(8, -8);
    let pawn_steps = chess.our(Role::Pawn).shift(forward) & !board.occupied();
    let king_steps = attacks::king_attacks(king) & !chess.us();
    pawn_steps.first().is_some_and(|to| is_safe(Bitboard::from(to).shift(-forward), to, king))
        || king_steps.into_iter().any(|to| is_safe(king.into(), to, to))
}

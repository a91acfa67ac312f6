//! Facts about a position that are proved by trying every move, not estimated.

use shakmaty::{Chess, Move, Position, Role};

/// How many captures in a row are followed.
const LONGEST_EXCHANGE: u32 = 8;

/// In centipawns. A knight and a bishop are equal, so that trading them wins nothing.
pub(super) fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight | Role::Bishop => 300,
        Role::Rook => 500,
        Role::Queen => 900,
        Role::King => 10_000,
    }
}

/// The material that a move takes or makes at once.
pub(super) fn gain(mv: Move) -> i32 {
    mv.capture().map_or(0, worth) + mv.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

pub(super) fn after(position: &Chess, mv: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

/// Whether `mv` forces mate within `moves` moves, itself included.
pub(super) fn mates_with(position: &Chess, mv: Move, moves: u32) -> bool {
    let next = after(position, mv);
    if moves <= 1 {
        return next.is_checkmate();
    }
    let replies = next.legal_moves();
    let fails = |&reply: &Move| mating_move(&after(&next, reply), moves - 1).is_some();
    if replies.is_empty() { next.is_check() } else { replies.iter().all(fails) }
}

pub(super) fn mating_move(position: &Chess, moves: u32) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| mates_with(position, mv, moves))
}

/// Whether a capture keeps all that it takes: no run of captures wins any of it back, and it
/// allows neither mate in one nor stalemate.
pub(super) fn wins_outright(position: &Chess, capture: Move) -> bool {
    let next = after(position, capture);
    let answerable = can_gain(&next, 1, LONGEST_EXCHANGE) || mating_move(&next, 1).is_some();
    !answerable && !next.is_stalemate()
}

/// Whether the mover can come out at least `wanted` ahead by captures alone.
fn can_gain(position: &Chess, wanted: i32, depth: u32) -> bool {
    let succeeds = |&mv: &Move| {
        gain(mv) >= wanted && !can_gain(&after(position, mv), gain(mv) - wanted + 1, depth - 1)
    };
    wanted <= 0 || (depth > 0 && position.legal_moves().iter().any(succeeds))
}

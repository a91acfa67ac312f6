//! Proves that a side can never mate, by visiting every position that can still arise.

use std::collections::HashSet;

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, Color, EnPassantMode, Position};

/// How many positions with locked pawns are visited before giving up. A bishop on each side of a
/// wall needs about 200,000.
const BUDGET: u32 = 400_000;
/// What any other position counts for. Only a short forced line can be dead without a wall, so an
/// ordinary position is given up at once.
const OPEN_POSITION_COST: u32 = 1000;
/// No fewer pairs of pawns keep the kings apart.
const SHORTEST_WALL: usize = 3;

/// Whether no series of legal moves lets `side` mate. `false` also if that could not be proved.
pub(super) fn cannot_mate(start: &Chess, side: Color) -> bool {
    let mut budget = BUDGET;
    let mut seen = HashSet::new();
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        if position.has_insufficient_material(side) {
            continue;
        }
        let moves = position.legal_moves();
        if moves.is_empty() && position.is_check() && position.turn() != side {
            return false;
        }
        for mv in moves {
            let mut next = position.clone();
            next.play_unchecked(mv);
            if seen.insert(next.zobrist_hash::<Zobrist64>(EnPassantMode::Legal)) {
                let cost = if may_have_wall(&next) { 1 } else { OPEN_POSITION_COST };
                let Some(rest) = budget.checked_sub(cost) else { return false };
                budget = rest;
                waiting.push(next);
            }
        }
    }
    true
}

fn may_have_wall(position: &Chess) -> bool {
    let pawns = |colour: Color| position.board().by_piece(colour.pawn());
    (pawns(Color::White).shift(8) & pawns(Color::Black)).count() >= SHORTEST_WALL
}

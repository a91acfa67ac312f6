//! Counting material, and a quick test for tactics that spares Stockfish most positions.

use shakmaty::{Bitboard, Chess, Move, Position, Role};

/// The quick test gets this many nodes for one move ahead, and more for more.
const NODES_PER_MOVE: u32 = 120;

pub fn points(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

/// The points that a move takes or makes at once.
pub fn points_won(mv: Move) -> i32 {
    mv.capture().map_or(0, points) + mv.promotion().map_or(0, |role| points(role) - 1)
}

/// The points that the first mover is up after some moves.
pub fn balance(line: &[Move]) -> i32 {
    line.iter().rev().fold(0, |later, &mv| points_won(mv) - later)
}

/// The mover's lead in points.
pub fn lead(position: &Chess) -> i32 {
    let total = |pieces: Bitboard| -> i32 {
        pieces.into_iter().filter_map(|at| position.board().role_at(at)).map(points).sum()
    };
    total(position.us()) - total(position.them())
}

pub fn after(position: &Chess, mv: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

/// A move that seems to mate or to win `wanted` points within `longest` moves and the captures
/// that follow, and how many moves that takes.
pub fn tactic(position: &Chess, wanted: i32, longest: u32) -> Option<(Move, u32)> {
    let mut search = Search { nodes: NODES_PER_MOVE * longest * longest };
    (1..=longest).find_map(|moves| {
        let works =
            |&mv: &Move| !search.holds(&after(position, mv), wanted - points_won(mv), moves - 1);
        Some((position.legal_moves().into_iter().find(works)?, moves))
    })
}

struct Search {
    /// When none are left, the defender is taken to hold.
    nodes: u32,
}

impl Search {
    /// Whether checks and captures mate or win `wanted` points.
    fn wins(&mut self, position: &Chess, wanted: i32, moves: u32) -> bool {
        if wanted <= 0 {
            return true;
        }
        self.nodes = self.nodes.saturating_sub(1);
        position.legal_moves().into_iter().any(|mv| {
            let won = points_won(mv);
            let is_tried =
                won >= wanted || (moves > 0 && (won > 0 || after(position, mv).is_check()));
            is_tried && !self.holds(&after(position, mv), wanted - won, moves.saturating_sub(1))
        })
    }

    /// Whether the defender has a move after which the attacker falls short.
    fn holds(&mut self, position: &Chess, wanted: i32, moves: u32) -> bool {
        if self.nodes == 0 || (moves == 0 && wanted > 0) {
            return !position.is_checkmate();
        }
        let mut replies = position.legal_moves();
        replies.sort_unstable_by_key(|&mv| -points_won(mv));
        (replies.is_empty() && !position.is_check())
            || replies
                .iter()
                .any(|&mv| !self.wins(&after(position, mv), wanted + points_won(mv), moves))
    }
}

//! Counting material, and what captures would do to the count.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square};

use crate::rules::movement;
pub(super) use crate::rules::points;

/// How many captures in a row are followed.
const LONGEST_EXCHANGE: u32 = 6;
/// A crowded board has too many orders of capture to try them all.
const MOST_NODES: u32 = 3000;

/// The points that a move takes or makes at once.
pub(super) fn points_won(mv: Move) -> i32 {
    mv.capture().map_or(0, points) + mv.promotion().map_or(0, |role| points(role) - 1)
}

/// The points that the first mover is up after some moves.
pub(super) fn balance(line: impl IntoIterator<Item = Move>) -> i32 {
    let mut balance = 0;
    for (ply, mv) in line.into_iter().enumerate() {
        balance += if ply % 2 == 0 { points_won(mv) } else { -points_won(mv) };
    }
    balance
}

/// The points of the piece on a square.
pub(super) fn points_on(board: &Board, square: Square) -> i32 {
    board.role_at(square).map_or(0, points)
}

/// The mover's lead in points.
pub(super) fn lead(position: &Chess) -> i32 {
    let total = |pieces: Bitboard| -> i32 {
        pieces.into_iter().map(|square| points_on(position.board(), square)).sum()
    };
    total(position.us()) - total(position.them())
}

/// In centipawns.
pub(super) fn worth(role: Role) -> i32 {
    100 * points(role)
}

/// The centipawns that a move takes or makes at once.
pub(super) fn gain(mv: Move) -> i32 {
    100 * points_won(mv)
}

pub(super) fn after(position: &Chess, mv: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

/// Whether the piece on `square` has a friend that looks at it.
pub(super) fn is_defended(board: &Board, square: Square) -> bool {
    board
        .color_at(square)
        .is_some_and(|side| board.attacks_to(square, side, board.occupied()).any())
}

/// The points that the mover can win by captures alone, anywhere on the board. `None` if there
/// are too many to try.
pub(super) fn takings(position: &Chess) -> Option<i32> {
    let mut nodes = MOST_NODES;
    best_captures(position, 0, i32::from(i16::MAX), LONGEST_EXCHANGE, &mut nodes)
}

/// Alpha-beta over captures, in which either side may stop.
fn best_captures(
    position: &Chess,
    alpha: i32,
    beta: i32,
    depth: u32,
    nodes: &mut u32,
) -> Option<i32> {
    *nodes = nodes.checked_sub(1)?;
    let mut best = alpha.max(0);
    if depth == 0 || best >= beta {
        return Some(best);
    }
    let mut captures = position.capture_moves();
    captures.sort_unstable_by_key(|&mv| (-points_won(mv), mv.role()));
    for mv in captures {
        let won = points_won(mv);
        if won <= best || best >= beta {
            break;
        }
        let next = after(position, mv);
        best = best.max(won - best_captures(&next, won - beta, won - best, depth - 1, nodes)?);
    }
    Some(best)
}

/// The enemy pieces that would come out ahead by taking on `square`, after every recapture
/// there. It does not matter whose move it is.
pub(super) fn winning_attackers(position: &Chess, square: Square) -> Bitboard {
    let board = position.board();
    let Some(owner) = board.color_at(square) else { return Bitboard::EMPTY };
    if board.kings().contains(square) {
        return Bitboard::EMPTY;
    }
    let exchange = Exchange { square, checkers: position.checkers() };
    let mut attackers = Bitboard::EMPTY;
    for (from, taken) in exchange.captures(board, !owner) {
        attackers.set(from, exchange.profit(board, &taken, !owner) > 0);
    }
    attackers
}

/// The pieces of `side` that can be won where they stand.
pub(super) fn en_prise(position: &Chess, side: Color) -> Bitboard {
    let pieces = position.board().by_color(side);
    pieces.into_iter().filter(|&at| winning_attackers(position, at).any()).collect()
}

/// Captures and recaptures on one square, by pieces that are free to make them.
#[derive(Clone, Copy)]
struct Exchange {
    square: Square,
    /// A check that already stands is a threat of its own, and is left out of the reckoning.
    checkers: Bitboard,
}

impl Exchange {
    /// Each piece of `side` that can legally take on the square, and the board afterwards.
    fn captures(self, board: &Board, side: Color) -> impl Iterator<Item = (Square, Board)> {
        let attackers = board.attacks_to(self.square, side, board.occupied());
        attackers.into_iter().filter_map(move |from| {
            let mut taken = board.clone();
            movement::slide(&mut taken, from, self.square);
            let excused =
                if board.kings().contains(from) { Bitboard::EMPTY } else { self.checkers };
            let checks = taken.attacks_to(taken.king_of(side)?, !side, taken.occupied());
            (checks & !excused).is_empty().then_some((from, taken))
        })
    }

    /// What `side` gains by the capture that led from `board` to `taken`, if the cheapest piece
    /// always retakes and either side may stop.
    fn profit(self, board: &Board, taken: &Board, side: Color) -> i32 {
        let cheapest = self.captures(taken, !side).min_by_key(|(from, _)| taken.role_at(*from));
        let loss = match cheapest {
            Some((_, retaken)) => self.profit(taken, &retaken, !side).max(0),
            None => 0,
        };
        points_on(board, self.square) - loss
    }
}

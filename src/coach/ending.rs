//! Why the player to move has no legal move, at checkmate or stalemate.

use shakmaty::{Bitboard, Board, Color, Position as _, Square, attacks};

use crate::rules::{Position, movement};

#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub(crate) position: Position,
    pub(crate) king: Square,
    /// Empty at stalemate.
    pub(crate) checkers: Bitboard,
    /// Each enemy piece that keeps the king from a neighbouring square, and those squares.
    pub(crate) guards: Vec<(Square, Bitboard)>,
    /// The squares next to the king on which its own pieces stand.
    pub(crate) own_neighbours: Bitboard,
    /// The pieces that would have a move that helps, if they were not pinned.
    pub(crate) pins: Vec<Pin>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pin {
    pub(crate) pinned: Square,
    pub(crate) pinner: Square,
    /// Where the pinned piece would like to go.
    pub(crate) to: Square,
}

impl Ending {
    /// `None` if there is a legal move.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let chess = position.chess().filter(|chess| chess.legal_moves().is_empty())?;
        let (board, side) = (chess.board(), chess.turn());
        let king = board.king_of(side)?;
        let neighbours = attacks::king_attacks(king);
        let checkers = chess.checkers();
        let remedies = match checkers.single_square() {
            Some(checker) => attacks::between(king, checker).with(checker),
            None if checkers.is_empty() => Bitboard::FULL,
            None => Bitboard::EMPTY,
        };
        let pin = |from: Square| find_pin(board, king, from, remedies);
        Some(Self {
            position: position.clone(),
            king,
            checkers,
            guards: guards(board, king, !side, neighbours & !chess.us()),
            own_neighbours: neighbours & chess.us(),
            pins: chess.us().without(king).into_iter().filter_map(pin).collect(),
        })
    }
}

/// Names as few guards as it can: each is the one that covers most of the squares that are left.
fn guards(
    board: &Board,
    king: Square,
    enemy: Color,
    mut open: Bitboard,
) -> Vec<(Square, Bitboard)> {
    // The king does not shield the squares behind it.
    let occupied = board.occupied().without(king);
    let mut guards = Vec::new();
    loop {
        let covered =
            |at: Square| Some((at, attacks::attacks(at, board.piece_at(at)?, occupied) & open));
        let candidates = board.by_color(enemy).into_iter().filter_map(covered);
        match candidates.max_by_key(|(_, squares)| squares.count()) {
            Some((at, squares)) if squares.any() => {
                open &= !squares;
                guards.push((at, squares));
            }
            _ => return guards,
        }
    }
}

fn find_pin(board: &Board, king: Square, pinned: Square, remedies: Bitboard) -> Option<Pin> {
    let piece = board.piece_at(pinned)?;
    let attackers = |occupied: Bitboard| board.attacks_to(king, !piece.color, occupied);
    let pinner =
        (attackers(board.occupied().without(pinned)) & !attackers(board.occupied())).first()?;
    let can_reach = |to: &Square| movement::step(board, piece, pinned, *to).is_ok();
    let to = remedies
        .without(pinned)
        .into_iter()
        .filter(can_reach)
        .max_by_key(|&to| board.role_at(to))?;
    Some(Pin { pinned, pinner, to })
}

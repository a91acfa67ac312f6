//! How pieces move when check is no concern: shape, then blockers.
//!
//! These are the first steps in finding why a move is refused, and the whole of the king-capture
//! rules.

use shakmaty::{Bitboard, Board, Move, Piece, Rank, Role, Square, attacks};

/// What stops a piece from going to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    SameSquare,
    WrongShape,
    Blocked(Square),
    NothingToCapture,
}

/// Where `piece` could go from `from` if every other piece stood just right.
pub(crate) fn shape(piece: Piece, from: Square) -> Bitboard {
    let attacks = attacks::attacks(from, piece, Bitboard::EMPTY);
    if piece.role != Role::Pawn {
        return attacks;
    }
    let steps = if from.rank() == piece.color.relative_rank(Rank::Second) { 2 } else { 1 };
    let ahead = (1..=steps).filter_map(|step| from.offset(step * piece.color.fold_wb(8, -8)));
    attacks | ahead.collect::<Bitboard>()
}

/// The plain move of `piece` from `from` to `to`, or the first thing that stops it.
pub(crate) fn step(
    board: &Board,
    piece: Piece,
    from: Square,
    to: Square,
) -> Result<Move, Obstacle> {
    if from == to {
        return Err(Obstacle::SameSquare);
    }
    if !shape(piece, from).contains(to) {
        return Err(Obstacle::WrongShape);
    }
    if let Some(blocker) = nearest(from, attacks::between(from, to) & board.occupied()) {
        return Err(Obstacle::Blocked(blocker));
    }
    let (pawn, straight) = (piece.role == Role::Pawn, from.file() == to.file());
    match board.piece_at(to) {
        Some(other) if other.color == piece.color || (pawn && straight) => {
            Err(Obstacle::Blocked(to))
        }
        None if pawn && !straight => Err(Obstacle::NothingToCapture),
        other => {
            let capture = other.map(|other| other.role);
            Ok(Move::Normal { role: piece.role, from, capture, to, promotion: None })
        }
    }
}

/// Every plain move of the piece on `from`.
pub(crate) fn steps(board: &Board, from: Square) -> impl Iterator<Item = Move> {
    board.piece_at(from).into_iter().flat_map(move |piece| {
        shape(piece, from).into_iter().filter_map(move |to| step(board, piece, from, to).ok())
    })
}

/// Moves whatever stands on `from` to `to`, replacing whatever stands there.
pub(crate) fn slide(board: &mut Board, from: Square, to: Square) {
    if let Some(piece) = board.remove_piece_at(from) {
        board.set_piece_at(to, piece);
    }
}

pub(crate) fn nearest(to: Square, squares: Bitboard) -> Option<Square> {
    squares.into_iter().min_by_key(|&square| to.distance(square))
}

/// Where the moving piece lands. For castling, `Move::to` is the rook's square instead.
pub(crate) fn landing(mv: Move) -> Square {
    match mv.castling_side() {
        Some(side) => Square::from_coords(side.king_to_file(), mv.to().rank()),
        None => mv.to(),
    }
}

/// The square to type for a move: where it lands, unless a plain king's move could go there too.
pub(crate) fn destination(mv: Move) -> Square {
    if origin(mv).distance(landing(mv)) > 1 { landing(mv) } else { mv.to() }
}

pub(crate) fn origin(mv: Move) -> Square {
    // Only the drops of other variants have no origin.
    mv.from().unwrap_or(mv.to())
}

//! The editor's tray of pieces, and the lines that a click in the editor stands for.

use shakmaty::{Board, Color, File, Piece, Rank, Role, Square};

use crate::rules::words;
use crate::view::board::{Diagram, Mark};

/// A board with one of each piece in its top left corner.
pub(crate) fn diagram(picked: Option<Piece>) -> Diagram {
    let mut board = Board::empty();
    for (colour, rank) in [(Color::White, Rank::Eighth), (Color::Black, Rank::Seventh)] {
        for (role, file) in Role::ALL.into_iter().rev().zip(File::ALL) {
            board.set_piece_at(Square::from_coords(file, rank), role.of(colour));
        }
    }
    let mut diagram = Diagram::unnamed(&board, Color::White);
    diagram.mark(picked.into_iter().flat_map(|piece| board.by_piece(piece)), Mark::Picked);
    diagram
}

/// Puts a piece on a square, or clears it. Words are read the same in any piece letters.
pub(crate) fn line(piece: Option<Piece>, square: Square) -> String {
    match piece {
        Some(Piece { color, role }) => format!("{color} {} {square}", words::kind(role)),
        None => format!("remove {square}"),
    }
}

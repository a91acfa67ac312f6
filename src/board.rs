//! Any arrangement of pieces, legal or not.
//!
//! ```
//! use hotseat::{Colour, Kind, board};
//!
//! let mut board = board::new_board();
//! board::place_piece(&mut board, "c3".parse()?, Colour::Black, Kind::Knight);
//! assert_eq!(board::piece(&board, "c3".parse()?), Some(Kind::Knight));
//! assert_eq!(board::count_pieces(&board, Colour::White), 0);
//! assert!(board::pretty(&board).contains("3  ·  ·  ♞"));
//! # Ok::<(), hotseat::ParseError>(())
//! ```

use shakmaty::{Color, File, Piece, Rank};

use crate::rules::{Colour, Kind, Square};

/// Sixty-four squares, each empty or holding a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub(crate) shakmaty::Board);

/// An empty board.
pub fn new_board() -> Board {
    Board(shakmaty::Board::empty())
}

/// The side of the piece on `square`.
pub fn colour(board: &Board, square: Square) -> Option<Colour> {
    board.0.color_at(square.0).map(Colour::of)
}

/// The kind of the piece on `square`.
pub fn piece(board: &Board, square: Square) -> Option<Kind> {
    board.0.role_at(square.0).map(Kind::of)
}

/// How many pieces one side has.
pub fn count_pieces(board: &Board, colour: Colour) -> usize {
    board.0.by_color(colour.inner()).count()
}

/// Puts a piece on `square`, replacing whatever stood there.
pub fn place_piece(board: &mut Board, square: Square, colour: Colour, kind: Kind) {
    board.0.set_piece_at(square.0, kind.inner().of(colour.inner()));
}

/// The board drawn with chess glyphs, with ranks and files on all four sides.
pub fn pretty(board: &Board) -> String {
    let cell = |square| format!(" {} ", board.0.piece_at(square).map_or('·', glyph));
    framed(Color::White, cell).join("\n")
}

pub(crate) fn glyph(piece: Piece) -> char {
    let white = ['♙', '♘', '♗', '♖', '♕', '♔'];
    let black = ['♟', '♞', '♝', '♜', '♛', '♚'];
    piece.color.fold_wb(white, black)[Kind::of(piece.role) as usize]
}

/// The ranks from top to bottom and the files from left to right, as `viewer` sees them.
pub(crate) fn seen_by(viewer: Color) -> ([Rank; 8], [File; 8]) {
    let ranks = Rank::ALL.map(|rank| viewer.fold_wb(rank.flip_vertical(), rank));
    (ranks, File::ALL.map(|file| viewer.fold_wb(file, file.flip_horizontal())))
}

/// The lines of a small board whose cells are three columns wide.
pub(crate) fn framed(viewer: Color, cell: impl Fn(shakmaty::Square) -> String) -> Vec<String> {
    let (ranks, files) = seen_by(viewer);
    let letters = format!(" {}", files.map(|file| format!("  {}", file.upper_char())).concat());
    let rows = ranks.map(|rank| {
        let cells = files.map(|file| cell(shakmaty::Square::from_coords(file, rank)));
        format!("{rank} {} {rank}", cells.concat())
    });
    [letters.clone()].into_iter().chain(rows).chain([letters]).collect()
}

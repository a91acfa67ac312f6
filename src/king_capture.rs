//! The simplified game, on a grid: no check, castling, en passant or promotion. Taking a king wins.
//!
//! A square is `(row, column)`, and row 0 is Black's back rank. A cell is `"wP"`, `"bK"` and so on,
//! or `""` when empty.
//!
//! ```
//! use hotseat::king_capture::{ChessGame, MoveResult};
//!
//! let mut game = ChessGame::new();
//! assert_eq!(game.make_move((6, 4), (4, 4)), MoveResult::Ok);
//! assert_eq!(game.board()[4][4], "wP");
//! assert_eq!(game.make_move((0, 0), (4, 0)).to_string(), "invalid");
//! assert_eq!(game.current_player().name(), "black");
//! ```

use std::fmt;

use shakmaty::{Board, Color, File, Piece, Rank, Role, Square};

use crate::rules::{Colour, Kind, movement};

/// A game under the simplified rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChessGame {
    board: Board,
    turn: Color,
    status: Status,
}

/// Whether the game has been won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Displays as `in progress`.
    InProgress,
    /// Displays as `white wins` or `black wins`.
    Won(Colour),
}

/// What came of an attempt to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveResult {
    /// The move was made. Displays as `ok`.
    Ok,
    /// Nothing changed. Displays as `invalid`.
    Invalid,
    /// The move took a king. Displays as `white wins` or `black wins`.
    Won(Colour),
}

/// A cell that is neither empty nor a piece.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {row}, column {column}: {cell:?} is not \"\" or a piece such as \"wP\" or \"bK\"")]
pub struct CellError {
    row: usize,
    column: usize,
    cell: String,
}

impl ChessGame {
    /// A game at the usual starting position.
    pub fn new() -> Self {
        Self { board: Board::new(), turn: Color::White, status: Status::InProgress }
    }

    /// A game from any arrangement of pieces, with White to move.
    ///
    /// # Errors
    ///
    /// The first cell that cannot be read.
    pub fn with_board(rows: [[&str; 8]; 8]) -> Result<Self, CellError> {
        let mut board = Board::empty();
        for square in Square::ALL.map(Square::flip_vertical) {
            let (row, column) = grid_place(square);
            let text = rows[row][column];
            let pieces =
                Color::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side)));
            match pieces.into_iter().find(|&piece| cell(piece) == text) {
                Some(piece) => board.set_piece_at(square, piece),
                None if text.is_empty() => {}
                None => return Err(CellError { row, column, cell: text.to_owned() }),
            }
        }
        Ok(Self { board, ..Self::new() })
    }

    /// Moves the current player's piece if it can move so. The winning move does not pass the turn.
    pub fn make_move(&mut self, from: (i32, i32), to: (i32, i32)) -> MoveResult {
        let Some((from, mv)) = self.legal(from, to) else { return MoveResult::Invalid };
        movement::slide(&mut self.board, from, mv.to());
        if mv.capture() == Some(Role::King) {
            self.status = Status::Won(self.current_player());
            return MoveResult::Won(self.current_player());
        }
        self.turn = !self.turn;
        MoveResult::Ok
    }

    /// A copy of the board.
    pub fn board(&self) -> [[&'static str; 8]; 8] {
        let mut rows = [[""; 8]; 8];
        for (square, piece) in &self.board {
            let (row, column) = grid_place(square);
            rows[row][column] = cell(piece);
        }
        rows
    }

    /// Whose turn it is, or who won.
    pub fn current_player(&self) -> Colour {
        Colour::of(self.turn)
    }

    /// Whether the game has been won.
    pub fn status(&self) -> Status {
        self.status
    }

    fn legal(&self, from: (i32, i32), to: (i32, i32)) -> Option<(Square, shakmaty::Move)> {
        let (from, to) = (square_at(from)?, square_at(to)?);
        let piece = self.board.piece_at(from).filter(|piece| piece.color == self.turn)?;
        let mv = movement::step(&self.board, piece, from, to).ok()?;
        (self.status == Status::InProgress).then_some((from, mv))
    }
}

impl Default for ChessGame {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InProgress => f.write_str("in progress"),
            Self::Won(winner) => write!(f, "{} wins", winner.name()),
        }
    }
}

impl fmt::Display for MoveResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ok => f.write_str("ok"),
            Self::Invalid => f.write_str("invalid"),
            Self::Won(winner) => Status::Won(winner).fmt(f),
        }
    }
}

fn square_at((row, column): (i32, i32)) -> Option<Square> {
    let rank = Rank::try_from(row).ok()?.flip_vertical();
    Some(Square::from_coords(File::try_from(column).ok()?, rank))
}

fn grid_place(square: Square) -> (usize, usize) {
    (square.rank().flip_vertical().into(), square.file().into())
}

fn cell(piece: Piece) -> &'static str {
    let white = ["wP", "wN", "wB", "wR", "wQ", "wK"];
    let black = ["bP", "bN", "bB", "bR", "bQ", "bK"];
    piece.color.fold_wb(white, black)[Kind::of(piece.role) as usize]
}

//! The starting position, and printing a position.
//!
//! ```
//! use hotseat::{Colour, board, chess};
//!
//! let (board, turn) = chess::new_game();
//! assert_eq!((board::count_pieces(&board, turn), turn), (16, Colour::White));
//! chess::print_game_state(&board, turn);
//! ```

use crate::board::{self, Board};
use crate::rules::{Colour, words};

/// The starting position, and the side that moves first.
pub fn new_game() -> (Board, Colour) {
    (Board(shakmaty::Board::new()), Colour::White)
}

/// Prints whose turn it is, then the board, to standard output.
pub fn print_game_state(board: &Board, turn: Colour) {
    println!("it is {}'s turn\n{}", words::side(turn.inner()), board::pretty(board));
}

//! Text to a [`Game`](crate::Game) and back: typed moves, FEN and PGN.
//!
//! ```
//! use hotseat::{Rules, notation};
//!
//! let mut game = notation::read_fen("4k3/P7/8/8/8/8/8/4K3 w", Rules::Standard)?;
//! let promotion = notation::read_move(&game, "PA A8 queen")?;
//! assert_eq!(notation::write_move(&game, promotion)?, "a8=Q+");
//! game.play(promotion)?;
//!
//! let copy = notation::read_pgn(notation::write_pgn(&game).as_bytes())?;
//! assert_eq!(notation::write_fen(&copy), "Q3k3/8/8/8/8/8/8/4K3 b - - 0 1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod date;
pub(crate) mod fen;
mod interface;
pub(crate) mod letters;
pub(crate) mod moves;
pub(crate) mod odds;
pub(crate) mod piece_list;
pub(crate) mod san;
pub(crate) mod spelling;
pub(crate) mod time;

pub use interface::{
    FenError, Games, PgnError, read_fen, read_games, read_move, read_pgn, write_fen, write_move,
    write_pgn,
};

//! Text to a [`Game`] and back: typed moves, FEN and PGN.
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

mod code_page;
pub(crate) mod date;
pub(crate) mod decode;
pub(crate) mod fen;
pub(crate) mod letters;
pub(crate) mod lines;
pub(crate) mod moves;
pub(crate) mod odds;
pub(crate) mod san;
pub(crate) mod spelling;
pub(crate) mod time;
pub(crate) mod typography;

use std::io::Read;
use std::time::{Instant, SystemTime};

use crate::game::{Game, Move, MoveError, Record};
use crate::pgn;
use crate::rules::Rules;

/// Why a text is not a position.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct FenError(fen::Error);

/// Why a text is not a game. A fault in the text displays with its line number.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct PgnError(pgn::ReadError);

/// Reads a move as a player would type it: `kG F3`, `Nf3`, `g1f3`, `castling long`.
///
/// # Errors
///
/// The first reason that the text is not a legal move in `game`.
pub fn read_move(game: &Game, text: &str) -> Result<Move, MoveError> {
    let text = typography::printable(text);
    let legal = game.ensure_ongoing().and_then(|()| moves::read(game.position(), &text));
    legal.map(Move::of).map_err(MoveError)
}

/// Writes a move that is about to be played in standard algebraic notation.
///
/// # Errors
///
/// The first reason that the move is not legal in `game`.
pub fn write_move(game: &Game, mv: Move) -> Result<String, MoveError> {
    Ok(san::san(game.position(), game.verify(mv)?).to_string())
}

/// Starts a game from a position in FEN. Harmless slips are mended, and castling rights that the
/// pieces do not support are dropped.
///
/// # Errors
///
/// The fault in the text, or why no game can start from that position.
pub fn read_fen(text: &str, rules: Rules) -> Result<Game, FenError> {
    fen::read(text, rules).map(|read| Game::starting_from(read.position)).map_err(FenError)
}

/// The position in FEN, with an en passant square only if that capture is legal.
pub fn write_fen(game: &Game) -> String {
    fen::write(game.position())
}

/// Reads the moves of the first game of a PGN text, in any usual encoding.
///
/// # Errors
///
/// The source cannot be read, holds no game, or has a fault in its first game.
pub fn read_pgn(source: impl Read) -> Result<Game, PgnError> {
    let loaded =
        pgn::Reader::new(source, None).game(1).and_then(pgn::Loaded::sound).map_err(PgnError)?;
    Ok(loaded.record.into_game())
}

/// The game in PGN export form. Moves that were taken back and not replaced are written too, with
/// a tag that tells [`read_pgn`] where the game stands.
pub fn write_pgn(game: &Game) -> String {
    pgn::write(&Record::new(game.clone(), SystemTime::now()), Instant::now())
}

//! What users of the library can read and write. It alone here stands above `pgn`.

use std::fmt;
use std::io::Read;
use std::time::{Instant, SystemTime};

use super::{fen, moves, san};
use crate::game::{Game, Move, MoveError, Record};
use crate::pgn;
use crate::rules::Rules;
use crate::text::typography;

/// Why a text is not a position.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct FenError(fen::Error);

/// Why a text is not a game. A fault in the text displays with its line number.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct PgnError(pgn::ReadError);

impl PgnError {
    /// The line on which a fault in the text is, counting from 1.
    ///
    /// ```
    /// let error = hotseat::notation::read_pgn("1. e4 e5\n2. Ke3".as_bytes()).unwrap_err();
    /// assert_eq!(error.line(), Some(2));
    /// ```
    pub fn line(&self) -> Option<u64> {
        if let pgn::ReadError::Game(fault) = &self.0 { Some(fault.line) } else { None }
    }
}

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

/// Reads the first game of a PGN text, in any usual encoding.
///
/// # Errors
///
/// The source cannot be read, holds no game, or has a fault in its first game.
pub fn read_pgn(source: impl Read) -> Result<Game, PgnError> {
    let loaded = pgn::GameReader::new(source, None)
        .game(1)
        .and_then(pgn::Loaded::sound)
        .map_err(PgnError)?;
    Ok(loaded.record.into_game())
}

/// Reads every game of a PGN stream, holding one at a time. A game with a fault is an error, and
/// the next game follows it. An error of the source is the last item.
///
/// ```
/// let pgn = r#"[White "Ann"] 1. e4 e5 *  [White "Ben"] 1. e5 *  [White "Cem"] 1. d4 *"#;
/// let sound: Vec<_> = hotseat::notation::read_games(pgn.as_bytes()).flatten().collect();
/// assert!(sound.iter().map(|game| game.tag("White")).eq([Some("Ann"), Some("Cem")]));
/// ```
pub fn read_games<R: Read>(source: R) -> Games<R> {
    Games(Some(pgn::GameReader::new(source, None)))
}

/// The games of a PGN stream. [`read_games`] makes it.
pub struct Games<R>(Option<pgn::GameReader<R>>);

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Game, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.0.as_mut()?.next_game().transpose()?;
        self.0.take_if(|_| next.is_err());
        let loaded = next.map_err(Into::into).and_then(pgn::Loaded::sound);
        Some(loaded.map(|loaded| loaded.record.into_game()).map_err(PgnError))
    }
}

impl<R> fmt::Debug for Games<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Games").finish_non_exhaustive()
    }
}

/// The game in PGN export form. Moves that were taken back and not replaced are written too, with
/// a tag that tells [`read_pgn`] where the game stands.
pub fn write_pgn(game: &Game) -> String {
    pgn::write(&Record::new(game.clone(), SystemTime::now()), Instant::now())
}

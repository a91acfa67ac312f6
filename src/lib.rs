//! Chess with named pieces, where every refused move is explained.
//!
//! [`Game`] holds the rules and the history, and [`notation`] turns text into moves and games and
//! back. [`board`], [`chess`] and [`king_capture`] are small fronts on the same core.
//!
//! ```
//! use hotseat::{Game, notation};
//!
//! let mut game = Game::new();
//! game.play(notation::read_move(&game, "kG F3")?)?;
//! assert_eq!(game.name_at("f3".parse()?).as_deref(), Some("W-kG"));
//!
//! let refused = notation::read_move(&game, "Bd6").unwrap_err();
//! assert_eq!(refused.to_string(), "Attempted move is not possible!\nBlocked by B-PE!");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
pub mod board;
pub mod chess;
mod cli;
mod coach;
mod game;
pub mod king_capture;
pub mod notation;
mod pgn;
mod plain_words;
mod repl;
mod rules;
mod view;

#[doc(hidden)]
pub use cli::run_program;
pub use game::{Game, Move, MoveError};
pub use rules::{Colour, Kind, Outcome, ParseError, Rules, Square, Termination};

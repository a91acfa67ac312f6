//! Chess with named pieces, where every refused move is explained.
//!
//! [`Game`] holds the rules and the history, and [`notation`] turns text into moves and games and
//! back. [`board`], [`chess`] and [`king_capture`] are small fronts on the same core.
//!
//! This program plays some lines as a person might type them, and prints the game as PGN:
//!
//! ```
//! use std::error::Error;
//!
//! use hotseat::{Game, Termination, board, notation};
//!
//! fn main() -> Result<(), Box<dyn Error>> {
//!     let mut game = Game::new();
//!     for line in ["PF F3", "Bc5", "e5", "g2g4", "queen h4"] {
//!         match notation::read_move(&game, line) {
//!             Ok(mv) => game.play(mv)?,
//!             // Bc5: Attempted move is not possible! Blocked by B-PE!
//!             Err(refusal) => println!("{line}: {refusal}"),
//!         }
//!     }
//!     println!("{}", board::pretty(&game.board()));
//!
//!     let outcome = game.outcome().ok_or("the game goes on")?;
//!     assert_eq!(outcome.termination(), Termination::Checkmate);
//!     assert!(notation::write_pgn(&game).contains("1. f3 e5 2. g4 Qh4# 0-1"));
//!     Ok(())
//! }
//! ```
//!
//! # Features
//!
//! The default feature `cli` builds the `hotseat` program. A library user does not need it:
//!
//! ```toml
//! hotseat-chess = { version = "0.1", default-features = false }
//! ```

// The layers below the program have parts that only it uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod board;
mod catalogue;
pub mod chess;
mod game;
pub mod king_capture;
pub mod notation;
mod pgn;
mod rules;
mod text;

#[cfg(feature = "cli")]
mod archive;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod coach;
#[cfg(feature = "cli")]
mod plain_words;
#[cfg(feature = "cli")]
mod repl;
#[cfg(all(any(test, fuzzing), feature = "cli"))]
pub mod testing;
#[cfg(feature = "cli")]
mod training;
#[cfg(feature = "cli")]
mod view;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_program;
pub use game::{Game, Move, MoveError};
pub use rules::{Colour, Kind, Outcome, ParseError, Rules, Square, Termination};

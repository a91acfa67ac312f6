//! Portable Game Notation, read as people really save it and written in export form.
//!
//! ```text
//! bytes ─► split ─► the text of a game ─► judge ─► replay ─► summary, or a record ─► write
//!                                           │         ▲
//!                                           └─────────┘ again with repairs, if that fails
//! ```
//!
//! Loading differs from checking only in that the replay keeps what it goes through.

mod comment;
mod error;
mod game_text;
mod judge;
mod lex;
pub(crate) mod own_tags;
pub(crate) mod parallel;
mod reader;
mod repair;
mod replay;
mod score_sheet;
mod split;
#[cfg(test)]
mod tests;
mod warning;
mod write;

pub(crate) use comment::without_braces;
pub(crate) use error::{GameError, ReadError};
pub(crate) use game_text::GameText;
pub(crate) use judge::{check, search};
pub(crate) use lex::nag;
pub(crate) use lex::tag_shapes::starts_with_tag;
pub(crate) use reader::{GameReader, Listing, Loaded};
pub(crate) use replay::search::Found;
pub(crate) use replay::summary::Summary;
pub(crate) use score_sheet::{ScoreSheet, SheetNotes};
pub(crate) use warning::Warning;
pub(crate) use write::{export_tags, write, write_with_tags};

/// The most bytes of text in one game.
pub(crate) const LARGEST_GAME: usize = 16 << 20;
const DEEPEST_VARIATION: usize = 256;

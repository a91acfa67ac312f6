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
pub(crate) use judge::check;
pub(crate) use lex::nag;
pub(crate) use lex::tag_shapes::starts_with_tag;
pub(crate) use reader::{GameReader, GameReader as Reader, Listing, Loaded};
pub(crate) use replay::summary::Summary;
pub(crate) use score_sheet::ScoreSheet;
pub(crate) use warning::{Warning, Warning as Remark};
pub(crate) use write::{export_tags, write, write_with_tags};

/// The most bytes of text in one game.
pub(crate) const LARGEST_GAME: usize = 16 << 20;
const DEEPEST_VARIATION: usize = 256;

//! Portable Game Notation, read as people really save it and written in export form.
//!
//! Reading is a pipeline: bytes are decoded, [`split`] into the texts of games, cut into tokens by
//! the [`lexer`], and played through by [`replay`]. The [`judge`] tries again with repairs if that
//! fails. Loading differs from checking only in that a [`builder`] keeps what is replayed.

mod boundary;
mod builder;
mod comment;
mod fast_path;
mod fault;
mod game_text;
mod header;
mod judge;
mod lexer;
mod line;
mod line_stack;
mod marks;
mod movetext;
pub(crate) mod nag;
pub(crate) mod own_tags;
mod phrase;
mod reader;
mod remark;
mod repair;
mod replay;
mod result;
mod score_sheet;
mod shapes;
mod split;
mod tag_shapes;
mod tags;
#[cfg(test)]
mod tests;
mod unread;
mod verdict;
mod window;
mod word;
mod writer;

pub(crate) use comment::without_braces;
pub(crate) use fault::{Fault, ReadError};
pub(crate) use game_text::GameText;
pub(crate) use judge::check;
pub(crate) use reader::{Listing, Loaded, Reader};
pub(crate) use remark::Remark;
pub(crate) use score_sheet::ScoreSheet;
pub(crate) use tag_shapes::starts_with_tag;
pub(crate) use verdict::Verdict;
pub(crate) use writer::{export_tags, write};

/// The most bytes of text in one game.
pub(crate) const LARGEST_GAME: usize = 16 << 20;
const DEEPEST_VARIATION: usize = 256;

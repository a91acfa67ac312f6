//! Portable Game Notation, read as people really save it and written in export form.

mod fast_path;
mod fault;
mod gather;
mod header;
mod lexer;
mod movetext;
mod nag;
mod notes;
pub(crate) mod own_tags;
mod phrase;
mod reader;
mod scan;
mod score_sheet;
mod shapes;
mod tag_shapes;
mod tags;
mod writer;

pub(crate) use fault::{ReadError, Remark};
pub(crate) use reader::{Loaded, Reader};
pub(crate) use scan::Scan;
pub(crate) use score_sheet::ScoreSheet;
pub(crate) use tag_shapes::starts_with_tag;
pub(crate) use writer::{export_tags, write};

/// The most bytes of text in one game.
pub(crate) const LARGEST_GAME: usize = 16 << 20;
const DEEPEST_VARIATION: usize = 256;

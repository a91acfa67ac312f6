//! Portable Game Notation, read as people really save it and written in export form.

mod fast_path;
mod fault;
mod gather;
mod header;
mod lexer;
mod nag;
mod notes;
mod phrase;
mod reader;
mod record;
mod scan;
mod score_sheet;
mod shapes;
mod tag_shapes;
mod tags;
mod writer;

pub(crate) use fault::{ReadError, Remark};
pub(crate) use header::Computer;
pub(crate) use reader::{Loaded, Reader};
pub(crate) use record::{Annotation, Record};
pub(crate) use scan::Scan;
pub(crate) use score_sheet::ScoreSheet;
pub(crate) use tag_shapes::starts_with_tag;

/// The most bytes of text in one game.
pub(crate) const LARGEST_GAME: usize = 16 << 20;
const DEEPEST_VARIATION: usize = 256;

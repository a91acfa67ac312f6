//! Portable Game Notation, read as people really save it and written in export form.

mod fault;
mod gather;
mod header;
mod lexer;
mod marks;
mod notes;
mod phrase;
mod reader;
mod record;
mod scan;
mod shapes;
mod sheet;
mod skim;
mod tag_shapes;
mod tags;
mod writer;

pub(crate) use fault::{ReadError, Remark};
pub(crate) use header::StandIn;
pub(crate) use reader::{Loaded, Reader};
pub(crate) use record::{Annotation, Record};
pub(crate) use scan::Scan;
pub(crate) use sheet::Sheet;
pub(crate) use tag_shapes::starts_with_tag;

/// The most bytes of text in one game.
pub(crate) const LARGEST_GAME: usize = 16 << 20;
const DEEPEST_VARIATION: usize = 256;

//! Replies as words, boards and JSON.

mod announce;
mod boards;
mod coaching;
mod figures;
pub(crate) mod json;
mod lists;
mod page;
mod palette;
mod panel;
mod screen;
mod span;
mod spoken;
pub(crate) mod text;
mod tiles;
mod wrap;

pub(crate) use announce::{clock_face, flag_fall};
pub(crate) use coaching::annotation;
pub(crate) use page::transcribe;
pub(crate) use screen::{Screen, Window};

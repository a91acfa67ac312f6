//! Replies as words, boards and JSON.

mod announce;
mod boards;
mod coaching;
pub(crate) mod json;
mod lists;
mod page;
mod palette;
mod panel;
mod spoken;
pub(crate) mod text;

pub(crate) use announce::{clock_face, flag_fall};
pub(crate) use page::{Screen, Window, transcribe};

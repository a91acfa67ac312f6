//! Replies as words, boards and JSON.

mod announce;
mod boards;
mod coach_json;
mod coaching;
mod graph;
pub(crate) mod json;
mod lists;
mod page;
mod palette;
mod panel;
mod reasons;
mod screen;
mod span;
mod spoken;
pub(crate) mod text;
mod wrap;

pub(crate) use announce::{clock_face, flag_fall};
pub(crate) use coaching::annotation;
pub(crate) use page::transcribe;
pub(crate) use screen::{Screen, Window};

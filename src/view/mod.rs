//! Replies as words, boards and JSON.

mod announce;
mod boards;
pub(crate) mod check;
mod clocks;
mod coaching;
pub(crate) mod game_list;
mod help;
mod figures;
mod coach_json;
mod coaching;
mod graph;
pub(crate) mod json;
mod lists;
mod matches;
mod notices;
mod page;
mod palette;
mod panel;
mod problems;
mod prompt;
mod reasons;
mod screen;
mod span;
mod spoken;
mod start;
mod study;
pub(crate) mod text;
mod tiles;
mod wrap;

pub(crate) use coaching::annotation;
pub(crate) use page::{Medium, transcribe};
pub(crate) use prompt::Prompt;
pub(crate) use screen::{Screen, Window, report};

//! Replies as words, boards and JSON.

mod announce;
mod boards;
pub(crate) mod check;
mod clocks;
mod coach_json;
mod coaching;
mod exercises;
mod figures;
pub(crate) mod game_list;
mod graph;
mod help;
pub(crate) mod json;
mod lists;
mod matches;
mod notices;
mod page;
mod palette;
mod panel;
mod picture;
mod problems;
mod prompt;
mod reasons;
mod rules;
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

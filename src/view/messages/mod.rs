//! Chooses the messages that word each answer, refusal and notice.

pub(crate) mod announce;
pub(crate) mod check;
pub(crate) mod clocks;
pub(crate) mod coaching;
pub(crate) mod collections;
mod direct;
pub(crate) mod editor;
pub(crate) mod exercises;
pub(crate) mod game_list;
pub(crate) mod help;
mod learning;
pub(crate) mod lists;
pub(crate) mod matches;
pub(crate) mod notices;
pub(crate) mod problems;
pub(crate) mod rules;
pub(crate) mod settings;
pub(crate) mod start;
pub(crate) mod study;
pub(crate) mod text;
pub(crate) mod voice;

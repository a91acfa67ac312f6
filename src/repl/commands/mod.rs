//! The table of commands, and a file of handlers for each family of them.

pub(crate) mod clocks;
pub(crate) mod coaching;
pub(crate) mod collections;
pub(crate) mod command;
pub(crate) mod computer;
pub(crate) mod draws;
pub(crate) mod editor;
pub(crate) mod exercises;
pub(crate) mod games;
pub(crate) mod learning;
pub(crate) mod listing;
pub(crate) mod looking;
pub(crate) mod manual;
pub(crate) mod matches;
pub(crate) mod mistakes;
pub(crate) mod odds;
pub(crate) mod paste;
pub(crate) mod play;
pub(crate) mod puzzles;
pub(crate) mod registry;
pub(crate) mod score_sheet;
pub(crate) mod settings;
pub(crate) mod study;
pub(crate) mod tagging;
pub(crate) mod warn;
pub(crate) mod why;

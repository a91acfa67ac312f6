//! Puts boards and text together for a pipe or a window.

pub(crate) mod graph;
pub(crate) mod page;
pub(crate) mod panel;
pub(crate) mod prompt;
pub(crate) mod screen;
pub(crate) mod transcript;
pub(crate) mod wrap;

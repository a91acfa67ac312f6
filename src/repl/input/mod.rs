//! Decides what a typed line asks for, and what to offer when it asks for nothing that works.

pub(crate) mod complete;
pub(crate) mod line;
pub(crate) mod mentioned;
pub(crate) mod pointing;
pub(crate) mod questions;
pub(crate) mod refusing;
pub(crate) mod sentence;
pub(crate) mod suggest;
pub(crate) mod typed_move;

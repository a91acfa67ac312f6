//! Draws a position in each style.

pub(crate) mod boards;
pub(crate) mod figures;
pub(crate) mod palette;
pub(crate) mod picture;
pub(crate) mod spoken;
pub(crate) mod tiles;

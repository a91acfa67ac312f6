//! Draws a board.
//!
//! ```text
//! Diagram ──── Design::draw ───► Drawing ─┬─► lines, for the dialogue and a pipe
//! (pieces and marks)             (cells)  └─► the screen, which finds the square that was clicked
//! ```

mod boxes;
mod design;
mod diagram;
mod drawing;
mod figures;
mod highlights;
mod palette;
pub(crate) mod spoken;
mod tiles;

pub(crate) use design::{Capabilities, Design};
pub(crate) use diagram::{Diagram, Mark};
pub(crate) use drawing::{Cell, without_emoji};
pub(crate) use highlights::Highlights;
pub(crate) use palette::FRAME;
pub(crate) use tiles::solid_glyph;

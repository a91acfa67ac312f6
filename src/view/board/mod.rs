//! Draws a board.
//!
//! ```text
//! Diagram ──── Design::draw ───► Drawing ─┬─► lines, for the dialogue and a pipe
//! (pieces and marks)             (cells)  └─► the screen, which finds the square that was clicked
//! ```

mod boxes;
mod design;
#[allow(dead_code)]
mod diagram;
#[allow(dead_code)]
mod drawing;
mod figures;
#[allow(dead_code)]
mod highlights;
mod palette;
pub(crate) mod spoken;
mod tiles;

pub(crate) use design::{Capabilities, Design};
pub(crate) use diagram::{Diagram, Mark};
pub(crate) use drawing::without_emoji;
#[allow(unused_imports)]
pub(crate) use highlights::Highlights;

//! The board's colours, from the 256-colour palette.
//!
//! Every painted cell sets both its ink and its ground, so the terminal's own theme plays no part.

use colored::Colorize;
use shakmaty::Color;

/// What a square has to show besides its piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Plain,
    LastMove,
    Destination,
    Check,
}

pub(crate) const DARK_INK: u8 = 16;
pub(crate) const DOT_INK: u8 = 18;
const LIGHT_INK: u8 = 231;
const FRAME: u8 = 59;

/// The colour of a side's pieces, and of the lettering on them.
pub(crate) fn inks(side: Color) -> (u8, u8) {
    side.fold_wb((LIGHT_INK, DARK_INK), (DARK_INK, LIGHT_INK))
}

/// Every ground is a middle tone, so that solid pieces of both sides stand out on it.
pub(crate) fn ground(mark: Mark, light_square: bool) -> u8 {
    let (light, dark) = match mark {
        Mark::Plain => (108, 65),
        Mark::LastMove => (172, 136),
        Mark::Destination => (74, 68),
        Mark::Check => (167, 167),
    };
    if light_square { light } else { dark }
}

pub(crate) fn paint(text: &str, ink: u8, ground: u8) -> String {
    text.ansi_color(ink).on_ansi_color(ground).to_string()
}

/// Paints the border, which keeps the pieces at the edge from melting into the terminal's ground.
pub(crate) fn frame(text: &str) -> String {
    paint(text, LIGHT_INK, FRAME)
}

/// Tells the sides apart by more than colour, where a name goes without its `W-` or `B-`.
pub(crate) fn underline_white(text: String, side: Color) -> String {
    if side.is_white() { text.underline().to_string() } else { text }
}

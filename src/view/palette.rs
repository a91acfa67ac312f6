//! The board's colours, from the 256-colour palette.
//!
//! Every painted cell sets both its ink and its ground, so the terminal's own theme plays no part.

use colored::Colorize;

/// What a square has to show besides its piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Plain,
    LastMove,
    Destination,
    Check,
}

pub(super) const DARK_INK: u8 = 16;
pub(super) const LIGHT_INK: u8 = 231;

pub(super) fn ground(mark: Mark, light_square: bool) -> u8 {
    let (light, dark) = match mark {
        Mark::Plain => (223, 137),
        Mark::LastMove => (186, 143),
        Mark::Destination => (117, 74),
        Mark::Check => (203, 203),
    };
    if light_square { light } else { dark }
}

pub(super) fn paint(text: &str, ink: u8, ground: u8) -> String {
    text.ansi_color(ink).on_ansi_color(ground).to_string()
}

//! The board's colours, from the 256-colour palette.
//!
//! Every painted cell sets both its ink and its ground, so the terminal's own theme plays no part.
//! Every ground is a middle tone, so that solid pieces of both sides stand out on it.

use shakmaty::{Color, Square};

use super::diagram::{Diagram, Mark};
use super::drawing::Paint;
use crate::repl::Theme;

pub(super) const DARK_INK: u8 = 16;
const LIGHT_INK: u8 = 231;

/// The border keeps the pieces at the edge from melting into the terminal's ground.
pub(crate) const FRAME: Paint = Paint::new(LIGHT_INK, 59);

pub(super) fn ink(side: Color) -> u8 {
    side.fold_wb(LIGHT_INK, DARK_INK)
}

/// A little quieter than the piece that it names.
pub(super) fn name_ink(side: Color) -> u8 {
    side.fold_wb(254, 235)
}

/// Lettering on a tag in the side's own colour, which stands out on any square.
pub(super) fn tag(side: Color) -> Paint {
    Paint::new(ink(!side), ink(side))
}

pub(super) fn ground(theme: Theme, diagram: &Diagram, square: Square) -> u8 {
    let (light, dark) = grounds(theme, diagram.mark_at(square));
    if square.is_light() { light } else { dark }
}

/// Of a light and a dark square.
fn grounds(theme: Theme, mark: Option<Mark>) -> (u8, u8) {
    match (mark, theme) {
        (None, Theme::Green) => (108, 65),
        (None, Theme::Brown) => (137, 95),
        (None, Theme::Blue) => (67, 60),
        (None, Theme::Contrast) => (245, 241),
        (Some(Mark::LastMove), Theme::Brown) => (106, 100),
        (Some(Mark::LastMove), _) => (172, 136),
        (Some(Mark::Check | Mark::Harmful), _) => (167, 167),
        (Some(Mark::Mentioned), _) => (140, 97),
        (Some(Mark::Advised), Theme::Green) => (33, 33),
        (Some(Mark::Advised), _) => (34, 34),
        (Some(Mark::Destination), Theme::Blue) => (72, 29),
        (Some(Mark::Destination), _) => (74, 68),
        (Some(Mark::Picked), Theme::Blue) => (35, 35),
        (Some(Mark::Picked), _) => (32, 32),
        (Some(Mark::Cursor), _) => (170, 170),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG defines it.
    fn luminance(index: u8) -> f64 {
        let level = |place: u8| match index {
            232.. => 8 + 10 * (index - 232),
            _ => [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)],
        };
        let linear = |place| ((f64::from(level(place)) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(36) + 0.7152 * linear(6) + 0.0722 * linear(1)
    }

    #[test]
    fn both_sides_stand_out_on_every_square_of_every_theme() {
        use Mark::*;
        let marks = [LastMove, Check, Mentioned, Harmful, Advised, Destination, Picked, Cursor];
        for theme in Theme::NAMES.map(|name| Theme::named(name).unwrap()) {
            for mark in marks.map(Some).into_iter().chain([None]) {
                for ground in <[u8; 2]>::from(grounds(theme, mark)) {
                    let tone = luminance(ground) + 0.05;
                    let contrast = (1.05 / tone).min(tone / 0.05);
                    let least = if (theme, mark) == (Theme::Contrast, None) { 3.4 } else { 2.3 };
                    assert!(contrast > least, "{theme:?} {mark:?}: {contrast}");
                }
            }
        }
    }
}

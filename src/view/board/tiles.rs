//! A square with a picture of its piece: a glyph, or a figure in block characters.

use shakmaty::{Color, Piece, Role};

use super::design::{Capabilities, Pen};
use super::drawing::Paint;
use super::figures;
use super::palette::{self, DARK_INK};
use crate::board;

/// The ink of the dot on an empty destination.
const DOT_INK: u8 = 18;

pub(super) fn glyph(pen: &mut Pen<'_>) {
    let Capabilities { coloured, unicode } = pen.design.capabilities;
    let dark = pen.ink(DARK_INK);
    let Some(piece) = pen.diagram.piece_at(pen.square) else {
        let blank = if coloured { " " } else { "·" };
        return pen.write((1, 0), if pen.is_destination() { "*" } else { blank }, dark);
    };
    let text = match (coloured, unicode) {
        (false, _) => board::glyph(piece).to_string(),
        (true, true) => solid_glyph(piece.role),
        (true, false) => pen.diagram.label(pen.square),
    };
    pen.write((0, 0), if pen.is_destination() { "*" } else { "" }, dark);
    let paint = pen.ink(palette::ink(piece.color)).map(|paint| underline_white(paint, piece));
    pen.write((usize::from(text.chars().count() < 3), 0), &text, paint);
}

pub(super) fn glyph_and_name(pen: &mut Pen<'_>) {
    let (dark, bottom) = (pen.ink(DARK_INK), pen.design.square.1 - 1);
    let Some(piece) = pen.diagram.piece_at(pen.square) else {
        return pen.write((2, 1), if pen.is_destination() { "**" } else { "" }, dark);
    };
    let ink = pen.ink(palette::ink(piece.color));
    // On the screen's narrow squares, a tag would outshout the glyph.
    let lettering = match pen.design.is_for_screen {
        true => pen.ink(palette::name_ink(piece.color)),
        false => Some(underline_white(palette::tag(piece.color), piece)),
    };
    pen.write((2, bottom - 1), &solid_glyph(piece.role), ink);
    pen.write((1, bottom), if pen.is_destination() { "*" } else { "" }, dark);
    pen.write((2, bottom), &pen.diagram.label(pen.square), lettering);
}

pub(super) fn figure(pen: &mut Pen<'_>) {
    let (width, height) = pen.design.square;
    let piece = pen.diagram.piece_at(pen.square);
    let (rows, ink) = match piece {
        Some(piece) => (figures::piece(piece.role, height), palette::ink(piece.color)),
        None if pen.is_destination() => (figures::dot(height), DOT_INK),
        None => return,
    };
    for (y, row) in rows.iter().enumerate() {
        pen.write((0, y), row, pen.ink(ink));
    }
    let Some(piece) = piece else { return };
    pen.write((0, 0), &pen.diagram.label(pen.square), pen.ink(palette::name_ink(piece.color)));
    if pen.is_destination() {
        pen.write((width - 1, 0), "*", pen.ink(DOT_INK));
    }
}

/// Black's glyph, for either side to ink in its own colour: the outlines are too faint. Some fonts
/// draw it two columns wide, so a blank must follow it.
pub(crate) fn solid_glyph(role: Role) -> String {
    board::glyph(role.of(Color::Black)).to_string()
}

/// Tells the sides apart by more than colour, where a name goes without its `W-` or `B-`.
fn underline_white(paint: Paint, piece: Piece) -> Paint {
    Paint { underlined: piece.color.is_white(), ..paint }
}

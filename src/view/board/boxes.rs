//! A square as a name in an ASCII box.

use super::design::Pen;
use super::diagram::Mark;
use super::palette::{self, DARK_INK};

pub(super) fn name(pen: &mut Pen<'_>, is_last_of_row: bool) {
    let (width, height) = pen.design.square;
    // In colour the squares are the grid. Its lines stay, unseen, so that a copy is a whole board.
    let (rule, dark) = (pen.ink(pen.ground()), pen.ink(DARK_INK));
    for y in 0..height {
        pen.write((0, y), "|", rule);
        if is_last_of_row {
            pen.write((width, y), "|", rule);
        }
    }
    pen.write((1, height - 1), &"_".repeat(width - 1), rule);
    if let Some(mark) = pen.diagram.mark_at(pen.square).filter(|_| pen.design.is_for_screen) {
        pen.write((2, height - 1), &sign(mark).repeat(4), dark);
    }
    let y = height - 2;
    let Some(piece) = pen.diagram.piece_at(pen.square) else {
        return pen.write((3, y), if pen.is_destination() { "**" } else { "" }, dark);
    };
    let name = format!("{}-{}", piece.color.fold_wb('W', 'B'), pen.diagram.label(pen.square));
    pen.write((1, y), if pen.is_destination() { "*" } else { "" }, dark);
    pen.write((2.min(width - name.len()), y), &name, dark.and(Some(palette::tag(piece.color))));
}

fn sign(mark: Mark) -> &'static str {
    match mark {
        Mark::LastMove => ".",
        Mark::Check | Mark::Harmful => "!",
        Mark::Mentioned => "?",
        Mark::Advised => "+",
        Mark::Destination => "*",
        Mark::Picked => "#",
        Mark::Cursor => "^",
    }
}

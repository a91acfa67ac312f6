//! Draws a position in each style.

use shakmaty::{Bitboard, Color, Square};

use super::palette::{DARK_INK, LIGHT_INK, Mark, ground, paint};
use super::spoken;
use crate::board::{framed, glyph, seen_by};
use crate::game::{Played, Position, landing};
use crate::repl::Style;

pub(super) struct Picture<'a> {
    pub(super) position: &'a Position,
    pub(super) viewer: Color,
    pub(super) last_move: Option<Played>,
    pub(super) destinations: Bitboard,
    pub(super) coloured: bool,
}

/// The columns and lines that a drawn style takes.
pub(super) fn size(style: Style) -> (usize, usize) {
    match style {
        Style::Auto | Style::Boxed => (58, 26),
        Style::Short => (58, 18),
        Style::Glyphs | Style::Words => (28, 10),
    }
}

impl Picture<'_> {
    pub(super) fn lines(&self, style: Style) -> Vec<String> {
        match style {
            Style::Auto | Style::Boxed => self.boxed(true),
            Style::Short => self.boxed(false),
            Style::Glyphs => framed(self.viewer, |square| self.glyph_cell(square)),
            Style::Words => spoken::position(self.position),
        }
    }

    fn boxed(&self, tall: bool) -> Vec<String> {
        let (ranks, files) = seen_by(self.viewer);
        // In colour the squares themselves are the grid.
        let mut lines =
            vec![if self.coloured { String::new() } else { format!(" {}", " ______".repeat(8)) }];
        for rank in ranks {
            let row = |label: char, cell: &dyn Fn(&mut String, Square)| {
                let mut line = String::with_capacity(size(Style::Boxed).0);
                line.push(label);
                files.iter().for_each(|&file| cell(&mut line, Square::from_coords(file, rank)));
                line.extend((!self.coloured).then_some('|'));
                line
            };
            if tall {
                lines.push(row(' ', &|line, square| self.grid(line, square, "|      ")));
            }
            lines.push(row(rank.char(), &|line, square| self.name_cell(line, square)));
            lines.push(row(' ', &|line, square| self.grid(line, square, "|______")));
        }
        let letters = files.map(|file| file.upper_char().to_string());
        lines.push(format!("    {}", letters.join("      ")));
        lines
    }

    fn grid(&self, line: &mut String, square: Square, text: &str) {
        if self.coloured {
            line.push_str(&self.on_square(square, &" ".repeat(text.len())));
        } else {
            line.push_str(text);
        }
    }

    fn name_cell(&self, line: &mut String, square: Square) {
        let (name, reachable) = (self.position.name_at(square), self.destinations.contains(square));
        let Some(name) = name else {
            let text = if reachable { "  **  " } else { "      " };
            return match self.coloured {
                true => line.push_str(&self.on_square(square, &format!(" {text}"))),
                false => line.extend(["|", text]),
            };
        };
        let (lead, label) = (if reachable { "*" } else { " " }, name.to_string());
        if self.coloured {
            // A tag in the side's own colour stands out on either square.
            let (ink, tag) = name.colour.fold_wb((DARK_INK, LIGHT_INK), (LIGHT_INK, DARK_INK));
            let label = paint(&format!("{label:^5}"), ink, tag);
            line.extend([self.on_square(square, lead), label, self.on_square(square, " ")]);
        } else {
            line.extend(["|", lead, &label, &"     "[label.len()..]]);
        }
    }

    fn glyph_cell(&self, square: Square) -> String {
        let piece = self.position.board().piece_at(square).map(glyph);
        let text = match (piece, self.destinations.contains(square)) {
            (Some(piece), true) => format!("*{piece} "),
            (Some(piece), false) => format!(" {piece} "),
            (None, true) => " * ".to_owned(),
            (None, false) => if self.coloured { "   " } else { " · " }.to_owned(),
        };
        if self.coloured { self.on_square(square, &text) } else { text }
    }

    fn on_square(&self, square: Square, text: &str) -> String {
        paint(text, DARK_INK, ground(self.mark(square), square.is_light()))
    }

    fn mark(&self, square: Square) -> Mark {
        let position = self.position;
        if self.destinations.contains(square) {
            Mark::Destination
        } else if position.board().king_of(position.mover()) == Some(square)
            && position.checkers().any()
        {
            Mark::Check
        } else if self
            .last_move
            .is_some_and(|last| last.from() == square || landing(last.mv) == square)
        {
            Mark::LastMove
        } else {
            Mark::Plain
        }
    }
}

//! Draws a position in each style.

use shakmaty::Square;

use super::palette::{DARK_INK, inks, paint, underline_white};
use super::picture::Picture;
use super::tiles::{self, Tile};
use super::{figures, spoken};
use crate::board::{framed, glyph, seen_by};
use crate::repl::Style;

const CELL_WIDTH: usize = 7;
const TOP_ROW: &str = "  ______ ______ ______ ______ ______ ______ ______ ______";
const BLANK_ROW: &str = " |      |      |      |      |      |      |      |      |";
const RULED_ROW: &str = " |______|______|______|______|______|______|______|______|";

/// The columns and lines that a style takes, with or without pictures.
pub(crate) fn size(style: Style, pictures: bool) -> (usize, usize) {
    match style {
        Style::Auto | Style::Boxed if pictures => Tile::Tall.board_size(),
        Style::Short if pictures => Tile::Short.board_size(),
        Style::Auto | Style::Boxed => (58, 26),
        Style::Short => (58, 18),
        Style::Large => Tile::Large.board_size(),
        Style::Glyphs | Style::Words => (28, 10),
    }
}

impl Picture<'_> {
    pub(crate) fn lines(&self, style: Style) -> Vec<String> {
        let pictures = self.coloured && self.unicode;
        match style {
            Style::Large if pictures => tiles::lines(self, Tile::Large),
            Style::Auto | Style::Boxed if pictures => tiles::lines(self, Tile::Tall),
            Style::Short if pictures => tiles::lines(self, Tile::Short),
            Style::Auto | Style::Large | Style::Boxed => self.boxed(true),
            Style::Short => self.boxed(false),
            Style::Glyphs if self.coloured => {
                framed(self.viewer, |square| self.coloured_glyph(square))
            }
            Style::Glyphs => framed(self.viewer, |square| self.plain_glyph(square)),
            Style::Words => spoken::position(self.position),
        }
    }

    fn boxed(&self, tall: bool) -> Vec<String> {
        let (ranks, files) = seen_by(self.viewer);
        let mut lines = Vec::with_capacity(size(Style::Boxed, false).1);
        lines.push(TOP_ROW.to_owned());
        for rank in ranks {
            let squares = files.map(|file| Square::from_coords(file, rank));
            lines.extend(tall.then(|| self.grid_row(squares, BLANK_ROW)));
            lines.push(self.name_row(squares));
            lines.push(self.grid_row(squares, RULED_ROW));
        }
        let mut letters = "    ".to_owned();
        for file in files {
            letters.push(file.upper_char());
            letters.push_str("      ");
        }
        letters.truncate(letters.trim_end().len());
        lines.push(letters);
        lines
    }

    fn grid_row(&self, squares: [Square; 8], row: &str) -> String {
        if !self.coloured {
            return row.to_owned();
        }
        let cells = squares.map(|square| self.rule(square, &row[1..=CELL_WIDTH]));
        format!(" {}{}", cells.concat(), self.rule(squares[7], "|"))
    }

    fn name_row(&self, squares: [Square; 8]) -> String {
        let mut line = String::with_capacity(BLANK_ROW.len());
        line.push(squares[0].rank().char());
        if self.coloured {
            line.extend(squares.map(|square| self.coloured_cell(square)));
            line.push_str(&self.rule(squares[7], "|"));
        } else {
            squares.into_iter().for_each(|square| self.plain_cell(&mut line, square));
            line.push('|');
        }
        line
    }

    fn plain_cell(&self, line: &mut String, square: Square) {
        let reachable = self.destinations.contains(square);
        let Some(name) = self.position.name_at(square) else {
            return line.push_str(if reachable { "|  **  " } else { "|      " });
        };
        let end = line.len() + CELL_WIDTH;
        line.push_str(if reachable { "|*" } else { "| " });
        name.full_letters().for_each(|letter| line.push(letter));
        (line.len()..end).for_each(|_| line.push(' '));
    }

    fn coloured_cell(&self, square: Square) -> String {
        let reachable = self.destinations.contains(square);
        let Some(name) = self.position.name_at(square) else {
            return self.rule(square, "|")
                + &self.on_square(square, if reachable { "  **  " } else { "      " });
        };
        // A tag in the side's own colour stands out on either square.
        let (tag, ink) = inks(name.colour);
        let label = name.to_string();
        let (before, after) =
            (if reachable { "*" } else { " " }, " ".repeat(CELL_WIDTH - 2 - label.len()));
        [
            self.rule(square, "|"),
            self.on_square(square, before),
            paint(&label, ink, tag),
            self.on_square(square, &after),
        ]
        .concat()
    }

    fn plain_glyph(&self, square: Square) -> String {
        let piece = self.position.board().piece_at(square).map(glyph);
        match (piece, self.destinations.contains(square)) {
            (Some(piece), true) => format!("*{piece} "),
            (Some(piece), false) => format!(" {piece} "),
            (None, true) => " * ".to_owned(),
            (None, false) => " · ".to_owned(),
        }
    }

    fn coloured_glyph(&self, square: Square) -> String {
        let reachable = self.destinations.contains(square);
        let Some(name) = self.position.name_at(square) else {
            return self.on_square(square, if reachable { " * " } else { "   " });
        };
        let (text, width) = if self.unicode {
            (figures::solid_glyph(name.role()).to_owned(), 1)
        } else {
            (name.short().to_string(), name.letters().count())
        };
        let inked = paint(&text, inks(name.colour).0, self.ground(square));
        let piece = underline_white(inked, name.colour);
        let before = self.on_square(square, if reachable { "*" } else { " " });
        match width {
            1 => before + &piece + &self.on_square(square, " "),
            2 => before + &piece,
            _ => piece,
        }
    }

    /// In colour the squares are the grid. Its lines stay, unseen, so that a copy is a whole board.
    fn rule(&self, square: Square, text: &str) -> String {
        let ground = self.ground(square);
        paint(text, ground, ground)
    }

    fn on_square(&self, square: Square, text: &str) -> String {
        paint(text, DARK_INK, self.ground(square))
    }
}

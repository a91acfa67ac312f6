//! A board as character cells, each of which knows its square.

use colored::Colorize;
use shakmaty::Square;

/// Colours from the 256-colour palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    pub(crate) ink: u8,
    pub(crate) ground: u8,
    pub(crate) underlined: bool,
}

impl Paint {
    pub(crate) const fn new(ink: u8, ground: u8) -> Self {
        Self { ink, ground, underlined: false }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) symbol: char,
    /// `None` leaves the terminal's own colours.
    pub(crate) paint: Option<Paint>,
    pub(crate) square: Option<Square>,
}

pub(crate) struct Drawing {
    width: usize,
    cells: Vec<Cell>,
}

/// A column and a row of a drawing.
pub(super) type Point = (usize, usize);

impl Drawing {
    pub(super) fn new((width, height): (usize, usize), paint: Option<Paint>) -> Self {
        Self { width, cells: vec![Cell { symbol: ' ', paint, square: None }; width * height] }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.width)
    }

    /// Gives a blank rectangle to a square.
    pub(super) fn lay(
        &mut self,
        square: Square,
        (left, top): Point,
        (width, height): (usize, usize),
        paint: Option<Paint>,
    ) {
        for row in self.cells.chunks_mut(self.width).skip(top).take(height) {
            row[left..left + width].fill(Cell { symbol: ' ', paint, square: Some(square) });
        }
    }

    pub(super) fn write(&mut self, (x, y): Point, text: &str, paint: Option<Paint>) {
        let row = &mut self.cells[y * self.width..][x..self.width];
        for (cell, symbol) in row.iter_mut().zip(text.chars()) {
            *cell = Cell { symbol, paint, ..*cell };
        }
    }

    /// The rows as text, with escape codes for their colours.
    pub(crate) fn lines(&self) -> Vec<String> {
        let line = |row: &[Cell]| {
            let mut line = String::with_capacity(self.width);
            for run in row.chunk_by(|a, b| a.paint == b.paint) {
                let symbols = run.iter().map(|cell| cell.symbol);
                match run[0].paint {
                    Some(paint) => line.push_str(&painted(&symbols.collect::<String>(), paint)),
                    None => line.extend(symbols),
                }
            }
            line.truncate(line.trim_end().len());
            line
        };
        self.rows().map(line).collect()
    }
}

fn painted(text: &str, paint: Paint) -> String {
    let text = without_emoji(text).ansi_color(paint.ink).on_ansi_color(paint.ground);
    if paint.underlined { text.underline().to_string() } else { text.to_string() }
}

/// Asks for the pawn as text. As an emoji it would be wide, and black whatever its ink.
pub(crate) fn without_emoji(text: &str) -> String {
    text.replace("♟\u{FE0E}", "♟").replace('♟', "♟\u{FE0E}")
}

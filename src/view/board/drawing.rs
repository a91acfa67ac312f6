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
        for y in top..top + height {
            self.cells[y * self.width + left..][..width].fill(Cell {
                symbol: ' ',
                paint,
                square: Some(square),
            });
        }
    }

    pub(super) fn put(
        &mut self,
        (x, y): Point,
        symbols: impl IntoIterator<Item = char>,
        paint: Option<Paint>,
    ) {
        let row = &mut self.cells[y * self.width..][x..self.width];
        for (cell, symbol) in row.iter_mut().zip(symbols) {
            (cell.symbol, cell.paint) = (symbol, paint);
        }
    }

    /// The rows as text, with escape codes for their colours.
    pub(crate) fn lines(&self) -> Vec<String> {
        let line = |row: &[Cell]| {
            let mut line = plain_ascii(row).unwrap_or_else(|| with_colours(row));
            line.truncate(line.trim_end().len());
            line
        };
        self.rows().map(line).collect()
    }
}

/// A script gets such a board with every new game, and bytes are far quicker to gather.
fn plain_ascii(row: &[Cell]) -> Option<String> {
    let is_plain = row.iter().all(|cell| cell.paint.is_none() && cell.symbol.is_ascii());
    let bytes = is_plain.then(|| row.iter().map(|cell| cell.symbol as u8).collect())?;
    String::from_utf8(bytes).ok()
}

fn with_colours(row: &[Cell]) -> String {
    let text = |run: &[Cell]| {
        let symbols: String = run.iter().map(|cell| cell.symbol).collect();
        run[0].paint.map(|paint| painted(&symbols, paint)).unwrap_or(symbols)
    };
    row.chunk_by(|a, b| a.paint == b.paint).map(text).collect()
}

fn painted(text: &str, paint: Paint) -> String {
    let text = without_emoji(text).ansi_color(paint.ink).on_ansi_color(paint.ground);
    if paint.underlined { text.underline().to_string() } else { text.to_string() }
}

/// Asks for the pawn as text. As an emoji it would be wide, and black whatever its ink.
pub(crate) fn without_emoji(text: &str) -> String {
    text.replace("♟\u{FE0E}", "♟").replace('♟', "♟\u{FE0E}")
}

//! The board in pictures: each piece stands on a base that bears its name.

use shakmaty::{File, Square};

use super::figures;
use super::palette::{DARK_INK, DOT_INK, frame, inks, paint, underline_white};
use super::picture::Picture;
use crate::board::seen_by;
use crate::rules::Name;

/// The columns on each side of the squares, with a rank's number in the middle.
const MARGIN: usize = 3;
const SMALL_WIDTH: usize = 6;
/// What marks an empty destination on the large board.
const DOT: [&str; figures::HEIGHT + 1] = ["", "", "▄██▄", "▀██▀", "", ""];

/// How big one square is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tile {
    Short,
    Tall,
    Large,
}

impl Tile {
    fn width(self) -> usize {
        if self == Self::Large { figures::WIDTH } else { SMALL_WIDTH }
    }

    fn height(self) -> usize {
        match self {
            Self::Short => 2,
            Self::Tall => 3,
            Self::Large => figures::HEIGHT + 1,
        }
    }

    /// The columns and lines of the whole board, with its ranks and files.
    pub(crate) fn board_size(self) -> (usize, usize) {
        (8 * self.width() + 2 * MARGIN, 8 * self.height() + 2)
    }
}

pub(crate) fn lines(picture: &Picture<'_>, tile: Tile) -> Vec<String> {
    let (ranks, files) = seen_by(picture.viewer);
    let mut lines = vec![letters(files, tile)];
    for rank in ranks {
        let squares = files.map(|file| draw_square(picture, Square::from_coords(file, rank), tile));
        for row in 0..tile.height() {
            let number = if row == tile.height() / 2 { rank.char() } else { ' ' };
            let cells: String = squares.iter().map(|square| square[row].as_str()).collect();
            let margin = frame(&format!("{number:^MARGIN$}"));
            lines.push(format!("{margin}{cells}{margin}"));
        }
    }
    lines.push(letters(files, tile));
    lines
}

fn letters(files: [File; 8], tile: Tile) -> String {
    let mut line = " ".repeat(MARGIN);
    for file in files {
        line.push_str(&format!("{:^1$}", file.upper_char(), tile.width()));
    }
    line.push_str(&" ".repeat(MARGIN));
    frame(&line)
}

fn draw_square(picture: &Picture<'_>, square: Square, tile: Tile) -> Vec<String> {
    let ground = picture.ground(square);
    let reachable = picture.destinations.contains(square);
    match picture.position.name_at(square) {
        Some(name) if tile == Tile::Large => large_piece(name, ground, reachable),
        Some(name) => small_piece(name, ground, reachable, tile),
        None => empty_square(ground, reachable, tile),
    }
}

fn empty_square(ground: u8, reachable: bool, tile: Tile) -> Vec<String> {
    let marks: &[&str] = match tile {
        Tile::Short => &["", "**"],
        Tile::Tall => &["", "**", ""],
        Tile::Large => &DOT,
    };
    let ink = if tile == Tile::Large { DOT_INK } else { DARK_INK };
    let mut rows = Vec::new();
    for &mark in marks {
        let text = if reachable { mark } else { "" };
        rows.push(paint(&format!("{text:^0$}", tile.width()), ink, ground));
    }
    rows
}

fn small_piece(name: Name, ground: u8, reachable: bool, tile: Tile) -> Vec<String> {
    let (body, lettering) = inks(name.colour);
    let label = name.short().to_string();
    let glyph = format!("  {}   ", figures::solid_glyph(name.role()));
    let base = [
        paint(if reachable { " *" } else { "  " }, DARK_INK, ground),
        underline_white(paint(&label, lettering, body), name.colour),
        paint(&" ".repeat(SMALL_WIDTH - 2 - label.len()), body, ground),
    ];
    let mut rows = vec![paint(&" ".repeat(SMALL_WIDTH), body, ground); tile.height() - 2];
    rows.push(paint(&glyph, body, ground));
    rows.push(base.concat());
    rows
}

fn large_piece(name: Name, ground: u8, reachable: bool) -> Vec<String> {
    let (body, lettering) = inks(name.colour);
    let base = [
        paint(if reachable { " *" } else { "  " }, DARK_INK, ground),
        paint("▐", body, ground),
        paint(&format!("{:^6}", name.to_string()), lettering, body),
        paint("▌", body, ground),
        paint(if reachable { "* " } else { "  " }, DARK_INK, ground),
    ];
    let mut rows = Vec::new();
    for row in figures::in_blocks(name.role()) {
        rows.push(paint(row, body, ground));
    }
    rows.push(base.concat());
    rows
}

//! The ways in which a board can be drawn, and what they share.

use shakmaty::Square;

use super::diagram::Diagram;
use super::drawing::{Drawing, Paint, Point};
use super::{boxes, figures, palette, tiles};
use crate::board::seen_by;
use crate::repl::{DisplayOptions, Style, Theme};

/// What the output can show besides plain text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Capabilities {
    pub(crate) coloured: bool,
    /// The locale is UTF-8.
    pub(crate) unicode: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A glyph alone.
    Glyphs,
    /// A name in an ASCII box.
    Boxes,
    /// A glyph above a name.
    Tiles,
    /// A picture in block characters, with a name in its corner.
    Figures,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Design {
    kind: Kind,
    /// The columns and rows of one square.
    pub(crate) square: (usize, usize),
    pub(super) capabilities: Capabilities,
    pub(super) theme: Theme,
    /// The frame is thin, and every mark can be seen without colour.
    pub(super) is_for_screen: bool,
}

impl Design {
    /// The designs that a style may take in the dialogue, from the largest down.
    pub(crate) fn of(style: Style, theme: Theme, capabilities: Capabilities) -> Vec<Self> {
        let design =
            |kind, square| Self { kind, square, capabilities, theme, is_for_screen: false };
        let has_pictures = capabilities.coloured && capabilities.unicode;
        let named = |rows| {
            if has_pictures {
                design(Kind::Tiles, (6, rows))
            } else {
                design(Kind::Boxes, (7, rows))
            }
        };
        let figures = figures::SIZES
            .into_iter()
            .filter(|_| has_pictures)
            .map(|size| design(Kind::Figures, size));
        let glyphs = design(Kind::Glyphs, (3, 1));
        match style {
            Style::Auto => figures.chain([named(3), named(2), glyphs]).collect(),
            Style::Large if has_pictures => figures.collect(),
            Style::Large | Style::Boxed => vec![named(3)],
            Style::Short => vec![named(2)],
            Style::Glyphs | Style::Words => vec![glyphs],
        }
    }

    /// The designs that the screen may take, from the largest down.
    pub(crate) fn for_screen(display: DisplayOptions, capabilities: Capabilities) -> Vec<Self> {
        let has_pictures = capabilities.coloured && capabilities.unicode;
        let (large, medium, small) = match has_pictures {
            true => (Kind::Figures, (Kind::Tiles, (7, 3)), (Kind::Tiles, (5, 2))),
            false => (Kind::Boxes, (Kind::Boxes, (7, 3)), (Kind::Boxes, (6, 2))),
        };
        let sizes = match display.style {
            Style::Glyphs if capabilities.unicode || capabilities.coloured => {
                vec![(Kind::Glyphs, (3, 1))]
            }
            Style::Glyphs | Style::Short => vec![small],
            Style::Boxed => vec![medium, small],
            _ => figures::SIZES.map(|size| (large, size)).into_iter().chain([small]).collect(),
        };
        let theme = display.theme;
        let design =
            |(kind, square)| Self { kind, square, capabilities, theme, is_for_screen: true };
        sizes.into_iter().map(design).collect()
    }

    /// The columns and lines of the whole board, with its ranks and files.
    pub(crate) fn size(self) -> (usize, usize) {
        let (left, top) = self.margin();
        let right = if self.kind == Kind::Boxes { 1 } else { left };
        (left + 8 * self.square.0 + right, top + 8 * self.square.1 + 1)
    }

    /// The top left corner of the squares.
    fn margin(self) -> Point {
        match self.kind {
            Kind::Boxes => (1, usize::from(!self.is_for_screen)),
            Kind::Tiles | Kind::Figures if self.is_for_screen => (2, 0),
            Kind::Tiles | Kind::Figures => (3, 1),
            Kind::Glyphs => (2, 1),
        }
    }

    pub(crate) fn draw(self, diagram: &Diagram) -> Drawing {
        let frame = matches!(self.kind, Kind::Tiles | Kind::Figures).then_some(palette::FRAME);
        let mut drawing = Drawing::new(self.size(), frame);
        let ((left, top), (width, height)) = (self.margin(), self.square);
        let (ranks, files) = seen_by(diagram.viewer);
        for (row, rank) in ranks.into_iter().enumerate() {
            for (column, file) in files.into_iter().enumerate() {
                let square = Square::from_coords(file, rank);
                let corner = (left + column * width, top + row * height);
                let mut pen = Pen { drawing: &mut drawing, design: self, diagram, square, corner };
                let blank = pen.ink(palette::DARK_INK);
                pen.drawing.lay(square, corner, self.square, blank);
                match self.kind {
                    Kind::Glyphs => tiles::glyph(&mut pen),
                    Kind::Boxes => boxes::name(&mut pen, column == 7),
                    Kind::Tiles => tiles::glyph_and_name(&mut pen),
                    Kind::Figures => tiles::figure(&mut pen),
                }
            }
        }
        self.write_coordinates(&mut drawing, diagram, frame);
        drawing
    }

    fn write_coordinates(self, drawing: &mut Drawing, diagram: &Diagram, paint: Option<Paint>) {
        let ((left, top), (width, height)) = (self.margin(), self.square);
        let (columns, lines) = self.size();
        let (ranks, files) = seen_by(diagram.viewer);
        let is_boxed = self.kind == Kind::Boxes;
        let inset = left.saturating_sub(2);
        for (index, (rank, file)) in ranks.into_iter().zip(files).enumerate() {
            let (number, letter) = (rank.to_string(), file.upper_char().to_string());
            let x = left + index * width + (width - 1) / 2;
            let y = top + index * height + if is_boxed { height - 2 } else { height / 2 };
            drawing.write((inset, y), &number, paint);
            drawing.write((x, lines - 1), &letter, paint);
            if self.is_for_screen {
                continue;
            } else if is_boxed {
                drawing.write((left + index * width + 1, 0), &"_".repeat(width - 1), None);
            } else {
                drawing.write((columns - 1 - inset, y), &number, paint);
                drawing.write((x, 0), &letter, paint);
            }
        }
    }
}

/// Draws on one square.
pub(super) struct Pen<'a> {
    drawing: &'a mut Drawing,
    corner: Point,
    pub(super) design: Design,
    pub(super) diagram: &'a Diagram,
    pub(super) square: Square,
}

impl Pen<'_> {
    pub(super) fn ground(&self) -> u8 {
        palette::ground(self.design.theme, self.diagram, self.square)
    }

    /// That ink on the square's ground, if there is colour.
    pub(super) fn ink(&self, ink: u8) -> Option<Paint> {
        self.design.capabilities.coloured.then(|| Paint::new(ink, self.ground()))
    }

    pub(super) fn is_destination(&self) -> bool {
        self.diagram.destinations.contains(self.square)
    }

    /// From the square's top left corner.
    pub(super) fn write(&mut self, (x, y): Point, text: &str, paint: Option<Paint>) {
        self.drawing.write((self.corner.0 + x, self.corner.1 + y), text, paint);
    }
}

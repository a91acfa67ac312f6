//! Draws a frame, and notes what can be clicked in it.

mod bars;
mod dialogue;
mod panel;

use std::time::Instant;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use shakmaty::{Piece, Square};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::layout::{Layout, cut_left, cut_right, cut_top};
use crate::game::NodeId;
use crate::view::Capabilities;
use crate::view::board::{Cell, Design, FRAME, without_emoji};
use crate::view::screen::Button;

#[derive(Clone)]
pub(super) enum Target {
    Square(Square),
    Button(Button),
    Move(NodeId),
    Tray(Piece),
}

#[derive(Default)]
pub(super) struct Targets {
    areas: Vec<(Rect, Target)>,
    /// Over it, the wheel scrolls the moves and not the dialogue.
    pub(super) moves: Rect,
}

impl Targets {
    pub(super) fn at(&self, position: Position) -> Option<Target> {
        self.areas
            .iter()
            .find(|(area, _)| area.contains(position))
            .map(|(_, target)| target.clone())
    }
}

impl App {
    pub(crate) fn square_at(&self, position: Position) -> Option<Square> {
        if let Target::Square(square) = self.targets.at(position)? { Some(square) } else { None }
    }

    /// The middle of a square, if the board is in sight.
    pub(crate) fn middle_of(&self, square: Square) -> Option<Position> {
        let rows = self
            .targets
            .areas
            .iter()
            .filter(|(_, target)| matches!(target, Target::Square(found) if *found == square));
        let area = rows.map(|(area, _)| *area).reduce(Rect::union)?;
        Some(Position::new(area.x + area.width / 2, area.y + area.height / 2))
    }
}

/// A frame in the making.
struct Canvas<'a> {
    buffer: &'a mut Buffer,
    capabilities: Capabilities,
    targets: Targets,
}

/// An ink and a ground from the 256-colour palette.
type Colours = (u8, u8);

const BUTTON: Colours = (231, 240);
/// For what asks for attention: an answer, or the move in sight.
const ACCENT: Colours = (16, 179);
/// On the terminal's own ground, which may be light or dark.
const WARNING_INK: u8 = 167;

impl App {
    pub(crate) fn draw(&mut self, frame: &mut Frame<'_>, now: Instant) {
        self.area = frame.area();
        self.log.wrap_to(Layout::of(self).dialogue.width.into());
        let layout = Layout::of(self);
        let capabilities = self.capabilities;
        let mut canvas =
            Canvas { buffer: frame.buffer_mut(), capabilities, targets: Targets::default() };
        if let Some(design) = layout.design {
            canvas.board(self, design, layout.board);
            if layout.bars[0].intersection(layout.above_board()).is_empty() {
                canvas.top_of_frame(layout.above_board());
            }
            canvas.bars(&self.snapshot, layout.bars, now);
            canvas.panel(self, layout.panel);
            canvas.buttons(self, layout.buttons);
        }
        let caret = canvas.dialogue(self, &layout);
        self.targets = canvas.targets;
        let on_board = self.pointer.cursor.and_then(|square| self.middle_of(square));
        frame.set_cursor_position(on_board.unwrap_or(caret));
    }
}

impl Canvas<'_> {
    /// The colours, or `plain` where there are none.
    fn style(&self, (ink, ground): Colours, plain: Style) -> Style {
        let coloured = Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(ground));
        if self.capabilities.coloured { coloured } else { plain }
    }

    fn warning(&self) -> Style {
        let style = Style::new();
        if self.capabilities.coloured { style.fg(Color::Indexed(WARNING_INK)) } else { style }
    }

    /// Writes what fits on the first row of `area`, and returns the cells that it took.
    fn write(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return area;
        }
        let (end, _) = self.buffer.set_stringn(area.x, area.y, text, area.width.into(), style);
        Rect::new(area.x, area.y, end - area.x, 1)
    }

    fn board(&mut self, app: &App, design: Design, mut area: Rect) {
        let edge = cut_right(&mut area.clone(), 1);
        for row in design.draw(&app.diagram()).rows() {
            self.cells(row, cut_top(&mut area, 1), |square| Some(Target::Square(square)));
        }
        if let Some(best) = app.analysis.iter().flatten().next() {
            self.eval_bar(edge, best.score.chances(), app.snapshot.diagram.viewer);
        }
    }

    /// The board goes without one where rows are scarce.
    fn top_of_frame(&mut self, row: Rect) {
        if self.capabilities.coloured && self.capabilities.unicode {
            self.write(
                row,
                &"▄".repeat(row.width.into()),
                Style::new().fg(Color::Indexed(FRAME.ground)),
            );
        }
    }

    /// One row of a drawing of the board.
    fn cells(&mut self, cells: &[Cell], mut area: Rect, target: impl Fn(Square) -> Option<Target>) {
        for run in cells.chunk_by(|a, b| a.square == b.square) {
            let place = cut_left(&mut area, run.len() as u16);
            for (cell, position) in run.iter().zip(place.positions()) {
                let shown = self.buffer[position].set_char(cell.symbol);
                if cell.symbol == '♟' {
                    shown.set_symbol(&without_emoji("♟"));
                }
                if let Some(paint) = cell.paint {
                    shown.set_fg(Color::Indexed(paint.ink)).set_bg(Color::Indexed(paint.ground));
                    if paint.underlined {
                        shown.set_style(Style::new().underlined());
                    }
                }
            }
            self.targets.areas.extend(run[0].square.and_then(&target).map(|found| (place, found)));
        }
    }

    /// Answers go on the right, so that a double click on a command does not answer its question.
    fn buttons(&mut self, app: &App, mut row: Rect) {
        let width = |button: &Button| button.label.width() as u16 + 2;
        for answer in app.snapshot.answers.iter().rev() {
            let place = cut_right(&mut row, width(answer));
            self.button(answer, place, self.style(ACCENT, Style::new().reversed()).bold());
            cut_right(&mut row, 1);
        }
        let commands = &app.snapshot.buttons;
        let needed: u16 = commands.iter().map(|button| width(button) + 1).sum();
        // The padding goes by the whole window, so that a question does not move the buttons.
        let padding =
            (app.area.width * 2 / 3).saturating_sub(needed) / commands.len().max(1) as u16;
        for button in commands {
            let place = cut_left(&mut row, width(button) + padding.min(6) / 2 * 2);
            if place.width >= width(button) {
                self.button(button, place, self.style(BUTTON, Style::new().reversed()));
            }
            cut_left(&mut row, 1);
        }
    }

    fn button(&mut self, button: &Button, place: Rect, style: Style) {
        self.write(place, &format!("{:^1$}", button.label, place.width.into()), style);
        self.targets.areas.push((place, Target::Button(button.clone())));
    }
}

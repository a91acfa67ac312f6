//! Where everything goes in a window.
//!
//! The board is on the left and the buttons are at the bottom. The players' bars are above and below
//! the board if there is room, and else above and below the panel. The panel (moves, graph and
//! analysis) is above the dialogue, or beside it in a wide window.

use ratatui::layout::Rect;

use super::app::App;
use crate::view::board::Design;

/// A clock in block characters needs this many rows.
pub(super) const CLOCK_ROWS: u16 = 3;
const NARROWEST_DIALOGUE: u16 = 28;
/// Beside a board that leaves this many columns, the panel has a column of its own.
const WIDE_SIDE: u16 = 80;
const PANEL_WIDTH: u16 = 34;

/// What there is no room for is empty.
#[derive(Default)]
pub(super) struct Layout {
    pub(super) design: Option<Design>,
    pub(super) board: Rect,
    /// Of the player at the top, and of the one at the bottom.
    pub(super) bars: [Rect; 2],
    pub(super) panel: Rect,
    pub(super) dialogue: Rect,
    pub(super) status: Rect,
    pub(super) prompt: Rect,
    pub(super) buttons: Rect,
}

impl Layout {
    pub(super) fn of(app: &App) -> Self {
        let mut rest = app.area;
        let mut layout = Self::default();
        let fits = |design: &Design| {
            let (columns, rows) = design.size();
            columns + usize::from(NARROWEST_DIALOGUE) < rest.width.into()
                && rows < rest.height.into()
        };
        layout.design =
            Design::for_screen(app.snapshot.display, app.capabilities).into_iter().find(fits);
        if let Some(design) = layout.design {
            layout.buttons = cut_bottom(&mut rest, 1);
            layout.place_board(app, design, &mut rest);
        }
        layout.prompt = cut_bottom(&mut rest, 1);
        layout.status = cut_bottom(&mut rest, 1);
        layout.dialogue = rest;
        layout
    }

    pub(super) fn above_board(&self) -> Rect {
        cut_bottom(&mut Rect { y: 0, height: self.board.y, ..self.board }, 1)
    }

    /// Places the board, the bars and the panel, and leaves the `rest` to the dialogue.
    fn place_board(&mut self, app: &App, design: Design, rest: &mut Rect) {
        let (columns, rows) = design.size();
        let margin = (rest.height - rows as u16) / 2;
        self.board = Rect::new(rest.x, rest.y + margin, columns as u16, rows as u16);
        cut_left(rest, self.board.width + 1);
        let bar_rows = match (&app.snapshot.players, &app.snapshot.clock) {
            (None, _) => 0,
            (_, None) if margin < CLOCK_ROWS => 1,
            _ => CLOCK_ROWS,
        };
        let bars_are_in_panel = margin < bar_rows;
        self.panel = if rest.width >= WIDE_SIDE {
            let column = cut_left(rest, PANEL_WIDTH + 2);
            Rect { width: PANEL_WIDTH, ..column }
        } else {
            let bars = if bars_are_in_panel { 2 * bar_rows } else { 0 };
            let height = bars + app.panel_rows(rest.width, rest.height.saturating_sub(bars + 2));
            cut_top(rest, height)
        };
        self.bars = if bars_are_in_panel {
            [cut_top(&mut self.panel, bar_rows), cut_bottom(&mut self.panel, bar_rows)]
        } else {
            [self.board.y - bar_rows, self.board.bottom()].map(|y| Rect {
                y,
                height: bar_rows,
                ..self.board
            })
        };
    }
}

/// Takes as many of the rows as `area` has.
pub(super) fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let cut = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (cut.bottom(), area.height - cut.height);
    cut
}

pub(super) fn cut_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

pub(super) fn cut_left(area: &mut Rect, columns: u16) -> Rect {
    let cut = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (cut.right(), area.width - cut.width);
    cut
}

pub(super) fn cut_right(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}

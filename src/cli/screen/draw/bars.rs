//! The players' bars with their clocks, and the bar of the evaluation.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;
use shakmaty::Color;

use super::{Canvas, Colours};
use crate::cli::screen::layout::{CLOCK_ROWS, cut_left, cut_right, cut_top};
use crate::view::screen::Snapshot;

const TO_MOVE: Colours = (231, 24);
const WAITING: Colours = (248, 236);
const LOW_ON_TIME: Colours = (231, 124);
/// White's share on Black's.
pub(super) const CHANCES: Colours = (252, 234);
const NARROWEST_NAME: u16 = 10;

/// From 0 to 9, four columns each.
const DIGITS: [&str; CLOCK_ROWS as usize] = [
    "▄▄▄  ▄  ▄▄▄ ▄▄▄ ▄ ▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄ ",
    "█ █ ▀█  ▄▄█  ▄█ █▄█ █▄▄ █▄▄   █ █▄█ █▄█ ",
    "█▄█ ▄█▄ █▄▄ ▄▄█   █ ▄▄█ █▄█   █ █▄█ ▄▄█ ",
];
const COLON: [&str; CLOCK_ROWS as usize] = ["  ", "▀ ", "▀ "];

impl Canvas<'_> {
    pub(super) fn bars(&mut self, snapshot: &Snapshot, areas: [Rect; 2], now: Instant) {
        let Some(players) = &snapshot.players else { return };
        let viewer = snapshot.diagram.viewer;
        for (side, mut area) in [!viewer, viewer].into_iter().zip(areas) {
            let face = snapshot.clock_face(side, now);
            let is_mover = snapshot.mover == Some(side);
            let style = match &face {
                Some(face) if is_mover && face.is_low => {
                    self.style(LOW_ON_TIME, Style::new().reversed())
                }
                _ if is_mover => self.style(TO_MOVE, Style::new().bold()),
                _ => self.style(WAITING, Style::new()),
            };
            self.buffer.set_style(area, style);
            if let Some(face) = face {
                self.clock(&face.time, &mut area);
            }
            let is_tall = area.height > 1;
            cut_top(&mut area, u16::from(is_tall));
            self.write(cut_left(&mut area, 2), if is_mover { ">" } else { "" }, style);
            let name = self.write(area, &players[side].name, style.bold());
            if is_tall {
                cut_top(&mut area, 1);
            } else {
                cut_left(&mut area, name.width + 2);
            }
            self.write(area, &players[side].gains, style);
        }
    }

    /// Takes its place from the right of `area`.
    fn clock(&mut self, time: &str, area: &mut Rect) {
        let large: Vec<String> = (0..DIGITS.len()).map(|row| large_row(time, row)).collect();
        let has_room = large[0].chars().count() as u16 + NARROWEST_NAME < area.width;
        let rows = match has_room && self.capabilities.unicode {
            true => large,
            false => vec![String::new(), format!("{time} "), String::new()],
        };
        let place = cut_right(area, rows[1].chars().count() as u16);
        cut_right(area, 1);
        for (text, row) in rows.iter().zip(place.rows()) {
            self.write(row, text, Style::new());
        }
    }

    /// White's share grows from White's side of the board.
    pub(super) fn eval_bar(&mut self, area: Rect, chances: f64, viewer: Color) {
        let (white, black) = CHANCES;
        let (share, colours) =
            viewer.fold_wb((chances, (white, black)), (100.0 - chances, (black, white)));
        self.column(area, share, self.style(colours, Style::new()));
    }

    /// Fills a column from the bottom to so many per cent of its height.
    pub(super) fn column(&mut self, area: Rect, percent: f64, style: Style) {
        let blocks =
            if self.capabilities.unicode { " ▁▂▃▄▅▆▇█" } else { "   ..####" };
        let eighths = (percent / 100.0 * f64::from(8 * area.height)).round() as usize;
        for (below, row) in area.rows().rev().enumerate() {
            let block = blocks.chars().nth(eighths.saturating_sub(8 * below).min(8));
            self.write(row, &String::from_iter(block), style);
        }
    }
}

fn large_row(time: &str, row: usize) -> String {
    let symbol = |symbol: char| match symbol.to_digit(10) {
        Some(digit) => DIGITS[row].chars().skip(4 * digit as usize).take(4).collect(),
        None => COLON[row].to_owned(),
    };
    time.chars().map(symbol).collect()
}

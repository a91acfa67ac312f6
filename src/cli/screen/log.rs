//! The dialogue beside the board, and how far it is scrolled.

use crate::text::typography::printable;
use crate::view::wrap;

/// Of the lines before the latest exchange, this many are kept.
const MOST_EARLIER_LINES: usize = 500;
/// A line's indent is repeated on the rows that it is wrapped to, up to this many columns.
const DEEPEST_INDENT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Echo,
    Answer,
    /// The first line of one.
    Refusal,
    /// Anything before the latest exchange.
    Earlier,
}

#[derive(Default)]
pub(super) struct Log {
    lines: Vec<(Tone, String)>,
    /// The lines as wrapped to `width`.
    rows: Vec<(Tone, String)>,
    width: Option<usize>,
    /// How many rows it has been scrolled down from where the latest exchange is best seen.
    scrolled: isize,
}

impl Log {
    pub(super) fn begin_exchange(&mut self) {
        self.lines.drain(..self.lines.len().saturating_sub(MOST_EARLIER_LINES));
        self.lines.iter_mut().for_each(|(tone, _)| *tone = Tone::Earlier);
        (self.width, self.scrolled) = (None, 0);
    }

    pub(super) fn add(&mut self, tone: Tone, text: &str) {
        self.lines.extend(text.lines().map(|line| (tone, printable(line).into_owned())));
        self.width = None;
    }

    pub(super) fn scroll(&mut self, rows: isize) {
        self.scrolled += rows;
    }

    pub(super) fn wrap_to(&mut self, width: usize) {
        if self.width.replace(width) == Some(width) {
            return;
        }
        self.rows.clear();
        for (tone, line) in &self.lines {
            let spaces = line.len() - line.trim_start_matches(' ').len();
            let (indent, text) = line.split_at(spaces.min(DEEPEST_INDENT).min(width / 2));
            // The rows of a table hang under its first column.
            let hanging = if text.contains("  ") { "  " } else { "" };
            let rows = wrap(text, width.saturating_sub(indent.len() + hanging.len()).max(1));
            let indents = [""].into_iter().chain(std::iter::repeat(hanging));
            self.rows.extend(
                rows.zip(indents).map(|(row, more)| (*tone, format!("{indent}{more}{row}"))),
            );
        }
    }

    /// How many rows the latest exchange takes.
    pub(super) fn latest_height(&self) -> usize {
        self.rows.len() - self.rows.partition_point(|(tone, _)| *tone == Tone::Earlier)
    }

    /// The rows in sight, and whether there are more below. A long answer is shown from its start.
    pub(super) fn visible(&mut self, height: usize) -> (&[(Tone, String)], bool) {
        let lowest = self.rows.len().saturating_sub(height);
        let best = lowest.min(self.rows.len() - self.latest_height());
        let top = best.saturating_add_signed(self.scrolled).min(lowest);
        self.scrolled = top as isize - best as isize;
        (&self.rows[top..self.rows.len().min(top + height)], top < lowest)
    }
}

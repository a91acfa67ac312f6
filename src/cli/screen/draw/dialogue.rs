//! The dialogue, the line of status under it, and the prompt.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Canvas;
use crate::catalogue::message;
use crate::cli::screen::app::{App, Work};
use crate::cli::screen::layout::{Layout, cut_bottom, cut_left, cut_top};
use crate::cli::screen::log::Tone;
use crate::view::wrap;

impl Canvas<'_> {
    /// Returns where the caret is.
    pub(super) fn dialogue(&mut self, app: &mut App, layout: &Layout) -> Position {
        let mut area = layout.dialogue;
        if layout.design.is_none() {
            let notice = app.snapshot.locale().say(message!("screen-too-small"));
            for row in wrap(&notice, area.width.into()) {
                self.write(cut_top(&mut area, 1), row, Style::new().reversed());
            }
        }
        let (rows, has_more) = app.log.visible(area.height.into());
        for ((tone, text), row) in rows.iter().zip(cut_bottom(&mut area, rows.len() as u16).rows())
        {
            let style = match tone {
                Tone::Echo => Style::new().bold(),
                Tone::Answer => Style::new(),
                Tone::Refusal => self.warning(),
                Tone::Earlier => Style::new().dim(),
            };
            self.write(row, text, style);
        }
        self.status(app, layout.status, has_more);
        self.prompt(app, layout.prompt)
    }

    fn status(&mut self, app: &App, area: Rect, has_more: bool) {
        let notice = match app.work {
            Some(Work { percent: Some(percent), .. }) => Some(message!("screen-progress", percent)),
            Some(_) => Some(message!("screen-thinking")),
            None if has_more => Some(message!("screen-more")),
            None => app.pointer.cursor.map(|_| message!("screen-cursor")),
        };
        let rule = if self.capabilities.unicode { "─" } else { "-" };
        self.write(area, &rule.repeat(area.width.into()), Style::new().dim());
        let (text, style) = match notice {
            Some(notice) => (app.snapshot.locale().say(notice), Style::new().not_dim().bold()),
            None => (app.snapshot.header.clone(), Style::new()),
        };
        if !text.is_empty() {
            self.write(area, &format!("{text} "), style);
        }
    }

    /// A line that is too long is scrolled, so that the caret stays in sight.
    fn prompt(&mut self, app: &App, mut area: Rect) -> Position {
        let label = match &app.line.search {
            Some(text) => app.snapshot.locale().say(message!("screen-search", text)) + "> ",
            None => app.snapshot.prompt.clone(),
        };
        let (before, after) = app.line.halves();
        let has_room = before.is_empty() || label.width() + 8 < area.width.into();
        let label = self.write(area, if has_room { &label } else { "> " }, Style::new().bold());
        cut_left(&mut area, label.width);
        // A paste may hold line ends and escape codes.
        let visible = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
        let mut used = 0;
        let fits = |symbol: &char| {
            used += symbol.width().unwrap_or(0);
            used < area.width.into()
        };
        let tail: Vec<char> = before.chars().rev().map(visible).take_while(fits).collect();
        let typed = self.write(area, &tail.iter().rev().collect::<String>(), Style::new());
        cut_left(&mut area, typed.width);
        let rest: String = after.chars().map(visible).take(area.width.into()).collect();
        self.write(area, &rest, Style::new());
        if let Some(hint) = app.options.vocabulary.hint(before).filter(|_| after.is_empty()) {
            self.write(area, &hint, Style::new().dim());
        }
        area.as_position()
    }
}

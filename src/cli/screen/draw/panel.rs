//! The panel: the title, an exercise's task, the analysis, the moves and the review's graph.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::bars::CHANCES;
use super::{ACCENT, Canvas, Target, WARNING_INK};
use crate::cli::screen::app::App;
use crate::cli::screen::layout::{cut_bottom, cut_left, cut_top};
use crate::view::board::{Cell, Design};
use crate::view::screen::{GraphPoint, ListedMove, Row, Snapshot, tray};
use crate::view::wrap;

const ANALYSIS_ROWS: u16 = 3;
/// The moves stand in as many columns of this width as fit.
const COLUMN_WIDTH: u16 = 28;
const NUMBER_WIDTH: u16 = 5;
const DEEPEST_INDENT: usize = 6;

/// A piece of a row of the list, and how far from the left it starts.
struct Entry<'a> {
    x: u16,
    text: String,
    mv: Option<&'a ListedMove>,
    style: Style,
}

impl App {
    /// What the panel takes of `rows` that it shares with the dialogue. Its moves give way to a long
    /// answer.
    pub(in crate::cli::screen) fn panel_rows(&self, width: u16, rows: u16) -> u16 {
        let snapshot = &self.snapshot;
        if let Some(task) = &snapshot.task {
            let tray = self.tray_design(width).map_or(0, |design| 2 * design.square.1);
            return ((2 + wrap(task, width.into()).count() + tray) as u16).min(rows * 2 / 3);
        }
        let analysis = if snapshot.analysed.is_some() { ANALYSIS_ROWS } else { 0 };
        let fixed = 1 + analysis + graph_rows(snapshot, rows / 2);
        let spare =
            usize::from(rows.saturating_sub(fixed)).saturating_sub(self.log.latest_height() + 1);
        fixed + if spare < 2 { 0 } else { (rows / 3).min(spare as u16) }
    }

    /// The editor's tray is two rows of six squares, drawn as a small board would be.
    fn tray_design(&self, width: u16) -> Option<Design> {
        let fits = |design: &Design| 6 * design.square.0 <= width.into() && design.square.1 <= 3;
        let designs = Design::for_screen(self.snapshot.display, self.capabilities);
        designs
            .last()
            .filter(|_| self.snapshot.is_editing)
            .map(|&smallest| designs.iter().copied().find(fits).unwrap_or(smallest))
    }
}

fn graph_rows(snapshot: &Snapshot, room: u16) -> u16 {
    if snapshot.graph.is_empty() { 0 } else { (room / 4).clamp(3, 8) }
}

impl Canvas<'_> {
    pub(super) fn panel(&mut self, app: &mut App, mut area: Rect) {
        let snapshot = &app.snapshot;
        let graph = cut_bottom(&mut area, graph_rows(snapshot, app.area.height / 2));
        self.graph(snapshot, graph);
        let title = if snapshot.task.is_some() { Style::new().bold() } else { Style::new().dim() };
        self.write(cut_top(&mut area, 1), &snapshot.title, title);
        for row in
            snapshot.task.iter().flat_map(|task| wrap(task, area.width.into())).collect::<Vec<_>>()
        {
            self.write(cut_top(&mut area, 1), row, Style::new());
        }
        if let Some(design) = app.tray_design(area.width) {
            let tray = tray::diagram(app.pointer.from_tray);
            for row in design.draw(&tray).rows() {
                let has_piece =
                    |cell: &Cell| cell.square.and_then(|square| tray.piece_at(square)).is_some();
                let cells: Vec<Cell> = row.iter().copied().filter(has_piece).collect();
                let place = cut_top(&mut area, u16::from(!cells.is_empty()));
                self.cells(&cells, place, |square| tray.piece_at(square).map(Target::Tray));
            }
        }
        if snapshot.analysed.is_some() {
            let rows = cut_top(&mut area, ANALYSIS_ROWS);
            for (variation, row) in app.analysis.iter().flatten().zip(rows.rows()) {
                let text = format!("{:1$}", snapshot.analysis_line(variation), row.width.into());
                self.write(row, &text, self.style(CHANCES, Style::new().bold()));
            }
        }
        app.moves_scroll = self.moves(snapshot, area, app.moves_scroll);
    }

    /// Returns how far the list could be scrolled from the move in sight.
    fn moves(&mut self, snapshot: &Snapshot, mut area: Rect, scroll: isize) -> isize {
        self.targets.moves = area;
        let columns = (area.width / COLUMN_WIDTH).max(1);
        let width = area.width / columns;
        let rows: Vec<_> = snapshot.moves.iter().flat_map(|row| lay_out(row, width)).collect();
        let is_current = |entry: &Entry<'_>| entry.mv.is_some_and(|mv| mv.node == snapshot.current);
        let current = rows.iter().position(|row| row.iter().any(is_current)).unwrap_or(0);
        let room = usize::from(area.height) * usize::from(columns);
        let lowest = rows.len().saturating_sub(room);
        let best = current.saturating_sub(room / 2).min(lowest);
        let top = best.saturating_add_signed(scroll).min(lowest);
        let places = (0..columns).flat_map(|_| cut_left(&mut area, width).rows());
        for (row, place) in rows[top..].iter().zip(places) {
            for entry in row {
                let style = match entry.mv {
                    _ if is_current(entry) => self.style(ACCENT, Style::new().reversed()),
                    Some(mv) if mv.is_mistake => self.warning(),
                    _ => entry.style,
                };
                let mut place = place;
                cut_left(&mut place, entry.x);
                let written = self.write(place, &entry.text, style);
                self.targets.areas.extend(entry.mv.map(|mv| (written, Target::Move(mv.node))));
            }
        }
        top as isize - best as isize
    }

    /// A column may stand for several positions, and then it goes to the one before a mistake.
    fn graph(&mut self, snapshot: &Snapshot, area: Rect) {
        let (points, width) = (&snapshot.graph, usize::from(area.width));
        for (index, column) in area.columns().enumerate().filter(|_| !points.is_empty()) {
            let start = index * points.len() / width;
            let covered = &points[start..((index + 1) * points.len() / width).max(start + 1)];
            let is_current = |point: &&GraphPoint| point.node == snapshot.current;
            let mistake = covered.iter().find(|point| point.precedes_mistake);
            let (point, style) = match (covered.iter().find(is_current), mistake) {
                (Some(point), _) => (point, self.style((ACCENT.1, 94), Style::new().underlined())),
                (_, Some(point)) => (point, self.style((WARNING_INK, 52), Style::new().dim())),
                _ => (&covered[0], self.style(CHANCES, Style::new())),
            };
            self.column(column, point.chances, style);
            self.targets.areas.push((column, Target::Move(mistake.unwrap_or(point).node)));
        }
    }
}

/// One row of the list, as the rows that it takes in a column of this width.
fn lay_out(row: &Row, width: u16) -> Vec<Vec<Entry<'_>>> {
    let label = |x, text, style| Entry { x, text, mv: None, style };
    let mut rows = vec![Vec::new()];
    let (indent, moves, style): (u16, Vec<_>, _) = match row {
        Row::Result(result) => {
            return vec![vec![label(NUMBER_WIDTH, (*result).to_owned(), Style::new().bold())]];
        }
        Row::Pair { number, moves } => {
            let dots = if moves[0].is_some() { "" } else { " ..." };
            rows[0].push(label(0, format!("{number:>3}.{dots}"), Style::new().dim()));
            let stops = [NUMBER_WIDTH, (width.min(COLUMN_WIDTH) + NUMBER_WIDTH) / 2];
            let placed =
                moves.iter().zip(stops).filter_map(|(mv, stop)| Some((mv.as_ref()?, stop)));
            (NUMBER_WIDTH, placed.collect(), Style::new())
        }
        Row::Variation { depth, moves } => {
            let indent = 3 + (2 * depth).min(DEEPEST_INDENT) as u16;
            rows[0].push(label(indent - 2, "-".to_owned(), Style::new().dim()));
            (indent, moves.iter().map(|mv| (mv, indent)).collect(), Style::new().italic())
        }
    };
    let mut end = 0;
    for (mv, stop) in moves {
        let length = mv.text.width().min(width.into()) as u16;
        let mut x = stop.max(end);
        if x + length > width && end > 0 {
            rows.push(Vec::new());
            x = stop.min(width - length).max(indent);
        }
        end = x + length + 2;
        let last = rows.len() - 1;
        rows[last].push(Entry { x, text: mv.text.clone(), mv: Some(mv), style });
    }
    rows
}

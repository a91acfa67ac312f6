//! Lays a reply out for a terminal, so that board, answer and prompt are in sight together.

use shakmaty::Bitboard;

use super::page::{self, Capabilities};
use super::panel;
use super::wrap::wrap;
use crate::game::NodeId;
use crate::repl::{Answer, Reply, Scene, Style};
use crate::view::board::boards;
use crate::view::messages::coaching::Viewport;
use crate::view::messages::{start, text};

/// The lines kept free under the board for an answer, the turn header and the prompt, so that the
/// style does not change from one move to the next.
const RESERVED_LINES: usize = 5;
const PANEL_GAP: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

/// A terminal's view of the game. It never clears anything, so the scrollback stays whole.
pub(crate) struct Screen {
    capabilities: Capabilities,
    greeted: bool,
    /// How many lines have been used since the board's top line, if that is known.
    since_board: Option<(usize, Window)>,
    /// The last line says whose turn it is.
    ends_with_header: bool,
    /// Words that wait to stand under the next board.
    held_back: String,
}

impl Screen {
    pub(crate) fn new(capabilities: Capabilities) -> Self {
        Self {
            capabilities,
            greeted: false,
            since_board: None,
            ends_with_header: false,
            held_back: String::new(),
        }
    }

    pub(crate) fn ends_with_header(&self) -> bool {
        self.ends_with_header
    }

    /// Notes lines that were used up by something other than a reply.
    pub(crate) fn scrolled(&mut self, lines: usize) {
        self.ends_with_header = false;
        if let Some((used, _)) = &mut self.since_board {
            *used += lines;
        }
    }

    pub(crate) fn render(&mut self, scene: Scene<'_>, reply: &Reply, window: Window) -> String {
        let mut words = std::mem::take(&mut self.held_back);
        if !std::mem::replace(&mut self.greeted, true) {
            words = start::greeting(scene, reply);
        }
        text::write_in(
            &mut words,
            scene,
            reply,
            Viewport {
                columns: window.columns,
                rows: window.rows,
                unicode: self.capabilities.unicode,
            },
        );
        if reply.more && scene.exercise.is_some() {
            // The reply comes at once, and its board would push these words out of sight.
            self.held_back = words;
            return String::new();
        }
        page::header(&mut words, scene, reply);
        self.ends_with_header = page::has_header(scene, reply);
        let verbatim = matches!(reply.body, Ok(Answer::Pgn | Answer::Fen));
        let width = if verbatim { usize::MAX } else { window.columns };
        let lines: Vec<&str> = words.lines().flat_map(|line| wrap(line, width)).collect();
        let board = self.board(scene, reply, window, lines.len() + 1);
        let used = match self.since_board {
            _ if !board.is_empty() => Some(board.len()),
            Some((used, seen_in)) if seen_in == window => Some(used),
            _ => None,
        };
        self.since_board = used.map(|used| (used + lines.len() + 1, window));
        board.iter().map(String::as_str).chain(lines).flat_map(|line| [line, "\n"]).collect()
    }

    /// The board's lines, if it should be drawn above `below` lines of text and prompt.
    fn board(&self, scene: Scene<'_>, reply: &Reply, window: Window, below: usize) -> Vec<String> {
        let requested = page::requested_board(scene, reply);
        if scene.display.style == Style::Words {
            let draw = |node: NodeId| {
                page::draw(scene, node, Style::Words, Bitboard::EMPTY, self.capabilities)
            };
            let lines = requested.map(draw).unwrap_or_default();
            return lines
                .iter()
                .flat_map(|line| wrap(line, window.columns))
                .map(str::to_owned)
                .collect();
        }
        let marked = reply.marked_squares();
        let is_needed =
            requested.is_some() || reply.changes_position() || (marked.any() && reply.body.is_ok());
        let style = self.style(
            scene,
            window,
            if is_needed { below.max(RESERVED_LINES) } else { RESERVED_LINES },
        );
        let scrolls_away = self
            .since_board
            .is_none_or(|(used, seen_in)| seen_in != window || used - 1 + below > window.rows);
        let is_restored = scrolls_away
            && self.fits(style, window, below)
            && !matches!(reply.body, Ok(Answer::Quit));
        if !is_needed && !is_restored {
            return Vec::new();
        }
        let node = requested.unwrap_or(scene.cursor.node);
        let mut lines = page::draw(scene, node, style, marked, self.capabilities);
        if scene.tree[node].ply() == scene.tree[scene.cursor.node].ply() {
            add_panel(&mut lines, scene, window.columns.saturating_sub(self.size(style).0));
        }
        lines
    }

    /// The chosen style, or else the largest that leaves `below` lines free.
    fn style(&self, scene: Scene<'_>, window: Window, below: usize) -> Style {
        let has_pictures = self.capabilities.has_pictures();
        let suits = |&style: &Style| {
            (has_pictures || style != Style::Large)
                && self.size(style).0 <= window.columns
                && self.fits(style, window, below)
        };
        match scene.display.style {
            Style::Auto => [Style::Large, Style::Boxed, Style::Short]
                .into_iter()
                .find(suits)
                .unwrap_or(Style::Glyphs),
            Style::Large if !has_pictures => Style::Boxed,
            chosen => chosen,
        }
    }

    fn size(&self, style: Style) -> (usize, usize) {
        boards::size(style, self.capabilities.has_pictures())
    }

    /// The top line is only a border, so it may scroll away.
    fn fits(&self, style: Style, window: Window, below: usize) -> bool {
        self.size(style).1 - 1 + below <= window.rows
    }
}

fn add_panel(lines: &mut [String], scene: Scene<'_>, free_columns: usize) {
    let room = free_columns.saturating_sub(PANEL_GAP + 1);
    // Between the first and the last line, all are equally wide.
    let [_, rows @ .., _] = lines else { return };
    if room < panel::NARROWEST {
        return;
    }
    let panel = panel::lines(scene, scene.viewer(), room.min(panel::WIDEST), rows.len());
    for (line, beside) in rows.iter_mut().zip(panel).filter(|(_, beside)| !beside.is_empty()) {
        line.push_str(&" ".repeat(PANEL_GAP));
        line.push_str(&beside);
    }
}

/// A reply's text alone, laid out for the window if there is one.
pub(crate) fn report(
    scene: Scene<'_>,
    reply: &Reply,
    window: Option<Window>,
    capabilities: Capabilities,
) -> String {
    let mut words = String::new();
    let Some(Window { columns, rows }) = window else {
        text::write(&mut words, scene, reply);
        return words;
    };
    text::write_in(
        &mut words,
        scene,
        reply,
        Viewport { columns, rows, unicode: capabilities.unicode },
    );
    words.lines().flat_map(|line| wrap(line, columns)).flat_map(|line| [line, "\n"]).collect()
}

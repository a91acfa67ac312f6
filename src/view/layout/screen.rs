//! Lays a reply out for a terminal, so that board, answer and prompt are in sight together.

use super::wrap::wrap;
use super::{page, panel};
use crate::repl::{Answer, Reply, Scene, Style};
use crate::view::board::{Capabilities, Design, Mark, without_emoji};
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

    /// The board alone, for when the full-window screen has been left.
    pub(crate) fn render_board(&mut self, scene: Scene<'_>, window: Window) -> String {
        self.greeted = true;
        let reply = Reply::of(Answer::Board);
        self.render(scene, &reply, window)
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
        let verbatim = matches!(reply.body, Ok(Answer::Pgn(_) | Answer::Fen));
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
            let lines = requested.map(|node| page::in_words(scene, node)).unwrap_or_default();
            return lines
                .iter()
                .flat_map(|line| wrap(line, window.columns))
                .map(str::to_owned)
                .collect();
        }
        let marked = reply.marked_squares();
        let is_needed =
            requested.is_some() || reply.changes_position() || (marked.any() && reply.body.is_ok());
        let design = self.design(
            scene,
            window,
            if is_needed { below.max(RESERVED_LINES) } else { RESERVED_LINES },
        );
        let scrolls_away = self
            .since_board
            .is_none_or(|(used, seen_in)| seen_in != window || used - 1 + below > window.rows);
        let is_restored =
            scrolls_away && fits(design, window, below) && !matches!(reply.body, Ok(Answer::Quit));
        if !is_needed && !is_restored {
            return Vec::new();
        }
        let node = requested.unwrap_or(scene.cursor.node);
        let mut diagram = page::diagram(scene, node);
        diagram.mark(marked, Mark::Destination);
        let mut lines = design.draw(&diagram).lines();
        if scene.arrangement.is_none()
            && scene.tree[node].ply() == scene.tree[scene.cursor.node].ply()
        {
            add_panel(&mut lines, scene, window.columns.saturating_sub(design.size().0));
        }
        lines.iter().map(|line| without_emoji(line)).collect()
    }

    /// The style's largest design that leaves `below` lines free, or else its smallest.
    fn design(&self, scene: Scene<'_>, window: Window, below: usize) -> Design {
        let designs = Design::of(scene.display.style, scene.display.theme, self.capabilities);
        let fitting = designs
            .iter()
            .position(|&design| design.size().0 <= window.columns && fits(design, window, below));
        designs[fitting.unwrap_or(designs.len() - 1)]
    }
}

/// The top line is only a border, so it may scroll away.
fn fits(design: Design, window: Window, below: usize) -> bool {
    design.size().1 - 1 + below <= window.rows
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

//! Lays a reply out for a terminal, so that board, answer and prompt are in sight together.

use shakmaty::{Bitboard, Square};

use super::page::{changes_turn, draw, header, requested_board};
use super::wrap::wrap;
use super::{boards, panel, text};
use crate::notation::san;
use crate::repl::{Answer, Reply, Scene, Start, Style};

/// The lines kept free under the board for an answer, the turn header and the prompt, so that the
/// style does not change from one move to the next.
const RESERVED_LINES: usize = 4;
const PANEL_GAP: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

/// A terminal's view of the game. It never clears anything, so the scrollback stays whole.
pub(crate) struct Screen {
    coloured: bool,
    greeted: bool,
    /// How many lines have been used since the board's top line, if that is known.
    since_board: Option<(usize, Window)>,
}

impl Screen {
    pub(crate) fn new(coloured: bool) -> Self {
        Self { coloured, greeted: false, since_board: None }
    }

    /// Notes lines that were used up by something other than a reply.
    pub(crate) fn scrolled(&mut self, lines: usize) {
        self.since_board.iter_mut().for_each(|(used, _)| *used += lines);
    }

    pub(crate) fn render(&mut self, scene: Scene<'_>, reply: &Reply, window: Window) -> String {
        let mut words = String::new();
        text::write(&mut words, scene, reply);
        if !std::mem::replace(&mut self.greeted, true) {
            words.insert_str(0, &greeting(scene, reply));
        }
        header(&mut words, scene, reply);
        let verbatim =
            scene.look.style == Style::Words || matches!(reply.body, Ok(Answer::Pgn | Answer::Fen));
        let width = if verbatim { usize::MAX } else { window.columns };
        let lines: Vec<&str> = words.lines().flat_map(|line| wrap(line, width)).collect();
        let board = self.board(scene, reply, window, lines.len() + 1);
        let before = self.since_board.filter(|&(_, seen_in)| board.is_empty() && seen_in == window);
        let used = before.map(|(used, _)| used).or((!board.is_empty()).then_some(board.len()));
        self.since_board = used.map(|used| (used + lines.len() + 1, window));
        board.iter().map(String::as_str).chain(lines).flat_map(|line| [line, "\n"]).collect()
    }

    /// The board's lines, if it should be drawn above `below` lines of text and prompt.
    fn board(&self, scene: Scene<'_>, reply: &Reply, window: Window, below: usize) -> Vec<String> {
        let (requested, current) = (requested_board(scene, reply), scene.record.game().ply());
        if scene.look.style == Style::Words {
            return requested
                .map(|ply| draw(scene, ply, Style::Words, Bitboard::EMPTY, false))
                .unwrap_or_default();
        }
        // The top line is only a border, so it may scroll away.
        let fits = |style: Style, below: usize| boards::size(style).1 - 1 + below <= window.rows;
        let choose = |below: usize| {
            let suits =
                |&style: &Style| boards::size(style).0 <= window.columns && fits(style, below);
            let largest =
                [Style::Boxed, Style::Short].into_iter().find(suits).unwrap_or(Style::Glyphs);
            if scene.look.style == Style::Auto { largest } else { scene.look.style }
        };
        let destinations = reply.destinations().unwrap_or_default();
        let needed = requested.is_some()
            || changes_turn(reply)
            || (destinations.any() && reply.body.is_ok());
        let style = choose(if needed { below.max(RESERVED_LINES + 1) } else { RESERVED_LINES + 1 });
        let scrolls_away = self
            .since_board
            .is_none_or(|(used, seen_in)| seen_in != window || used - 1 + below > window.rows);
        let restored =
            scrolls_away && fits(style, below) && !matches!(reply.body, Ok(Answer::Quit));
        if !needed && !restored {
            return Vec::new();
        }
        let ply = requested.unwrap_or(current);
        let mut lines = draw(scene, ply, style, destinations, self.coloured);
        if ply == current {
            self.add_panel(&mut lines, scene, style, window);
        }
        lines
    }

    fn add_panel(&self, lines: &mut [String], scene: Scene<'_>, style: Style, window: Window) {
        let room = window.columns.saturating_sub(boards::size(style).0 + PANEL_GAP + 1);
        if room < panel::NARROWEST {
            return;
        }
        let viewer = scene.look.facing.viewer(scene.record.game().position());
        // Between the first and the last line, all are equally wide.
        let rows = 1..lines.len() - 1;
        let panel = panel::lines(scene.record, viewer, room.min(panel::WIDEST), rows.len());
        for (line, beside) in
            lines[rows].iter_mut().zip(panel).filter(|(_, beside)| !beside.is_empty())
        {
            line.extend([&" ".repeat(PANEL_GAP), &beside].map(String::as_str));
        }
    }
}

/// How to begin, with a move that is legal in this game.
fn greeting(scene: Scene<'_>, reply: &Reply) -> String {
    let position = scene.record.game().position();
    let moves = position.legal_moves();
    let kings_pawn = moves.iter().find(|mv| mv.to() == Square::E4);
    let fresh = matches!(reply.body, Ok(Answer::Started(Start::First)))
        && scene.record.game().outcome().is_none();
    let example = kings_pawn.or(moves.first()).filter(|_| fresh && !reply.more).map(|&mv| {
        let order = position.named(mv);
        format!("Try {order} or {}; help", san::san(position, mv).san)
    });
    let legend = match scene.look.style {
        Style::Words => "Type last, where or moves to ask about the board.",
        _ => "k is a knight, K the king.",
    };
    format!("{} lists commands. {legend}\n", example.as_deref().unwrap_or("Typing help"))
}

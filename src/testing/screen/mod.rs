//! The full-window screen without a terminal, for tests and the fuzzer.

#[cfg(test)]
mod tests;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use shakmaty::Square;

use super::harness::{Harness, Unwatched};
use crate::cli::screen::app::App;
use crate::cli::screen::order::Order;
use crate::repl::{Request, call};
use crate::view::{Capabilities, Window};

/// The fuzzer's lines and letters can name no file.
const LINES: [&str; 16] = [
    "e4",
    "undo",
    "study",
    "done",
    "learn castling",
    "review",
    "help",
    "flip",
    "new",
    "hint",
    "clock 1",
    "resign",
    "board glyphs",
    "board auto",
    "edit",
    "visualize turn 1",
];
const LETTERS: [char; 16] =
    ['P', 'E', 'k', 'G', 'f', 'e', '3', '4', ' ', '\u{1b}', '棋', '\u{301}', 'c', 'r', 'd', 'w'];
const KEYS: [KeyCode; 12] = {
    use KeyCode::*;
    [Enter, Enter, Tab, Esc, Left, Right, Up, Down, PageUp, PageDown, Backspace, Home]
};

/// Every order is carried out at once, and every event is followed by a frame.
pub struct ScreenHarness {
    game: Harness,
    app: App,
    terminal: Terminal<TestBackend>,
    capabilities: Capabilities,
    /// The squares that the mouse or the cursor was on for each event since the last pointed move.
    pointed_at: Vec<Option<Square>>,
}

impl ScreenHarness {
    /// With no clock if `control` is not one.
    pub fn new(control: &str, (columns, rows): (u16, u16), coloured: bool, unicode: bool) -> Self {
        let (mut game, capabilities) =
            (Harness::at_terminal(control), Capabilities { coloured, unicode });
        let reply = game.session.request(call!("screen").into(), &Unwatched);
        let window = Window { columns: columns.into(), rows: rows.into() };
        let app = App::new(&game.session, reply, capabilities, window, Vec::new());
        let Ok(terminal) = Terminal::new(TestBackend::new(columns, rows));
        let mut harness = Self { game, app, terminal, capabilities, pointed_at: Vec::new() };
        harness.settle();
        harness
    }

    /// Makes an event of any three bytes. Panics if it plays a move that was not pointed at.
    pub fn feed(&mut self, [kind, a, b]: [u8; 3]) {
        let area = self.terminal.backend().buffer().area;
        let scale = |byte: u8, size: u16| (u32::from(byte) * (u32::from(size) + 2) / 256) as u16;
        let anywhere = Position::new(scale(a, area.width), scale(b, area.height));
        let index = usize::from(a);
        match kind % 16 {
            0..=3 => self.click(Square::ALL[index % 64]),
            4 | 5 => self.mouse(MouseEventKind::Down(MouseButton::Left), anywhere),
            6 => self.mouse(MouseEventKind::Drag(MouseButton::Left), anywhere),
            7 => self.mouse(MouseEventKind::Up(MouseButton::Left), anywhere),
            8 if kind < 128 => self.mouse(MouseEventKind::ScrollUp, anywhere),
            8 => self.mouse(MouseEventKind::ScrollDown, anywhere),
            9 | 10 => self.key(KEYS[index % KEYS.len()]),
            11 => {
                let modifiers = if b < 64 { KeyModifiers::CONTROL } else { KeyModifiers::NONE };
                self.send(Event::Key(KeyEvent::new(KeyCode::Char(LETTERS[index % 16]), modifiers)));
            }
            12 => self.enter(LINES[index % LINES.len()]),
            13 => self.resize(a.into(), u16::from(b) / 4),
            14 => self.wait(a.into()),
            _ => {
                let moves = self.game.session.scene().cursor.position.legal_moves();
                if let Some(mv) = moves.get(index % moves.len().max(1)) {
                    mv.from().into_iter().chain([mv.to()]).for_each(|square| self.click(square));
                }
            }
        }
    }

    fn click(&mut self, square: Square) {
        if let Some(middle) = self.app.middle_of(square) {
            self.click_at(middle);
        }
    }

    fn click_at(&mut self, at: Position) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at);
        self.mouse(MouseEventKind::Up(MouseButton::Left), at);
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) {
        self.pointed_at.push(self.app.square_at(at));
        let (column, row, modifiers) = (at.x, at.y, KeyModifiers::NONE);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers }));
    }

    fn key(&mut self, code: KeyCode) {
        self.send(Event::Key(code.into()));
    }

    fn enter(&mut self, line: &str) {
        self.send(Event::Paste(line.to_owned()));
        self.key(KeyCode::Enter);
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.terminal.backend_mut().resize(columns, rows);
        self.send(Event::Resize(columns, rows));
    }

    fn wait(&mut self, seconds: u64) {
        self.app.watch_flag(self.game.wait(seconds).now());
        self.settle();
    }

    fn send(&mut self, event: Event) {
        if matches!(event, Event::Key(_)) {
            let Ok(cursor) = self.terminal.get_cursor_position();
            self.pointed_at.push(self.app.square_at(cursor));
        }
        self.app.handle(event);
        self.settle();
    }

    fn settle(&mut self) {
        while let Some(order) = self.app.orders.pop_front() {
            if let Order::Request(Request::Move(mv)) = order {
                assert_eq!(self.pointed_at.pop(), Some(Some(mv.to)), "{mv:?}");
                assert!(std::mem::take(&mut self.pointed_at).contains(&Some(mv.from)), "{mv:?}");
            }
            let (session, pane) = (&mut self.game.session, self.app.dialogue_size());
            self.app.echo(session, &order);
            if let Some(update) = order.carry_out(session, &Unwatched, self.capabilities, pane) {
                self.app.show(update);
            }
        }
        let Ok(_) = self.terminal.draw(|frame| self.app.draw(frame, self.game.now()));
    }
}

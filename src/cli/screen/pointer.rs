//! What the mouse and the board's cursor do.

use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use shakmaty::{Piece, Square};

use super::app::App;
use super::draw::Target;
use super::order::Order;
use crate::repl::{PointedMove, Request};
use crate::view::board::{Diagram, Mark};
use crate::view::screen::tray;

const ROWS_A_NOTCH: isize = 3;

#[derive(Default)]
pub(super) struct Pointer {
    picked: Option<Square>,
    /// The button is down on the picked piece.
    drag: Option<Drag>,
    pub(super) cursor: Option<Square>,
    /// The piece that a click puts on the board, in the editor.
    pub(super) from_tray: Option<Piece>,
    /// The button went down on the tray, so letting go on the board puts the piece there.
    leaves_tray: bool,
}

#[derive(Clone, Copy)]
struct Drag {
    over: Option<Square>,
    /// The piece was picked already, so letting go of it where it stands puts it down.
    was_picked: bool,
}

impl Pointer {
    pub(super) fn put_down(&mut self) {
        (self.picked, self.drag) = (None, None);
    }
}

impl App {
    /// The snapshot's diagram, with what is being pointed at.
    pub(super) fn diagram(&self) -> Diagram {
        let mut diagram = self.snapshot.diagram.clone();
        if let Some(picked) = self.pointer.picked {
            diagram.clear_destinations();
            diagram.mark(
                self.options.destinations[picked as usize].unwrap_or_default(),
                Mark::Destination,
            );
            diagram.mark([picked], Mark::Picked);
            if let Some(over) = self.pointer.drag.and_then(|drag| drag.over) {
                diagram.shift(picked, over);
            }
        }
        diagram.mark(self.pointer.cursor, Mark::Cursor);
        diagram
    }

    /// A click that is made before the answer is in sight was aimed at another position.
    fn can_point(&self) -> bool {
        self.work.is_none() && self.orders.is_empty()
    }

    pub(super) fn use_mouse(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        let square = self.square_at(at);
        match mouse.kind {
            MouseEventKind::ScrollUp => self.scroll(at, -ROWS_A_NOTCH),
            MouseEventKind::ScrollDown => self.scroll(at, ROWS_A_NOTCH),
            _ if !self.can_point() => {}
            MouseEventKind::Down(MouseButton::Left) => self.click(self.targets.at(at)),
            MouseEventKind::Down(_) => self.pointer.put_down(),
            MouseEventKind::Drag(MouseButton::Left) => {
                self.pointer.drag = self.pointer.drag.map(|drag| Drag { over: square, ..drag });
            }
            MouseEventKind::Up(MouseButton::Left) => self.let_go(square),
            _ => {}
        }
    }

    fn scroll(&mut self, at: Position, rows: isize) {
        if self.targets.moves.contains(at) {
            self.moves_scroll += rows;
        } else {
            self.log.scroll(rows);
        }
    }

    fn click(&mut self, target: Option<Target>) {
        (self.pointer.cursor, self.pointer.drag) = (None, None);
        self.pointer.leaves_tray = matches!(target, Some(Target::Tray(_)));
        match target {
            Some(Target::Square(square)) => {
                let was_picked = self.pointer.picked == Some(square);
                if !was_picked {
                    self.point_at(square);
                }
                self.pointer.drag = self.pointer.picked.map(|_| Drag { over: None, was_picked });
            }
            Some(Target::Button(button)) => self.orders.push_back(Order::Press(button)),
            Some(Target::Move(node)) => self.request(Request::Visit(node)),
            Some(Target::Tray(piece)) => {
                self.pointer.put_down();
                self.pointer.from_tray = (self.pointer.from_tray != Some(piece)).then_some(piece);
            }
            None => self.pointer.put_down(),
        }
    }

    fn let_go(&mut self, square: Option<Square>) {
        if std::mem::take(&mut self.pointer.leaves_tray)
            && let Some(square) = square
            && let Some(piece) = self.pointer.from_tray.take()
        {
            return self.arrange(Some(piece), square);
        }
        let (Some(drag), Some(from)) = (self.pointer.drag.take(), self.pointer.picked) else {
            return;
        };
        match square {
            Some(to) if to != from => self.put(from, to),
            Some(_) if !drag.was_picked => {}
            None if self.snapshot.is_editing => self.arrange(None, from),
            _ => self.pointer.put_down(),
        }
    }

    /// Picks a piece up, or puts the picked one there. The session explains what cannot be done.
    fn point_at(&mut self, square: Square) {
        if let Some(piece) = self.pointer.from_tray {
            let is_there = self.snapshot.diagram.piece_at(square) == Some(piece);
            return self.arrange((!is_there).then_some(piece), square);
        }
        let destinations = |square: Square| self.options.destinations[square as usize];
        let can_be_picked = destinations(square).is_some();
        match self.pointer.picked {
            Some(from) if from == square => self.pointer.put_down(),
            Some(from)
                if !can_be_picked || destinations(from).unwrap_or_default().contains(square) =>
            {
                self.put(from, square);
            }
            _ if can_be_picked => self.pointer.picked = Some(square),
            _ if self.snapshot.is_editing => {}
            _ => self.request(Request::Pick(square)),
        }
    }

    fn arrange(&mut self, piece: Option<Piece>, square: Square) {
        self.orders.push_back(Order::Line(tray::line(piece, square)));
    }

    fn put(&mut self, from: Square, to: Square) {
        self.pointer.put_down();
        self.request(Request::Move(PointedMove { from, to, promotion: None }));
    }

    pub(super) fn toggle_cursor(&mut self) {
        let start = self.snapshot.king.unwrap_or(Square::E4);
        self.pointer.cursor = self.pointer.cursor.is_none().then_some(start);
    }

    /// Whether the cursor is on the board and has a use for the key.
    pub(super) fn use_cursor(&mut self, key: KeyCode) -> bool {
        let Some(cursor) = self.pointer.cursor.filter(|&square| self.middle_of(square).is_some())
        else {
            return false;
        };
        let (right, up) = match key {
            KeyCode::Left => (-1, 0),
            KeyCode::Right => (1, 0),
            KeyCode::Down => (0, -1),
            KeyCode::Up => (0, 1),
            KeyCode::Enter | KeyCode::Char(' ') => {
                if self.can_point() {
                    self.point_at(cursor);
                }
                return true;
            }
            _ => return false,
        };
        let sign = self.snapshot.diagram.viewer.fold_wb(1, -1);
        let file = cursor.file().offset(sign * right).unwrap_or(cursor.file());
        let rank = cursor.rank().offset(sign * up).unwrap_or(cursor.rank());
        self.pointer.cursor = Some(Square::from_coords(file, rank));
        true
    }
}

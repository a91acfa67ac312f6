//! What is on a board, however it is drawn. It need not be a legal position.

use shakmaty::{Bitboard, Board, Color, Piece, Role, Square};

use crate::rules::{Name, Played, Position, landing};

#[derive(Clone, PartialEq)]
pub(crate) struct Diagram {
    board: Board,
    names: [Option<Name>; 64],
    marks: [Option<Mark>; 64],
    /// The side that is drawn at the bottom.
    pub(crate) viewer: Color,
    /// The empty squares among these get a dot, and the pieces a star.
    pub(super) destinations: Bitboard,
}

/// Why a square stands out. A later mark covers an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    LastMove,
    Check,
    /// An answer speaks of it.
    Mentioned,
    /// The start or the end of a mistake or a threat.
    Harmful,
    /// The start or the end of a hinted or better move.
    Advised,
    Destination,
    Picked,
    Cursor,
}

impl Diagram {
    pub(crate) fn of(position: &Position, last_move: Option<Played>, viewer: Color) -> Self {
        let mut diagram = Self::unnamed(position.board(), viewer);
        diagram.names = Square::ALL.map(|square| position.name_at(square));
        if let Some(last) = last_move {
            diagram.mark([last.from(), landing(last.mv)], Mark::LastMove);
        }
        if position.checkers().any() {
            diagram.mark(position.board().king_of(position.mover()), Mark::Check);
        }
        diagram
    }

    /// Each piece is labelled with the letter of its kind.
    pub(crate) fn unnamed(board: &Board, viewer: Color) -> Self {
        Self {
            board: board.clone(),
            names: [None; 64],
            marks: [None; 64],
            viewer,
            destinations: Bitboard::EMPTY,
        }
    }

    pub(crate) fn mark(&mut self, squares: impl IntoIterator<Item = Square>, mark: Mark) {
        for square in squares {
            self.marks[square as usize] = self.mark_at(square).max(Some(mark));
            if mark == Mark::Destination {
                self.destinations.add(square);
            }
        }
    }

    pub(crate) fn clear_destinations(&mut self) {
        for square in std::mem::take(&mut self.destinations) {
            self.marks[square as usize] = None;
        }
    }

    /// Shows a piece on the square that it is being dragged over.
    pub(crate) fn shift(&mut self, from: Square, to: Square) {
        if let Some(piece) = self.board.remove_piece_at(from) {
            self.board.set_piece_at(to, piece);
            self.names[to as usize] = self.names[from as usize].take();
            self.destinations.discard(to);
        }
    }

    pub(super) fn mark_at(&self, square: Square) -> Option<Mark> {
        self.marks[square as usize]
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// The name of the piece on `square`, without its side.
    pub(super) fn label(&self, square: Square) -> String {
        match (self.names[square as usize], self.board.role_at(square)) {
            (Some(name), _) => name.letters().collect(),
            (None, Some(Role::Knight)) => "k".to_owned(),
            (None, role) => role.map(Role::upper_char).into_iter().collect(),
        }
    }
}

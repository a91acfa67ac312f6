//! Pieces that a stronger player does without.

use shakmaty::Bitboard;

use crate::rules::{Name, Position, SetupError};

/// A starting position, and the squares that are emptied before play begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Odds {
    pub(crate) full: Position,
    pub(crate) removed: Bitboard,
}

impl Odds {
    pub(crate) fn none(full: Position) -> Self {
        Self { full, removed: Bitboard::EMPTY }
    }

    /// The odds that make `start` of `full`.
    pub(crate) fn between(full: Position, start: &Position) -> Self {
        Self { removed: full.board().occupied() & !start.board().occupied(), full }
    }

    pub(crate) fn names(&self) -> Vec<Name> {
        self.full.names_on(self.removed)
    }

    pub(crate) fn start(&self) -> Result<Position, SetupError> {
        let mut setup = self.full.to_setup();
        for square in self.removed {
            setup.board.discard_piece_at(square);
        }
        setup.castling_rights &= !self.removed;
        Position::set_up(setup, self.full.rules())
    }

    /// The same odds from another position: whoever gave them does without the same kinds of piece,
    /// and by the same names where that position has them. With `swapped`, from the other side.
    pub(crate) fn carried_to(&self, full: Position, swapped: bool) -> Self {
        let mut removed = Bitboard::EMPTY;
        for (square, name) in self.full.pieces(self.removed) {
            let alike = full.board().by_piece(name.role().of(name.colour ^ swapped)) & !removed;
            let nearest = full.pieces(alike).min_by_key(|&(other, other_name)| {
                (!other_name.letters().eq(name.letters()), other.file().distance(square.file()))
            });
            removed.extend(nearest.map(|(square, _)| square));
        }
        Self { full, removed }
    }
}

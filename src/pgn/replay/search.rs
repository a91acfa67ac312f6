//! Looks for a position in a main line, as it is replayed.

use shakmaty::{Bitboard, Color, Rank};

use crate::rules::{Ply, Position};

/// What a game did the first time that it had the position.
#[derive(Clone, Copy)]
pub(crate) enum Found {
    Never,
    /// The main line goes no further.
    AtEnd,
    Then(Ply),
}

pub(super) struct Search<'a> {
    target: &'a Position,
    pub(super) found: Found,
    /// The position has not come and no longer can.
    pub(super) is_hopeless: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(target: &'a Position, start: &Position) -> Self {
        let mut search = Self { target, found: Found::Never, is_hopeless: false };
        search.look_at(start);
        search
    }

    /// Takes note of a half-move, and of the position after it.
    pub(super) fn follow(&mut self, ply: Ply, position: &Position) {
        match self.found {
            Found::Never => self.look_at(position),
            Found::AtEnd => self.found = Found::Then(ply),
            Found::Then(_) => {}
        }
    }

    /// The key adds the rights to castle and to capture en passant. It is slow, so it comes last.
    fn look_at(&mut self, position: &Position) {
        if position.board().occupied() == self.target.board().occupied()
            && position.board() == self.target.board()
            && position.mover() == self.target.mover()
            && position.key() == self.target.key()
        {
            self.found = Found::AtEnd;
        } else {
            // No pawn goes back to its first square, and no piece returns to the board.
            self.is_hopeless = !home_pawns(self.target).is_subset(home_pawns(position))
                || position.board().occupied().count() < self.target.board().occupied().count();
        }
    }
}

fn home_pawns(position: &Position) -> Bitboard {
    let of =
        |side: Color| position.board().by_piece(side.pawn()) & side.relative_rank(Rank::Second);
    of(Color::White) | of(Color::Black)
}

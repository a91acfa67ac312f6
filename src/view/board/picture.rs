//! A position with its marks, whatever the style that it is drawn in.

use shakmaty::{Bitboard, Color, Square};

use super::palette::{Mark, ground};
use crate::rules::{Played, Position, landing};

pub(crate) struct Picture<'a> {
    pub(crate) position: &'a Position,
    pub(crate) viewer: Color,
    pub(crate) last_move: Option<Played>,
    pub(crate) destinations: Bitboard,
    pub(crate) coloured: bool,
    /// The terminal can show chess glyphs and block characters.
    pub(crate) unicode: bool,
}

impl Picture<'_> {
    pub(crate) fn ground(&self, square: Square) -> u8 {
        ground(self.mark(square), square.is_light())
    }

    fn mark(&self, square: Square) -> Mark {
        let position = self.position;
        if self.destinations.contains(square) {
            Mark::Destination
        } else if position.board().king_of(position.mover()) == Some(square)
            && position.checkers().any()
        {
            Mark::Check
        } else if self
            .last_move
            .is_some_and(|last| last.from() == square || landing(last.mv) == square)
        {
            Mark::LastMove
        } else {
            Mark::Plain
        }
    }
}

//! A position with its marks, whatever the style that it is drawn in.

use shakmaty::{Bitboard, Color, Square};

use super::palette::{Mark, ground};
use crate::rules::{Played, Position, landing};

pub(super) struct Picture<'a> {
    pub(super) position: &'a Position,
    pub(super) viewer: Color,
    pub(super) last_move: Option<Played>,
    pub(super) destinations: Bitboard,
    pub(super) coloured: bool,
    /// The terminal can show chess glyphs and block characters.
    pub(super) unicode: bool,
}

impl Picture<'_> {
    pub(super) fn ground(&self, square: Square) -> u8 {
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

//! Remembers what took each castling right away.

use shakmaty::{ByColor, CastlingSide, Chess, Color, Move, Position as _, Role};

use super::movement::origin;

/// Why a side has no right to castle on one wing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Loss {
    #[default]
    NeverHad,
    KingMoved,
    RookMoved,
    RookCaptured,
    NotInTheseRules,
}

/// What took each castling right away. Meaningless for a right that still stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LostRights(ByColor<[Loss; 2]>);

impl LostRights {
    pub(super) fn cause(self, colour: Color, side: CastlingSide) -> Loss {
        self.0[colour][side as usize]
    }

    /// Records the rights that `mv` is about to end.
    #[inline]
    pub(super) fn note(&mut self, before: &Chess, mv: Move) {
        let rooks = before.castles().castling_rights();
        let king_had_rights = mv.role() == Role::King && rooks.intersects(before.turn().backrank());
        if king_had_rights || rooks.contains(origin(mv)) || rooks.contains(mv.to()) {
            self.note_losses(before, mv);
        }
    }

    #[cold]
    fn note_losses(&mut self, before: &Chess, mv: Move) {
        for colour in Color::ALL {
            for side in CastlingSide::ALL {
                let Some(rook) = before.castles().rook(colour, side) else { continue };
                let loss = &mut self.0[colour][side as usize];
                if mv.role() == Role::King && colour == before.turn() {
                    *loss = Loss::KingMoved;
                } else if origin(mv) == rook {
                    *loss = Loss::RookMoved;
                } else if mv.to() == rook {
                    *loss = Loss::RookCaptured;
                }
            }
        }
    }
}

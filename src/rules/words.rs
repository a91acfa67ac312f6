//! The words for sides, kinds, squares and lists that all messages share.

use std::fmt::{self, Display, Write};

use shakmaty::{Bitboard, CastlingSide, Color, Square};

use super::{Name, NamedMove};
use crate::catalogue::Argument;
pub(crate) use crate::catalogue::in_reading_order;
pub(crate) use crate::catalogue::kind_key as kind;

/// How an explanation refers to pieces and moves. Unless it is overridden, that is by name.
pub(crate) trait Namer {
    /// A piece, so that it cannot be mistaken for another: `W-kG`.
    fn piece(&self, name: Name) -> Argument {
        name.into()
    }

    /// One of the mover's pieces, briefly: `kG`.
    fn label(&self, name: Name) -> Argument {
        Argument::text(name.short())
    }

    /// A move as it can be typed: `kG F3`.
    fn mv(&self, mv: NamedMove) -> Argument {
        mv.into()
    }
}

pub(crate) struct ByName;

impl Namer for ByName {}

pub(crate) fn side(colour: Color) -> &'static str {
    colour.fold_wb("White", "Black")
}

pub(crate) fn wing(side: CastlingSide) -> &'static str {
    if side.is_king_side() { "short" } else { "long" }
}

/// A square as messages spell it: `E4`.
pub(crate) struct Upper(pub(crate) Square);

impl Display for Upper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.0.file().upper_char())?;
        f.write_char(self.0.rank().char())
    }
}

/// `A3, C3`
pub(crate) fn squares(squares: Bitboard) -> String {
    joined(in_reading_order(squares).map(Upper), ", ")
}

pub(crate) fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

//! The words for sides, kinds, squares and lists that all messages share.

use std::fmt::{self, Display, Write};

use shakmaty::{Bitboard, CastlingSide, Color, Role, Square};

pub(crate) fn side(colour: Color) -> &'static str {
    colour.fold_wb("White", "Black")
}

pub(crate) fn kind(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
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

/// By file, then rank.
pub(crate) fn in_reading_order(squares: Bitboard) -> impl Iterator<Item = Square> {
    squares.flip_diagonal().into_iter().map(Square::flip_diagonal)
}

/// `A3, C3`
pub(crate) fn squares(squares: Bitboard) -> String {
    joined(in_reading_order(squares).map(Upper), ", ")
}

pub(crate) fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a, b or c`, with `conjunction` before the last.
pub(crate) fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// `1 game`, `2 games`
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn did_you_mean(choices: impl IntoIterator<Item: Display>) -> String {
    format!("Did you mean {}?", list(choices, "or"))
}

//! What can be put into a message.

use std::borrow::Cow;

use shakmaty::{Bitboard, Color, Role, Square};

use super::{Localise, Message, in_reading_order};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    /// Text that is the same in every language, or a key for the message to select on.
    Text(String),
    Number(f64),
    Square(Square),
    Piece(Piece),
    /// A noun phrase or a whole sentence.
    Message(Message),
    /// One form for the eye, and another for a screen reader.
    Either {
        written: Box<Self>,
        spoken: Box<Self>,
    },
    List(Vec<Self>, Join),
    /// With spaces in place of its line ends.
    OneLine(Box<Self>),
}

/// A piece, which is told by its name or in words as the locale has it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Piece {
    pub(crate) side: Color,
    pub(crate) kind: Role,
    /// `W-kG`
    pub(crate) name: String,
    /// `kG`, unless side and kind say as much.
    pub(crate) label: Option<String>,
}

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Join {
    And,
    Or,
    With(&'static str),
}

impl Argument {
    pub(crate) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(crate) fn either(written: impl Into<Self>, spoken: impl Into<Self>) -> Self {
        Self::Either { written: Box::new(written.into()), spoken: Box::new(spoken.into()) }
    }

    /// `a, b and c`
    pub(crate) fn and(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(items, Join::And)
    }

    /// `a, b or c`
    pub(crate) fn or(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(items, Join::Or)
    }

    pub(crate) fn joined(
        items: impl IntoIterator<Item: Into<Self>>,
        separator: &'static str,
    ) -> Self {
        Self::list(items, Join::With(separator))
    }

    fn list(items: impl IntoIterator<Item: Into<Self>>, join: Join) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), join)
    }
}

macro_rules! from_numbers {
    ($($type:ty),+) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )+};
}
from_numbers!(u8, u16, u32, u64, usize, i32);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::text(text)
    }
}

impl From<Cow<'_, str>> for Argument {
    fn from(text: Cow<'_, str>) -> Self {
        Self::Text(text.into_owned())
    }
}

/// The key `yes` or `no`.
impl From<bool> for Argument {
    fn from(holds: bool) -> Self {
        Self::text(if holds { "yes" } else { "no" })
    }
}

/// The key `white` or `black`.
impl From<Color> for Argument {
    fn from(side: Color) -> Self {
        Self::text(side.fold_wb("white", "black"))
    }
}

impl From<Role> for Argument {
    fn from(role: Role) -> Self {
        Self::text(kind_key(role))
    }
}

/// What messages select a kind by. It is also the word that is typed, and that JSON has.
pub(crate) fn kind_key(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        Self::Square(square)
    }
}

/// `A3, C3`
impl From<Bitboard> for Argument {
    fn from(squares: Bitboard) -> Self {
        Self::joined(in_reading_order(squares), ", ")
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Localise> From<&T> for Argument {
    fn from(told: &T) -> Self {
        Self::Message(told.message())
    }
}

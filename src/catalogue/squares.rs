//! How squares are said.

use shakmaty::{Bitboard, Square};

/// The names of the files. As bare letters, B, C, D, E and G sound alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Squares {
    #[default]
    Letters,
    /// As blind players call them.
    Anna,
    Nato,
}

impl Squares {
    pub(crate) const NAMES: [&str; 3] = ["letters", "anna", "nato"];

    pub(crate) fn named(name: &str) -> Option<Self> {
        let all = [Self::Letters, Self::Anna, Self::Nato];
        all.into_iter().find(|&way| Self::NAMES[way as usize].eq_ignore_ascii_case(name))
    }

    /// `E4`, `Eva 4` or `Echo 4`
    pub(super) fn say(self, square: Square) -> String {
        let files = match self {
            Self::Letters => return format!("{}{}", square.file().upper_char(), square.rank()),
            Self::Anna => ["Anna", "Bella", "Cesar", "David", "Eva", "Felix", "Gustav", "Hector"],
            Self::Nato => {
                ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel"]
            }
        };
        format!("{} {}", files[square.file() as usize], square.rank())
    }
}

/// By file, then rank.
pub(crate) fn in_reading_order(squares: Bitboard) -> impl Iterator<Item = Square> {
    squares.flip_diagonal().into_iter().map(Square::flip_diagonal)
}

//! A piece's name, and moves told by name.

use std::fmt::{self, Display, Write};

use shakmaty::{Bitboard, Color, File, Move, Role};

use super::words::{self, Upper};
use crate::catalogue::{Argument, Piece, message};

/// The identity of a piece for a whole game. Displays with its side: `W-kG`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Name {
    pub(crate) colour: Color,
    origin: Role,
    file: Option<File>,
    promotion: Option<Role>,
}

impl Name {
    /// The piece that starts on `file`. There is one queen and one king, so they go without it.
    pub(super) fn new(colour: Color, origin: Role, file: File) -> Self {
        let file = (!matches!(origin, Role::Queen | Role::King)).then_some(file);
        Self { colour, origin, file, promotion: None }
    }

    pub(super) fn promoted(self, role: Role) -> Self {
        Self { promotion: Some(role), ..self }
    }

    pub(crate) fn role(self) -> Role {
        self.promotion.unwrap_or(self.origin)
    }

    /// The name without its side: `kG`.
    pub(crate) fn short(self) -> impl Display {
        fmt::from_fn(move |f| self.letters().try_for_each(|letter| f.write_char(letter)))
    }

    /// Whether `word` is this name or the one it had as a pawn, in any letter case.
    pub(crate) fn answers_to(self, word: &str) -> bool {
        let spells = |name: Self| {
            let letters = name.letters().map(|letter| letter.to_ascii_lowercase());
            letters.eq(word.chars().map(|letter| letter.to_ascii_lowercase()))
        };
        spells(self) || (self.promotion.is_some() && spells(Self { promotion: None, ..self }))
    }

    /// Orders names as lists show them: the king first, the pawns last.
    pub(crate) fn precedence(self) -> impl Ord {
        (std::cmp::Reverse(self.role()), self.promotion, self.file)
    }

    /// The letters of the name with its side.
    pub(crate) fn full_letters(self) -> impl Iterator<Item = char> {
        [self.colour.fold_wb('W', 'B'), '-'].into_iter().chain(self.letters())
    }

    pub(crate) fn letters(self) -> impl Iterator<Item = char> {
        [self.promotion.map(letter), Some(letter(self.origin)), self.file.map(File::upper_char)]
            .into_iter()
            .flatten()
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.full_letters().try_for_each(|letter| f.write_char(letter))
    }
}

impl From<Name> for Argument {
    fn from(name: Name) -> Self {
        let label = name.file.map(|_| name.short().to_string());
        Self::Piece(Piece { side: name.colour, kind: name.role(), name: name.to_string(), label })
    }
}

fn letter(role: Role) -> char {
    if role == Role::Knight { 'k' } else { role.upper_char() }
}

/// A legal move, which displays as the line that plays it: `kG F3`, `PA A8 Q`, `castling long`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedMove {
    pub(crate) piece: Name,
    pub(crate) mv: Move,
}

impl Display for NamedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(side) = self.mv.castling_side() {
            return write!(f, "castling {}", words::wing(side));
        }
        write!(f, "{} {}", self.piece.short(), Upper(self.mv.to()))?;
        self.mv.promotion().map_or(Ok(()), |role| write!(f, " {}", letter(role)))
    }
}

/// The same line, with the square and the word for castling as they are said.
impl From<NamedMove> for Argument {
    fn from(NamedMove { piece, mv }: NamedMove) -> Self {
        if let Some(side) = mv.castling_side() {
            return message!("word-castling", wing = words::wing(side)).into();
        }
        let promotion = mv.promotion().map(|role| Self::text(letter(role)));
        Self::joined([Self::text(piece.short()), mv.to().into()].into_iter().chain(promotion), " ")
    }
}

/// A piece and its legal destinations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reach {
    pub(crate) piece: Name,
    pub(crate) squares: Bitboard,
}

//! The public vocabulary. The rest of the crate uses shakmaty's types, and converts at the border
//! so that a new shakmaty never breaks a user.

use std::fmt;
use std::str::FromStr;

use shakmaty::{CastlingMode, Color, Role};

/// Text that is not a [`Square`], [`Colour`], [`Kind`] or [`Move`](crate::Move).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { text: text.to_owned(), expected }
    }
}

/// A square of the board, written `a1` to `h8`.
///
/// ```
/// let square: hotseat::Square = "e4".parse()?;
/// assert_eq!(square.to_string(), "e4");
/// assert!("i9".parse::<hotseat::Square>().is_err());
/// # Ok::<(), hotseat::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(pub(crate) shakmaty::Square);

impl Square {
    /// All sixty-four, rank by rank from `a1` to `h8`.
    ///
    /// ```
    /// let names: Vec<String> = hotseat::Square::all().map(|square| square.to_string()).collect();
    /// assert_eq!((names.len(), &*names[0], &*names[1], &*names[63]), (64, "a1", "b1", "h8"));
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        shakmaty::Square::ALL.into_iter().map(Self)
    }

    /// Its file, from `'a'` to `'h'`.
    ///
    /// ```
    /// assert_eq!("e4".parse::<hotseat::Square>()?.file(), 'e');
    /// # Ok::<(), hotseat::ParseError>(())
    /// ```
    pub fn file(self) -> char {
        self.0.file().char()
    }

    /// Its rank, from 1 to 8.
    ///
    /// ```
    /// assert_eq!("e4".parse::<hotseat::Square>()?.rank(), 4);
    /// # Ok::<(), hotseat::ParseError>(())
    /// ```
    pub fn rank(self) -> u8 {
        u8::from(self.0.rank()) + 1
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let square = text.to_ascii_lowercase().parse();
        square.map(Self).map_err(|_| ParseError::new(text, "a square from a1 to h8"))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A side, written `W` or `B`.
///
/// ```
/// let colour: hotseat::Colour = "B".parse()?;
/// assert_eq!(colour.name(), "black");
/// # Ok::<(), hotseat::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// The side that moves first.
    White,
    /// The side that moves second.
    Black,
}

impl Colour {
    /// `white` or `black`.
    pub fn name(self) -> &'static str {
        self.inner().fold_wb("white", "black")
    }

    pub(crate) fn of(colour: Color) -> Self {
        colour.fold_wb(Self::White, Self::Black)
    }

    pub(crate) fn inner(self) -> Color {
        Color::from_white(self == Self::White)
    }
}

impl FromStr for Colour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text {
            "W" => Ok(Self::White),
            "B" => Ok(Self::Black),
            _ => Err(ParseError::new(text, "a colour, W or B")),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.inner().fold_wb("W", "B"))
    }
}

/// A kind of piece, written as in algebraic notation.
///
/// ```
/// assert_eq!("N".parse(), Ok(hotseat::Kind::Knight));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// `P`
    Pawn,
    /// `N`
    Knight,
    /// `B`
    Bishop,
    /// `R`
    Rook,
    /// `Q`
    Queen,
    /// `K`
    King,
}

impl Kind {
    /// In the order of `Role::ALL`.
    const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    pub(crate) fn of(role: Role) -> Self {
        Self::ALL[role as usize - Role::Pawn as usize]
    }

    pub(crate) fn inner(self) -> Role {
        Role::ALL[self as usize]
    }
}

impl FromStr for Kind {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let kind = Self::ALL.into_iter().find(|kind| text.chars().eq([kind.inner().upper_char()]));
        kind.ok_or_else(|| ParseError::new(text, "a kind of piece: K, Q, R, B, N or P"))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().upper_char().fmt(f)
    }
}

/// A set of rules to play by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The FIDE Laws of Chess.
    #[default]
    Standard,
    /// The same laws, from a shuffled back rank.
    Chess960,
    /// No check, castling, en passant, promotion or automatic draw. Taking the king wins.
    KingCapture,
}

impl Rules {
    pub(crate) fn castling_mode(self) -> CastlingMode {
        CastlingMode::from_chess960(self == Self::Chess960)
    }
}

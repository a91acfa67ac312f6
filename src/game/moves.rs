//! Moves as users of the library see them.

use std::fmt;
use std::str::FromStr;

use crate::rules::movement::{destination, origin};
use crate::rules::{Kind, ParseError, Refusal, Square};

/// A move from one square to another, which may or may not be legal.
///
/// Castling is the king's move to where it lands. In Chess960 the king may also be moved onto its
/// own rook, which is the only way when it would land one square away or stay where it is.
///
/// ```
/// use hotseat::{Game, Move};
///
/// let mut game = Game::new();
/// let refused = game.play(Move::new("f1".parse()?, "d3".parse()?)).unwrap_err();
/// assert_eq!(refused.code(), "blocked");
/// assert!(refused.to_string().ends_with("Blocked by W-PE!"));
/// # Ok::<(), hotseat::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    from: Square,
    to: Square,
    promotion: Option<Kind>,
}

impl Move {
    /// The move of the piece on `from` to `to`.
    pub fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None }
    }

    /// The same move, with the pawn becoming a `kind`.
    #[must_use]
    pub fn promoting_to(self, kind: Kind) -> Self {
        Self { promotion: Some(kind), ..self }
    }

    /// Where the piece starts.
    pub fn from(self) -> Square {
        self.from
    }

    /// Where the piece is sent.
    pub fn to(self) -> Square {
        self.to
    }

    /// What the pawn becomes.
    pub fn promotion(self) -> Option<Kind> {
        self.promotion
    }

    pub(crate) fn of(mv: shakmaty::Move) -> Self {
        let promotion = mv.promotion().map(Kind::of);
        Self { from: Square(origin(mv)), to: Square(destination(mv)), promotion }
    }
}

/// Writes the coordinates: `e2e4`, `a7a8q`.
///
/// ```
/// let mv = hotseat::Move::new("a7".parse()?, "a8".parse()?).promoting_to(hotseat::Kind::Queen);
/// assert_eq!(mv.to_string(), "a7a8q");
/// # Ok::<(), hotseat::ParseError>(())
/// ```
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let promotion: String = self.promotion.iter().map(|kind| kind.inner().char()).collect();
        f.pad(&format!("{}{}{promotion}", self.from, self.to))
    }
}

/// Reads coordinates in either letter case. Any other way of writing a move needs a position: see
/// [`read_move`](crate::notation::read_move).
///
/// ```
/// let mv: hotseat::Move = "g1f3".parse()?;
/// assert_eq!(mv.to().to_string(), "f3");
/// assert!("Nf3".parse::<hotseat::Move>().is_err());
/// # Ok::<(), hotseat::ParseError>(())
/// ```
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            let mv = Self::new(text.get(..2)?.parse().ok()?, text.get(2..4)?.parse().ok()?);
            match &text[4..] {
                "" => Some(mv),
                letter => Some(mv.promoting_to(letter.to_ascii_uppercase().parse().ok()?)),
            }
        };
        read().ok_or_else(|| ParseError::new(text, "a move in coordinates, such as e2e4 or a7a8q"))
    }
}

/// Why a move was refused. Displays as the explanation that a player would read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct MoveError(pub(crate) Refusal);

impl MoveError {
    /// The reason's fixed name, such as `blocked` or `pinned`. Later releases may add names.
    pub fn code(&self) -> &'static str {
        self.0.code()
    }
}

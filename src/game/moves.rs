//! Moves as users of the library see them.

use crate::rules::movement::{destination, origin};
use crate::rules::{Kind, Refusal, Square};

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

//! The public face of a game.

use super::Game;
use crate::rules::movement::{destination, origin};
use crate::rules::{Colour, Intent, Kind, Mover, Position, Refusal, Rules, Square};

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

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl Game {
    /// A game of standard chess at its start.
    pub fn new() -> Self {
        Self::with_rules(Rules::Standard)
    }

    /// A game under `rules`, from the usual starting position.
    pub fn with_rules(rules: Rules) -> Self {
        Self::starting_from(Position::start(rules))
    }

    /// A game of Chess960 from position `number`, or `None` if that is not 0 to 959.
    pub fn chess960(number: u32) -> Option<Self> {
        Position::chess960(number).map(Self::starting_from)
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Colour {
        Colour::of(self.position().mover())
    }

    /// The name of the piece on `square`, with its side: `W-kG`.
    pub fn name_at(&self, square: Square) -> Option<String> {
        self.position().name_at(square.0).map(|name| name.to_string())
    }

    /// Every move that [`play`](Self::play) would accept. There are none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        self.position().legal_moves().into_iter().map(Move::of).collect()
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// The first reason that the move is not legal. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.push(self.verify(mv)?);
        Ok(())
    }

    /// Takes back the last move, or a loaded result that no move caused. Returns `false` if there
    /// is nothing to take back.
    pub fn undo(&mut self) -> bool {
        self.step().checked_sub(1).map(|step| self.go_to(step)).is_some()
    }

    pub(crate) fn verify(&self, mv: Move) -> Result<shakmaty::Move, MoveError> {
        let (mover, promotion) = (Mover::On(mv.from.0), mv.promotion.map(Kind::inner));
        let intent = Intent::Go { mover, to: mv.to.0, promotion };
        self.ensure_ongoing().and_then(|()| self.position().resolve(intent)).map_err(MoveError)
    }
}

//! How a game ends.

use std::fmt;

use shakmaty::Color;

use super::Colour;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Termination {
    /// The king is attacked and cannot be saved.
    Checkmate,
    /// The player to move has no legal move and is not in check.
    Stalemate,
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// The same position stood five times.
    FivefoldRepetition,
    /// Each side made 75 moves without a capture or a pawn move.
    SeventyFiveMoves,
    /// A draw was claimed when the same position had stood three times.
    ThreefoldRepetition,
    /// A draw was claimed after 50 moves each without a capture or a pawn move.
    FiftyMoves,
    /// The players agreed to a draw.
    Agreement,
    /// A player gave up.
    Resignation,
    /// A player ran out of time.
    Timeout,
    /// A king was taken, under king-capture rules.
    KingCaptured,
    /// A loaded game gives a result and no cause.
    Recorded,
    /// A draw was claimed when no series of legal moves could lead to mate.
    DeadPosition,
}

impl Termination {
    /// The endings that no move causes.
    pub(crate) const DECLARED: [Self; 7] = [
        Self::ThreefoldRepetition,
        Self::FiftyMoves,
        Self::Agreement,
        Self::Resignation,
        Self::Timeout,
        Self::Recorded,
        Self::DeadPosition,
    ];

    pub(crate) fn is_claim(self) -> bool {
        matches!(self, Self::ThreefoldRepetition | Self::FiftyMoves | Self::DeadPosition)
    }

    /// The name that JSON and saved games use.
    pub(crate) fn code(self) -> &'static str {
        self.spellings().0
    }

    /// The cause, to follow "by" in a sentence.
    pub(crate) fn phrase(self) -> &'static str {
        self.spellings().1
    }

    fn spellings(self) -> (&'static str, &'static str) {
        match self {
            Self::Checkmate => ("checkmate", "checkmate"),
            Self::Stalemate => ("stalemate", "stalemate"),
            Self::InsufficientMaterial => ("insufficient-material", "insufficient material"),
            Self::FivefoldRepetition => ("fivefold-repetition", "fivefold repetition"),
            Self::SeventyFiveMoves => ("seventy-five-moves", "the 75-move rule"),
            Self::ThreefoldRepetition => ("threefold-repetition", "threefold repetition"),
            Self::FiftyMoves => ("fifty-moves", "the 50-move rule"),
            Self::Agreement => ("agreement", "agreement"),
            Self::Resignation => ("resignation", "resignation"),
            Self::Timeout => ("timeout", "a fallen flag"),
            Self::KingCaptured => ("king-captured", "capture of the king"),
            Self::Recorded => ("recorded", "the recorded result"),
            Self::DeadPosition => ("dead-position", "a dead position"),
        }
    }
}

/// The end of a game. Displays as the score: `1-0`, `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) winner: Option<Color>,
    pub(crate) termination: Termination,
}

impl Outcome {
    /// Who won, or `None` for a draw.
    pub fn winner(self) -> Option<Colour> {
        self.winner.map(Colour::of)
    }

    /// Why the game ended.
    pub fn termination(self) -> Termination {
        self.termination
    }

    pub(crate) fn win(winner: Color, termination: Termination) -> Self {
        Self { winner: Some(winner), termination }
    }

    pub(crate) fn draw(termination: Termination) -> Self {
        Self { winner: None, termination }
    }

    /// The score of a game that may still be going on.
    pub(crate) fn score(outcome: Option<Self>) -> &'static str {
        match outcome.map(|outcome| outcome.winner) {
            None => "*",
            Some(None) => "1/2-1/2",
            Some(Some(winner)) => winner.fold_wb("1-0", "0-1"),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::score(Some(*self)))
    }
}

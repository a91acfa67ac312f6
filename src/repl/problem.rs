//! Why a line was refused.

use super::Entry;
use crate::notation::lines::LONGEST_LINE;
use crate::notation::{fen, time};
use crate::rules::Refusal;
use crate::{archive, coach};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error(transparent)]
    Move(#[from] Refusal),
    #[error("Invalid command!")]
    Usage(&'static Entry),
    #[error(
        "Invalid command!\nThat is a PGN tag. To open a PGN file, type load FILE or run hotseat FILE."
    )]
    PgnTag,
    #[error("Invalid command!\nCastling is typed as castling short or castling long.")]
    CastlingSide,
    #[error("Invalid command!\nName a piece, a kind or a place: kB, knights, E4, rank 1, file A.")]
    UnknownPlace,
    #[error("There is no help on that. Type help for the commands and topics.")]
    UnknownTopic,
    #[error("That line is longer than the limit of {} KiB.", LONGEST_LINE >> 10)]
    TooLong,
    #[error("That position cannot be set up: {0}.")]
    Fen(#[from] fen::Error),
    #[error("There is no question to answer.")]
    NoQuestion,
    #[error("There is nothing to take back.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("There is no such turn. This game has turns {first} to {last}.")]
    NoSuchTurn { first: u64, last: u64 },
    #[error("The clocks are paused. Type continue to start them.")]
    Paused,
    #[error("This game has no clock. Before the first move, clock 5+3 sets one.")]
    NoClock,
    #[error("A clock can only be set before the first move. Type new for a new game.")]
    ClockTooLate,
    #[error(transparent)]
    Control(#[from] time::ControlError),
    #[error(transparent)]
    Archive(#[from] Box<archive::Error>),
    #[error(transparent)]
    Coach(#[from] coach::Error),
    #[error("{0}\nType the computer's move yourself, or continue to ask it again.")]
    Computer(coach::Error),
}

impl From<archive::Error> for Problem {
    fn from(error: archive::Error) -> Self {
        Self::Archive(Box::new(error))
    }
}

impl Problem {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Move(refusal) => refusal.code(),
            Self::Usage(_)
            | Self::CastlingSide
            | Self::PgnTag
            | Self::UnknownPlace
            | Self::UnknownTopic => "invalid-command",
            Self::TooLong => "too-long",
            Self::Fen(_) => "bad-fen",
            Self::NoQuestion => "no-question",
            Self::NothingToUndo => "nothing-to-undo",
            Self::NothingToRedo => "nothing-to-redo",
            Self::NoSuchTurn { .. } => "no-such-turn",
            Self::Paused => "paused",
            Self::NoClock => "no-clock",
            Self::ClockTooLate => "clock-too-late",
            Self::Control(_) => "bad-clock",
            Self::Archive(error) => error.code(),
            Self::Coach(error) | Self::Computer(error) => error.code(),
        }
    }

    /// Whether the line could not be read, so that the nearest lines are offered in its place.
    pub(crate) fn is_unreadable(&self) -> bool {
        matches!(
            self,
            Self::Move(Refusal::Unreadable)
                | Self::Usage(_)
                | Self::CastlingSide
                | Self::UnknownPlace
                | Self::UnknownTopic
        )
    }
}

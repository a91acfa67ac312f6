//! Why the coach has no answer, and what it has to point out beside one.

use std::io;

use crate::catalogue::{Localise, Message, display_in_english, message};
use crate::text::typography::cause;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("The coach cannot help under king-capture rules.")]
    KingCapture,
    #[error("There are no moves to review.")]
    NothingToReview,
    #[error("There is no move to explain.")]
    NothingToExplain,
    #[error("There is no legal move in this position.")]
    NoLegalMove,
    #[error("Stopped.")]
    Interrupted,
    #[error("The engine {command} {failure}.")]
    Engine { command: String, failure: EngineFailure },
    #[error("The engine gives no scores, so it cannot judge moves or positions.")]
    NoScore,
}

impl Error {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::KingCapture
            | Self::NothingToReview
            | Self::NothingToExplain
            | Self::NoLegalMove => "cannot-coach",
            Self::Interrupted => "interrupted",
            Self::Engine { .. } | Self::NoScore => "engine-failed",
        }
    }
}

/// What a UCI engine did wrong.
#[derive(Debug, thiserror::Error)]
pub(crate) enum EngineFailure {
    #[error("could not be started: {}", cause(.0))]
    Start(io::Error),
    #[error("did not answer {0} in time. If it is only slow, give --engine-wait SECONDS")]
    Silent(&'static str),
    #[error("has exited")]
    Exited,
    #[error("gave no move")]
    NoMove,
    #[error("gave the illegal move {0}")]
    Illegal(String),
    #[error("cannot play Chess960: it has no UCI_Chess960 option. The built-in coach can")]
    NoChess960,
    #[error("was interrupted")]
    Interrupted,
}

/// Something that is probably a slip, but does not stop the coach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    UnlistedOption { name: String, nearest: Option<String> },
}

impl Localise for Warning {
    fn message(&self) -> Message {
        match self {
            Self::UnlistedOption { name, nearest: None } => {
                message!("engine-unlisted-option", name)
            }
            Self::UnlistedOption { name, nearest: Some(nearest) } => {
                message!("engine-misspelt-option", name, nearest)
            }
        }
    }
}

display_in_english!(Warning);

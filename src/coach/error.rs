//! Why the coach has no answer.

use std::io;

use crate::notation::typography::cause;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("The coach cannot help under king-capture rules.")]
    KingCapture,
    #[error("There are no moves to review.")]
    NothingToReview,
    #[error("Stopped.")]
    Interrupted,
    #[error("The engine {command} {fault}.")]
    Engine { command: String, fault: Fault },
    #[error("The engine gives no scores, so it cannot review a game.")]
    NoScore,
}

impl Error {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::KingCapture | Self::NothingToReview => "cannot-coach",
            Self::Interrupted => "interrupted",
            Self::Engine { .. } | Self::NoScore => "engine-failed",
        }
    }
}

/// What a UCI engine did wrong.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("could not be started: {}", cause(.0))]
    Start(io::Error),
    #[error("did not answer {0} in time")]
    Silent(&'static str),
    #[error("has exited")]
    Exited,
    #[error("gave no move")]
    NoMove,
    #[error("gave the illegal move {0}")]
    Illegal(String),
    #[error("was interrupted")]
    Interrupted,
}

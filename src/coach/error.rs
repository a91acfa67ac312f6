//! Why the coach has no answer, and what it has to point out beside one.

use std::io;

use crate::catalogue::{Localise, Message, display_in_english, message, word};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    KingCapture,
    NothingToReview,
    NothingToExplain,
    NoLegalMove,
    Interrupted,
    Engine { command: String, failure: EngineFailure },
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

impl Localise for Error {
    fn message(&self) -> Message {
        match self {
            Self::KingCapture => message!("engine-king-capture"),
            Self::NothingToReview => message!("engine-nothing-to-review"),
            Self::NothingToExplain => message!("engine-nothing-to-explain"),
            Self::NoLegalMove => message!("engine-no-legal-move"),
            Self::Interrupted => message!("engine-stopped"),
            Self::NoScore => message!("engine-no-score"),
            Self::Engine { command, failure } => match failure {
                EngineFailure::Start(error) => {
                    message!("engine-not-started", command, cause = word::cause(error))
                }
                EngineFailure::Silent(asked) => message!("engine-silent", command, asked = *asked),
                EngineFailure::Exited => message!("engine-exited", command),
                EngineFailure::NoMove => message!("engine-no-move", command),
                EngineFailure::Illegal(answer) => message!("engine-illegal-move", command, answer),
                EngineFailure::NoChess960 => message!("engine-no-chess960", command),
            },
        }
    }
}

/// What a UCI engine did wrong.
#[derive(Debug)]
pub(crate) enum EngineFailure {
    Start(io::Error),
    Silent(&'static str),
    Exited,
    NoMove,
    Illegal(String),
    NoChess960,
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

display_in_english!(Error, Warning);

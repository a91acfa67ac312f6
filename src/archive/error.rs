//! Why a game could not be read from disk or written to it.

use std::io;
use std::path::{Path, PathBuf};

use crate::catalogue::{Localise, Message, display_in_english, message, word};
use crate::pgn::{LARGEST_GAME, ReadError};
use crate::text::typography::printable;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    Read {
        path: PathBuf,
        source: ReadError,
    },
    /// A pipe, a device or a folder was to be read.
    NotReadable(PathBuf),
    CutShort(PathBuf),
    Write {
        path: PathBuf,
        source: io::Error,
    },
    MissingFolder(PathBuf),
    NotAFile(PathBuf),
    ReadOnly(PathBuf),
    LinkLoop(PathBuf),
    TooLarge,
    Exists(PathBuf),
    SeveralGames(PathBuf),
    Autosaved(PathBuf),
    OwnOutput(PathBuf),
    /// A game is to be added to this file.
    NotPgn(PathBuf),
    NotUtf8(PathBuf),
    NoHome,
    NothingToResume,
    NoSuchGame(u32),
}

impl Error {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Read { source: ReadError::Io(_), .. } | Self::NotReadable(_) | Self::NoHome => {
                "cannot-read"
            }
            Self::Read { source: ReadError::NoSuchGame { .. }, .. } => "no-such-game",
            Self::NothingToResume | Self::NoSuchGame(_) => "no-such-game",
            Self::Read { .. } | Self::CutShort(_) | Self::NotPgn(_) | Self::NotUtf8(_) => "bad-pgn",
            Self::Write { .. }
            | Self::MissingFolder(_)
            | Self::NotAFile(_)
            | Self::ReadOnly(_)
            | Self::LinkLoop(_)
            | Self::TooLarge => "cannot-write",
            Self::Exists(_) | Self::SeveralGames(_) | Self::Autosaved(_) | Self::OwnOutput(_) => {
                "file-exists"
            }
        }
    }

    pub(crate) fn reading(path: &Path, source: impl Into<ReadError>) -> Self {
        Self::Read { path: path.to_owned(), source: source.into() }
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |source| Self::Write { path: path.to_owned(), source }
    }
}

impl Localise for Error {
    fn message(&self) -> Message {
        match self {
            Self::Read { path, source } => unreadable(shown(path), source),
            Self::NotReadable(path) => message!("archive-not-readable", path = shown(path)),
            Self::CutShort(path) => message!("archive-cut-short", path = shown(path)),
            Self::Write { path, source } => {
                message!("archive-cannot-write", path = shown(path), cause = word::cause(source))
            }
            Self::MissingFolder(path) => message!("archive-missing-folder", path = shown(path)),
            Self::NotAFile(path) => message!("archive-not-a-file", path = shown(path)),
            Self::ReadOnly(path) => message!("archive-read-only", path = shown(path)),
            Self::LinkLoop(path) => message!("archive-link-loop", path = shown(path)),
            Self::TooLarge => message!("archive-too-large", mebibytes = LARGEST_GAME >> 20),
            Self::Exists(path) => message!("archive-exists", path = shown(path)),
            Self::SeveralGames(path) => message!("archive-several-games", path = shown(path)),
            Self::Autosaved(path) => message!("archive-autosaved", path = shown(path)),
            Self::OwnOutput(path) => message!("archive-own-output", path = shown(path)),
            Self::NotPgn(path) => message!("collection-not-pgn", file = shown(path)),
            Self::NotUtf8(path) => message!("collection-not-utf-8", file = shown(path)),
            Self::NoHome => message!("archive-no-home"),
            Self::NothingToResume => message!("archive-nothing-to-resume"),
            Self::NoSuchGame(number) => message!("archive-no-such-game", number = *number),
        }
    }
}

display_in_english!(Error);

fn unreadable(path: String, error: &ReadError) -> Message {
    match error {
        ReadError::Game(fault) => {
            message!("archive-fault", path, line = fault.line, fault = &**fault)
        }
        ReadError::Io(error) => message!("archive-cannot-read", path, cause = word::cause(error)),
        other => message!("archive-cannot-open", path, why = other),
    }
}

pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

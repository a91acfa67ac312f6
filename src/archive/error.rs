//! Why a game could not be read from disk or written to it.

use std::io;
use std::path::{Path, PathBuf};

use crate::pgn::{LARGEST_GAME, ReadError};
use crate::text::typography::{cause, printable};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{}", unreadable(.path, .source))]
    Read { path: PathBuf, source: ReadError },
    #[error("{} is cut short: no result closes its moves.", shown(.0))]
    CutShort(PathBuf),
    #[error("Cannot write {}: {}.", shown(.path), cause(.source))]
    Write { path: PathBuf, source: io::Error },
    #[error("Cannot write {}: its folder does not exist.", shown(.0))]
    MissingFolder(PathBuf),
    #[error("Cannot write {}: it is a folder or a device, not a file.", shown(.0))]
    NotAFile(PathBuf),
    #[error(
        "Cannot write this game: it is larger than the {} MiB that can be read back.",
        LARGEST_GAME >> 20
    )]
    TooLarge,
    #[error("{} exists already.", shown(.0))]
    Exists(PathBuf),
    #[error("{} holds several games, so it is never replaced. Choose another name.", shown(.0))]
    SeveralGames(PathBuf),
    #[error("{} belongs to autosave, so it is never replaced. Choose another name.", shown(.0))]
    Autosaved(PathBuf),
    #[error("{} is where this program's output goes, so it is never replaced.", shown(.0))]
    OwnOutput(PathBuf),
    #[error("There is no folder for saved games, because the home folder is unknown.")]
    NoHome,
    #[error("There is no unfinished game to resume.")]
    NothingToResume,
    #[error("There is no saved game {0}.")]
    NoSuchGame(u32),
}

impl Error {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Read { source: ReadError::Io(_), .. } | Self::NoHome => "cannot-read",
            Self::Read { source: ReadError::NoSuchGame { .. }, .. } => "no-such-game",
            Self::NothingToResume | Self::NoSuchGame(_) => "no-such-game",
            Self::Read { .. } | Self::CutShort(_) => "bad-pgn",
            Self::Write { .. } | Self::MissingFolder(_) | Self::NotAFile(_) | Self::TooLarge => {
                "cannot-write"
            }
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

fn unreadable(path: &Path, error: &ReadError) -> String {
    match error {
        ReadError::Fault(fault) => format!("{}:{}: {fault}", shown(path), fault.line),
        ReadError::Io(error) => format!("Cannot read {}: {}.", shown(path), cause(error)),
        other => format!("Cannot open {}: {other}.", shown(path)),
    }
}

pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

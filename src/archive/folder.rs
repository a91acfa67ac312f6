//! The folder of autosaved games: one numbered file for each.

use std::cmp::Reverse;
use std::fs::{self, DirEntry, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::error::Error;
use super::own_file::{OwnFile, create_private_folder};
use super::reading;
use crate::game::{Record, Tags};

#[derive(Clone, Debug)]
pub(crate) struct Folder {
    games: PathBuf,
    /// A lock on a game's own file would stay behind when that file is replaced.
    locks: PathBuf,
}

/// A file of the folder. One that was put there under another name has no number.
#[derive(Debug)]
pub(crate) struct SavedGame {
    pub(crate) number: Option<u32>,
    entry: DirEntry,
}

pub(crate) struct Resumed {
    pub(crate) number: u32,
    pub(crate) record: Record,
}

impl SavedGame {
    pub(crate) fn path(&self) -> PathBuf {
        self.entry.path()
    }

    pub(crate) fn open(&self) -> Result<Record, Error> {
        reading::load_whole(&self.path())
    }

    /// Much quicker than opening it.
    pub(crate) fn tags(&self) -> Option<Tags> {
        reading::first_tags(&self.path())
    }
}

impl Folder {
    pub(crate) fn locate() -> Result<Self, Error> {
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from);
        let usual = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir());
        let data = chosen.filter(|path| path.is_absolute()).or_else(usual).ok_or(Error::NoHome)?;
        // Put together again, it has this system's separator throughout.
        let ours = data.components().collect::<PathBuf>().join("hotseat");
        Ok(Self { games: ours.join("games"), locks: ours.join("locks") })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.games
    }

    /// Whether `file`, a path with no links in it, is one of the numbered games.
    pub(super) fn holds(&self, file: &Path) -> bool {
        let inside = self.games.canonicalize().is_ok_and(|games| file.parent() == Some(&games));
        inside && file.file_name().and_then(|name| number_of(name.to_str()?)).is_some()
    }

    /// The PGN files, by number.
    pub(crate) fn saved_games(&self) -> Result<Vec<SavedGame>, Error> {
        let listing = match fs::read_dir(&self.games) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            listing => listing.map_err(|error| Error::reading(&self.games, error))?,
        };
        let mut games = Vec::new();
        for entry in listing.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.ends_with(".pgn") {
                games.push(SavedGame { number: number_of(&name), entry });
            }
        }
        games.sort_by_cached_key(|game| game.number.ok_or_else(|| game.entry.file_name()));
        Ok(games)
    }

    pub(super) fn tags(&self, number: u32) -> Option<Tags> {
        reading::first_tags(&self.games.join(file_name(number)))
    }

    pub(crate) fn open(&self, number: u32) -> Result<Resumed, Error> {
        let path = self.games.join(file_name(number));
        fs::symlink_metadata(&path).map_err(|_| Error::NoSuchGame(number))?;
        Ok(Resumed { number, record: reading::load_whole(&path)? })
    }

    /// The unfinished game changed last, if it is among the latest `depth` files. Damaged files
    /// that were passed over on the way are added to `damaged`.
    pub(crate) fn latest_unfinished(
        &self,
        depth: usize,
        damaged: &mut Vec<Error>,
    ) -> Result<Resumed, Error> {
        for game in self.latest_first()?.iter().take(depth) {
            match (game.open(), game.number) {
                (Ok(record), Some(number)) if record.game().outcome().is_none() => {
                    return Ok(Resumed { number, record });
                }
                (Ok(_), _) => {}
                (Err(error), _) => damaged.push(error),
            }
        }
        Err(Error::NothingToResume)
    }

    /// The game changed last, if it is part of a match.
    pub(crate) fn latest_of_match(&self) -> Option<Resumed> {
        let number = self.latest_first().ok()?.first()?.number?;
        self.open(number).ok().filter(|resumed| resumed.record.round.is_some())
    }

    fn latest_first(&self) -> Result<Vec<SavedGame>, Error> {
        let mut games = self.saved_games()?;
        games.sort_by_cached_key(|game| {
            Reverse((game.entry.metadata().and_then(|file| file.modified()).ok(), game.number))
        });
        Ok(games)
    }

    /// Claims game `number`. `None` if another running program has it. Where files cannot be
    /// locked, the claim succeeds without a lock.
    pub(super) fn claim(&self, number: u32) -> Option<OwnFile> {
        let lock = create_private_folder(&self.locks)
            .and_then(|()| File::create(self.locks.join(number.to_string())));
        let lock = match lock.map(|file| file.try_lock().map(|()| file)) {
            Ok(Ok(file)) => Some(file),
            Ok(Err(TryLockError::WouldBlock)) => return None,
            Ok(Err(TryLockError::Error(_))) | Err(_) => None,
        };
        Some(OwnFile::new(number, self.games.join(file_name(number)), lock))
    }

    /// Claims a number that no game has.
    pub(super) fn claim_new(&self) -> Result<OwnFile, Error> {
        create_private_folder(&self.games).map_err(Error::writing(&self.games))?;
        let mut number =
            self.saved_games()?.iter().filter_map(|game| game.number).max().unwrap_or(0);
        loop {
            number = number.checked_add(1).unwrap_or(1);
            // Another program may have written this number and ended since the listing.
            if let Some(file) = self.claim(number).filter(OwnFile::is_intact) {
                return Ok(file);
            }
        }
    }
}

fn file_name(number: u32) -> String {
    format!("{number:04}.pgn")
}

fn number_of(name: &str) -> Option<u32> {
    let number: u32 = name.strip_suffix(".pgn")?.parse().ok()?;
    (name == file_name(number)).then_some(number)
}

//! The folder of autosaved games: one numbered file for each.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::{Error, atomic, files};
use crate::game::Record;

#[derive(Clone, Debug)]
pub(crate) struct Folder {
    games: PathBuf,
    /// A lock on a game's own file would stay behind when that file is replaced.
    locks: PathBuf,
}

/// The sole right to write one game's file. It ends with the process, however that ends.
#[derive(Debug)]
pub(crate) struct Claim {
    pub(super) path: PathBuf,
    _lock: File,
}

/// A file of the folder. One that was put there under another name has no number.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) number: Option<u32>,
    pub(crate) path: PathBuf,
    changed: SystemTime,
}

pub(crate) struct Resumed {
    pub(crate) number: u32,
    pub(crate) record: Record,
}

impl Entry {
    pub(crate) fn open(&self) -> Result<Record, Error> {
        let (loaded, has_more) = files::load(&self.path, 1)?;
        if has_more {
            // Autosaving one game over it would lose the others.
            return Err(Error::SeveralGames(self.path.clone()));
        }
        loaded.terminated.then_some(loaded.record).ok_or_else(|| Error::CutShort(self.path.clone()))
    }
}

impl Folder {
    pub(crate) fn locate() -> Result<Self, Error> {
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from);
        let usual = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir());
        let data = chosen.filter(|path| path.is_absolute()).or_else(usual).ok_or(Error::NoHome)?;
        Ok(Self { games: data.join("hotseat/games"), locks: data.join("hotseat/locks") })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.games
    }

    /// Whether `file`, a path with no links in it, is one of the numbered games.
    pub(super) fn holds(&self, file: &Path) -> bool {
        let inside = self.games.canonicalize().is_ok_and(|games| file.parent() == Some(&games));
        inside && number_of(file).is_some()
    }

    /// The PGN files, by number.
    pub(crate) fn entries(&self) -> Result<Vec<Entry>, Error> {
        let listing = match fs::read_dir(&self.games) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            listing => listing.map_err(|error| Error::reading(&self.games, error))?,
        };
        let paths = listing.flatten().map(|entry| entry.path());
        let mut entries: Vec<Entry> = paths
            .filter(|path| path.extension().is_some_and(|extension| extension == "pgn"))
            .map(|path| {
                let changed = fs::metadata(&path).and_then(|file| file.modified());
                Entry {
                    number: number_of(&path),
                    changed: changed.unwrap_or(SystemTime::UNIX_EPOCH),
                    path,
                }
            })
            .collect();
        entries.sort_by(|a, b| (a.number, &a.path).cmp(&(b.number, &b.path)));
        Ok(entries)
    }

    /// Game `number`, or else the unfinished game changed last. Damaged files that were passed over
    /// on the way are added to `damaged`.
    pub(crate) fn find(
        &self,
        number: Option<u32>,
        damaged: &mut Vec<Error>,
    ) -> Result<Resumed, Error> {
        let mut entries = self.entries()?;
        if let Some(number) = number {
            let entry = entries.iter().find(|entry| entry.number == Some(number));
            return Ok(Resumed { number, record: entry.ok_or(Error::NoSuchGame(number))?.open()? });
        }
        entries.sort_by_key(|entry| entry.changed);
        for entry in entries.iter().rev() {
            match (entry.open(), entry.number) {
                (Ok(record), Some(number)) if record.game().outcome().is_none() => {
                    return Ok(Resumed { number, record });
                }
                (Ok(_), _) => {}
                (Err(error), _) => damaged.push(error),
            }
        }
        Err(Error::NothingToResume)
    }

    /// Claims game `number`. `None` if another running program has it.
    pub(super) fn claim(&self, number: u32) -> Result<Option<Claim>, Error> {
        let path = self.games.join(file_name(number));
        let lock = || -> io::Result<Option<File>> {
            fs::create_dir_all(&self.locks)?;
            let file = File::create(self.locks.join(number.to_string()))?;
            match file.try_lock() {
                Ok(()) => Ok(Some(file)),
                Err(TryLockError::WouldBlock) => Ok(None),
                Err(TryLockError::Error(error)) => Err(error),
            }
        };
        let lock = lock().map_err(Error::writing(&path))?;
        Ok(lock.inspect(|_| atomic::remove_drafts(&path)).map(|_lock| Claim { path, _lock }))
    }

    /// Claims a number that no game has.
    pub(super) fn claim_new(&self) -> Result<Claim, Error> {
        fs::create_dir_all(&self.games).map_err(Error::writing(&self.games))?;
        let highest = self.entries()?.iter().filter_map(|entry| entry.number).max().unwrap_or(0);
        let mut number = highest;
        loop {
            number = number.checked_add(1).unwrap_or(1);
            // Another program may have written this number and ended since the listing.
            if let Some(claim) = self.claim(number)?.filter(|claim| !claim.path.exists()) {
                return Ok(claim);
            }
        }
    }
}

fn file_name(number: u32) -> String {
    format!("{number:04}.pgn")
}

fn number_of(path: &Path) -> Option<u32> {
    let number = path.file_stem()?.to_str()?.parse().ok()?;
    (path.file_name()?.to_str()? == file_name(number)).then_some(number)
}

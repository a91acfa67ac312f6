//! Loading and saving files that the players name.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::{Error, Folder, atomic};
use crate::notation::typography::unquoted;
use crate::pgn::{LARGEST_GAME, Loaded, Reader};

/// A typed path, without its quotes and with `~` filled in.
pub(crate) fn expand(typed: &str) -> PathBuf {
    let typed = unquoted(typed);
    let in_home = Path::new(typed).strip_prefix("~").ok();
    in_home.and_then(|rest| Some(std::env::home_dir()?.join(rest))).unwrap_or_else(|| typed.into())
}

/// Opens game `number` of a file, counting from 1, and tells whether more follow.
pub(crate) fn load(path: &Path, number: usize) -> Result<(Loaded, bool), Error> {
    let read = || -> Result<(Loaded, bool), crate::pgn::ReadError> {
        let mut reader = Reader::new(File::open(path)?, None);
        let mut loaded = reader.game(number)?.sound()?;
        let has_more = reader.skip()?;
        loaded.remarks.extend(reader.take_prose());
        Ok((loaded, has_more))
    };
    read().map_err(|error| Error::reading(path, error))
}

/// The files that one game has written, with a digest of what it wrote.
#[derive(Default)]
pub(crate) struct Written(HashMap<PathBuf, u64>);

impl Written {
    pub(crate) fn save(&mut self, path: &Path, pgn: &str, force: bool) -> Result<(), Error> {
        self.permit(path, force)?;
        // Writing to where a link points keeps the link.
        atomic::write(&if path.is_symlink() { resolved(path) } else { path.to_owned() }, pgn)?;
        self.0.insert(resolved(path), digest(pgn.as_bytes()));
        Ok(())
    }

    /// Refuses a save that could not work or would destroy something.
    pub(crate) fn permit(&self, path: &Path, force: bool) -> Result<(), Error> {
        let refuse = |error: fn(PathBuf) -> Error| Err(error(path.to_owned()));
        let Ok(existing) = fs::metadata(path) else {
            return if atomic::folder_of(path).is_dir() {
                Ok(())
            } else {
                refuse(Error::MissingFolder)
            };
        };
        let target = resolved(path);
        let unchanged = |&written: &u64| {
            existing.len() <= LARGEST_GAME as u64
                && fs::read(path).is_ok_and(|now| digest(&now) == written)
        };
        if !existing.is_file() {
            refuse(Error::NotAFile)
        } else if Folder::locate().is_ok_and(|folder| folder.holds(&target)) {
            refuse(Error::Autosaved)
        } else if self.0.get(&target).is_some_and(unchanged) {
            Ok(())
        } else if holds_several_games(path).map_err(Error::writing(path))? {
            refuse(Error::SeveralGames)
        } else if force {
            Ok(())
        } else {
            refuse(Error::Exists)
        }
    }
}

fn holds_several_games(path: &Path) -> std::io::Result<bool> {
    let mut reader = Reader::new(File::open(path)?, None);
    Ok(reader.skip()? && reader.skip()?)
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

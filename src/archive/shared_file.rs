//! A small file beside the saved games, which several running programs may change in turn.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use super::atomic;
use super::error::Error;
use super::folder::Folder;
use super::own_file::create_private_folder;

pub(crate) struct SharedFile {
    pub(crate) path: PathBuf,
    /// A lock on the file itself would stay behind when that is replaced.
    lock: PathBuf,
}

impl SharedFile {
    pub(crate) fn named(name: &str) -> Result<Self, Error> {
        let games = Folder::locate()?.path().to_owned();
        Ok(Self {
            path: games.with_file_name(name),
            lock: games.with_file_name("locks").join(name),
        })
    }

    /// Waits for any other program that is changing the file. The lock ends when the result is
    /// dropped. Where files cannot be locked, the change goes ahead without it.
    pub(crate) fn lock(&self) -> Result<File, Error> {
        let lock = create_private_folder(atomic::folder_of(&self.lock))
            .and_then(|()| File::create(&self.lock))
            .map_err(Error::writing(&self.path))?;
        if lock.lock().is_ok() {
            atomic::remove_drafts(&self.path);
        }
        Ok(lock)
    }

    /// `None` if there is no such file yet.
    pub(crate) fn read(&self) -> Result<Option<String>, Error> {
        match fs::read_to_string(&self.path) {
            Ok(text) => Ok(Some(text.trim_start_matches('\u{feff}').to_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::reading(&self.path, error)),
        }
    }

    pub(crate) fn write(&self, text: &str) -> Result<(), Error> {
        atomic::write(&self.path, text).map(drop)
    }
}

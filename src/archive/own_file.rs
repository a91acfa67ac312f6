//! The file of one autosaved game, claimed by this program.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};

use super::atomic::{self, Digest};
use super::error::Error;

/// The system releases the lock when the process ends, even by a crash.
#[derive(Debug)]
pub(super) struct OwnFile {
    pub(super) number: u32,
    path: PathBuf,
    /// `None` before the first writing.
    contents: Option<Digest>,
    _lock: Option<File>,
}

impl OwnFile {
    pub(super) fn new(number: u32, path: PathBuf, lock: Option<File>) -> Self {
        if lock.is_some() {
            atomic::remove_drafts(&path);
        }
        Self { number, path, contents: None, _lock: lock }
    }

    /// Treats the file's present contents as written by this program.
    pub(super) fn accept_contents(&mut self) {
        self.contents = Digest::of_file(&self.path);
    }

    /// Whether the file is as this program last wrote it. A lock does not show that: the folder may have been
    /// moved away with it, and other programs ignore it.
    pub(super) fn is_intact(&self) -> bool {
        match self.contents {
            Some(contents) => contents.matches(&self.path),
            None => fs::symlink_metadata(&self.path).is_err(),
        }
    }

    pub(super) fn has_gone(&self) -> bool {
        self.contents.is_some() && fs::symlink_metadata(&self.path).is_err()
    }

    pub(super) fn write(&mut self, pgn: &str) -> Result<(), Error> {
        atomic::ensure_readable(pgn)?;
        create_private_folder(atomic::folder_of(&self.path)).map_err(Error::writing(&self.path))?;
        self.contents = Some(atomic::write(&self.path, pgn)?);
        Ok(())
    }

    pub(super) fn remove(self) {
        if self.is_intact() {
            fs::remove_file(&self.path).ok();
        }
    }
}

pub(super) fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

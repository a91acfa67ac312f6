//! The file of one autosaved game, and the right to write it.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};

use super::atomic::{self, Digest};
use super::error::Error;
use super::reading;
use crate::game::Tags;

/// The right ends with the process, however that ends.
#[derive(Debug)]
pub(super) struct OwnFile {
    pub(super) number: u32,
    path: PathBuf,
    /// `None` before the first writing.
    contents: Option<Digest>,
    _lock: File,
}

impl OwnFile {
    pub(super) fn new(number: u32, path: PathBuf, lock: File) -> Self {
        atomic::remove_drafts(&path);
        Self { number, path, contents: None, _lock: lock }
    }

    pub(super) fn tags(&self) -> Option<Tags> {
        reading::first_tags(&self.path)
    }

    /// Takes what is on disk for this game's own.
    pub(super) fn accept_contents(&mut self) {
        self.contents = Digest::of_file(&self.path);
    }

    /// Whether the disk is as it was left. A lock does not show that: the folder may have been
    /// moved away with it, and other programs ignore it.
    pub(super) fn is_intact(&self) -> bool {
        match self.contents {
            Some(contents) => contents.matches(&self.path),
            None => fs::symlink_metadata(&self.path).is_err(),
        }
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

//! Opens and lists the games of a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::error::Error;
use crate::game::{Record, Tags};
use crate::pgn::{GameReader, Listing, Loaded, ReadError};
use crate::text::decode::Encoding;

/// Less than this is read before a progress bar could be seen.
pub(crate) const BYTES_WORTH_A_BAR: u64 = 20 << 20;

/// A PGN file, and the encoding that the user says it has.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) encoding: Encoding,
}

/// Takes the bytes read and the file's size. Returns whether to go on.
pub(crate) type Progress<'a> = &'a dyn Fn(u64, u64) -> bool;

impl Source {
    /// A pipe or a device might never end, and the program would hang.
    pub(crate) fn ensure_file(&self) -> Result<(), Error> {
        let about = self.path.metadata().map_err(|error| self.unreadable(error))?;
        if about.is_file() { Ok(()) } else { Err(Error::NotReadable(self.path.clone())) }
    }

    /// Opens game `number`, counting from 1. One with a fault is opened as far as it goes.
    pub(crate) fn load(&self, number: usize) -> Result<Loaded, Error> {
        self.load_with_rest(number)
            .map(|(loaded, _)| loaded)
            .map_err(|error| self.unreadable(error))
    }

    /// The game, and whether another follows it.
    fn load_with_rest(&self, number: usize) -> Result<(Loaded, bool), ReadError> {
        let mut reader = GameReader::new(File::open(&self.path)?, self.encoding);
        let mut loaded = reader.game(number)?;
        let has_more = reader.skip()?;
        loaded.warnings.extend(reader.take_prose());
        Ok((loaded, has_more))
    }

    pub(crate) fn count_games(&self, progress: Progress<'_>) -> Result<usize, Error> {
        self.watched(progress)?.count().map_err(|error| self.unreadable(error))
    }

    /// The number and tags of every game, faulty ones too, as the file is read.
    pub(crate) fn listings(
        &self,
        progress: Progress<'_>,
    ) -> Result<impl Iterator<Item = Result<Listing, Error>>, Error> {
        let mut reader = self.watched(progress)?;
        Ok(std::iter::from_fn(move || {
            reader.next_tags().map_err(|error| self.unreadable(error)).transpose()
        }))
    }

    pub(super) fn watched<'a>(
        &self,
        progress: Progress<'a>,
    ) -> Result<GameReader<Watched<'a>>, Error> {
        let file = Watched::open(&self.path, progress).map_err(|error| self.unreadable(error))?;
        Ok(GameReader::new(file, self.encoding))
    }

    /// The file's bytes, for a reader of another format.
    pub(crate) fn open(&self, progress: Progress<'_>) -> Result<impl Read, Error> {
        Watched::open(&self.path, progress).map_err(|error| self.unreadable(error))
    }

    fn unreadable(&self, error: impl Into<ReadError>) -> Error {
        Error::reading(&self.path, error)
    }
}

pub(super) struct Watched<'a> {
    file: File,
    done: u64,
    size: u64,
    progress: Progress<'a>,
}

impl<'a> Watched<'a> {
    pub(super) fn open(path: &Path, progress: Progress<'a>) -> io::Result<Self> {
        let file = File::open(path)?;
        let size = file.metadata().map_or(0, |about| about.len());
        Ok(Self { file, done: 0, size, progress })
    }
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !(self.progress)(self.done, self.size) {
            return Err(io::Error::other("the reading was stopped"));
        }
        let count = self.file.read(buffer)?;
        self.done += count as u64;
        Ok(count)
    }
}

/// Opens an autosaved game, which must be sound, complete and alone in its file.
pub(super) fn load_whole(path: &Path) -> Result<Record, Error> {
    let source = Source { path: path.to_owned(), encoding: None };
    source.ensure_file()?;
    let (loaded, has_more) = source.load_with_rest(1).map_err(|error| source.unreadable(error))?;
    if let Some(fault) = loaded.error {
        Err(source.unreadable(Box::new(fault)))
    } else if has_more {
        // Autosaving one game over it would lose the others.
        Err(Error::SeveralGames(source.path))
    } else if loaded.terminated {
        Ok(loaded.record)
    } else {
        Err(Error::CutShort(source.path))
    }
}

pub(super) fn first_tags(path: &Path) -> Option<Tags> {
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    Some(GameReader::new(file, None).next_tags().ok()??.tags)
}

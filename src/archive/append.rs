//! Adds a game to the end of a collection.
//!
//! A write at the end of a file can be cut short. So the old bytes and the new game go to a copy,
//! which then replaces the file, as in any save.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::Duration;

use super::atomic;
use super::error::Error;
use super::reading::{Progress, Watched};
use super::saving::{ensure_writable, link_target};
use crate::pgn::GameReader;

/// For systems that cannot lock a folder.
const LOCK_FILE: &str = ".hotseat-append.lock";
const LOCK_POLL: Duration = Duration::from_millis(10);
/// How often to start again when a program that takes no lock changes the file meanwhile.
const MOST_TRIES: usize = 5;
/// How much of the end of the file is looked at for its kind of line end.
const TAIL: u64 = 4 << 10;

/// Returns the number that the game has in the file.
pub(crate) fn append(path: &Path, pgn: &str, progress: Progress<'_>) -> Result<usize, Error> {
    ensure_writable(path)?;
    atomic::ensure_not_read_only(path)?;
    atomic::ensure_readable(pgn)?;
    let target = link_target(path)?;
    let lock = lock(atomic::folder_of(&target), progress).map_err(Error::writing(path))?;
    if lock.is_some() {
        atomic::remove_drafts(&target);
    }
    for _ in 0..MOST_TRIES {
        let before = stamp(&target);
        let addition = addition(&target, pgn).map_err(|error| Error::reading(path, error))?;
        let contents = || Ok(old_bytes(&target, progress)?.chain(addition.as_bytes()));
        let number = number_in(path, contents(), pgn)?;
        let is_unchanged = || stamp(&target) == before;
        let written = contents().and_then(|bytes| atomic::write_if(&target, bytes, is_unchanged));
        if written.map_err(Error::writing(path))? {
            return Ok(number);
        }
    }
    Err(Error::writing(path)(ErrorKind::ResourceBusy.into()))
}

/// Waits for other programs that append in this folder. The file itself cannot hold the lock,
/// because it is replaced. `None` where nothing can be locked.
fn lock(folder: &Path, progress: Progress<'_>) -> io::Result<Option<File>> {
    let beside = std::iter::once_with(|| File::create(folder.join(LOCK_FILE)));
    for file in [File::open(folder)].into_iter().chain(beside).flatten() {
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(file)),
                Err(TryLockError::WouldBlock) if progress(0, 0) => std::thread::sleep(LOCK_POLL),
                Err(TryLockError::WouldBlock) => return Err(ErrorKind::Interrupted.into()),
                Err(TryLockError::Error(_)) => break,
            }
        }
    }
    Ok(None)
}

fn stamp(path: &Path) -> Option<impl PartialEq + use<>> {
    fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok()))
}

fn old_bytes<'a>(path: &Path, progress: Progress<'a>) -> io::Result<Box<dyn Read + 'a>> {
    Ok(if path.exists() { Box::new(Watched::open(path, progress)?) } else { Box::new(io::empty()) })
}

/// The game with the file's own line ends, after as many as leave one empty line.
fn addition(path: &Path, pgn: &str) -> io::Result<String> {
    let mut tail = Vec::new();
    if path.exists() {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL)))?;
        file.take(TAIL).read_to_end(&mut tail)?;
    }
    let line_end = if tail.contains(&b'\r') && tail.contains(&b'\n') { "\r\n" } else { "\n" };
    tail.retain(|&byte| byte != b'\r');
    let gap = match tail[..] {
        [] | [.., b'\n', b'\n'] => "",
        [.., b'\n'] => "\n",
        _ => "\n\n",
    };
    Ok([gap, pgn].concat().replace('\n', line_end))
}

/// Reads the file as it would become. It must be PGN in UTF-8, with `pgn` as its last game.
fn number_in(path: &Path, contents: io::Result<impl Read>, pgn: &str) -> Result<usize, Error> {
    let unreadable = |error: io::Error| Error::reading(path, error);
    let mut reader = GameReader::new(contents.map_err(unreadable)?, None);
    let mut last = None;
    while let Some(game) = reader.next_text().map_err(unreadable)? {
        last = Some(game);
    }
    if !reader.is_utf_8() {
        return Err(Error::NotUtf8(path.to_owned()));
    }
    let last = last.filter(|game| game.text.ends_with(pgn.trim_end()) && !reader.has_positions());
    // A warning on the only game means that the file held other text, and no game.
    let last = last.filter(|game| game.number > 1 || game.warnings.is_empty());
    last.map(|game| game.number).ok_or_else(|| Error::NotPgn(path.to_owned()))
}

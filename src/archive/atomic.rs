//! Replaces a file so that a crash at any moment leaves the old one or the new one.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read};
use std::path::Path;

use super::error::Error;
use crate::pgn::LARGEST_GAME;

const DRAFT_SUFFIX: &str = ".draft";

/// A hash of a file's contents, to tell later whether they are still the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Digest {
    length: u64,
    hash: u64,
}

impl Digest {
    fn of(bytes: &[u8]) -> Self {
        Self {
            length: bytes.len() as u64,
            hash: BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes),
        }
    }

    pub(super) fn of_file(path: &Path) -> Option<Self> {
        fs::read(path).ok().map(|bytes| Self::of(&bytes))
    }

    pub(super) fn matches(self, path: &Path) -> bool {
        let is_alike =
            fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == self.length);
        is_alike && Self::of_file(path) == Some(self)
    }
}

/// Refuses a game that could not be read back.
pub(super) fn ensure_readable(pgn: &str) -> Result<(), Error> {
    if pgn.len() > LARGEST_GAME { Err(Error::TooLarge) } else { Ok(()) }
}

pub(super) fn ensure_not_read_only(path: &Path) -> Result<(), Error> {
    let is_read_only = fs::metadata(path).is_ok_and(|old| old.permissions().readonly());
    if is_read_only { Err(Error::ReadOnly(path.to_owned())) } else { Ok(()) }
}

pub(super) fn write(path: &Path, text: &str) -> Result<Digest, Error> {
    ensure_not_read_only(path)?;
    write_if(path, text.as_bytes(), || true).map_err(Error::writing(path))?;
    Ok(Digest::of(text.as_bytes()))
}

/// Also makes the folder, if need be.
pub(crate) fn write_with_folder(path: &Path, text: &str) -> Result<(), Error> {
    fs::create_dir_all(folder_of(path)).map_err(Error::writing(path))?;
    write(path, text).map(drop)
}

/// Returns whether it was `still_wanted` at the last moment. If not, the old file stays.
pub(super) fn write_if(
    path: &Path,
    contents: impl Read,
    still_wanted: impl Fn() -> bool,
) -> io::Result<bool> {
    write_in_steps(path, contents, still_wanted, || Ok(()))
}

/// `between_steps` lets a test look at the disk, or fail, wherever a crash could happen.
fn write_in_steps(
    path: &Path,
    mut contents: impl Read,
    still_wanted: impl Fn() -> bool,
    mut between_steps: impl FnMut() -> io::Result<()>,
) -> io::Result<bool> {
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    // Opened by hand, because tempfile would make it private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(&draft_prefix(path))
        .suffix(DRAFT_SUFFIX)
        .make_in(folder_of(path), |draft| File::create_new(draft))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    between_steps()?;
    io::copy(&mut contents, draft.as_file_mut())?;
    // Windows does not replace a file that is still open.
    drop(contents);
    between_steps()?;
    draft.as_file().sync_all()?;
    between_steps()?;
    if !still_wanted() {
        return Ok(false);
    }
    draft.persist(path)?;
    between_steps()?;
    // This makes the rename outlast a power cut. Not every system can open a folder.
    File::open(folder_of(path)).and_then(|folder| folder.sync_all()).ok();
    Ok(true)
}

/// Removes the drafts of `path` that a crash left behind. Only the holder of its lock may do so.
pub(super) fn remove_drafts(path: &Path) {
    let prefix = draft_prefix(path);
    for entry in fs::read_dir(folder_of(path)).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name
            .to_str()
            .is_some_and(|name| name.starts_with(&prefix) && name.ends_with(DRAFT_SUFFIX))
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft_prefix(path: &Path) -> String {
    // Cut short, so that the longest legal name still has a legal draft.
    format!(".{:.32}.", path.file_name().unwrap_or_default().to_string_lossy())
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    #[test]
    fn a_crash_between_any_two_steps_leaves_the_old_or_the_new_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.pgn");
        fs::write(&path, "old").unwrap();
        let mut seen = Vec::new();
        write_in_steps(
            &path,
            &b"new"[..],
            || true,
            || fs::read_to_string(&path).map(|text| seen.push(text)),
        )
        .unwrap();
        assert_eq!(seen, ["old", "old", "old", "new"]);
    }

    #[test]
    fn a_write_that_is_no_longer_wanted_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        assert!(!write_if(&folder.path().join("game.pgn"), &b"new"[..], || false).unwrap());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_full_disk_at_any_step_leaves_the_old_file_and_no_draft() {
        for failing_step in 0..3 {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("game.pgn");
            fs::write(&path, "old").unwrap();
            let mut steps = 0..;
            let result = write_in_steps(
                &path,
                &b"new"[..],
                || true,
                || match steps.next() {
                    Some(step) if step == failing_step => Err(ErrorKind::StorageFull.into()),
                    _ => Ok(()),
                },
            );
            assert_eq!(result.unwrap_err().kind(), ErrorKind::StorageFull);
            assert_eq!(fs::read_to_string(&path).unwrap(), "old");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }
}

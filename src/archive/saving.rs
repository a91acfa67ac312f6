//! Writes the files that the players name, and destroys nothing in doing so.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::atomic::{self, Digest};
use super::error::Error;
use super::folder::Folder;
use crate::pgn::{GameReader, own_tags};
use crate::text::typography::unquoted;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// A typed path, without its quotes and with `~` filled in.
pub(crate) fn expand(typed: &str) -> PathBuf {
    let typed = Path::new(unquoted(typed));
    let in_home = |rest: &Path| Some(std::env::home_dir()?.join(rest).components().collect());
    typed.strip_prefix("~").ok().and_then(in_home).unwrap_or_else(|| typed.to_owned())
}

/// What may be replaced, besides a file that is as it was written here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    Nothing,
    /// Any file but one that holds several games.
    OneGame,
    /// Those, and a file that holds only games of the match with this identity.
    Match(u64),
}

/// The files that one game or match has written.
#[derive(Default)]
pub(crate) struct Written(HashMap<PathBuf, Digest>);

impl Written {
    /// `games` is not looked at until the old file has been, so the two are never in memory together.
    pub(crate) fn save(
        &mut self,
        path: &Path,
        games: impl IntoIterator<Item = String>,
        overwrite: Overwrite,
    ) -> Result<(), Error> {
        self.permit(path, overwrite)?;
        let games: Vec<String> = games.into_iter().collect();
        games.iter().try_for_each(|pgn| atomic::ensure_readable(pgn))?;
        let target = link_target(path)?;
        let digest = match &games[..] {
            [pgn] => atomic::write(&target, pgn)?,
            _ => atomic::write(&target, &games.concat())?,
        };
        self.0.insert(resolved(path), digest);
        Ok(())
    }

    /// Refuses a save that could not work or would destroy something.
    pub(crate) fn permit(&self, path: &Path, overwrite: Overwrite) -> Result<(), Error> {
        let refuse = |error: fn(PathBuf) -> Error| Err(error(path.to_owned()));
        ensure_writable(path)?;
        if !path.exists() || self.0.get(&resolved(path)).is_some_and(|digest| digest.matches(path))
        {
            Ok(())
        } else {
            match (contents(path).map_err(Error::writing(path))?, overwrite) {
                (Contents::Collection, _) => refuse(Error::SeveralGames),
                (_, Overwrite::Nothing) => refuse(Error::Exists),
                (Contents::Match(id), _) if overwrite != Overwrite::Match(id) => {
                    refuse(Error::SeveralGames)
                }
                _ => Ok(()),
            }
        }
    }
}

/// Refuses a path that cannot be written, or that belongs to autosave or to our own output.
pub(super) fn ensure_writable(path: &Path) -> Result<(), Error> {
    let refuse = |error: fn(PathBuf) -> Error| Err(error(path.to_owned()));
    let Ok(existing) = fs::metadata(path) else {
        let has_folder = atomic::folder_of(&link_target(path)?).is_dir();
        return if has_folder { Ok(()) } else { refuse(Error::MissingFolder) };
    };
    if !existing.is_file() {
        refuse(Error::NotAFile)
    } else if is_our_output(path) {
        refuse(Error::OwnOutput)
    } else if Folder::locate().is_ok_and(|folder| folder.holds(&resolved(path))) {
        refuse(Error::Autosaved)
    } else {
        Ok(())
    }
}

enum Contents {
    AtMostOneGame,
    Match(u64),
    Collection,
}

fn contents(path: &Path) -> io::Result<Contents> {
    let mut reader = GameReader::new(File::open(path)?, None);
    let mut match_ids = Vec::new();
    while let Some(game) = reader.next_tags()? {
        match_ids.push(own_tags::round_of(&game.tags).map(|round| round.match_id));
        if let [.., before, last] = match_ids[..]
            && (before != last || last.is_none())
        {
            return Ok(Contents::Collection);
        }
    }
    Ok(match match_ids[..] {
        [Some(id), _, ..] => Contents::Match(id),
        _ => Contents::AtMostOneGame,
    })
}

fn is_our_output(path: &Path) -> bool {
    let Ok(file) = Handle::from_path(path) else { return false };
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().any(|output| output == file)
}

/// Where `path` leads, whether or not anything is there. Writing to that keeps the links.
pub(super) fn link_target(path: &Path) -> Result<PathBuf, Error> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&target) {
            Ok(next) => target = atomic::folder_of(&target).join(next),
            Err(_) => return Ok(target),
        }
    }
    Err(Error::LinkLoop(path.to_owned()))
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

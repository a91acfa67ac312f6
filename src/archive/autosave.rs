//! Keeps the game in hand on disk.

use std::fs;
use std::time::Instant;

use super::folder::Claim;
use super::{Error, Folder, Resumed, atomic};
use crate::game::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// A move was made or an ending declared.
    Played,
    /// The moves are the same, but a name, the clock or the place in the game is not.
    Adjusted,
}

/// Where the game in hand is kept.
#[derive(Debug, Default)]
enum Home {
    /// Nowhere yet.
    #[default]
    Unwritten,
    Own(Claim),
    /// In a file written here that is finished, and so never written again.
    Finished,
    /// In a file that was only opened. Stepping through it needs no copy.
    Elsewhere,
}

#[derive(Debug, Default)]
pub(crate) struct Autosave {
    pub(crate) enabled: bool,
    home: Home,
    pending: bool,
    /// The file only exists because a finished game was taken back, and no move is new.
    provisional: bool,
}

impl Autosave {
    /// Turns to a new game, or to one that was `loaded` from a file.
    pub(crate) fn restart(&mut self, loaded: bool) {
        let home = if loaded { Home::Elsewhere } else { Home::Unwritten };
        *self = Self { enabled: self.enabled, home, ..Self::default() };
    }

    /// Turns to a saved game. Returns `true` if another running program has its file, in which
    /// case play goes on in a copy.
    pub(crate) fn adopt(&mut self, folder: &Folder, resumed: &mut Resumed) -> bool {
        self.restart(true);
        if !self.enabled || resumed.record.game().outcome().is_some() {
            return false;
        }
        // Any other failure to claim will show, with its cause, when there is something to write.
        let Ok(claim) = folder.claim(resumed.number) else { return false };
        let Some(claim) = claim else { return true };
        // Its last owner may have moved between the reading and the claim.
        if let Ok(latest) = folder.find(Some(resumed.number), &mut Vec::new()) {
            *resumed = latest;
            if resumed.record.game().outcome().is_none() {
                self.home = Home::Own(claim);
            }
        }
        false
    }

    /// Whether the game is kept in a file that will not be written again.
    pub(crate) fn has_closed_file(&self) -> bool {
        self.enabled && matches!(self.home, Home::Finished | Home::Elsewhere)
    }

    pub(crate) fn note(&mut self, change: Change, record: &Record) {
        let reopened = record.game().outcome().is_none();
        match (change, &self.home) {
            (Change::Played, Home::Finished | Home::Elsewhere) => self.home = Home::Unwritten,
            (Change::Adjusted, Home::Finished) if reopened => {
                (self.home, self.provisional) = (Home::Unwritten, true);
            }
            (Change::Adjusted, Home::Finished | Home::Elsewhere) => return,
            _ => {}
        }
        self.provisional &= change == Change::Adjusted;
        self.pending = true;
    }

    /// Writes what has changed, and returns whether it wrote. After a failure it tries again at
    /// the next call.
    pub(crate) fn flush(&mut self, record: &Record, now: Instant) -> Result<bool, Error> {
        if !self.enabled || !self.pending {
            return Ok(false);
        }
        if matches!(self.home, Home::Unwritten) && record.game().tree.has_moves() {
            self.home = Home::Own(Folder::locate()?.claim_new()?);
        }
        let Home::Own(Claim { path, .. }) = &self.home else { return Ok(false) };
        let finished = record.game().outcome().is_some();
        if finished && self.provisional {
            // Redone to the same end, it would be the finished file's twin.
            fs::remove_file(path).ok();
        } else {
            fs::create_dir_all(atomic::folder_of(path)).map_err(Error::writing(path))?;
            atomic::write(path, &crate::pgn::write(record, now))?;
        }
        if finished {
            self.home = Home::Finished;
        }
        self.pending = false;
        Ok(true)
    }
}

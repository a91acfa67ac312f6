//! Keeps the game in hand on disk.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use super::error::Error;
use super::folder::{Folder, Resumed};
use super::own_file::OwnFile;
use crate::game::Record;
use crate::pgn::{self, own_tags};

const SETTLING_TIME: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// The main line or its ending is new.
    Played,
    /// A comment, a mark, a tag or a variation is.
    Annotated,
    /// Only the clock, an offer or the place in the game is.
    Adjusted,
}

/// What came of bringing the disk up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flushed {
    NothingToDo,
    Written,
    /// The game's file had gone or been changed, so it now has this number.
    Moved(u32),
}

#[derive(Debug, Default)]
pub(crate) struct Autosave {
    pub(crate) enabled: bool,
    /// Where the game is kept while it goes on.
    ongoing: Option<OwnFile>,
    /// Where it was kept as it ended. That file's moves and result never change, only its notes.
    finished: Option<OwnFile>,
    /// The number of the file in which it had another ending before.
    replaces: Option<u32>,
    /// The game came from a file, and has only been stepped through. That needs no copy.
    untouched: bool,
    pending: bool,
    /// There are notes that the finished file lacks.
    annotated: bool,
}

impl Autosave {
    pub(crate) fn new(enabled: bool) -> Self {
        Self { enabled, ..Self::default() }
    }

    /// Turns to a new game, or to one that was `loaded` from a file.
    pub(crate) fn restart(&mut self, loaded: bool) {
        *self = Self { untouched: loaded, ..Self::new(self.enabled) };
    }

    /// Turns to a saved game. Returns `true` if another running program is playing it, in which
    /// case play goes on in a copy.
    pub(crate) fn adopt(&mut self, folder: &Folder, resumed: &mut Resumed) -> bool {
        self.restart(true);
        if !self.enabled {
            return false;
        }
        // Any other failure to claim will show, with its cause, when there is something to write.
        let Ok(file) = folder.claim(resumed.number) else { return false };
        let Some(mut file) = file else { return resumed.record.game().outcome().is_none() };
        file.accept_contents();
        // Its last owner may have moved between the reading and the claim.
        if let Ok(latest) = folder.open(resumed.number) {
            *resumed = latest;
            self.replaces = file.tags().as_ref().and_then(own_tags::replaced_game);
            self.untouched = resumed.record.game().outcome().is_some();
            *(if self.untouched { &mut self.finished } else { &mut self.ongoing }) = Some(file);
        }
        false
    }

    pub(crate) fn note(&mut self, change: Change) {
        match change {
            Change::Adjusted if self.untouched => return,
            Change::Adjusted => {}
            Change::Annotated => self.annotated = true,
            Change::Played => {
                self.replaces = self.finished.take().map(|file| file.number).or(self.replaces)
            }
        }
        self.untouched &= self.finished.is_some();
        self.pending = true;
    }

    /// Has the game written again if something has become of its file.
    pub(crate) fn verify(&mut self) {
        let kept = self.ongoing.as_ref().or(self.finished.as_ref());
        if kept.is_some_and(|file| !file.is_intact()) {
            // This is the last chance, so the new file must not land in a folder that is being removed.
            std::thread::sleep(SETTLING_TIME);
            self.note(Change::Annotated);
        }
    }

    /// Writes what has changed. After a failure it tries again at the next call.
    pub(crate) fn flush(&mut self, record: &Record, now: Instant) -> Result<Flushed, Error> {
        let has_file = self.ongoing.is_some() || self.finished.is_some();
        // A match's score needs even a game that was given up before its first move.
        let is_worth_a_file =
            record.game().tree.has_moves() || (record.round.is_some() && record.has_begun());
        if !self.enabled || !self.pending || !(has_file || is_worth_a_file) {
            return Ok(Flushed::NothingToDo);
        }
        let is_over = record.game().outcome().is_some();
        let mut flushed = Flushed::Written;
        if self
            .finished
            .as_ref()
            .is_some_and(|file| self.annotated || (is_over && !file.is_intact()))
        {
            flushed =
                write(&mut self.finished, &text_of(at_its_end(record, now), self.replaces, now))?;
        }
        match self.finished {
            // Taken back and redone to the same end, the game would have a twin.
            Some(_) if is_over => self.ongoing.take().into_iter().for_each(OwnFile::remove),
            Some(_) if self.untouched => {}
            _ => {
                let replaces = self.finished.as_ref().map(|file| file.number).or(self.replaces);
                flushed = write(&mut self.ongoing, &text_of(Cow::Borrowed(record), replaces, now))?;
                if is_over {
                    self.finished = self.ongoing.take();
                }
            }
        }
        self.annotated = false;
        self.pending = false;
        Ok(flushed)
    }
}

fn at_its_end(record: &Record, now: Instant) -> Cow<'_, Record> {
    let mut ended = Cow::Borrowed(record);
    if record.game().cursor().node != record.game().end() {
        ended.to_mut().go_to(record.game().end(), now);
    }
    ended
}

fn text_of(mut record: Cow<'_, Record>, replaces: Option<u32>, now: Instant) -> String {
    if let Some(number) = replaces {
        record.to_mut().game_mut().tags.set(own_tags::REPLACES, &number.to_string());
    }
    pgn::write(&record, now)
}

fn write(place: &mut Option<OwnFile>, text: &str) -> Result<Flushed, Error> {
    if let Some(file) = place.as_mut().filter(|file| file.is_intact()) {
        return file.write(text).map(|()| Flushed::Written);
    }
    let had_file = place.is_some();
    let file = place.insert(Folder::locate()?.claim_new()?);
    file.write(text)?;
    Ok(if had_file { Flushed::Moved(file.number) } else { Flushed::Written })
}

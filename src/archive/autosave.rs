//! Keeps the current game on disk.
//!
//! ```text
//!            move              ending              undo, or another move
//! no file ─────────► ongoing ─────────► finished ───────────────────────► finished + ongoing
//!                                          ▲                                       │
//!                                          └─ redo to the end removes the copy ────┘
//! ```
//!
//! A finished file only ever gains notes. Once another move is played it is let go, and the ongoing
//! copy names it as the file that it replaces.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::time::{Duration, Instant};

use super::error::Error;
use super::folder::{Folder, Resumed};
use super::own_file::OwnFile;
use super::rounds::LOADED;
use crate::game::Record;
use crate::pgn::{self, own_tags};

/// How often a new file is tried while its folder keeps disappearing.
const ATTEMPTS: usize = 5;
/// Nothing tells when another program has finished removing a folder. A file written meanwhile
/// would be removed with it, or would make the removal fail.
const REMOVAL_TIME: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// The main line or its ending changed.
    Played,
    /// A comment, a mark, a tag or a variation changed.
    Annotated,
    /// Only the clock, an offer or the place in the game changed.
    Adjusted,
}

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
    ongoing: Option<OwnFile>,
    finished: Option<OwnFile>,
    links: Links,
    /// The file of the match's last round, if the current game is an earlier one.
    last_round: Option<u32>,
    /// The game came from a file, and has only been stepped through. That needs no copy.
    untouched: bool,
    /// Something has changed since the last successful flush.
    pending: bool,
    /// There are notes that the finished file lacks.
    annotated: bool,
}

/// The numbers of the other files that a game's file refers to.
#[derive(Clone, Copy, Debug, Default)]
struct Links {
    /// An earlier version of this game.
    replaces: Option<u32>,
    /// The round before it.
    follows: Option<u32>,
}

impl Autosave {
    pub(crate) fn new(enabled: bool) -> Self {
        Self { enabled, ..Self::default() }
    }

    /// Switches to a new game, or to one that was `loaded` from a file.
    pub(crate) fn restart(&mut self, loaded: bool) {
        let links = Links { replaces: loaded.then_some(LOADED), follows: None };
        *self = Self { untouched: loaded, links, ..Self::new(self.enabled) };
    }

    /// Switches to the next game of a match.
    pub(crate) fn next_round(&mut self) {
        let own = self.file().map(|file| file.number);
        let follows = self.last_round.or(own).or(self.links.replaces).or(self.links.follows);
        self.restart(false);
        self.links.follows = follows;
    }

    /// Switches to a saved game. Returns `true` if another running program is playing it, in which
    /// case play goes on in a copy.
    pub(crate) fn adopt(&mut self, folder: &Folder, resumed: &mut Resumed) -> bool {
        let tags = folder.tags(resumed.number).unwrap_or_default();
        self.restart(true);
        self.links = Links {
            replaces: own_tags::file_number(&tags, own_tags::REPLACES),
            follows: own_tags::file_number(&tags, own_tags::FOLLOWS),
        };
        if !self.enabled {
            return false;
        }
        let Some(mut file) = folder.claim(resumed.number) else {
            let is_over = resumed.record.game().outcome().is_some();
            self.links.replaces = is_over.then_some(resumed.number).or(self.links.replaces);
            return !is_over;
        };
        file.accept_contents();
        // Its last owner may have moved between the reading and the claim.
        if let Ok(latest) = folder.open(resumed.number) {
            *resumed = latest;
            self.untouched = resumed.record.game().outcome().is_some();
            *(if self.untouched { &mut self.finished } else { &mut self.ongoing }) = Some(file);
        }
        false
    }

    /// The saved games of the adopted game's match, one for each round.
    pub(crate) fn adopt_match(&mut self, folder: &Folder, resumed: &Resumed) -> Vec<Record> {
        let Some(round) = resumed.record.round else { return Vec::new() };
        let rounds = folder.rounds(resumed.number, round);
        self.last_round = rounds.last_file;
        rounds.records
    }

    fn file(&self) -> Option<&OwnFile> {
        self.ongoing.as_ref().or(self.finished.as_ref())
    }

    pub(crate) fn is_enabled(&self) -> bool {
        self.enabled
    }

    pub(crate) fn number(&self) -> Option<u32> {
        self.file().map(|file| file.number)
    }

    pub(crate) fn note(&mut self, change: Change) {
        match change {
            Change::Adjusted if self.untouched => return,
            Change::Adjusted => {}
            Change::Annotated => self.annotated = true,
            Change::Played => {
                let finished = self.finished.take().map(|file| file.number);
                self.links.replaces = finished.or(self.links.replaces);
            }
        }
        self.untouched &= self.finished.is_some();
        self.pending = true;
    }

    /// Marks the game for writing if its file has gone or been changed. This is its last chance.
    pub(crate) fn verify(&mut self) {
        if self.file().is_some_and(OwnFile::has_gone) {
            std::thread::sleep(REMOVAL_TIME);
        }
        if self.file().is_some_and(|file| !file.is_intact()) {
            self.note(Change::Annotated);
        }
    }

    /// Writes what has changed. After a failure it tries again at the next call.
    pub(crate) fn flush(&mut self, record: &Record, now: Instant) -> Result<Flushed, Error> {
        if !self.enabled || !self.pending {
            return Ok(Flushed::NothingToDo);
        }
        // A match's score needs even a game that was given up before its first move.
        let is_worth_a_file =
            record.game().tree.has_moves() || (record.round.is_some() && record.has_begun());
        if self.file().is_none() && !is_worth_a_file {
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
                write(&mut self.finished, &text_of(&at_its_end(record, now), self.links, now))?;
        }
        match self.finished {
            // The game was taken back and redone, so the copy is not needed.
            Some(_) if is_over => self.ongoing.take().into_iter().for_each(OwnFile::remove),
            Some(_) if self.untouched => {}
            _ => {
                let finished = self.finished.as_ref().map(|file| file.number);
                let links = Links { replaces: finished.or(self.links.replaces), ..self.links };
                flushed = write(&mut self.ongoing, &text_of(record, links, now))?;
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

fn text_of(record: &Record, links: Links, now: Instant) -> String {
    let mut tags = pgn::export_tags(record, now);
    for (name, link) in [(own_tags::REPLACES, links.replaces), (own_tags::FOLLOWS, links.follows)] {
        if let Some(number) = link {
            tags.set(name, &number.to_string());
        }
    }
    pgn::write_with_tags(record, &tags)
}

/// Writes to the game's file, or to a new one if that has gone or been changed.
fn write(place: &mut Option<OwnFile>, text: &str) -> Result<Flushed, Error> {
    let mut flushed = Flushed::Written;
    let mut attempt = || {
        let file = match place {
            Some(file) if file.is_intact() => file,
            _ => {
                let file = Folder::locate()?.claim_new()?;
                if place.is_some() {
                    flushed = Flushed::Moved(file.number);
                }
                place.insert(file)
            }
        };
        file.write(text)
    };
    // The folder may be removed between any two steps of writing.
    let mut result = attempt();
    for _ in 1..ATTEMPTS {
        match &result {
            Err(Error::Write { source, .. }) if source.kind() == ErrorKind::NotFound => {
                result = attempt();
            }
            _ => break,
        }
    }
    result.map(|()| flushed)
}

//! The commands that put a game away or take up another.

use std::io;
use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;
use std::time::Instant;

use super::command::Command;
use super::reply::Summary;
use super::session::Attempt;
use super::{Answer, Listed, Notice, Options, Reply, Session, Start};
use crate::archive::{self, Autosave, Change, Folder, Written};
use crate::game::Record;
use crate::notation::fen::{self, Repair};

/// The game that the program opens with.
pub(crate) enum Opening {
    /// With whatever had to be mended in the FEN that it starts from.
    New(Vec<Repair>),
    File {
        path: PathBuf,
        number: usize,
    },
    Resume(Option<u32>),
}

/// How the game in hand stands with the disk.
pub(super) struct Store {
    autosave: Autosave,
    forbidden: bool,
    /// How autosave last failed, so that the same failure is told once.
    failure: Option<Discriminant<archive::Error>>,
    unsaved: bool,
    written: Written,
}

impl Store {
    pub(super) fn new(wanted: Option<bool>, interactive: bool) -> Self {
        let mut autosave = Autosave::default();
        autosave.enabled = wanted.unwrap_or(interactive);
        let forbidden = wanted == Some(false);
        Self { autosave, forbidden, failure: None, unsaved: false, written: Written::default() }
    }

    pub(super) fn has_closed_file(&self) -> bool {
        self.autosave.has_closed_file()
    }

    pub(super) fn has_unsaved_moves(&self) -> bool {
        self.unsaved
    }
}

impl Session {
    /// The reply that comes before any line.
    pub(crate) fn open(&mut self, opening: Opening) -> Reply {
        let attempt = match opening {
            Opening::New(repairs) => {
                self.notices.extend(repairs.into_iter().map(Notice::Fen));
                if self.interactive {
                    self.notices.extend(unfinished_game().map(Notice::Unfinished));
                }
                Ok(Answer::Started(Start::First))
            }
            Opening::File { path, number } => self.load(path, number),
            Opening::Resume(number) => self.resume(number),
        };
        self.cue_computer &= attempt.is_ok();
        self.reply(attempt)
    }

    pub(super) fn changed(&mut self, change: Change) {
        self.store.unsaved |= change == Change::Played && self.game().tree.has_moves();
        self.store.autosave.note(change, &self.record);
    }

    pub(super) fn autosave(&mut self) {
        match self.store.autosave.flush(&self.record, self.now) {
            Ok(false) => {}
            Ok(true) => {
                self.store.unsaved = false;
                self.notices.extend(self.store.failure.take().map(|_| Notice::AutosaveRecovered));
            }
            Err(error) => {
                if self.store.failure.replace(discriminant(&error)) != Some(discriminant(&error)) {
                    self.notices.push(Notice::AutosaveFailed(error));
                }
            }
        }
    }

    /// Saves the time that has been spent on the current turn.
    pub(super) fn put_away(&mut self) {
        if self.record.clock().is_some_and(|clock| clock.is_running()) {
            self.changed(Change::Adjusted);
        }
        self.autosave();
    }

    fn take_up(&mut self, record: Record, start: Start) -> Answer {
        (self.record, self.now) = (record, Instant::now());
        (self.offer, self.cue_computer) = (None, true);
        (self.store.unsaved, self.store.failure, self.store.written) =
            (false, None, Written::default());
        Answer::Started(start)
    }

    fn begin(&mut self, record: Record) -> Answer {
        self.put_away();
        self.store.autosave.restart(false);
        self.take_up(record, Start::New)
    }

    pub(super) fn new_game(&mut self) -> Answer {
        self.begin(self.options.new_game())
    }

    pub(super) fn rematch(&mut self) -> Answer {
        let kept_start =
            self.options.start.take().filter(|start| start.rules() == self.position().rules());
        self.options = Options { start: kept_start, ..Options::like(&self.record) };
        self.options.swap_sides();
        let start = Some(self.game().start().clone());
        self.begin(Options { start, ..self.options.clone() }.new_game())
    }

    pub(super) fn set_up(&mut self, text: &str) -> Attempt {
        let fen::Reading { position, repairs } = fen::read(text, self.position().rules())?;
        self.notices.extend(repairs.into_iter().map(Notice::Fen));
        Ok(self.begin(Options { start: Some(position), ..self.options.clone() }.new_game()))
    }

    pub(super) fn save(&mut self, typed: &str, force: bool) -> Attempt {
        let path = archive::expand(typed);
        self.store.written.save(&path, &crate::pgn::write(&self.record, self.now), force)?;
        self.store.unsaved = false;
        Ok(Answer::Saved(path))
    }

    pub(super) fn load_typed(&mut self, typed: &str) -> Attempt {
        let (path, number) = path_and_number(typed)?;
        self.load(path, number)
    }

    fn load(&mut self, path: PathBuf, number: usize) -> Attempt {
        let (mut loaded, has_more) = archive::load(&path, number)?;
        self.put_away();
        self.store.autosave.restart(true);
        self.notices.extend(loaded.remarks.into_iter().map(Notice::Pgn));
        self.notices.extend((!loaded.terminated).then_some(Notice::NoResult));
        loaded.record.computer = self.options.computer;
        Ok(self.take_up(loaded.record, Start::Loaded { path, number, has_more }))
    }

    pub(super) fn resume(&mut self, number: Option<u32>) -> Attempt {
        self.put_away();
        let (folder, mut damaged) = (Folder::locate()?, Vec::new());
        let found = folder.find(number, &mut damaged);
        self.notices.extend(damaged.into_iter().map(Notice::Damaged));
        let mut resumed = found?;
        self.store.autosave.enabled |= !self.store.forbidden;
        if self.store.autosave.adopt(&folder, &mut resumed) {
            self.notices.push(Notice::OpenElsewhere);
        }
        resumed.record.computer = resumed.record.computer.or(self.options.computer);
        self.options = Options::like(&resumed.record);
        Ok(self.take_up(resumed.record, Start::Resumed(resumed.number)))
    }

    /// Whether a command that goes to the disk would succeed there.
    pub(super) fn storage_allows(&self, command: &Command) -> bool {
        match command {
            Command::Save { path, force } => {
                self.store.written.permit(&archive::expand(path), *force).is_ok()
            }
            Command::Load(typed) => path_and_number(typed)
                .is_ok_and(|(path, number)| archive::load(&path, number).is_ok()),
            Command::Resume(number) => {
                Folder::locate().and_then(|folder| folder.find(*number, &mut Vec::new())).is_ok()
            }
            _ => Folder::locate().and_then(|folder| folder.entries()).is_ok(),
        }
    }
}

/// The whole text is a path if there is such a file. Otherwise a last number picks the game.
fn path_and_number(typed: &str) -> Result<(PathBuf, usize), archive::Error> {
    let whole = archive::expand(typed);
    let numbered = typed.rsplit_once(char::is_whitespace).filter(|_| !whole.exists());
    let numbered = numbered
        .and_then(|(path, last)| Some((archive::expand(path.trim_end()), last.parse().ok()?)));
    let (path, number) = numbered.unwrap_or((whole, 1));
    // A pipe or a device might never end, and the game in hand would be stuck behind it.
    if path.exists() && !path.is_file() {
        return Err(archive::Error::reading(&path, io::Error::other("it is not a file")));
    }
    Ok((path, number))
}

pub(crate) fn list_games() -> Result<Answer, archive::Error> {
    let folder = Folder::locate()?;
    let list = |entry: archive::Entry| {
        let summary = entry.open().map(|record| summarise(&record));
        Listed { number: entry.number, path: entry.path, summary }
    };
    let games = folder.entries()?.into_iter().map(list).collect();
    Ok(Answer::Games { folder: folder.path().to_owned(), games })
}

fn unfinished_game() -> Option<Summary> {
    let found = Folder::locate().ok()?.find(None, &mut Vec::new()).ok()?;
    Some(summarise(&found.record))
}

fn summarise(record: &Record) -> Summary {
    Summary {
        date: record.game().tags.get("Date").unwrap_or_default().to_owned(),
        players: record.players(),
        turn: record.game().position().turn(),
        outcome: record.game().outcome(),
    }
}

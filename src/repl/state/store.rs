//! Whether the current game has unsaved changes, and which files it has written.

use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;
use std::time::Instant;

use crate::archive::{self, Autosave, Change, Flushed, Folder, Resumed, Source, Written};
use crate::game::Record;
use crate::repl::action::Listing;
use crate::repl::commands::paste::Unfinished;
use crate::repl::reply::Notice;
use crate::repl::settings::SettingsFile;
use crate::text::decode::Encoding;
use crate::training::ProgressBook;

pub(crate) struct Store {
    pub(crate) autosave: Autosave,
    /// Not even a resumed game is to be autosaved.
    forbidden: bool,
    /// How autosave last failed, so that the same failure is told once.
    failure: Option<Discriminant<archive::Error>>,
    encoding: Encoding,
    pub(crate) progress: ProgressBook,
    pub(crate) unsaved: bool,
    pub(crate) saved: Written,
    pub(crate) exported: Written,
    /// The file last opened or listed, in which `find` looks.
    pub(crate) last_file: Option<Source>,
    /// The file last explored or listed.
    pub(crate) collection: Option<Source>,
    /// PGN that the next line may continue.
    pub(crate) unfinished: Option<Unfinished>,
    /// The rest of a list that did not fit.
    pub(crate) rest_of_list: Option<Listing>,
    /// `None` in a pipe.
    pub(crate) settings_file: Option<SettingsFile>,
}

impl Store {
    pub(crate) fn new(
        wanted: Option<bool>,
        interactive: bool,
        encoding: Encoding,
        settings_file: Option<SettingsFile>,
    ) -> Self {
        Self {
            autosave: Autosave::new(wanted.unwrap_or(interactive)),
            forbidden: wanted == Some(false),
            failure: None,
            encoding,
            progress: ProgressBook::default(),
            unsaved: false,
            saved: Written::default(),
            exported: Written::default(),
            last_file: None,
            collection: None,
            unfinished: None,
            rest_of_list: None,
            settings_file,
        }
    }

    pub(crate) fn source(&self, path: PathBuf) -> Source {
        Source { path, encoding: self.encoding }
    }

    pub(crate) fn autosaves(&self) -> bool {
        self.autosave.is_enabled()
    }

    /// The number under which the game is autosaved, if it is.
    pub(crate) fn saved_as(&self) -> Option<u32> {
        self.autosave.number().filter(|_| !self.unsaved)
    }

    pub(crate) fn note(&mut self, change: Change, record: &Record) {
        self.unsaved |= change != Change::Adjusted && record.game().tree.has_moves();
        self.autosave.note(change);
    }

    pub(crate) fn flush(&mut self, record: &Record, now: Instant) -> Option<Notice> {
        match self.autosave.flush(record, now) {
            Ok(Flushed::NothingToDo) => None,
            Ok(flushed) => {
                self.unsaved = false;
                let recovered = self.failure.take().map(|_| Notice::AutosaveRecovered);
                if let Flushed::Moved(number) = flushed {
                    Some(Notice::AutosaveMoved(number))
                } else {
                    recovered
                }
            }
            Err(error) => {
                let kind = discriminant(&error);
                (self.failure.replace(kind) != Some(kind)).then_some(Notice::AutosaveFailed(error))
            }
        }
    }

    /// Makes sure that the game is on disk, with the time spent on the current turn.
    pub(crate) fn put_away(&mut self, record: &Record, now: Instant) -> Option<Notice> {
        if record.clock().is_some_and(|clock| clock.is_running()) {
            self.autosave.note(Change::Adjusted);
        }
        self.autosave.verify();
        self.flush(record, now)
    }

    /// Switches to a new game, or to one that was `loaded` from a file.
    pub(crate) fn restart(&mut self, loaded: bool) {
        self.autosave.restart(loaded);
        self.forget_game();
        self.exported = Written::default();
    }

    /// Switches to the next game of a match, which may be exported to the same file again.
    pub(crate) fn next_round(&mut self) {
        self.autosave.next_round();
        self.forget_game();
    }

    fn forget_game(&mut self) {
        self.unsaved = false;
        self.failure = None;
        self.saved = Written::default();
    }

    /// Switches to a saved game, and keeps autosaving it.
    pub(crate) fn adopt(&mut self, folder: &Folder, resumed: &mut Resumed) -> Option<Notice> {
        self.restart(true);
        self.autosave.enabled |= !self.forbidden;
        self.autosave.adopt(folder, resumed).then_some(Notice::OpenElsewhere)
    }
}

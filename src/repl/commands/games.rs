//! The commands that start, save, load and resume games.

use std::path::{Path, PathBuf};

use super::arguments::{optional, required, split};
use super::warn;
use crate::archive::{self, BYTES_WORTH_A_BAR, Folder, Overwrite, Resumed, Source};
use crate::coach::Watcher;
use crate::game::Warned;
use crate::notation::fen::{self, Repair};
use crate::notation::moves;
use crate::pgn::{self, Loaded};
use crate::repl::action::{Action, Attempt, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::{Answer, Notice, Start};
use crate::repl::state::State;
use crate::repl::state::config::Options;

/// How many of the latest files are looked through for an unfinished game to mention at the start.
const MENTION_DEPTH: usize = 50;

/// The game that the program opens with.
pub(crate) enum Startup {
    /// With whatever had to be repaired in the FEN that it starts from.
    New(Vec<Repair>),
    File {
        path: PathBuf,
        number: usize,
    },
    /// A game that has been read already.
    Loaded(Box<Loaded>),
    Resume(Option<u32>),
}

pub(crate) fn open_first(state: &mut State, startup: Startup, watcher: &dyn Watcher) -> Attempt {
    match startup {
        Startup::New(repairs) => {
            state.face_the_person();
            state.notices.extend(repairs.into_iter().map(Notice::Fen));
            if state.environment.interactive {
                state.notices.extend(unfinished_game());
            }
            Ok(Answer::Started(Start::First))
        }
        Startup::File { path, number } => {
            let source = state.store.source(path);
            let loaded =
                load_sound(&source, number, &format!("{} {number}", source.path.display()))?;
            Ok(open(state, source, loaded, watcher))
        }
        Startup::Loaded(loaded) => {
            let number = loaded.number;
            take_up_loaded(state, *loaded);
            Ok(Answer::Started(Start::Loaded { number, total: None }))
        }
        Startup::Resume(number) => {
            let flagged = state.options.warned;
            let answer = resume(state, number)?;
            if flagged != Warned::Nobody {
                warn::set(state, flagged);
            }
            Ok(answer)
        }
    }
}

fn unfinished_game() -> Option<Notice> {
    let record =
        Folder::locate().ok()?.latest_unfinished(MENTION_DEPTH, &mut Vec::new()).ok()?.record;
    Some(Notice::Unfinished { players: record.players(), turn: record.game().position().turn() })
}

/// Saves the current game, and starts one that is not part of its match.
pub(crate) fn begin(state: &mut State, options: &Options) -> Answer {
    state.put_away();
    state.store.restart(false);
    let record = state.environment.new_game(options);
    state.take_up(record, Vec::new());
    Answer::Started(Start::New)
}

pub(crate) fn set_up(state: &mut State, reading: fen::Parsed) -> Answer {
    state.notices.extend(reading.repairs.into_iter().map(Notice::Fen));
    begin(state, &Options { start: Some(reading.position), odds: None, ..state.options.clone() })
}

pub(crate) fn read_save(state: &State, text: &str, overwrite: Overwrite) -> Reading {
    // `save the queen` is no file's name.
    let (first, rest) = split(text);
    if matches!(first, "the" | "my") && rest.len() > 1 && moves::kind(rest).is_some() {
        return Err(Problem::Misused);
    }
    let path = archive::expand(required(text)?);
    // There is no use in suggesting `save!` where that would be refused too.
    state.store.saved.permit(&path, Overwrite::OneGame)?;
    state.store.saved.permit(&path, overwrite).map_err(|error| in_the_way(error, "save!"))?;
    Ok(Action::Save(path, overwrite))
}

/// Says which command would replace a file that exists.
pub(crate) fn in_the_way(error: archive::Error, forcing: &'static str) -> Problem {
    match error {
        archive::Error::Exists(path) => Problem::Exists { path, forcing },
        error => error.into(),
    }
}

pub(crate) fn save(state: &mut State, path: PathBuf, overwrite: Overwrite) -> Attempt {
    let game = std::iter::once_with(|| pgn::write(&state.record, state.environment.now));
    state.store.saved.save(&path, game, overwrite)?;
    state.store.unsaved = false;
    Ok(Answer::Saved(path))
}

/// With `despite_faults`, a faulty game is opened as far as it goes.
pub(crate) fn read_load(state: &State, text: &str, despite_faults: bool) -> Reading {
    let (path, number) = path_and_number(
        required(text)?,
        state.store.last_file.as_ref().map(|source| source.path.as_path()),
    );
    let source = state.store.source(path);
    source.ensure_file()?;
    let loaded =
        if despite_faults { source.load(number)? } else { load_sound(&source, number, text)? };
    Ok(Action::Open(source, Box::new(loaded)))
}

/// The whole text is a path if there is such a file. Otherwise a last number picks the game, and
/// a number alone picks one of the file last opened.
fn path_and_number(typed: &str, last_file: Option<&Path>) -> (PathBuf, usize) {
    let whole = archive::expand(typed);
    let numbered = || match typed.rsplit_once(char::is_whitespace) {
        Some((path, number)) => Some((archive::expand(path.trim_end()), number.parse().ok()?)),
        None => Some((last_file?.to_owned(), typed.parse().ok()?)),
    };
    if whole.exists() { (whole, 1) } else { numbered().unwrap_or((whole, 1)) }
}

fn load_sound(source: &Source, number: usize, typed: &str) -> Result<Loaded, Problem> {
    let mut loaded = source.load(number)?;
    match loaded.error.take() {
        Some(fault) => Err(Problem::Faulty {
            error: Box::new(archive::Error::reading(&source.path, Box::new(fault))),
            typed: typed.to_owned(),
        }),
        None => Ok(loaded),
    }
}

pub(crate) fn open(
    state: &mut State,
    source: Source,
    mut loaded: Loaded,
    watcher: &dyn Watcher,
) -> Answer {
    let number = loaded.number;
    let cut =
        loaded.error.take().map(|error| archive::Error::reading(&source.path, Box::new(error)));
    loaded.terminated |= cut.is_some();
    take_up_loaded(state, loaded);
    state.notices.extend(cut.map(Notice::CutAtFault));
    // A pipe cannot be read a second time.
    let total =
        source.ensure_file().and_then(|()| source.count_games(&reading_progress(watcher))).ok();
    state.store.last_file = Some(source);
    Answer::Started(Start::Loaded { number, total })
}

pub(super) fn take_up_loaded(state: &mut State, loaded: Loaded) {
    let Loaded { mut record, warnings, terminated, .. } = loaded;
    state.put_away();
    state.store.restart(true);
    state.notices.extend(warnings.into_iter().map(Notice::Pgn));
    state.notices.extend((!terminated).then_some(Notice::NoResult));
    record.computer = state.options.computer;
    record.warned = state.options.warned;
    // The other games of its match are not loaded.
    record.round = None;
    state.take_up(record, Vec::new());
}

pub(crate) fn reading_progress(watcher: &dyn Watcher) -> impl Fn(u64, u64) -> bool {
    |done, size| {
        if size >= BYTES_WORTH_A_BAR {
            watcher.progress((done >> 10) as usize, (size >> 10) as usize);
        }
        !watcher.interrupted()
    }
}

pub(crate) fn read_resume(_: &State, text: &str) -> Reading {
    let number = optional(text, |number| number.parse().ok())?;
    find_saved(&Folder::locate()?, number).map(|_| Action::Resume(number))
}

/// The game, and the damaged files that were passed over on the way to it.
fn find_saved(
    folder: &Folder,
    number: Option<u32>,
) -> Result<(Resumed, Vec<archive::Error>), Problem> {
    let mut damaged = Vec::new();
    let found = match number {
        Some(number) => folder.open(number),
        None => folder.latest_unfinished(usize::MAX, &mut damaged),
    };
    match found {
        Ok(resumed) => Ok((resumed, damaged)),
        // A match can be resumed between two games.
        Err(archive::Error::NothingToResume) => match folder.latest_of_match() {
            Some(resumed) => Ok((resumed, damaged)),
            None => Err(Problem::NothingToResume(damaged)),
        },
        Err(error) => Err(error.into()),
    }
}

pub(crate) fn resume(state: &mut State, number: Option<u32>) -> Attempt {
    // The current game may be the one asked for, so it is saved first.
    state.put_away();
    let folder = Folder::locate()?;
    let (mut resumed, damaged) = find_saved(&folder, number)?;
    state.notices.extend(damaged.into_iter().map(Notice::Damaged));
    state.notices.extend(state.store.adopt(&folder, &mut resumed));
    let rounds = state.store.autosave.adopt_match(&folder, &resumed);
    let Resumed { number, mut record } = resumed;
    record.computer = record.computer.or(state.options.computer);
    state.options = Options::like(&record);
    state.take_up(record, rounds);
    Ok(Answer::Started(Start::Resumed(number)))
}

//! `puzzle` in all its forms.

use super::exercises::{ExerciseAction, begin};
use super::games::reading_progress;
use super::learning::{self, TrainingNotice, TrainingProblem};
use crate::archive;
use crate::catalogue::Language;
use crate::coach::Watcher;
use crate::repl::action::{Performed, Reading, Suggestion};
use crate::repl::problem::Problem;
use crate::repl::reply::Notice;
use crate::repl::state::State;
use crate::training::{self, Difficulty, Exercise, PuzzleFileError, Series, THEMES, Wanted};

/// The words that may follow a file's name: a rating, and a theme of up to three words.
const MOST_OPTION_WORDS: usize = 4;

/// A motif's name outranks a file's. A file's name may hold spaces, so the longest that exists
/// is taken.
pub(crate) fn read_puzzle(state: &State, text: &str) -> Reading {
    let wanted =
        built_in(state.display.language, text).map_or_else(|| from_file(state, text), Ok)?;
    if let (None, Some(Difficulty::Rating(_))) = (&wanted.file, wanted.difficulty) {
        return Err(TrainingProblem::NoSuchLevel.into());
    }
    Ok(ExerciseAction::Puzzles(Box::new(Wanted { typed: text.to_owned(), ..wanted })).into())
}

fn built_in(language: Language, text: &str) -> Option<Wanted> {
    let wanted = options(language, text)?;
    wanted.theme.as_deref().is_none_or(|theme| THEMES.contains(&theme)).then_some(wanted)
}

fn from_file(state: &State, text: &str) -> Result<Wanted, Problem> {
    let ends = text.rmatch_indices(' ').map(|(at, _)| at).take(MOST_OPTION_WORDS);
    let mut problem = TrainingProblem::UnknownTheme.into();
    for (name, rest) in [text.len()].into_iter().chain(ends).map(|end| text.split_at(end)) {
        match learning::file(state, name.trim_end()) {
            Ok(None) => {}
            Ok(file) => {
                return Ok(Wanted {
                    file,
                    ..options(state.display.language, rest).ok_or(Problem::Misused)?
                });
            }
            Err(unreadable) => problem = unreadable,
        }
    }
    Err(problem)
}

/// A level or a rating, and a theme, in either order.
fn options(language: Language, text: &str) -> Option<Wanted> {
    let words = text.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("level"));
    let (numbers, theme): (Vec<&str>, Vec<&str>) =
        words.partition(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let difficulty = match numbers[..] {
        [] => None,
        [number] => Some(match number.parse() {
            Ok(level @ 1..=Difficulty::TOP_LEVEL) => Difficulty::Level(level),
            _ => Difficulty::Rating(number.parse().ok()?),
        }),
        _ => return None,
    };
    let typed = theme.join(" ");
    let ours = THEMES.into_iter().find(|theme| training::is_named(language, theme, &typed));
    let theme = ours.map(str::to_owned).or((!typed.is_empty()).then_some(typed));
    Some(Wanted { difficulty, theme, ..Wanted::default() })
}

pub(super) fn offer(wanted: Box<Wanted>) -> Suggestion {
    Suggestion { line: wanted.line(), action: ExerciseAction::Puzzles(wanted).into() }
}

pub(super) fn set(
    state: &mut State,
    wanted: Box<Wanted>,
    watcher: &dyn Watcher,
) -> Result<Performed, Problem> {
    let progress = learning::progress(state);
    let random = &mut state.environment.random;
    let (tasks, bad_rows) = match &wanted.file {
        None => (training::built_in_puzzles(&wanted, &progress, random), None),
        Some(source) => {
            let (reading, path) = (reading_progress(watcher), source.path.clone());
            let file = source.open(&reading)?;
            let read =
                training::puzzles_from_file(file, source.encoding, &wanted, &progress, random);
            read.map_err(|error| match error {
                PuzzleFileError::Io(error) => Problem::from(archive::Error::reading(&path, error)),
                PuzzleFileError::Compressed => TrainingProblem::Compressed(path).into(),
                PuzzleFileError::NoPuzzles => TrainingProblem::NoPuzzles(path).into(),
            })?
        }
    };
    state.notices.extend(bad_rows.map(TrainingNotice::BadRows).map(Notice::Training));
    let exercise =
        Exercise::new(Series::Puzzles(wanted), tasks).ok_or(TrainingProblem::NoSuchPuzzle)?;
    Ok(begin(state, exercise))
}

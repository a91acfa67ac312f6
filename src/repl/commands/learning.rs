//! `learn` and `practice`, and the learner's progress.

use std::path::PathBuf;

use shakmaty::Color;

use super::arguments::optional;
use super::exercises::{ExerciseAction, begin};
use super::games::reading_progress;
use super::{coaching, puzzles};
use crate::archive::{self, Source};
use crate::coach::{Finding, Watcher};
use crate::notation::moves;
use crate::pgn::GameReader;
use crate::repl::action::{Performed, Question, Reading, Suggestion};
use crate::repl::problem::Problem;
use crate::repl::reply::{Answer, Notice};
use crate::repl::state::State;
use crate::training::{
    BadRows, Chapters, Event, Exercise, Lesson, Progress, ProgressError, Series,
};

#[derive(Debug)]
pub(crate) enum TrainingProblem {
    UnknownLesson,
    UnknownTheme,
    NoSuchLevel,
    NoSuchPuzzle,
    NoExercises(PathBuf),
    NoPuzzles(PathBuf),
    Compressed(PathBuf),
}

#[derive(Debug)]
pub(crate) enum TrainingNotice {
    BadRows(BadRows),
    /// So many games were passed over, the first for this fault.
    FaultyGames(usize, archive::Error),
    TooManyGames,
    ProgressNotKept(ProgressError),
}

impl TrainingProblem {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::UnknownLesson | Self::UnknownTheme => "invalid-command",
            Self::NoSuchLevel | Self::NoSuchPuzzle | Self::NoExercises(_) => "no-exercise",
            Self::NoPuzzles(_) | Self::Compressed(_) => "cannot-read",
        }
    }
}

impl From<TrainingProblem> for Problem {
    fn from(problem: TrainingProblem) -> Self {
        Self::Training(problem)
    }
}

/// A lesson's name outranks a file's.
pub(crate) fn read_learn(state: &State, text: &str) -> Reading {
    if text.is_empty() {
        return Ok(ExerciseAction::ListLessons.into());
    }
    if let Some(lesson) = Lesson::named(state.display.language, text) {
        return Ok(ExerciseAction::Learn(lesson).into());
    }
    let source = file(state, text)?.ok_or(TrainingProblem::UnknownLesson)?;
    Ok(ExerciseAction::LearnFile(source).into())
}

/// `None` if there is no such file, and the text does not look like the name of one either.
pub(super) fn file(state: &State, text: &str) -> Result<Option<Source>, Problem> {
    let source = state.store.source(archive::expand(text));
    let is_path = text.trim_end_matches('.').contains(['.', '/', '\\']);
    match source.ensure_file() {
        Ok(()) => Ok(Some(source)),
        Err(error) if is_path => Err(error.into()),
        Err(_) => Ok(None),
    }
}

pub(super) fn list(state: &mut State) -> Performed {
    let progress = progress(state);
    let next = Question::Advice(offer(progress.next_lesson()));
    Performed::asking(Answer::Lessons(Box::new(progress)), next)
}

/// After the last lesson come puzzles.
pub(super) fn offer(lesson: Option<&'static Lesson>) -> Suggestion {
    let Some(lesson) = lesson else { return puzzles::offer(Box::default()) };
    Suggestion {
        line: format!("learn {}", lesson.name),
        action: ExerciseAction::Learn(lesson).into(),
    }
}

pub(super) fn open(
    state: &mut State,
    source: &Source,
    watcher: &dyn Watcher,
) -> Result<Performed, Problem> {
    let reading = reading_progress(watcher);
    let read = Chapters::read(GameReader::new(source.open(&reading)?, source.encoding));
    let Chapters { tasks, faults, is_cut } =
        read.map_err(|error| archive::Error::reading(&source.path, error))?;
    let count = faults.len();
    let fault = faults
        .into_iter()
        .next()
        .map(|fault| archive::Error::reading(&source.path, Box::new(fault)));
    let Some(exercise) = Exercise::new(Series::File, tasks) else {
        return Err(
            fault.map_or(TrainingProblem::NoExercises(source.path.clone()).into(), Problem::from)
        );
    };
    let notices = [
        fault.map(|fault| TrainingNotice::FaultyGames(count, fault)),
        is_cut.then_some(TrainingNotice::TooManyGames),
    ];
    state.notices.extend(notices.into_iter().flatten().map(Notice::Training));
    Ok(begin(state, exercise))
}

/// Against the computer, only the person's mistakes are worth practising.
pub(crate) fn read_practice(state: &State, text: &str) -> Reading {
    let person = state.record.computer.map(|computer| !computer.colour);
    let side = optional(text, moves::colour)?.or(person);
    coaching::read_review(state, ExerciseAction::Practise(side).into())
}

pub(super) fn practise(
    state: &mut State,
    side: Option<Color>,
    watcher: &dyn Watcher,
) -> Result<Performed, Problem> {
    let review = coaching::latest_review(state, watcher)?;
    let is_wanted =
        |finding: &&Finding| side.is_none_or(|side| finding.played.played.piece.colour == side);
    let mistakes: Vec<Finding> = review.findings.iter().filter(is_wanted).cloned().collect();
    Ok(match Exercise::of_mistakes(&state.record.game().tree, mistakes) {
        Some(exercise) => begin(state, exercise),
        None => Answer::NothingToPractise(side).into(),
    })
}

/// The learner's, as it stands in the file if there is one.
pub(super) fn progress(state: &mut State) -> Progress {
    synchronise(state);
    state.store.progress.of(state.learner.as_deref().unwrap_or_default())
}

pub(super) fn record(state: &mut State, event: Event) {
    state.store.progress.note(state.learner.as_deref().unwrap_or_default(), event);
    synchronise(state);
}

fn synchronise(state: &mut State) {
    if state.store.autosave.enabled {
        let failure = state.store.progress.synchronise();
        state.notices.extend(failure.map(TrainingNotice::ProgressNotKept).map(Notice::Training));
    }
}

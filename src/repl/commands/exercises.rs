//! Lessons and practice.

use std::sync::Arc;

use shakmaty::{Color, Move};

use super::coaching;
use crate::coach::{Finding, Watcher};
use crate::notation::moves;
use crate::repl::action::{Action, Attempt, Reading};
use crate::repl::input::arguments::optional;
use crate::repl::problem::{Problem, WrongAnswer};
use crate::repl::reply::Answer;
use crate::repl::state::{Mode, State};
use crate::training::{Exercise, Lesson, Marking, Progress};

pub(crate) fn read_learn(_: &State, name: &str) -> Reading {
    if name.is_empty() {
        return Ok(Action::Tell(Answer::Lessons));
    }
    Lesson::named(name).map(Action::Learn).ok_or(Problem::UnknownLesson)
}

pub(crate) fn begin(state: &mut State, exercise: Exercise) -> Answer {
    state.enter(Mode::Exercise(Box::new(exercise)));
    state.adviser.coach.new_game();
    Answer::Task
}

/// Against the computer, only the person's mistakes are worth practising.
pub(crate) fn read_practice(state: &State, text: &str) -> Reading {
    let person = state.record.computer.map(|computer| !computer.colour);
    coaching::read_review(state, Action::Practise(optional(text, moves::colour)?.or(person)))
}

pub(crate) fn practise(state: &mut State, side: Option<Color>, watcher: &dyn Watcher) -> Attempt {
    let review = match &state.adviser.review {
        Some(review) => Arc::clone(review),
        None => coaching::review_main_line(state, watcher)?,
    };
    let is_wanted =
        |finding: &&Finding| side.is_none_or(|side| finding.played.played.piece.colour == side);
    let mistakes: Vec<Finding> = review.findings.iter().filter(is_wanted).cloned().collect();
    Ok(match Exercise::of_mistakes(&state.record.game().tree, mistakes) {
        Some(exercise) => begin(state, exercise),
        None => Answer::NothingToPractise(side),
    })
}

pub(crate) fn attempt(state: &mut State, mv: Move, watcher: &dyn Watcher) -> Attempt {
    let line = state.line();
    let Mode::Exercise(exercise) = &mut state.mode else { return Ok(Answer::Nothing) };
    let mut judgement = None;
    match exercise.mark(mv) {
        Marking::Right => {}
        Marking::Wrong(Some(comment)) => {
            return Err(Problem::TryAgain(WrongAnswer::Foreseen(comment)));
        }
        Marking::Wrong(None) => {
            return Err(Problem::TryAgain(WrongAnswer::Other(exercise.task().map(str::to_owned))));
        }
        Marking::Unknown => {
            let mut judged = state.adviser.coach.judge(&line, mv, watcher)?;
            // A second search may see things otherwise, but it must not contradict the review.
            match exercise.mistake() {
                Some(mistake) if mistake.better_move() == mv => judged.finding = None,
                Some(mistake) if mistake.played.played.mv == mv => {
                    judged.finding = Some(mistake.clone())
                }
                _ => {}
            }
            if !judged.is_good() {
                return Err(Problem::TryAgain(WrongAnswer::Judged(Box::new(judged))));
            }
            judgement = Some(Box::new(judged));
        }
    }
    Ok(Answer::Right(exercise.play(mv), judgement))
}

/// Whether the exercise goes on by itself. At a terminal, a solved position stays in sight until
/// the learner has had enough of it.
pub(crate) fn goes_on(state: &State) -> bool {
    state.exercise().is_some_and(|exercise| match exercise.progress {
        Progress::LearnerToMove => false,
        Progress::ReplyDue => true,
        Progress::Solved => !state.environment.interactive,
    })
}

pub(crate) fn follow_up(state: &mut State) -> Answer {
    match &mut state.mode {
        Mode::Exercise(exercise) if exercise.progress == Progress::ReplyDue => {
            exercise.solution().map_or(Answer::Nothing, |mv| Answer::Countered(exercise.play(mv)))
        }
        _ => skip(state),
    }
}

pub(crate) fn skip(state: &mut State) -> Answer {
    let Mode::Exercise(exercise) = &mut state.mode else { return Answer::Nothing };
    if exercise.advance() {
        return Answer::Task;
    }
    let lesson = exercise.lesson();
    state.return_to_game();
    Answer::Finished(lesson)
}

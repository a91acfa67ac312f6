//! Lessons and practice.

use std::sync::Arc;

use shakmaty::{Color, Move};

use super::coaching;
use crate::coach::{Coach, Finding, Line, Watcher};
use crate::notation::moves;
use crate::repl::action::{Action, Attempt, Next, Performed, Question, Reading, Suggestion};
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

pub(crate) fn attempt(
    exercise: &mut Exercise,
    mv: Move,
    coach: &mut Coach,
    is_interactive: bool,
    watcher: &dyn Watcher,
) -> Result<Performed, Problem> {
    let line = Line::to(&exercise.tree, exercise.cursor.node);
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
            let mut judged = coach.judge(&line, mv, watcher)?;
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
    let answer = Answer::Right(exercise.play(mv), judgement);
    Ok(after_move(exercise, answer, is_interactive))
}

pub(crate) fn counter(exercise: &mut Exercise, mv: Move, is_interactive: bool) -> Performed {
    let answer = Answer::Countered(exercise.play(mv));
    after_move(exercise, answer, is_interactive)
}

/// At a terminal, a solved position stays in sight until the learner goes on.
fn after_move(exercise: &Exercise, answer: Answer, is_interactive: bool) -> Performed {
    let next = match exercise.progress {
        Progress::LearnerToMove => None,
        Progress::ReplyDue => exercise.solution().map(Action::Counter),
        Progress::Solved if is_interactive => {
            let skip = Suggestion { line: "skip".to_owned(), action: Action::Skip };
            return Performed::asking(answer, Question::Suggestion(skip));
        }
        Progress::Solved => Some(Action::Skip),
    };
    Performed::from(answer).then(next.map_or(Next::Input, Next::perform))
}

pub(crate) fn skip(state: &mut State) -> Result<Performed, Problem> {
    let exercise = state.exercise_mut()?;
    if exercise.advance() {
        return Ok(Answer::Task.into());
    }
    let lesson = exercise.lesson();
    state.return_to_game();
    let question = lesson.and_then(Lesson::next).map(|next| {
        let line = format!("learn {}", next.name);
        Question::Advice(Suggestion { line, action: Action::Learn(next) })
    });
    Ok(Performed { answer: Answer::Finished(lesson), question, next: Next::Computer })
}

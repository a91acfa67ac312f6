//! Lessons and practice.

use std::sync::Arc;

use shakmaty::{Color, Move};

use super::action::{Action, Attempt, Reading};
use super::arguments::optional;
use super::coaching;
use super::problem::{Problem, WrongAnswer};
use super::reply::Answer;
use super::table::{Mode, Table};
use crate::coach::{
    Exercise, Finding, Judgement, Lesson, Line, Marking, Progress, Review, Watcher,
};
use crate::notation::moves;

pub(super) fn read_learn(_: &Table, name: &str) -> Reading {
    if name.is_empty() {
        return Ok(Action::Tell(Answer::Lessons));
    }
    Lesson::named(name).map(Action::Learn).ok_or(Problem::UnknownLesson)
}

pub(super) fn begin(table: &mut Table, exercise: Exercise) -> Answer {
    table.enter(Mode::Exercise(Box::new(exercise)));
    table.adviser.coach.new_game();
    Answer::Task
}

/// Against the computer, only the person's mistakes are worth practising.
pub(super) fn read_practice(table: &Table, text: &str) -> Reading {
    let person = table.record.computer.map(|computer| !computer.colour);
    coaching::read_review(table, Action::Practise(optional(text, moves::colour)?.or(person)))
}

pub(super) fn practise(table: &mut Table, side: Option<Color>, watcher: &dyn Watcher) -> Attempt {
    let review = match &table.adviser.review {
        Some(review) => Arc::clone(review),
        None => coaching::review_main_line(table, watcher)?,
    };
    let is_wanted =
        |finding: &&Finding| side.is_none_or(|side| finding.played.played.piece.colour == side);
    let mistakes: Vec<Finding> = review.findings.iter().filter(is_wanted).cloned().collect();
    Ok(match Exercise::of_mistakes(&table.record.game().tree, mistakes) {
        Some(exercise) => begin(table, exercise),
        None => Answer::NothingToPractise(side),
    })
}

pub(super) fn attempt(table: &mut Table, mv: Move, watcher: &dyn Watcher) -> Attempt {
    let line = table.line();
    let Mode::Exercise(exercise) = &mut table.mode else { return Ok(Answer::Nothing) };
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
            let mut judged = table.adviser.coach.judge(&line, mv, watcher)?;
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
pub(super) fn goes_on(table: &Table) -> bool {
    table.exercise().is_some_and(|exercise| match exercise.progress {
        Progress::LearnerToMove => false,
        Progress::ReplyDue => true,
        Progress::Solved => !table.world.interactive,
    })
}

pub(super) fn follow_up(table: &mut Table) -> Answer {
    match &mut table.mode {
        Mode::Exercise(exercise) if exercise.progress == Progress::ReplyDue => {
            exercise.solution().map_or(Answer::Nothing, |mv| Answer::Countered(exercise.play(mv)))
        }
        _ => skip(table),
    }
}

pub(super) fn skip(table: &mut Table) -> Answer {
    let Mode::Exercise(exercise) = &mut table.mode else { return Answer::Nothing };
    if exercise.advance() {
        return Answer::Task;
    }
    let lesson = exercise.lesson();
    table.return_to_game();
    Answer::Finished(lesson)
}

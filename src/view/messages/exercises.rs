//! Lessons and practice in words.

use std::fmt::{self, Write};

use shakmaty::Color;

use super::span::Voice;
use super::{announce, coaching, help};
use crate::coach::Judgement;
use crate::repl::{Scene, WrongAnswer};
use crate::rules::Played;
use crate::rules::words::side;
use crate::training::{Exercise, Lesson, Progress};

const FIND_BETTER: &str = "Find a better move.";

pub(crate) fn lessons(out: &mut String) -> fmt::Result {
    let lessons = crate::training::lessons();
    writeln!(out, "These are the lessons, from the first to the last:")?;
    help::hanging(out, "", lessons.iter().map(|lesson| lesson.name.clone()));
    writeln!(out, "To start one, type learn and its name: learn {}", lessons[0].name)
}

/// `The knight, 1 of 4`
pub(crate) fn heading(exercise: &Exercise) -> String {
    let (step, steps) = exercise.count();
    format!("{}, {step} of {steps}", exercise.lesson().map_or("Practice", |lesson| &lesson.title))
}

pub(crate) fn task(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    let Some(exercise) = scene.exercise else { return Ok(()) };
    write!(out, "{}.", heading(exercise))?;
    if exercise.count().0 == 1 {
        write!(out, " Type hint for help, skip to go on, or done to stop.")?;
    }
    writeln!(out)?;
    if let Some(mistake) = exercise.mistake() {
        let voice = Voice::of(scene.display);
        write!(out, "{} played ", side(exercise.learner))?;
        if voice.algebraic {
            write!(out, "{}", voice.numbered(&mistake.played))?;
        } else {
            write!(out, "{} at turn {}", voice.mv(&mistake.played), mistake.played.turn)?;
        }
        writeln!(out, ". {FIND_BETTER}")?;
    }
    comments(out, exercise)
}

fn comments(out: &mut String, exercise: &Exercise) -> fmt::Result {
    exercise.comments().try_for_each(|comment| writeln!(out, "{comment}"))
}

/// A right move. In practice it comes with the coach's `judgement`.
pub(crate) fn right(
    out: &mut String,
    scene: Scene<'_>,
    played: Played,
    judgement: Option<&Judgement>,
    waits: bool,
) -> fmt::Result {
    let Some(exercise) = scene.exercise else { return Ok(()) };
    let voice = Voice::of(scene.display);
    let is_solved = exercise.progress == Progress::Solved;
    // With a reply to come, there is only room for what is new to the learner.
    if voice.is_spoken() || (is_solved && judgement.is_none()) {
        writeln!(out, "{}", announce::sentence(voice, played))?;
    }
    match judgement {
        Some(judgement) => coaching::judgement(out, voice, judgement),
        None if exercise.comments().next().is_some() => comments(out, exercise)?,
        None if scene.cursor.outcome.is_some_and(|ending| ending.winner().is_some()) => {
            writeln!(out, "Checkmate! Well done.")?
        }
        None => writeln!(out, "Right!")?,
    }
    if is_solved && waits { writeln!(out, "{PRESS_ENTER}") } else { Ok(()) }
}

const PRESS_ENTER: &str = "Press Enter to go on.";

/// The other side's reply, and the next task.
pub(crate) fn countered(out: &mut String, scene: Scene<'_>, played: Played) -> fmt::Result {
    let Some(exercise) = scene.exercise else { return Ok(()) };
    writeln!(out, "{}", announce::sentence(Voice::of(scene.display), played))?;
    announce::situation(out, scene);
    if exercise.comments().next().is_some() {
        comments(out, exercise)
    } else {
        writeln!(out, "Your move again.")
    }
}

pub(crate) fn wrong(out: &mut String, voice: Voice, answer: &WrongAnswer) -> fmt::Result {
    match answer {
        WrongAnswer::Foreseen(comment) => writeln!(out, "{comment}")?,
        WrongAnswer::Other(Some(task)) => writeln!(
            out,
            "That move is allowed, but it is not the one asked for.\n{}",
            last_sentence(task)
        )?,
        WrongAnswer::Other(None) => {
            writeln!(out, "That move is allowed, but it is not the one asked for.")?
        }
        WrongAnswer::Judged(judgement) => coaching::judgement(out, voice, judgement),
    }
    write!(out, "Try again, or type hint.")
}

/// What is to be done now, in a sentence.
pub(crate) fn brief(exercise: &Exercise) -> &str {
    match exercise.progress {
        Progress::Solved => "Solved!",
        _ if exercise.mistake().is_some() => FIND_BETTER,
        _ => exercise.task().map_or("", last_sentence),
    }
}

/// A lesson's comment ends with its task.
fn last_sentence(comment: &str) -> &str {
    comment.rsplit_once(". ").map_or(comment, |(_, last)| last)
}

pub(crate) fn finished(out: &mut String, lesson: Option<&Lesson>) -> fmt::Result {
    match lesson.map(|lesson| (lesson, lesson.next())) {
        Some((lesson, Some(next))) => writeln!(
            out,
            "That was the lesson \"{}\". For the next, type learn {}.",
            lesson.title, next.name
        )?,
        Some((_, None)) => {
            writeln!(out, "That was the last lesson. Now play a game, and type review after it.")?
        }
        None => writeln!(out, "That was the last mistake to practise.")?,
    }
    writeln!(out, "Back to the game.")
}

pub(crate) fn nothing_to_practise(out: &mut String, colour: Option<Color>) -> fmt::Result {
    match colour {
        Some(colour) => writeln!(
            out,
            "The review found no mistake by {}, so there is nothing to practise.",
            side(colour)
        ),
        None => writeln!(out, "The review found no mistake, so there is nothing to practise."),
    }
}

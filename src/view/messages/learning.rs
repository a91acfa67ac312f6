//! What is said around exercises: the list of lessons, the end of a series, and trouble with files.

use shakmaty::Color;

use super::coaching::Viewport;
use super::exercises::lesson_text;
use super::voice::Voice;
use crate::archive::shown;
use crate::catalogue::{Argument, Localise, Message, message, word};
use crate::repl::{Finish, TrainingNotice, TrainingProblem};
use crate::training::{
    self, BadRows, Lesson, MOST_CHAPTERS, Progress, ProgressError, Series, THEMES, Tally,
};

/// A tick, a number and the longest name, with a gap.
const COLUMN_WIDTH: usize = 24;
const MOST_COLUMNS: usize = 3;

pub(crate) fn lessons(out: &mut String, voice: Voice, progress: &Progress, room: Viewport) {
    voice.tell(out, message!("exercise-lessons"));
    let numbered: Vec<(usize, &Lesson)> = (1..).zip(training::lessons()).collect();
    if voice.is_spoken() {
        for (number, lesson) in numbered {
            voice.tell(
                out,
                message!(
                    "exercise-listed",
                    number,
                    name = local_name(voice, &lesson.name),
                    done = progress.has_done(lesson)
                ),
            );
        }
    } else {
        let tick = if room.unicode { '✓' } else { 'x' };
        let cell = |&(number, lesson): &(usize, &Lesson)| {
            let mark = if progress.has_done(lesson) { tick } else { ' ' };
            format!(
                "{:COLUMN_WIDTH$}",
                format!("{mark} {number:2} {}", local_name(voice, &lesson.name))
            )
        };
        let rows = numbered.len().div_ceil((room.columns / COLUMN_WIDTH).clamp(1, MOST_COLUMNS));
        for row in 0..rows {
            voice.tell(
                out,
                numbered[row..].iter().step_by(rows).map(cell).collect::<String>().trim_end(),
            );
        }
    }
    voice.tell(
        out,
        match progress.puzzles {
            0 => message!("exercise-no-puzzles-yet"),
            count => message!("exercise-puzzles-so-far", count, level = progress.level()),
        },
    );
    voice.tell(
        out,
        match progress.next_lesson() {
            Some(Lesson { name, .. }) => {
                message!(
                    "exercise-next-lesson",
                    title = lesson_text(voice, name),
                    name = local_name(voice, name)
                )
            }
            None => message!("exercise-all-lessons-done"),
        },
    );
}

pub(crate) fn finished(out: &mut String, voice: Voice, finish: &Finish) {
    let Finish { tasks, level, tally: Tally { solved, unaided }, .. } = *finish;
    let tally = message!("exercise-tally", solved, tasks, unaided);
    let sentences = match &finish.series {
        Series::Lesson(lesson) => vec![match lesson.next() {
            Some(next) => message!(
                "exercise-lesson-over",
                title = lesson_text(voice, &lesson.name),
                next = local_name(voice, &next.name)
            ),
            None => message!("exercise-last-lesson-over"),
        }],
        Series::Practice => vec![message!("exercise-practice-over")],
        Series::Puzzles(wanted) => {
            vec![
                tally,
                message!("exercise-more-puzzles", level, line = voice.command(&wanted.line())),
            ]
        }
        Series::File => vec![tally],
    };
    sentences.into_iter().for_each(|sentence| voice.tell(out, sentence));
    voice.tell(out, message!("exercise-back"));
}

fn local_name(voice: Voice, name: &str) -> String {
    training::local_name(voice.locale.language, name)
}

pub(crate) fn nothing_to_practise(side: Option<Color>) -> Message {
    match side {
        Some(side) => message!("exercise-nothing-to-practise-for", side = word::side(side)),
        None => message!("exercise-nothing-to-practise"),
    }
}

pub(crate) fn problem(voice: Voice, problem: &TrainingProblem) -> Message {
    match problem {
        TrainingProblem::UnknownLesson => message!("exercise-unknown-lesson"),
        TrainingProblem::UnknownTheme | TrainingProblem::NoSuchLevel => {
            message!(
                "exercise-unknown-theme",
                themes = Argument::or(THEMES.map(|theme| local_name(voice, theme)))
            )
        }
        TrainingProblem::NoSuchPuzzle => message!("exercise-no-such-puzzle"),
        TrainingProblem::NoExercises(path) => message!("exercise-no-exercises", path = shown(path)),
        TrainingProblem::NoPuzzles(path) => message!("exercise-no-puzzles", path = shown(path)),
        TrainingProblem::Compressed(path) => message!("exercise-compressed", path = shown(path)),
    }
}

pub(crate) fn notice(notice: &TrainingNotice) -> Message {
    match *notice {
        TrainingNotice::BadRows(BadRows { count, first_line }) => {
            message!("exercise-bad-rows", count, line = first_line)
        }
        TrainingNotice::FaultyGames(count, ref cause) => {
            message!("exercise-faulty-games", count, cause)
        }
        TrainingNotice::TooManyGames => message!("exercise-too-many-games", count = MOST_CHAPTERS),
        TrainingNotice::ProgressNotKept(ref error) => message!(
            "exercise-progress-not-kept",
            cause = match error {
                ProgressError::Disk(error) => error.message(),
                ProgressError::Damaged { path, line } =>
                    message!("exercise-progress-damaged", path = shown(path), line = *line),
                ProgressError::Newer(path) =>
                    message!("exercise-progress-newer", path = shown(path)),
            }
        ),
    }
}

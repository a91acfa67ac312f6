//! The JSON of exercises and of a learner's progress.

use serde_json::{Value, json};

use super::Field;
use crate::repl::{Answer, Reply};
use crate::training::{Difficulty, Exercise, Lesson, Series, lessons};

pub(super) fn exercise(exercise: &Exercise) -> Value {
    let (step, steps) = exercise.count();
    let name = match &exercise.series {
        Series::Lesson(lesson) => &lesson.name,
        Series::Practice => "practice",
        Series::Puzzles(_) => "puzzle",
        Series::File => "file",
    };
    let mut object = json!({"name": name, "step": step, "steps": steps});
    if let Some(puzzle) = exercise.puzzle() {
        object["id"] = json!(puzzle.id);
        match puzzle.difficulty {
            Difficulty::Level(level) => object["level"] = json!(level),
            Difficulty::Rating(rating) => object["rating"] = json!(rating),
        }
    }
    object
}

pub(super) fn fields(reply: &Reply) -> Vec<Field> {
    let Ok(Answer::Lessons(progress)) = &reply.body else { return Vec::new() };
    let done = names(|lesson| progress.has_done(lesson));
    let summary = json!({"lessons": done, "puzzles": progress.puzzles, "level": progress.level()});
    vec![("lessons", names(|_| true)), ("progress", summary)]
}

fn names(keep: impl Fn(&Lesson) -> bool) -> Value {
    lessons().iter().filter(|lesson| keep(lesson)).map(|lesson| lesson.name.as_str()).collect()
}

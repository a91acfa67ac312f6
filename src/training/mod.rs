//! Lessons and exercises.

mod exercise;
mod lessons;

pub(crate) use exercise::{Exercise, Marking, Progress};
pub(crate) use lessons::{Lesson, lessons};

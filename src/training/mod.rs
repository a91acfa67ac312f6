//! Lessons, puzzles and a teacher's exercises, and what each learner has done of them.
//!
//! Each source (`lessons`, `puzzles`, `lichess`, `chapters`, or a review's mistakes) gives tasks,
//! and one [`Exercise`] takes the learner through any of them.

mod basic_mate;
mod chapters;
mod exercise;
mod lessons;
mod lichess;
mod names;
mod progress;
mod puzzles;
mod task;

pub(crate) use chapters::{Chapters, MOST_CHAPTERS};
pub(crate) use exercise::{Exercise, Marking, Series, Stage, Tally};
pub(crate) use lessons::{Lesson, lessons};
pub(crate) use lichess::{BadRows, PuzzleFileError, puzzles_from_file};
pub(crate) use names::{is_named, local_name};
pub(crate) use progress::{Event, Progress, ProgressBook, ProgressError};
pub(crate) use puzzles::{THEMES, Wanted, built_in_puzzles};
pub(crate) use task::{Difficulty, Goal, Puzzle};

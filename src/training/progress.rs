//! What each learner has done. `docs/reference/progress.md` gives the form of its file.
//!
//! A program keeps only the events that it has not yet written. It applies them to the file as
//! that stands, under a lock, so two programs at once lose nothing.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::lessons::{Lesson, lessons};
use super::task::Difficulty;
use crate::archive::{self, SharedFile};

const FILE_NAME: &str = "progress.json";
const VERSION: u32 = 1;
const POINTS_PER_LEVEL: u8 = 5;
const MOST_POINTS: u8 = POINTS_PER_LEVEL * Difficulty::TOP_LEVEL - 1;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Progress {
    lessons: Vec<String>,
    /// How many were finished without `skip`.
    pub(crate) puzzles: u64,
    points: u8,
    /// The ids of the puzzles that were set, the latest last.
    pub(super) seen: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Event {
    LessonDone(&'static Lesson),
    PuzzleSet(String),
    PuzzleSolved { level: u8, unaided: bool },
    PuzzleSkipped { level: u8 },
}

impl Progress {
    pub(crate) fn level(&self) -> u8 {
        1 + self.points.min(MOST_POINTS) / POINTS_PER_LEVEL
    }

    pub(crate) fn has_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.name)
    }

    pub(crate) fn next_lesson(&self) -> Option<&'static Lesson> {
        lessons().iter().find(|lesson| !self.has_done(lesson))
    }

    /// Solving an easier puzzle than one's level proves nothing, nor does failing at a harder one.
    fn apply(&mut self, event: &Event) {
        let own = self.level();
        match *event {
            Event::LessonDone(lesson) if self.has_done(lesson) => {}
            Event::LessonDone(lesson) => self.lessons.push(lesson.name.clone()),
            Event::PuzzleSet(ref id) => {
                self.seen.retain(|seen| seen != id);
                self.seen.push(id.clone());
            }
            Event::PuzzleSolved { level, unaided: true } => {
                self.points =
                    self.points.saturating_add((level + 1).saturating_sub(own)).min(MOST_POINTS);
            }
            Event::PuzzleSolved { level, .. } | Event::PuzzleSkipped { level } => {
                self.points = self.points.saturating_sub(u8::from(level <= own));
            }
        }
        self.puzzles =
            self.puzzles.saturating_add(matches!(event, Event::PuzzleSolved { .. }).into());
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: u32,
    /// By name in lower case. The learner who gave none has the empty name.
    learners: BTreeMap<String, Progress>,
}

#[derive(Debug)]
pub(crate) enum ProgressError {
    Disk(archive::Error),
    Damaged { path: PathBuf, line: usize },
    Newer(PathBuf),
}

impl From<archive::Error> for ProgressError {
    fn from(error: archive::Error) -> Self {
        Self::Disk(error)
    }
}

/// Every learner's progress, as this program knows it.
#[derive(Default)]
pub(crate) struct ProgressBook {
    /// As the file last stood.
    stored: BTreeMap<String, Progress>,
    /// With the learner of each.
    unwritten: Vec<(String, Event)>,
    is_failing: bool,
}

impl ProgressBook {
    pub(crate) fn of(&self, learner: &str) -> Progress {
        let learner = learner.to_lowercase();
        let mut progress = self.stored.get(&learner).cloned().unwrap_or_default();
        let own = self.unwritten.iter().filter(|(name, _)| *name == learner);
        own.for_each(|(_, event)| progress.apply(event));
        progress
    }

    pub(crate) fn note(&mut self, learner: &str, event: Event) {
        self.unwritten.push((learner.to_lowercase(), event));
    }

    /// Takes in what other programs have written, and writes what is new. After a failure, the
    /// file is as it was and the events wait for the next try. Only the first of several failures
    /// in a row is returned.
    pub(crate) fn synchronise(&mut self) -> Option<ProgressError> {
        let failure = self.exchange().err();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        failure.filter(|_| !was_failing)
    }

    fn exchange(&mut self) -> Result<(), ProgressError> {
        let file = SharedFile::named(FILE_NAME)?;
        if self.unwritten.is_empty() {
            self.stored = read(&file)?;
            return Ok(());
        }
        let _lock = file.lock()?;
        self.stored = read(&file)?;
        let mut document = Document { version: VERSION, learners: self.stored.clone() };
        for (learner, event) in &self.unwritten {
            document.learners.entry(learner.clone()).or_default().apply(event);
        }
        file.write(
            &(serde_json::to_string_pretty(&document).expect("all keys are strings") + "\n"),
        )?;
        self.stored = document.learners;
        self.unwritten.clear();
        Ok(())
    }
}

fn read(file: &SharedFile) -> Result<BTreeMap<String, Progress>, ProgressError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    let Some(text) = file.read()? else { return Ok(BTreeMap::new()) };
    let damaged = |error: serde_json::Error| ProgressError::Damaged {
        path: file.path.clone(),
        line: error.line(),
    };
    if serde_json::from_str::<Versioned>(&text).map_err(damaged)?.version > VERSION {
        return Err(ProgressError::Newer(file.path.clone()));
    }
    Ok(serde_json::from_str::<Document>(&text).map_err(damaged)?.learners)
}

//! All that commands act upon: the game in hand, and what is being done with it.

use std::sync::Arc;
use std::time::{Instant, SystemTime};

use shakmaty::Color;

use super::manual::About;
use super::problem::Problem;
use super::reply::Notice;
use super::settings::{Look, Options, Settings, Timer};
use super::store::Store;
use crate::archive::Change;
use crate::coach::{Coach, Exercise, Finding, Hint, Judgement, Line, Progress, Review};
use crate::game::{Cursor, Match, NodeId, Record, Tree};
use crate::rules::{Position, Refusal};

pub(super) enum Mode {
    Playing,
    Studying(Box<Study>),
    Exercise(Box<Exercise>),
}

/// Study has a cursor of its own, so the game stays where it stood.
pub(super) struct Study {
    pub(super) cursor: Cursor,
    /// The game had no moves, so the first line that is tried becomes its main line.
    pub(super) drafting: bool,
}

/// A mode without its data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Playing,
    Studying,
    Exercising,
}

pub(super) struct Table {
    pub(super) record: Record,
    /// The games of this match besides the one in hand.
    pub(super) other_rounds: Vec<Record>,
    pub(super) mode: Mode,
    /// The clock was running when the game was set aside for another mode.
    clock_is_held: bool,
    /// Whether the computer should move now, if it is its turn.
    pub(super) cue_computer: bool,
    pub(super) options: Options,
    pub(super) look: Look,
    pub(super) store: Store,
    pub(super) adviser: Adviser,
    pub(super) world: World,
    /// Gathered for the next reply.
    pub(super) notices: Vec<Notice>,
}

pub(super) struct Adviser {
    pub(super) coach: Coach,
    pub(super) annotator: fn(&Finding) -> String,
    /// Of the main line as it is now.
    pub(super) review: Option<Arc<Review>>,
    pub(super) last_said: LastSaid,
}

/// What `why` is about.
pub(super) enum LastSaid {
    Move,
    Hint(Arc<Hint>),
    /// A wrong answer in practice.
    Try(Box<Judgement>),
    Refusal(Refusal),
    /// This command was refused.
    Command(&'static About),
}

/// What lies outside the game.
pub(super) struct World {
    pub(super) interactive: bool,
    /// How many games a list may show at once.
    pub(super) page_length: usize,
    pub(super) random: fastrand::Rng,
    /// When the line in hand arrived. It is kept up to date only for a game with a clock.
    pub(super) now: Instant,
    timer: Box<dyn Timer>,
}

impl World {
    pub(super) fn read_time(&mut self) {
        self.now = self.timer.now();
    }

    pub(super) fn date(&self) -> SystemTime {
        self.timer.date()
    }

    pub(super) fn new_game(&mut self, options: &Options) -> Record {
        options.new_game(&mut self.random, self.timer.date())
    }
}

/// All that a view may see.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) record: &'a Record,
    pub(crate) the_match: Match<'a>,
    pub(crate) activity: Activity,
    /// The tree and the place in it that are in sight.
    pub(crate) tree: &'a Tree,
    pub(crate) cursor: &'a Cursor,
    pub(crate) exercise: Option<&'a Exercise>,
    pub(crate) look: Look,
    pub(crate) now: Instant,
}

impl Scene<'_> {
    /// The side that is drawn at the bottom of the board.
    pub(crate) fn viewer(self) -> Color {
        match self.exercise {
            Some(exercise) => exercise.learner,
            None => self.look.facing.viewer(&self.cursor.position),
        }
    }
}

impl Table {
    pub(super) fn new(settings: Settings) -> Self {
        let Settings {
            options,
            look,
            interactive,
            autosave,
            encoding,
            coach,
            annotator,
            timer,
            seed,
        } = settings;
        let mut world = World {
            interactive,
            page_length: usize::MAX,
            random: fastrand::Rng::with_seed(seed),
            now: timer.now(),
            timer,
        };
        Self {
            record: world.new_game(&options),
            other_rounds: Vec::new(),
            mode: Mode::Playing,
            clock_is_held: false,
            cue_computer: true,
            options,
            look,
            store: Store::new(autosave, interactive, encoding),
            adviser: Adviser { coach, annotator, review: None, last_said: LastSaid::Move },
            world,
            notices: Vec::new(),
        }
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene {
            record: &self.record,
            the_match: self.the_match(),
            activity: self.activity(),
            tree: self.tree(),
            cursor: self.cursor(),
            exercise: self.exercise(),
            look: self.look,
            now: self.world.now,
        }
    }

    pub(super) fn the_match(&self) -> Match<'_> {
        Match { current: &self.record, others: &self.other_rounds }
    }

    pub(super) fn activity(&self) -> Activity {
        match self.mode {
            Mode::Playing => Activity::Playing,
            Mode::Studying(_) => Activity::Studying,
            Mode::Exercise(_) => Activity::Exercising,
        }
    }

    pub(super) fn exercise(&self) -> Option<&Exercise> {
        if let Mode::Exercise(exercise) = &self.mode { Some(exercise) } else { None }
    }

    /// Whether an exercise has been solved, and the next has not been set.
    pub(super) fn is_solved(&self) -> bool {
        self.exercise().is_some_and(|exercise| exercise.progress == Progress::Solved)
    }

    /// The tree that is in sight.
    pub(super) fn tree(&self) -> &Tree {
        self.exercise().map_or(&self.record.game().tree, |exercise| &exercise.tree)
    }

    /// The place that is in sight.
    pub(super) fn cursor(&self) -> &Cursor {
        match &self.mode {
            Mode::Playing => self.record.game().cursor(),
            Mode::Studying(study) => &study.cursor,
            Mode::Exercise(exercise) => &exercise.cursor,
        }
    }

    pub(super) fn position(&self) -> &Position {
        &self.cursor().position
    }

    /// The half-move that led to the position in sight, or the root.
    pub(super) fn last_ply(&self) -> NodeId {
        self.cursor().last_ply(self.tree())
    }

    /// The way to the position in sight, for the coach.
    pub(super) fn line(&self) -> Line {
        Line::to(self.tree(), self.cursor().node)
    }

    /// Whether a move can be made on the board that is in sight.
    pub(super) fn ensure_playable(&self) -> Result<(), Problem> {
        if self.is_solved() {
            return Err(Problem::Solved);
        }
        self.cursor().ensure_ongoing()?;
        let is_paused = matches!(self.mode, Mode::Playing) && self.record.is_paused();
        if is_paused { Err(Problem::Paused) } else { Ok(()) }
    }

    pub(super) fn changed(&mut self, change: Change) {
        if change == Change::Played {
            self.adviser.review = None;
        }
        self.store.note(change, &self.record);
    }

    pub(super) fn autosave(&mut self) {
        self.notices.extend(self.store.flush(&self.record, self.world.now));
    }

    pub(super) fn put_away(&mut self) {
        if self.clock_is_held {
            self.changed(Change::Adjusted);
        }
        self.notices.extend(self.store.put_away(&self.record, self.world.now));
    }

    /// Sets the game aside for another mode. Its clock stands still meanwhile.
    pub(super) fn enter(&mut self, mode: Mode) {
        if let Some(clock) = self.record.clock_mut().filter(|clock| clock.is_running()) {
            clock.hold(self.world.now);
            self.clock_is_held = true;
        }
        self.mode = mode;
    }

    pub(super) fn return_to_game(&mut self) {
        let goes_on =
            std::mem::take(&mut self.clock_is_held) && self.record.game().outcome().is_none();
        if let Some(clock) = self.record.clock_mut().filter(|_| goes_on) {
            clock.resume(self.world.now);
        }
        self.mode = Mode::Playing;
        self.cue_computer = true;
    }

    /// Makes another game the one in hand. The last one must have been put away.
    pub(super) fn take_up(&mut self, record: Record, other_rounds: Vec<Record>) {
        self.record = record;
        self.other_rounds = other_rounds;
        self.clock_is_held = false;
        self.adviser.review = None;
        self.adviser.coach.new_game();
        self.world.read_time();
        self.return_to_game();
    }
}

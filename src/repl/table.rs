//! All that commands act upon: the game in hand, and what is being done with it.

use std::sync::Arc;
use std::time::{Instant, SystemTime};

use super::problem::Problem;
use super::reply::Notice;
use super::settings::{Look, Options, Settings, Timer};
use super::store::Store;
use crate::archive::Change;
use crate::coach::{Coach, Finding, Line, Ply, Review};
use crate::game::{Cursor, NodeId, Record, Tree};
use crate::rules::Position;

pub(super) enum Mode {
    Playing,
    Studying(Box<Study>),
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
}

pub(super) struct Table {
    pub(super) record: Record,
    /// The games of this match before the one in hand.
    pub(super) earlier_games: Vec<Record>,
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
    pub(crate) earlier_games: &'a [Record],
    pub(crate) activity: Activity,
    /// The tree and the place in it that are in sight.
    pub(crate) tree: &'a Tree,
    pub(crate) cursor: &'a Cursor,
    pub(crate) look: Look,
    pub(crate) now: Instant,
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
        let mut world: World = World {
            interactive,
            page_length: usize::MAX,
            random: fastrand::Rng::with_seed(seed),
            now: timer.now(),
            timer,
        };
        Self {
            record: world.new_game(&options),
            earlier_games: Vec::new(),
            mode: Mode::Playing,
            clock_is_held: false,
            cue_computer: true,
            options,
            look,
            store: Store::new(autosave, interactive, encoding),
            adviser: Adviser { coach, annotator, review: None },
            world,
            notices: Vec::new(),
        }
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene {
            record: &self.record,
            earlier_games: &self.earlier_games,
            activity: self.activity(),
            tree: self.tree(),
            cursor: self.cursor(),
            look: self.look,
            now: self.world.now,
        }
    }

    pub(super) fn activity(&self) -> Activity {
        match self.mode {
            Mode::Playing => Activity::Playing,
            Mode::Studying(_) => Activity::Studying,
        }
    }

    /// The tree that is in sight.
    pub(super) fn tree(&self) -> &Tree {
        &self.record.game().tree
    }

    /// The place that is in sight.
    pub(super) fn cursor(&self) -> &Cursor {
        match &self.mode {
            Mode::Playing => self.record.game().cursor(),
            Mode::Studying(study) => &study.cursor,
        }
    }

    pub(super) fn position(&self) -> &Position {
        &self.cursor().position
    }

    /// The half-move that led to the position in sight, or the root.
    pub(super) fn last_ply(&self) -> NodeId {
        self.cursor().last_ply(self.tree())
    }

    /// The way to a node, for the coach.
    pub(super) fn line_to(&self, node: NodeId) -> Line {
        let tree: &Tree = self.tree();
        let ply =
            |node: NodeId| tree[node].played().map_or(Ply::Pass, |played| Ply::Move(played.mv));
        Line { start: tree.start().clone(), plies: tree.path(node).into_iter().map(ply).collect() }
    }

    pub(super) fn line(&self) -> Line {
        self.line_to(self.cursor().node)
    }

    /// Whether a move can be made on the board that is in sight.
    pub(super) fn ensure_playable(&self) -> Result<(), Problem> {
        self.cursor().ensure_ongoing()?;
        let is_paused: bool = matches!(self.mode, Mode::Playing) && self.record.is_paused();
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
        let goes_on: bool =
            std::mem::take(&mut self.clock_is_held) && self.record.game().outcome().is_none();
        if let Some(clock) = self.record.clock_mut().filter(|_| goes_on) {
            clock.resume(self.world.now);
        }
        self.mode = Mode::Playing;
        self.cue_computer = true;
    }

    /// Makes another game the one in hand. The last one must have been put away.
    pub(super) fn take_up(&mut self, record: Record, earlier_games: Vec<Record>) {
        self.record = record;
        self.earlier_games = earlier_games;
        self.clock_is_held = false;
        self.adviser.review = None;
        self.world.read_time();
        self.return_to_game();
    }
}

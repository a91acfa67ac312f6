//! All that commands act upon: the game in hand, and what is being done with it.

pub(crate) mod config;
pub(crate) mod store;

use std::sync::Arc;
use std::time::{Instant, SystemTime};

use shakmaty::Color;

use super::commands::manual::About;
use super::problem::Problem;
use super::reply::Notice;
use crate::archive::Change;
use crate::coach::{Coach, Finding, Hint, Judgement, Line, Review};
use crate::game::{Cursor, Match, NodeId, Record, Tags, Tree};
use crate::pgn;
use crate::rules::{Arrangement, Position, Refusal};
use crate::training::Exercise;
use config::{Config, DisplayOptions, Facing, Options, Timer};
use store::Store;

pub(crate) enum Mode {
    Playing,
    Studying(Box<Study>),
    Editing(Box<Editor>),
    Exercise(Box<Exercise>),
}

/// Study has a cursor of its own, so the game stays where it stood.
pub(crate) struct Study {
    pub(crate) cursor: Cursor,
    /// The game had no moves, so the first line that is tried becomes its main line.
    pub(crate) drafting: bool,
}

pub(crate) struct Editor {
    pub(crate) arrangement: Arrangement,
    /// The arrangements before it, for `undo`.
    pub(crate) history: Vec<Arrangement>,
}

/// A mode without its data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Playing,
    Studying,
    Editing,
    Exercising,
}

pub(crate) struct State {
    pub(crate) record: Record,
    /// The games kept for the rounds of this match.
    pub(crate) rounds: Vec<Record>,
    pub(crate) mode: Mode,
    /// The clock was running when the game was set aside for another mode.
    clock_is_held: bool,
    /// How the board faced before the game's `Orientation` tag turned it.
    usual_facing: Option<Facing>,
    pub(crate) options: Options,
    pub(crate) display: DisplayOptions,
    /// Whose progress is kept.
    pub(crate) learner: Option<String>,
    pub(crate) store: Store,
    pub(crate) adviser: Adviser,
    pub(crate) environment: Environment,
    /// Gathered for the next reply.
    pub(crate) notices: Vec<Notice>,
}

pub(crate) struct Adviser {
    pub(crate) coach: Coach,
    pub(crate) annotator: fn(&Finding) -> String,
    /// Of the main line as it is now.
    pub(crate) review: Option<Arc<Review>>,
    pub(crate) last_said: LastSaid,
    /// The position before the mistake that was told last.
    pub(crate) mistake_told: Option<NodeId>,
    /// `eval on`.
    pub(crate) shows_eval: bool,
    /// Stockfish is pointed out only once.
    pub(crate) has_named_stockfish: bool,
}

/// What `why` is about.
pub(crate) enum LastSaid {
    Move,
    Hint(Arc<Hint>),
    /// A wrong answer in practice.
    Try(Box<Judgement>),
    /// On a move that was asked about or held back.
    Verdict(Box<Judgement>),
    Mistake(Box<Finding>),
    Refusal(Refusal),
    /// This command was refused.
    Command(&'static About),
}

/// What lies outside the game.
pub(crate) struct Environment {
    pub(crate) interactive: bool,
    /// The terminal can move its cursor.
    pub(crate) can_draw: bool,
    /// How many games a list may show at once.
    pub(crate) page_length: usize,
    pub(crate) random: fastrand::Rng,
    /// When the line in hand arrived. It is kept up to date only for a game with a clock.
    pub(crate) now: Instant,
    timer: Box<dyn Timer>,
}

impl Environment {
    pub(crate) fn read_time(&mut self) {
        self.now = self.timer.now();
    }

    pub(crate) fn date(&self) -> SystemTime {
        self.timer.date()
    }

    pub(crate) fn new_game(&mut self, options: &Options) -> Record {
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
    /// The board that is being edited. It is shown in place of the cursor's position.
    pub(crate) arrangement: Option<&'a Arrangement>,
    pub(crate) exercise: Option<&'a Exercise>,
    /// Of the main line as it is now.
    pub(crate) review: Option<&'a Review>,
    /// `eval on`.
    pub(crate) shows_eval: bool,
    /// People are typing at a prompt.
    pub(crate) is_interactive: bool,
    pub(crate) display: DisplayOptions,
    pub(crate) now: Instant,
}

impl Scene<'_> {
    /// Whether `eval on` applies to the position in sight.
    pub(crate) fn is_analysed(self) -> bool {
        let position = &self.cursor.position;
        let has_moves = position.chess().is_some() && position.ending().is_none();
        self.shows_eval && self.activity == Activity::Studying && has_moves
    }

    /// Whether the left and right arrows go through the game. While it goes on, a stray key would
    /// stop the clocks.
    pub(crate) fn arrows_step(self) -> bool {
        let is_over = self.activity == Activity::Playing && self.cursor.outcome.is_some();
        is_over || self.activity == Activity::Studying
    }

    /// The tags that the game's file has.
    pub(crate) fn tags(self) -> Tags {
        pgn::export_tags(self.record, self.now)
    }

    /// The side that is drawn at the bottom of the board.
    pub(crate) fn viewer(self) -> Color {
        match self.exercise {
            Some(exercise) => exercise.learner,
            None => self.display.facing.viewer(&self.cursor.position),
        }
    }
}

impl State {
    pub(crate) fn new(config: Config) -> Self {
        let Config {
            options,
            display,
            interactive,
            learner,
            settings_file,
            settings_fault,
            can_draw,
            autosave,
            encoding,
            coach,
            annotator,
            timer,
            seed,
        } = config;
        let mut environment = Environment {
            interactive,
            can_draw,
            page_length: usize::MAX,
            random: fastrand::Rng::with_seed(seed),
            now: timer.now(),
            timer,
        };
        Self {
            record: environment.new_game(&options),
            rounds: Vec::new(),
            mode: Mode::Playing,
            clock_is_held: false,
            usual_facing: None,
            options,
            display,
            learner,
            store: Store::new(autosave, interactive, encoding, settings_file),
            adviser: Adviser {
                coach,
                annotator,
                review: None,
                last_said: LastSaid::Move,
                mistake_told: None,
                shows_eval: false,
                has_named_stockfish: false,
            },
            environment,
            notices: settings_fault.map(Notice::SettingsFile).into_iter().collect(),
        }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene {
            record: &self.record,
            the_match: self.the_match(),
            activity: self.activity(),
            tree: self.tree(),
            cursor: self.cursor(),
            arrangement: self.editor().map(|editor| &editor.arrangement),
            exercise: self.exercise(),
            review: self.adviser.review.as_deref(),
            shows_eval: self.adviser.shows_eval,
            is_interactive: self.environment.interactive,
            display: self.display,
            now: self.environment.now,
        }
    }

    /// Choosing a board in words leaves the screen.
    pub(crate) fn set_display(&mut self, display: DisplayOptions) {
        let screen = display.screen && display.allows_screen(self.environment.can_draw);
        self.display = DisplayOptions { screen, ..display };
    }

    /// Someone who plays the computer at a terminal sees the board from their own side.
    pub(crate) fn face_the_person(&mut self) {
        if let (Some(computer), Facing::Side(side)) =
            (self.record.computer, &mut self.display.facing)
            && self.environment.interactive
        {
            *side = !computer.colour;
        }
    }

    pub(crate) fn the_match(&self) -> Match<'_> {
        Match { current: &self.record, kept: &self.rounds }
    }

    pub(crate) fn activity(&self) -> Activity {
        match self.mode {
            Mode::Playing => Activity::Playing,
            Mode::Studying(_) => Activity::Studying,
            Mode::Editing(_) => Activity::Editing,
            Mode::Exercise(_) => Activity::Exercising,
        }
    }

    pub(crate) fn editor(&self) -> Option<&Editor> {
        if let Mode::Editing(editor) = &self.mode { Some(editor) } else { None }
    }

    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        if let Mode::Exercise(exercise) = &self.mode { Some(exercise) } else { None }
    }

    pub(crate) fn exercise_mut(&mut self) -> Result<&mut Exercise, Problem> {
        match &mut self.mode {
            Mode::Exercise(exercise) => Ok(exercise),
            _ => Err(Problem::NotExercising),
        }
    }

    /// Whether an exercise has been solved, and the next has not been set.
    pub(crate) fn is_solved(&self) -> bool {
        self.exercise().is_some_and(Exercise::is_over)
    }

    /// The tree that is in sight.
    pub(crate) fn tree(&self) -> &Tree {
        self.exercise().map_or(&self.record.game().tree, |exercise| &exercise.tree)
    }

    /// The place that is in sight.
    pub(crate) fn cursor(&self) -> &Cursor {
        match &self.mode {
            Mode::Playing | Mode::Editing(_) => self.record.game().cursor(),
            Mode::Studying(study) => &study.cursor,
            Mode::Exercise(exercise) => &exercise.cursor,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.cursor().position
    }

    /// The half-move that led to the position in sight, or the root.
    pub(crate) fn last_ply(&self) -> NodeId {
        self.cursor().last_ply(self.tree())
    }

    /// The way to the position in sight, for the coach.
    pub(crate) fn line(&self) -> Line {
        Line::to(self.tree(), self.cursor().node)
    }

    /// Whether a move can be made on the board that is in sight.
    pub(crate) fn ensure_playable(&self) -> Result<(), Problem> {
        if self.editor().is_some() {
            return Err(Problem::Editing);
        }
        if self.is_solved() {
            return Err(Problem::Solved);
        }
        self.cursor().ensure_ongoing()?;
        let is_paused = matches!(self.mode, Mode::Playing) && self.record.is_paused();
        if is_paused { Err(Problem::Paused) } else { Ok(()) }
    }

    pub(crate) fn changed(&mut self, change: Change) {
        if change == Change::Played {
            self.adviser.review = None;
            // The score agrees with the files, and a finished game's file is never rewritten.
            if self.store.autosaves() {
                self.record.keep_if_finished(&mut self.rounds);
            }
        }
        self.store.note(change, &self.record);
    }

    pub(crate) fn autosave(&mut self) {
        self.notices.extend(self.store.flush(&self.record, self.environment.now));
    }

    pub(crate) fn put_away(&mut self) {
        if self.clock_is_held {
            self.changed(Change::Adjusted);
        }
        self.notices.extend(self.store.put_away(&self.record, self.environment.now));
    }

    /// Sets the game aside for another mode. Its clock stands still meanwhile.
    pub(crate) fn enter(&mut self, mode: Mode) {
        if let Some(clock) = self.record.clock_mut().filter(|clock| clock.is_running()) {
            clock.hold(self.environment.now);
            self.clock_is_held = true;
        }
        self.mode = mode;
    }

    pub(crate) fn return_to_game(&mut self) {
        let goes_on =
            std::mem::take(&mut self.clock_is_held) && self.record.game().outcome().is_none();
        if let Some(clock) = self.record.clock_mut().filter(|_| goes_on) {
            clock.resume(self.environment.now);
        }
        self.mode = Mode::Playing;
    }

    /// Makes another game the one in hand. The last one must have been put away.
    pub(crate) fn take_up(&mut self, record: Record, rounds: Vec<Record>) {
        self.display.facing = self.usual_facing.take().unwrap_or(self.display.facing);
        if record
            .game()
            .tags
            .get("Orientation")
            .is_some_and(|side| side.eq_ignore_ascii_case("black"))
        {
            self.usual_facing = Some(self.display.facing);
            self.display.facing = Facing::Side(Color::Black);
        }
        self.record = record;
        self.rounds = rounds;
        self.clock_is_held = false;
        self.adviser.review = None;
        self.adviser.coach.new_game();
        self.face_the_person();
        self.environment.read_time();
        self.return_to_game();
    }
}

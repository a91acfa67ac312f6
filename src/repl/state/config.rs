//! What the players have chosen, and what the session is given of the environment.

use std::time::{Instant, SystemTime};

use shakmaty::{ByColor, Color};

use crate::catalogue::{Language, Squares};
use crate::coach::{Coach, Finding};
use crate::game::{Computer, Game, Odds, Record, TimeControl, Warned};
use crate::notation::letters::{ENGLISH, Letters};
use crate::repl::settings::{FileError, SettingsFile};
use crate::rules::{CHESS960_POSITIONS, Position, Rules};
use crate::text::decode::Encoding;

pub(crate) struct Config {
    pub(crate) options: Options,
    pub(crate) display: DisplayOptions,
    pub(crate) learner: Option<String>,
    /// Where choices are remembered, and what is wrong with that file.
    pub(crate) settings_file: Option<SettingsFile>,
    pub(crate) settings_fault: Option<FileError>,
    /// The terminal can move its cursor.
    pub(crate) can_draw: bool,
    /// Whether people are typing, so that questions may be asked.
    pub(crate) interactive: bool,
    /// `None` leaves it on at a terminal and for resumed games.
    pub(crate) autosave: Option<bool>,
    pub(crate) encoding: Encoding,
    pub(crate) coach: Coach,
    /// Words a review's finding as a comment for the saved game.
    pub(crate) annotator: fn(&Finding) -> String,
    pub(crate) timer: Box<dyn Timer>,
    pub(crate) seed: u64,
}

/// The source of the time.
pub(crate) trait Timer: Send {
    fn now(&self) -> Instant;
    fn date(&self) -> SystemTime;
}

/// How a new game is set up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub(crate) rules: Rules,
    /// `None` for the usual position, or a random one in Chess960.
    pub(crate) start: Option<Position>,
    pub(crate) control: Option<TimeControl>,
    pub(crate) players: ByColor<Option<String>>,
    pub(crate) computer: Option<Computer>,
    pub(crate) warned: Warned,
    pub(crate) odds: Option<Odds>,
}

impl Options {
    /// The players, rules, clock and odds of a game, without its starting position.
    pub(crate) fn like(record: &Record) -> Self {
        Self {
            rules: record.game().start().rules(),
            start: None,
            control: record.clock().map(|clock| clock.control().clone()),
            players: record.players().map(Some),
            computer: record.computer,
            warned: record.warned,
            odds: record.odds.clone(),
        }
    }

    /// Each player takes their name, their time and their odds to the other colour.
    pub(crate) fn swap_sides(&mut self) {
        self.players.swap();
        self.warned = self.warned.swapped();
        if let Some(control) = &mut self.control {
            control.swap();
        }
        if let Some(computer) = &mut self.computer {
            computer.colour = !computer.colour;
        }
        self.odds = self.odds.as_ref().map(|odds| odds.carried_to(odds.full.clone(), true));
    }

    pub(crate) fn new_game(&self, random: &mut fastrand::Rng, begun: SystemTime) -> Record {
        let shuffled = || {
            (self.rules == Rules::Chess960)
                .then(|| Position::chess960(random.u32(..CHESS960_POSITIONS)))?
        };
        let full =
            self.start.clone().or_else(shuffled).unwrap_or_else(|| Position::start(self.rules));
        let odds = self.odds.as_ref().map(|odds| odds.carried_to(full.clone(), false));
        let with_odds = odds.as_ref().and_then(|odds| odds.start().ok());
        let odds = odds.filter(|_| with_odds.is_some());
        let mut record = Record::new(Game::starting_from(with_odds.unwrap_or(full)), begun);
        record.set_control(self.control.clone());
        record.computer = self.computer;
        record.warned = self.warned;
        record.odds = odds;
        for colour in Color::ALL {
            let is_computer = self.computer.is_some_and(|computer| computer.colour == colour);
            if let Some(name) =
                self.players[colour].as_deref().or(is_computer.then_some(Computer::NAME))
            {
                record.set_player(colour, name);
            }
        }
        record
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DisplayOptions {
    pub(crate) language: Language,
    pub(crate) squares: Squares,
    pub(crate) style: Style,
    pub(crate) theme: Theme,
    pub(crate) facing: Facing,
    pub(crate) notation: Notation,
    pub(crate) letters: &'static Letters,
    /// The game has the whole window.
    pub(crate) screen: bool,
}

impl Default for DisplayOptions {
    fn default() -> Self {
        Self {
            language: Language::english(),
            squares: Squares::default(),
            style: Style::Auto,
            theme: Theme::default(),
            facing: Facing::Side(Color::White),
            notation: Notation::Names,
            letters: ENGLISH,
            screen: false,
        }
    }
}

impl DisplayOptions {
    pub(crate) fn allows_screen(self, can_draw: bool) -> bool {
        can_draw && self.style != Style::Words
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Auto,
    Large,
    Boxed,
    Short,
    Glyphs,
    Words,
}

impl Style {
    const ALL: [Self; 6] =
        [Self::Auto, Self::Large, Self::Boxed, Self::Short, Self::Glyphs, Self::Words];
    pub(crate) const NAMES: [&str; 6] = ["auto", "large", "boxed", "short", "glyphs", "words"];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&style| Self::NAMES[style as usize].eq_ignore_ascii_case(name))
    }
}

/// The colours of the squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Green,
    Brown,
    Blue,
    Contrast,
}

impl Theme {
    pub(crate) const NAMES: [&str; 4] = ["green", "brown", "blue", "contrast"];

    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Green, Self::Brown, Self::Blue, Self::Contrast]
            .into_iter()
            .find(|&theme| Self::NAMES[theme as usize].eq_ignore_ascii_case(name))
    }
}

/// How moves are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Names,
    San,
}

impl Notation {
    pub(crate) const NAMES: [&str; 2] = ["names", "san"];

    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Names, Self::San]
            .into_iter()
            .find(|&way| Self::NAMES[way as usize].eq_ignore_ascii_case(name))
    }
}

/// Whose side of the board is at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Facing {
    Side(Color),
    Mover,
}

impl Facing {
    pub(crate) fn viewer(self, position: &Position) -> Color {
        match self {
            Self::Side(colour) => colour,
            Self::Mover => position.mover(),
        }
    }
}

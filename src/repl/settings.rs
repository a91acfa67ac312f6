//! What the players have chosen.

use std::fmt;

use shakmaty::{ByColor, Color};

use crate::coach::Coach;
use crate::game::{Computer, Record};
use crate::game::{Game, TimeControl};
use crate::rules::{CHESS960_POSITIONS, Position, Rules};

pub(crate) struct Settings {
    pub(crate) options: Options,
    pub(crate) look: Look,
    /// Whether people are typing, so that questions may be asked.
    pub(crate) interactive: bool,
    /// `None` leaves it on at a terminal and for resumed games.
    pub(crate) autosave: Option<bool>,
    pub(crate) coach: Coach,
}

/// How a new game is set up.
#[derive(Clone, Default)]
pub(crate) struct Options {
    pub(crate) rules: Rules,
    /// `None` for the usual position, or a random one in Chess960.
    pub(crate) start: Option<Position>,
    pub(crate) control: Option<TimeControl>,
    pub(crate) players: ByColor<Option<String>>,
    pub(crate) computer: Option<Computer>,
}

impl Options {
    /// The players, rules and clock of a game, without its starting position.
    pub(super) fn like(record: &Record) -> Self {
        Self {
            rules: record.game().start().rules(),
            start: None,
            control: record.clock().map(|clock| clock.control().clone()),
            players: record.players().map(Some),
            computer: record.computer,
        }
    }

    /// Each player takes their name and their time to the other colour.
    pub(super) fn swap_sides(&mut self) {
        self.players.swap();
        self.control.iter_mut().for_each(ByColor::swap);
        self.computer.iter_mut().for_each(|computer| computer.colour = !computer.colour);
    }

    pub(super) fn new_game(&self) -> Record {
        let shuffled = || {
            let number =
                (self.rules == Rules::Chess960).then(|| fastrand::u32(..CHESS960_POSITIONS));
            number.and_then(Position::chess960)
        };
        let start =
            self.start.clone().or_else(shuffled).unwrap_or_else(|| Position::start(self.rules));
        let mut record = Record::new(Game::starting_from(start), std::time::SystemTime::now());
        record.set_control(self.control.clone());
        record.computer = self.computer;
        for colour in Color::ALL {
            let computer =
                self.computer.filter(|computer| computer.colour == colour).map(|_| "Computer");
            if let Some(name) = self.players[colour].as_deref().or(computer) {
                record.set_player(colour, &crate::notation::typography::printable(name));
            }
        }
        record
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) style: Style,
    pub(crate) facing: Facing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Auto,
    Boxed,
    Short,
    Glyphs,
    Words,
}

impl Style {
    pub(crate) const ALL: [Self; 5] =
        [Self::Auto, Self::Boxed, Self::Short, Self::Glyphs, Self::Words];
    pub(crate) const NAMES: [&str; 5] = ["auto", "boxed", "short", "glyphs", "words"];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&style| Self::NAMES[style as usize].eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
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

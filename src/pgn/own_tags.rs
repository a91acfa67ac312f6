//! The tags of our own, for what PGN has no tag for. `docs/reference/saved-format.md` describes them.

use std::time::{Duration, Instant, SystemTime};

use shakmaty::{ByColor, Color};

use crate::game::{Clock, Computer, Game, Odds, Record, Round, Tags, TimeControl, Warned};
use crate::notation::{fen, time};
use crate::rules::{Position, Rules, Termination};

const CLOCK: &str = "HotseatClock";
const CLOCK_START: &str = "HotseatClockStart";
const TIME_LEFT: &str = "HotseatTimeLeft";
pub(crate) const TURN: &str = "HotseatTurn";
const ENDING: &str = "HotseatEnding";
const COMPUTER: &str = "HotseatComputer";
const ODDS: &str = "HotseatOdds";
const MATCH: &str = "HotseatMatch";
const OFFER: &str = "HotseatOffer";
const WARN: &str = "HotseatWarn";
/// Only autosave writes these two, because each is the number of a file in its folder.
pub(crate) const REPLACES: &str = "HotseatReplaces";
pub(crate) const FOLLOWS: &str = "HotseatFollows";
pub(crate) const NAMES: [&str; 12] = [
    CLOCK,
    CLOCK_START,
    TIME_LEFT,
    TURN,
    ENDING,
    COMPUTER,
    ODDS,
    MATCH,
    OFFER,
    WARN,
    REPLACES,
    FOLLOWS,
];

/// The name of a tag whose value cannot be read.
pub(super) struct Unfit(pub(super) &'static str);

#[derive(Default)]
pub(super) struct OwnTags {
    pub(super) control: Option<TimeControl>,
    pub(super) turn: Option<u64>,
    pub(super) ending: Option<Termination>,
    opening_times: Option<ByColor<Duration>>,
    time_left: Option<Duration>,
    computer: Option<Computer>,
    without_odds: Option<Position>,
    round: Option<Round>,
    offer: Option<Color>,
    warned: Option<Warned>,
}

impl OwnTags {
    /// `find` gives a tag's value by its name.
    pub(super) fn read<'a>(
        find: impl Fn(&str) -> Option<&'a str>,
        rules: Rules,
    ) -> Result<Self, Unfit> {
        let ending = |code: &str| Termination::DECLARED.into_iter().find(|end| end.code() == code);
        Ok(Self {
            control: value(&find, CLOCK, |text| time::read_control(text).ok())?,
            opening_times: value(&find, CLOCK_START, read_times)?,
            time_left: value(&find, TIME_LEFT, time::read_reading)?,
            turn: value(&find, TURN, |text| text.parse().ok())?,
            ending: value(&find, ENDING, ending)?,
            computer: value(&find, COMPUTER, read_computer)?,
            without_odds: value(&find, ODDS, |text| Some(fen::read(text, rules).ok()?.position))?,
            round: value(&find, MATCH, read_round)?,
            warned: value(&find, WARN, Warned::named)?,
            offer: value(&find, OFFER, |text| text.parse().ok())?,
        })
    }

    /// The record of a game that was read to its end, with its ending and its clock's readings.
    pub(super) fn into_record(self, mut game: Game) -> Record {
        for name in NAMES {
            game.tags.remove(name);
        }
        // With a Date tag, the time at which it was begun is never asked for.
        game.tags.complete_roster();
        if let Some(node) = self.turn.and_then(|turn| game.tree.at_turn(turn)) {
            game.go_to(node);
        }
        let mut record = Record::new(game, SystemTime::UNIX_EPOCH);
        record.computer = self.computer;
        record.warned = self.warned.unwrap_or_default();
        record.odds = self.without_odds.map(|full| Odds::between(full, record.game().start()));
        record.round = self.round;
        record.offer = self.offer.filter(|_| record.game().outcome().is_none());
        if let Some(control) = self.control {
            let mut clock = Clock::new(control, record.game().start().mover());
            clock.opening = self.opening_times.unwrap_or(clock.opening);
            record.restore_clock(clock, self.time_left);
        }
        record
    }
}

pub(super) fn write(tags: &mut Tags, record: &Record, now: Instant) {
    let game = record.game();
    if let Some(clock) = record.clock() {
        tags.set(CLOCK, &time::write_control(clock.control()));
        tags.set(TIME_LEFT, &time::write_reading(clock.left(game.position().mover(), now)));
        if clock.opening != ByColor::new_with(|colour| clock.control()[colour].base()) {
            let ByColor { white, black } = clock.opening.map(time::write_reading);
            tags.set(CLOCK_START, &format!("{white} {black}"));
        }
    }
    if let Some(ending) =
        game.tree[game.end()].declared().filter(|end| end.termination != Termination::Recorded)
    {
        tags.set(ENDING, ending.termination.code());
    }
    if game.cursor().node != game.end() {
        tags.set(TURN, &game.position().turn().to_string());
    }
    if let Some(Computer { colour, level }) = record.computer {
        tags.set(COMPUTER, &format!("{colour} {level}"));
    }
    if record.warned != Warned::Nobody {
        tags.set(WARN, record.warned.name());
    }
    if let Some(odds) = &record.odds {
        tags.set(ODDS, &fen::write(&odds.full));
    }
    if let Some(Round { match_id, number, opener }) = record.round {
        tags.set(MATCH, &format!("{match_id:016x} {number} {opener}"));
    }
    if let Some(maker) = record.offer {
        tags.set(OFFER, &maker.to_string());
    }
}

fn value<'a, T>(
    find: impl Fn(&str) -> Option<&'a str>,
    name: &'static str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Unfit> {
    find(name).map(|text| read(text.trim()).ok_or(Unfit(name))).transpose()
}

fn read_times(text: &str) -> Option<ByColor<Duration>> {
    let (white, black) = text.split_once(' ')?;
    Some(ByColor { white: time::read_reading(white)?, black: time::read_reading(black)? })
}

fn read_computer(text: &str) -> Option<Computer> {
    let (colour, level) = text.split_once(' ')?;
    let level = level.parse().ok().filter(|level| (1..=Computer::TOP_LEVEL).contains(level))?;
    Some(Computer { colour: colour.parse().ok()?, level })
}

/// The place in a match of the game that has these tags.
pub(crate) fn round_of(tags: &Tags) -> Option<Round> {
    read_round(tags.get(MATCH)?)
}

fn read_round(text: &str) -> Option<Round> {
    let words: Vec<&str> = text.split(' ').collect();
    let [match_id, number, opener] = words[..] else { return None };
    Some(Round {
        match_id: u64::from_str_radix(match_id, 16).ok()?,
        number: number.parse().ok()?,
        opener: opener.parse().ok()?,
    })
}

/// The value of [`REPLACES`] or [`FOLLOWS`].
pub(crate) fn file_number(tags: &Tags, name: &str) -> Option<u32> {
    tags.get(name)?.parse().ok()
}

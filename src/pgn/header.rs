//! What a game's tags say about its rules, its start and where it stands.

use std::time::Duration;

use shakmaty::Color;

use super::fault::{Flaw, Remark, RemarkKind};
use super::tags::{self, Tags};
use crate::game::TimeControl;
use crate::notation::typography::excerpt;
use crate::notation::{fen, time};
use crate::rules::{Position, Rules, Termination};

/// The computer as one of the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Computer {
    pub(crate) colour: Color,
    pub(crate) level: u8,
}

impl Computer {
    pub(crate) const TOP_LEVEL: u8 = 8;

    fn read(text: &str) -> Option<Self> {
        let (colour, level) = text.split_once(' ')?;
        let level = level.parse().ok().filter(|level| (1..=Self::TOP_LEVEL).contains(level))?;
        Some(Self { colour: colour.parse().ok()?, level })
    }

    pub(super) fn write(self) -> String {
        format!("{} {}", self.colour, self.level)
    }
}

pub(super) struct Header {
    pub(super) start: Position,
    pub(super) control: Option<TimeControl>,
    pub(super) time_left: Option<Duration>,
    pub(super) turn: Option<u64>,
    pub(super) ending: Option<Termination>,
    pub(super) computer: Option<Computer>,
}

/// A flaw, and the line of the tag that has it.
pub(super) type TagFault = (u64, Box<Flaw>);

impl Header {
    pub(super) fn read(tags: &Tags, remarks: &mut Vec<Remark>) -> Result<Self, TagFault> {
        let ending = |code: &str| Termination::DECLARED.into_iter().find(|end| end.code() == code);
        Ok(Self {
            start: start(tags, remarks)?,
            control: value(tags, tags::CLOCK, |text| time::read_control(text).ok())?,
            time_left: value(tags, tags::TIME_LEFT, time::read_reading)?,
            turn: value(tags, tags::TURN, |text| text.parse().ok())?,
            ending: value(tags, tags::ENDING, ending)?,
            computer: value(tags, tags::COMPUTER, Computer::read)?,
        })
    }
}

pub(super) fn value<T>(
    tags: &Tags,
    name: &'static str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, TagFault> {
    let Some(tag) = tags.find(name) else { return Ok(None) };
    let unfit = || (tag.line, Box::new(Flaw::TagValue { name, value: excerpt(&tag.value) }));
    read(tag.value.trim()).map(Some).ok_or_else(unfit)
}

pub(super) fn variant_name(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::Standard => None,
        Rules::Chess960 => Some("Chess960"),
        Rules::KingCapture => Some("King-capture"),
    }
}

/// The rules that the Variant tag names, if it names any.
fn variant(tags: &Tags) -> Result<Option<Rules>, TagFault> {
    let Some(tag) = tags.find("Variant") else { return Ok(None) };
    let mut name = tag.value.to_lowercase();
    name.retain(char::is_alphanumeric);
    match name.as_str() {
        "" => Ok(None),
        "standard" | "chess" | "normal" | "classical" | "fromposition" | "standardchess" => {
            Ok(Some(Rules::Standard))
        }
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc"
        | "freestyle" => Ok(Some(Rules::Chess960)),
        "kingcapture" => Ok(Some(Rules::KingCapture)),
        _ => Err((tag.line, Box::new(Flaw::Variant(excerpt(&tag.value))))),
    }
}

fn start(tags: &Tags, remarks: &mut Vec<Remark>) -> Result<Position, TagFault> {
    let rules = variant(tags)?;
    let Some(tag) = tags.find("FEN").filter(|tag| !tag.value.trim().is_empty()) else {
        return Ok(Position::start(rules.unwrap_or_default()));
    };
    let read = |rules: Rules| fen::read(&tag.value, rules);
    let drops_castling = |reading: &fen::Reading| {
        reading.repairs.iter().any(|repair| matches!(repair, fen::Repair::DroppedCastling(_)))
    };
    let mut reading =
        read(rules.unwrap_or_default()).map_err(|fault| (tag.line, Box::new(Flaw::Fen(fault))))?;
    // Some programs leave the Variant tag out of Chess960 games. The castling rights tell.
    if rules.is_none() && drops_castling(&reading) {
        reading =
            read(Rules::Chess960).ok().filter(|other| !drops_castling(other)).unwrap_or(reading);
    }
    let remark = |repair: fen::Repair| Remark { line: tag.line, kind: RemarkKind::Fen(repair) };
    remarks.extend(reading.repairs.into_iter().map(remark));
    Ok(reading.position)
}

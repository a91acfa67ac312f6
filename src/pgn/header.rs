//! What a game's tags say about its rules, its start and where it stands.

use super::fault::{Flaw, Remark, RemarkKind};
use super::own_tags::{OwnTags, Unfit};
use super::tags::Tags;
use crate::notation::fen;
use crate::notation::typography::excerpt;
use crate::rules::{Position, Rules};

pub(super) struct Header {
    pub(super) start: Position,
    pub(super) own: OwnTags,
}

/// A flaw, and the line of the tag that has it.
pub(super) type TagFault = (u64, Box<Flaw>);

impl Header {
    pub(super) fn read(tags: &Tags, remarks: &mut Vec<Remark>) -> Result<Self, TagFault> {
        let start = start(tags, remarks)?;
        let own = OwnTags::read(|name| tags.get(name), start.rules())
            .or_else(|Unfit(name)| value(tags, name, |_| None).map(Option::unwrap_or_default))?;
        Ok(Self { start, own })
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

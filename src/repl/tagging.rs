//! Setting and removing tags, the players' names among them.

use shakmaty::Color;

use super::action::{Action, Reading};
use super::arguments::{required, split, usage};
use super::problem::{Problem, TagProblem};
use super::reply::Answer;
use super::table::Table;
use crate::archive::Change;
use crate::game::Tags;
use crate::game::tags::{self, ROSTER};
use crate::notation::typography::{excerpt, is_quote, unquoted};
use crate::notation::{date, moves};

/// The tags that are written from the game itself.
const OWNED: [&str; 5] = ["Result", "FEN", "SetUp", "Variant", "Termination"];
/// Other programs only know these by their exact spelling.
const WELL_KNOWN: [&str; 10] = [
    "Annotator",
    "BlackElo",
    "WhiteElo",
    "ECO",
    "Opening",
    "EventDate",
    "Board",
    "Section",
    "TimeControl",
    "PlyCount",
];

pub(super) fn read_name(_: &Table, text: &str) -> Reading {
    let (side, name) = split(text);
    Ok(Action::Name(usage(moves::colour(side))?, required(unquoted(name).trim())?.to_owned()))
}

pub(super) fn name(table: &mut Table, colour: Color, name: String) -> Answer {
    table.record.set_player(colour, &name);
    table.options.players[colour] = Some(name);
    table.changed(Change::Annotated);
    Answer::Named(colour)
}

pub(super) fn read_tag(table: &Table, text: &str) -> Reading {
    let (typed, value) = split(required(text)?);
    let name = proper_name(&table.record.game().tags, typed, text).map_err(Problem::Tag)?;
    let is_ours = name.to_ascii_lowercase().starts_with("hotseat");
    if is_ours
        || OWNED.contains(&name.as_str())
        || (name == "TimeControl" && table.record.clock().is_some())
    {
        return Err(Problem::Tag(TagProblem::Owned(name)));
    }
    let is_in_roster = ROSTER.iter().any(|&(listed, _)| listed == name);
    let value = match unquoted(value).trim() {
        "" if !is_in_roster && table.record.game().tags.get(&name).is_none() => {
            return Err(Problem::Tag(TagProblem::Absent(name)));
        }
        "" => None,
        value if name.ends_with("Date") => {
            Some(date::read(value).map_err(|error| Problem::Tag(TagProblem::Date(error)))?)
        }
        value => Some(value.to_owned()),
    };
    Ok(Action::Tag { name, value })
}

/// The name as the game or the standard spells it. `line` is all that was typed after the command.
fn proper_name(present: &Tags, typed: &str, line: &str) -> Result<String, TagProblem> {
    let is_legal = typed.starts_with(|c: char| c.is_ascii_alphabetic())
        && typed.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if !is_legal {
        let quoted = line.strip_prefix(is_quote).and_then(|rest| rest.split(is_quote).next());
        return Err(TagProblem::BadName(excerpt(quoted.unwrap_or(typed))));
    }
    let standard = ROSTER.map(|(name, _)| name).into_iter().chain(OWNED).chain(WELL_KNOWN);
    let mut known = standard.chain(present.iter().map(|(name, _)| name));
    let capitalised = || typed[..1].to_ascii_uppercase() + &typed[1..];
    Ok(known.find(|name| name.eq_ignore_ascii_case(typed)).map_or_else(capitalised, str::to_owned))
}

pub(super) fn tag(table: &mut Table, name: String, value: Option<String>) -> Answer {
    if let Some(colour) = Color::ALL.into_iter().find(|&colour| tags::player(colour) == name) {
        table.options.players[colour].clone_from(&value);
    }
    // A tag of the roster is always written, so it can only be made unknown.
    let unknown = ROSTER.iter().find(|&&(listed, _)| listed == name).map(|&(_, unknown)| unknown);
    let tags = &mut table.record.game_mut().tags;
    match value.as_deref().or(unknown) {
        Some(value) => tags.set(&name, value),
        None => drop(tags.remove(&name)),
    }
    table.changed(Change::Annotated);
    Answer::Tagged(name)
}

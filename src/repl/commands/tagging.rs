//! Setting and removing tags, the players' names among them.

use shakmaty::Color;

use super::arguments::{required, split, usage};
use crate::archive::Change;
use crate::game::Tags;
use crate::game::tags::{self, ROSTER};
use crate::notation::{date, moves};
use crate::repl::action::{Action, Reading};
use crate::repl::problem::{Problem, TagProblem};
use crate::repl::reply::Answer;
use crate::repl::state::State;
use crate::text::typography::{excerpt, is_quote, unquoted};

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

pub(crate) fn read_name(_: &State, text: &str) -> Reading {
    let (side, name) = split(text);
    Ok(Action::Name(usage(moves::colour(side))?, required(unquoted(name).trim())?.to_owned()))
}

pub(crate) fn name(state: &mut State, colour: Color, name: String) -> Answer {
    state.record.set_player(colour, &name);
    state.options.players[colour] = Some(name);
    state.changed(Change::Annotated);
    Answer::Named(colour)
}

pub(crate) fn read_tag(state: &State, text: &str) -> Reading {
    let (typed, value) = split(required(text)?);
    let name = proper_name(&state.record.game().tags, typed, text).map_err(Problem::Tag)?;
    let is_ours = name.to_ascii_lowercase().starts_with("hotseat");
    if is_ours
        || OWNED.contains(&name.as_str())
        || (name == "TimeControl" && state.record.clock().is_some())
    {
        return Err(Problem::Tag(TagProblem::Owned(name)));
    }
    let is_in_roster = ROSTER.iter().any(|&(listed, _)| listed == name);
    let value = match unquoted(value).trim() {
        "" if !is_in_roster && state.record.game().tags.get(&name).is_none() => {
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

pub(crate) fn tag(state: &mut State, name: String, value: Option<String>) -> Answer {
    if let Some(colour) = Color::ALL.into_iter().find(|&colour| tags::player(colour) == name) {
        state.options.players[colour].clone_from(&value);
    }
    // A tag of the roster is always written, so it can only be made unknown.
    let unknown = ROSTER.iter().find(|&&(listed, _)| listed == name).map(|&(_, unknown)| unknown);
    let tags = &mut state.record.game_mut().tags;
    match value.as_deref().or(unknown) {
        Some(value) => tags.set(&name, value),
        None => drop(tags.remove(&name)),
    }
    state.changed(Change::Annotated);
    Answer::Tagged(name)
}

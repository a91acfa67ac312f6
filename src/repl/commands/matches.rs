//! A match between two players: rematches, the score, and one file for all its games.

use std::path::PathBuf;

use shakmaty::Color;

use super::arguments::required;
use super::{games, odds};
use crate::archive::{self, Change, Folder, Overwrite};
use crate::game::Round;
use crate::pgn;
use crate::repl::action::{Action, Attempt, Reading};
use crate::repl::reply::{Answer, Start};
use crate::repl::state::State;
use crate::repl::state::config::Options;

/// The tags that all games of a match share.
const KEPT_TAGS: [&str; 2] = ["Event", "Site"];

pub(crate) fn rematch(state: &mut State) -> Answer {
    // A game that never began only changes the colours.
    let counts = state.record.has_begun();
    if counts && state.record.round.is_none() {
        open_match(state);
    }
    state.put_away();
    state.store.next_round();
    let rules = state.record.game().start().rules();
    let kept_start = state.options.start.take().filter(|start| start.rules() == rules);
    state.options = Options { start: kept_start, ..Options::like(&state.record) };
    state.options.swap_sides();
    let mut next = state.environment.new_game(&Options {
        start: Some(odds::full_start(&state.record)),
        ..state.options.clone()
    });
    for name in KEPT_TAGS {
        if let Some(value) = state.record.game().tags.known(name) {
            next.game_mut().tags.set(name, value);
        }
    }
    if let Some(round) = state.record.round {
        let last = state.the_match().last_round();
        let number = if counts { last.saturating_add(1) } else { round.number };
        next.round = Some(Round { number, opener: !round.opener, ..round });
        // A match may begin with a round that the players have numbered themselves.
        let shown = state.record.game().tags.known("Round");
        let label = shown.and_then(|shown| later_round(shown, number - round.number));
        next.game_mut().tags.set("Round", &label.unwrap_or(number.to_string()));
    }
    let last = std::mem::replace(&mut state.record, next.clone());
    let mut rounds = std::mem::take(&mut state.rounds);
    if counts {
        last.keep_on_leaving(&mut rounds);
    }
    state.take_up(next, rounds);
    Answer::Started(Start::New)
}

/// Counts on in a round's last number, so that `3.1` is followed by `3.2`.
fn later_round(label: &str, steps: u32) -> Option<String> {
    let prefix = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let number: u32 = label[prefix.len()..].parse().ok()?;
    Some(format!("{prefix}{}", number.saturating_add(steps)))
}

/// Makes the current game the first of a match.
fn open_match(state: &mut State) {
    // The date is mixed in, so that the same seed does not join two matches.
    let since_1970 =
        state.environment.date().duration_since(std::time::UNIX_EPOCH).unwrap_or_default();
    let match_id = state.environment.random.u64(..) ^ since_1970.as_nanos() as u64;
    state.record.round = Some(Round { match_id, number: 1, opener: Color::White });
    if state.record.game().tags.known("Round").is_none() {
        state.record.game_mut().tags.set("Round", "1");
    }
    state.changed(Change::Annotated);
}

pub(crate) fn score(state: &State) -> Answer {
    let players = state.the_match().players();
    let are_named = players.iter().all(|name| !matches!(name.as_str(), "Player 1" | "Player 2"));
    let folder = Folder::locate().ok().filter(|_| are_named);
    let record = folder.map(|folder| folder.record_between(&players));
    Answer::Score(record.filter(|tally| tally.games() > 0))
}

pub(crate) fn read_export(state: &State, text: &str, forced: bool) -> Reading {
    let path = archive::expand(required(text)?);
    let most = state.record.round.map_or(Overwrite::OneGame, |it| Overwrite::Match(it.match_id));
    let overwrite = if forced { most } else { Overwrite::Nothing };
    // `export!` is only suggested where it would work.
    state.store.exported.permit(&path, most)?;
    let permitted = state.store.exported.permit(&path, overwrite);
    permitted.map_err(|error| games::in_the_way(error, "export!"))?;
    Ok(Action::Export(path, overwrite))
}

pub(crate) fn export(state: &mut State, path: PathBuf, overwrite: Overwrite) -> Attempt {
    let mut records = state.the_match().games();
    if records.len() > 1 {
        records.retain(|record| record.has_begun());
    }
    let games: Vec<String> =
        records.iter().map(|record| pgn::write(record, state.environment.now)).collect();
    let count = games.len();
    state.store.exported.save(&path, games, overwrite)?;
    state.store.unsaved = false;
    Ok(Answer::Exported { path, games: count })
}

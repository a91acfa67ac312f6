//! A match between two players: rematches, the score, and one file for all its games.

use std::path::PathBuf;

use shakmaty::Color;

use super::action::{Action, Attempt, Reading};
use super::arguments::required;
use super::reply::{Answer, Start};
use super::settings::Options;
use super::table::Table;
use super::{games, odds};
use crate::archive::{self, Change, Folder, Overwrite};
use crate::game::{Record, Round, Tags, Tally, tags};
use crate::pgn;
use crate::rules::Position;

/// What is the same for all games of a match.
const KEPT_TAGS: [&str; 2] = ["Event", "Site"];

pub(super) fn rematch(table: &mut Table) -> Answer {
    // A game that never began only changes the colours.
    let counts = table.record.has_begun();
    if counts && table.record.round.is_none() {
        open_match(table);
    }
    table.put_away();
    table.store.next_round();
    let rules = table.record.game().start().rules();
    let kept_start = table.options.start.take().filter(|start| start.rules() == rules);
    table.options = Options { start: kept_start, ..Options::like(&table.record) };
    table.options.swap_sides();
    let mut next = table.world.new_game(&Options {
        start: Some(odds::full_start(&table.record)),
        ..table.options.clone()
    });
    for name in KEPT_TAGS {
        if let Some(value) = table.record.game().tags.known(name) {
            next.game_mut().tags.set(name, value);
        }
    }
    if let Some(round) = table.record.round {
        let last = table.the_match().last_round();
        let number = if counts { last.saturating_add(1) } else { round.number };
        next.round = Some(Round { number, opener: !round.opener, ..round });
        // A match may begin with a round that the players have numbered themselves.
        let shown = table
            .record
            .game()
            .tags
            .known("Round")
            .and_then(|tag| tag.parse().ok())
            .unwrap_or(round.number);
        next.game_mut().tags.set("Round", &shown.saturating_add(number - round.number).to_string());
    }
    let last = std::mem::replace(&mut table.record, next.clone());
    let mut other_rounds = std::mem::take(&mut table.other_rounds);
    other_rounds.extend(counts.then_some(last));
    table.take_up(next, other_rounds);
    Answer::Started(Start::New)
}

/// Makes the game in hand the first of a match.
fn open_match(table: &mut Table) {
    // The date is mixed in, so that the same seed does not join two matches.
    let since_1970 = table.world.date().duration_since(std::time::UNIX_EPOCH).unwrap_or_default();
    let match_id = table.world.random.u64(..) ^ since_1970.as_nanos() as u64;
    table.record.round = Some(Round { match_id, number: 1, opener: Color::White });
    if table.record.game().tags.known("Round").is_none() {
        table.record.game_mut().tags.set("Round", "1");
    }
    table.changed(Change::Annotated);
}

pub(super) fn score(table: &Table) -> Answer {
    let players = table.the_match().players();
    let are_named = players.iter().all(|name| !matches!(name.as_str(), "Player 1" | "Player 2"));
    Answer::Score(are_named.then(|| record_between(&players)).filter(|tally| tally.games() > 0))
}

/// The first player's results against the second in all saved games.
fn record_between([first, second]: &[String; 2]) -> Tally {
    let mut tally = Tally::default();
    for tags in Folder::locate().map(|folder| folder.results()).unwrap_or_default() {
        let plays = |name: &str, colour: Color| {
            tags.get(tags::player(colour))
                .is_some_and(|player| player.to_lowercase() == name.to_lowercase())
        };
        let colour =
            Color::ALL.into_iter().find(|&colour| plays(first, colour) && plays(second, !colour));
        if let Some(colour) = colour {
            count_result(&mut tally, colour, &tags);
        }
    }
    tally
}

fn count_result(tally: &mut Tally, colour: Color, tags: &Tags) {
    match tags.get("Result") {
        Some("1-0") => tally.add(colour, Some(Color::White)),
        Some("0-1") => tally.add(colour, Some(Color::Black)),
        Some("1/2-1/2") => tally.add(colour, None),
        _ => {}
    }
}

pub(super) fn read_export(table: &Table, text: &str, overwrite: Overwrite) -> Reading {
    let path = archive::expand(required(text)?);
    table
        .store
        .exported
        .permit(&path, overwrite)
        .map_err(|error| games::in_the_way(error, "export!"))?;
    Ok(Action::Export(path, overwrite))
}

pub(super) fn export(table: &mut Table, path: PathBuf, overwrite: Overwrite) -> Attempt {
    let mut records = table.the_match().games();
    if records.len() > 1 {
        records.retain(|record| record.has_begun());
    }
    let games: Vec<String> =
        records.iter().map(|record| pgn::write(record, table.world.now)).collect();
    table.store.exported.save(&path, &games, overwrite)?;
    table.store.unsaved = false;
    Ok(Answer::Exported { path, games: games.len() })
}

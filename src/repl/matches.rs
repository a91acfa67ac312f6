//! A match between two players: odds, rematches, the score, and one file for all its games.

use std::path::PathBuf;

use shakmaty::Color;

use super::action::{Action, Attempt, Reading};
use super::arguments::required;
use super::games;
use super::problem::Problem;
use super::reply::{Answer, Scores, Start};
use super::settings::Options;
use super::table::Table;
use crate::archive::{self, Change, Folder, Overwrite};
use crate::game::{MatchScore, Odds, Record, Round, Tags, Tally, tags};
use crate::notation::odds;
use crate::pgn;
use crate::rules::Position;

/// What is the same for all games of a match.
const KEPT_TAGS: [&str; 2] = ["Event", "Site"];

pub(super) fn read_odds(table: &Table, text: &str) -> Reading {
    if text.is_empty() {
        return Ok(Action::Tell(Answer::Odds));
    }
    let record: &Record = &table.record;
    if record.game().ply() > 0 || record.game().tree.has_moves() {
        return Err(Problem::OddsTooLate);
    }
    if text.eq_ignore_ascii_case("off") {
        return Ok(Action::SetOdds(None));
    }
    let so_far: Odds =
        record.odds.clone().unwrap_or_else(|| Odds::none(record.game().start().clone()));
    Ok(Action::SetOdds(Some(Box::new(odds::read(text, so_far).map_err(Problem::Odds)?))))
}

pub(super) fn set_odds(table: &mut Table, odds: Option<Odds>) -> Answer {
    let start: Option<Position> = Some(full_start(&table.record));
    table.options.odds.clone_from(&odds);
    let mut record: Record =
        table.world.new_game(&Options { start, odds, ..Options::like(&table.record) });
    record.game_mut().tags = table.record.game().tags.clone();
    record.game_mut().tags.remove("FEN");
    record.game_mut().tags.remove("SetUp");
    record.round = table.record.round;
    let earlier_games: Vec<Record> = std::mem::take(&mut table.earlier_games);
    table.take_up(record, earlier_games);
    Answer::OddsSet
}

fn full_start(record: &Record) -> Position {
    record.odds.as_ref().map_or(record.game().start(), |odds| &odds.full).clone()
}

pub(super) fn rematch(table: &mut Table) -> Answer {
    // A game that never began only changes the colours.
    let counts: bool =
        table.record.game().tree.has_moves() || table.record.game().outcome().is_some();
    if counts && table.record.round.is_none() {
        open_match(table);
    }
    table.put_away();
    table.store.restart(false);
    let rules = table.record.game().start().rules();
    let kept_start: Option<Position> =
        table.options.start.take().filter(|start| start.rules() == rules);
    table.options = Options { start: kept_start, ..Options::like(&table.record) };
    table.options.swap_sides();
    let mut next: Record = table
        .world
        .new_game(&Options { start: Some(full_start(&table.record)), ..table.options.clone() });
    for name in KEPT_TAGS {
        if let Some(value) = table.record.game().tags.known(name) {
            next.game_mut().tags.set(name, value);
        }
    }
    if let Some(round) = table.record.round {
        set_round(
            &mut next,
            Round {
                number: round.number.saturating_add(counts.into()),
                opener: !round.opener,
                ..round
            },
        );
    }
    let last: Record = std::mem::replace(&mut table.record, next.clone());
    let mut earlier_games: Vec<Record> = std::mem::take(&mut table.earlier_games);
    earlier_games.extend(counts.then_some(last));
    table.take_up(next, earlier_games);
    Answer::Started(Start::New)
}

/// Makes the game in hand the first of a match.
fn open_match(table: &mut Table) {
    // The date is mixed in, so that the same seed does not join two matches.
    let since_1970 = table.world.date().duration_since(std::time::UNIX_EPOCH).unwrap_or_default();
    let match_id: u64 = table.world.random.u64(..) ^ since_1970.as_nanos() as u64;
    set_round(&mut table.record, Round { match_id, number: 1, opener: Color::White });
    table.changed(Change::Annotated);
}

fn set_round(record: &mut Record, round: Round) {
    record.round = Some(round);
    record.game_mut().tags.set("Round", &round.number.to_string());
}

pub(super) fn score(table: &Table) -> Answer {
    let in_match: MatchScore = MatchScore::new(&table.earlier_games, &table.record);
    let are_named: bool =
        in_match.players.iter().all(|name| !matches!(name.as_str(), "Player 1" | "Player 2"));
    let overall: Option<Tally> =
        are_named.then(|| record_between(&in_match.players)).filter(|tally| tally.games() > 0);
    Answer::Score(Box::new(Scores { in_match, overall }))
}

/// The first player's results against the second in all saved games.
fn record_between([first, second]: &[String; 2]) -> Tally {
    let mut tally: Tally = Tally::default();
    let saved = Folder::locate().and_then(|folder| folder.saved_games()).unwrap_or_default();
    for tags in saved.iter().filter_map(|game| game.tags()) {
        let plays = |name: &str, colour: Color| {
            tags.get(tags::player(colour))
                .is_some_and(|player| player.to_lowercase() == name.to_lowercase())
        };
        let colour: Option<Color> =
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
    let path: PathBuf = archive::expand(required(text)?);
    table
        .store
        .exported
        .permit(&path, overwrite)
        .map_err(|error| games::in_the_way(error, "export!"))?;
    Ok(Action::Export(path, overwrite))
}

pub(super) fn export(table: &mut Table, path: PathBuf, overwrite: Overwrite) -> Attempt {
    let has_begun: bool =
        table.record.game().tree.has_moves() || table.record.game().outcome().is_some();
    let in_hand: Option<&Record> =
        (has_begun || table.earlier_games.is_empty()).then_some(&table.record);
    let games: Vec<String> = table
        .earlier_games
        .iter()
        .chain(in_hand)
        .map(|record| pgn::write(record, table.world.now))
        .collect();
    table.store.exported.save(&path, &games, overwrite)?;
    table.store.unsaved = false;
    Ok(Answer::Exported { path, games: games.len() })
}

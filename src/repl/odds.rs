//! Taking pieces off before the first move.

use super::action::{Action, Reading};
use super::problem::Problem;
use super::reply::Answer;
use super::settings::Options;
use super::table::Table;
use crate::game::{NodeId, Odds, Record};
use crate::notation::odds;
use crate::rules::Position;

pub(super) fn read(table: &Table, text: &str) -> Reading {
    if text.is_empty() {
        return Ok(Action::Tell(Answer::Odds));
    }
    let record = &table.record;
    if record.game().tree.has_moves() {
        return Err(Problem::OddsTooLate);
    }
    if text.eq_ignore_ascii_case("off") {
        return Ok(Action::SetOdds(None));
    }
    let so_far = record.odds.clone().unwrap_or_else(|| Odds::none(record.game().start().clone()));
    Ok(Action::SetOdds(Some(Box::new(odds::read(text, so_far).map_err(Problem::Odds)?))))
}

pub(super) fn set(table: &mut Table, odds: Option<Odds>) -> Answer {
    let start = Some(full_start(&table.record));
    table.options.odds.clone_from(&odds);
    let mut record = table.world.new_game(&Options { start, odds, ..Options::like(&table.record) });
    *record.game_mut().tree.notes_mut(NodeId::ROOT) = table.tree()[NodeId::ROOT].notes().clone();
    record.game_mut().tags = table.record.game().tags.clone();
    record.game_mut().tags.remove("FEN");
    record.game_mut().tags.remove("SetUp");
    record.round = table.record.round;
    let other_rounds = std::mem::take(&mut table.other_rounds);
    table.take_up(record, other_rounds);
    Answer::OddsSet
}

/// The starting position with the pieces that were given as odds.
pub(super) fn full_start(record: &Record) -> Position {
    record.odds.as_ref().map_or(record.game().start(), |odds| &odds.full).clone()
}

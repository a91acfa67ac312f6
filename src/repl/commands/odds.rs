//! Taking pieces off before the first move.

use crate::game::{NodeId, Odds, Record};
use crate::notation::odds;
use crate::repl::action::{Action, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::state::State;
use crate::repl::state::config::Options;
use crate::rules::Position;

pub(crate) fn read(state: &State, text: &str) -> Reading {
    if text.is_empty() {
        return Ok(Action::Tell(Answer::Odds));
    }
    let record = &state.record;
    if record.game().tree.has_moves() {
        return Err(Problem::OddsTooLate);
    }
    if text.eq_ignore_ascii_case("off") {
        return Ok(Action::SetOdds(None));
    }
    let so_far = record.odds.clone().unwrap_or_else(|| Odds::none(record.game().start().clone()));
    Ok(Action::SetOdds(Some(Box::new(odds::read(text, so_far).map_err(Problem::Odds)?))))
}

pub(crate) fn set(state: &mut State, odds: Option<Odds>) -> Answer {
    let start = Some(full_start(&state.record));
    state.options.odds.clone_from(&odds);
    let mut record =
        state.environment.new_game(&Options { start, odds, ..Options::like(&state.record) });
    *record.game_mut().tree.notes_mut(NodeId::ROOT) = state.tree()[NodeId::ROOT].notes().clone();
    record.game_mut().tags = state.record.game().tags.clone();
    record.game_mut().tags.remove("FEN");
    record.game_mut().tags.remove("SetUp");
    record.round = state.record.round;
    let rounds = std::mem::take(&mut state.rounds);
    state.take_up(record, rounds);
    Answer::OddsSet
}

/// The starting position with the pieces that were given as odds.
pub(crate) fn full_start(record: &Record) -> Position {
    record.odds.as_ref().map_or(record.game().start(), |odds| &odds.full).clone()
}

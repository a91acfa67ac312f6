//! `warn`: the coach holds back a player's blunders.

use shakmaty::Move;

use super::arguments::optional;
use crate::archive::Change;
use crate::coach::{Judgement, Watcher};
use crate::game::Warned;
use crate::repl::action::{Action, Question, Reading, Suggestion};
use crate::repl::problem::Problem;
use crate::repl::refused::Refused;
use crate::repl::reply::Answer;
use crate::repl::state::{LastSaid, State};

pub(crate) fn read(state: &State, text: &str) -> Reading {
    let Some(warned) = optional(text, Warned::named)? else {
        return Ok(Action::Tell(Answer::Warned));
    };
    if warned != Warned::Nobody {
        super::coaching::ensure_coachable(state)?;
    }
    Ok(Action::Warn(warned))
}

pub(crate) fn set(state: &mut State, warned: Warned) -> Answer {
    state.options.warned = warned;
    state.record.warned = warned;
    state.changed(Change::Adjusted);
    Answer::Warned
}

/// Refuses a blunder by a player who is to be warned, and asks whether to play it anyway.
pub(crate) fn check(
    state: &mut State,
    mv: Move,
    offers_draw: bool,
    watcher: &dyn Watcher,
) -> Result<(), Box<Refused>> {
    let position = state.position();
    if !state.record.warned.includes(position.mover()) || position.chess().is_none() {
        return Ok(());
    }
    let Some(judgement) = find_blunder(state, mv, watcher)? else { return Ok(()) };
    state.adviser.last_said = LastSaid::Verdict(Box::new(judgement.clone()));
    let anyway =
        Suggestion { line: "yes".to_owned(), action: Action::MoveAnyway { mv, offers_draw } };
    Err(Box::new(Refused {
        question: Some(Question::Advice(anyway)),
        ..Refused::plainly(Problem::Warned(Box::new(judgement)))
    }))
}

/// The clock stands still meanwhile, so the search costs neither player any time.
fn find_blunder(
    state: &mut State,
    mv: Move,
    watcher: &dyn Watcher,
) -> Result<Option<Judgement>, Problem> {
    let (line, began) = (state.line(), state.environment.now);
    let found = state.adviser.coach.find_blunder(&line, mv, watcher);
    state.environment.read_time();
    if let Some(clock) = state.record.clock_mut().filter(|clock| clock.is_running()) {
        clock.hold(began);
        clock.resume(state.environment.now);
    }
    Ok(found?)
}

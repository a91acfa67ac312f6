//! Offering, accepting and claiming a draw.

use shakmaty::Color;

use super::arguments::optional;
use super::play;
use crate::archive::Change;
use crate::coach::Watcher;
use crate::notation::moves;
use crate::repl::action::{Action, Attempt, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::{Answer, Declaration, Notice};
use crate::repl::state::{Mode, State};
use crate::rules::{Outcome, Termination};

pub(crate) fn read_draw(state: &State, text: &str) -> Reading {
    let named = optional(text, moves::colour)?;
    state.cursor().ensure_ongoing()?;
    let person = state.record.computer.map(|computer| !computer.colour);
    if named.is_some() && person.is_some() && named != person {
        return Err(Problem::ComputerMakesNoOffer);
    }
    Ok(match named.or(person) {
        None if state.environment.interactive && claim(state).is_none() => {
            Action::AskWho(Declaration::OfferDraw)
        }
        maker => draw_by(state, maker.unwrap_or(state.position().mover())),
    })
}

/// The draw that needs no agreement.
fn claim(state: &State) -> Option<Termination> {
    let dead = || state.position().is_dead().then_some(Termination::DeadPosition);
    state.cursor().claim(state.tree()).or_else(dead)
}

/// A request for a draw by `maker` is a claim, an agreement or an offer.
pub(crate) fn draw_by(state: &State, maker: Color) -> Action {
    let agreement = (state.record.offer == Some(!maker)).then_some(Termination::Agreement);
    match claim(state).or(agreement) {
        Some(termination) => Action::Declare(Outcome::draw(termination)),
        None => Action::OfferDraw(maker),
    }
}

pub(crate) fn read_accept(state: &State) -> Reading {
    ensure_offer(state).map(|()| Action::Declare(Outcome::draw(Termination::Agreement)))
}

pub(crate) fn read_decline(state: &State) -> Reading {
    ensure_offer(state).map(|()| Action::DeclineDraw)
}

pub(crate) fn ensure_offer(state: &State) -> Result<(), Problem> {
    let stands = state.record.offer.is_some() && matches!(state.mode, Mode::Playing);
    if stands { Ok(()) } else { Err(Problem::NoQuestion) }
}

pub(crate) fn offer(state: &mut State, maker: Color, watcher: &dyn Watcher) -> Attempt {
    if state.record.computer.is_none() {
        state.record.offer = Some(maker);
        state.changed(Change::Adjusted);
        return Ok(Answer::DrawOffered(maker));
    }
    let line = state.line();
    if state.adviser.coach.welcomes_draw(&line, !maker, watcher)? {
        Ok(play::declare(state, Outcome::draw(Termination::Agreement)))
    } else {
        Ok(Answer::DrawDeclined)
    }
}

/// The offer or claim that goes with the move that has just been made.
pub(crate) fn follow_move(state: &mut State, watcher: &dyn Watcher) {
    let maker = !state.position().mover();
    if state.cursor().outcome.is_some() {
        return;
    }
    let answer = match draw_by(state, maker) {
        Action::Declare(outcome) => Ok(play::declare(state, outcome)),
        _ => offer(state, maker, watcher),
    };
    match answer {
        Ok(Answer::Ended) => {}
        Ok(Answer::DrawOffered(maker)) => state.notices.push(Notice::DrawOffered(maker)),
        // An engine that has failed will say so when it is asked for its move.
        _ => state.notices.push(Notice::DrawDeclined),
    }
}

pub(crate) fn decline(state: &mut State) -> Answer {
    state.record.offer = None;
    state.changed(Change::Adjusted);
    Answer::DrawDeclined
}

//! Offering, accepting and claiming a draw.

use shakmaty::Color;

use super::action::{Action, Attempt, Reading};
use super::arguments::optional;
use super::play;
use super::problem::Problem;
use super::reply::{Answer, Gesture, Notice};
use super::table::{Mode, Table};
use crate::archive::Change;
use crate::coach::{Line, Watcher};
use crate::notation::moves;
use crate::rules::{Outcome, Termination};

pub(super) fn read_draw(table: &Table, text: &str) -> Reading {
    let named = optional(text, moves::colour)?;
    table.cursor().ensure_ongoing()?;
    let person = table.record.computer.map(|computer| !computer.colour);
    if named.is_some() && person.is_some() && named != person {
        return Err(Problem::ComputerMakesNoOffer);
    }
    let can_be_claimed = table.cursor().claim(table.tree()).is_some();
    Ok(match named.or(person) {
        None if table.world.interactive && !can_be_claimed => Action::AskWho(Gesture::OfferDraw),
        maker => draw_by(table, maker.unwrap_or(table.position().mover())),
    })
}

/// What it comes to when `maker` asks for a draw: a claim, an agreement or an offer.
pub(super) fn draw_by(table: &Table, maker: Color) -> Action {
    let agreement = (table.record.offer == Some(!maker)).then_some(Termination::Agreement);
    match table.cursor().claim(table.tree()).or(agreement) {
        Some(termination) => Action::Declare(Outcome::draw(termination)),
        None => Action::OfferDraw(maker),
    }
}

pub(super) fn read_accept(table: &Table) -> Reading {
    ensure_offer(table).map(|()| Action::Declare(Outcome::draw(Termination::Agreement)))
}

pub(super) fn read_decline(table: &Table) -> Reading {
    ensure_offer(table).map(|()| Action::DeclineDraw)
}

pub(super) fn ensure_offer(table: &Table) -> Result<(), Problem> {
    let stands = table.record.offer.is_some() && matches!(table.mode, Mode::Playing);
    if stands { Ok(()) } else { Err(Problem::NoQuestion) }
}

pub(super) fn offer(table: &mut Table, maker: Color, watcher: &dyn Watcher) -> Attempt {
    if table.record.computer.is_none() {
        table.record.offer = Some(maker);
        table.changed(Change::Adjusted);
        return Ok(Answer::DrawOffered(maker));
    }
    let line = table.line();
    if table.adviser.coach.welcomes_draw(&line, !maker, watcher)? {
        Ok(play::declare(table, Outcome::draw(Termination::Agreement)))
    } else {
        Ok(Answer::DrawDeclined)
    }
}

/// The offer or claim that goes with the move that has just been made.
pub(super) fn follow_move(table: &mut Table, watcher: &dyn Watcher) {
    let maker = !table.position().mover();
    if table.cursor().outcome.is_some() {
        return;
    }
    let answer = match draw_by(table, maker) {
        Action::Declare(outcome) => Ok(play::declare(table, outcome)),
        _ => offer(table, maker, watcher),
    };
    match answer {
        Ok(Answer::Ended) => {}
        Ok(Answer::DrawOffered(maker)) => table.notices.push(Notice::DrawOffered(maker)),
        // An engine that has failed will say so when it is asked for its move.
        _ => table.notices.push(Notice::DrawDeclined),
    }
}

pub(super) fn decline(table: &mut Table) -> Answer {
    table.record.offer = None;
    table.changed(Change::Adjusted);
    Answer::DrawDeclined
}

//! Setting, correcting and pausing the clocks.

use std::time::Duration;

use shakmaty::Color;

use super::action::{Action, Correction, Reading};
use super::arguments::split;
use super::play;
use super::problem::Problem;
use super::reply::Answer;
use super::table::{Mode, Table};
use crate::archive::Change;
use crate::game::{NodeId, TimeControl};
use crate::notation::{moves, time};

pub(super) fn read_clock(table: &Table, text: &str) -> Reading {
    let (word, rest) = split(text);
    let control = match word.to_ascii_lowercase().as_str() {
        "" => return ensure_clock(table).map(|()| Action::Tell(Answer::Clock)),
        "add" => return read_correction(table, rest, Correction::Add),
        "set" => return read_correction(table, rest, Correction::Set),
        "off" if rest.is_empty() => None,
        _ => Some(time::read_control(text).map_err(Problem::Control)?),
    };
    if table.record.game().cursor().node != NodeId::ROOT {
        return Err(Problem::ClockTooLate);
    }
    if matches!(table.mode, Mode::Playing) {
        Ok(Action::SetClock(control))
    } else {
        Err(Problem::Studying)
    }
}

fn read_correction(table: &Table, text: &str, correction: fn(Duration) -> Correction) -> Reading {
    let (side, amount) = split(text);
    let colour = moves::colour(side).ok_or(Problem::BadCorrection)?;
    let amount =
        time::read_face(amount).filter(|amount| !amount.is_zero()).ok_or(Problem::BadCorrection)?;
    ensure_clock(table)?;
    table.record.game().ensure_ongoing()?;
    Ok(Action::CorrectClock(colour, correction(amount)))
}

fn ensure_clock(table: &Table) -> Result<(), Problem> {
    table.record.clock().map(drop).ok_or(Problem::NoClock)
}

pub(super) fn set(table: &mut Table, control: Option<TimeControl>) -> Answer {
    table.options.control.clone_from(&control);
    table.record.set_control(control);
    table.world.read_time();
    table.changed(Change::Adjusted);
    Answer::ClockSet
}

pub(super) fn correct(table: &mut Table, colour: Color, correction: Correction) -> Answer {
    let before =
        table.record.clock().map_or(Duration::ZERO, |clock| clock.left(colour, table.world.now));
    let left = match correction {
        Correction::Add(more) => (before + more).min(time::LONGEST),
        Correction::Set(left) => left.min(time::LONGEST),
    };
    table.record.correct_clock(colour, left, table.world.now);
    table.changed(Change::Annotated);
    Answer::Clock
}

pub(super) fn read_pause(table: &Table) -> Reading {
    table.cursor().ensure_ongoing()?;
    ensure_clock(table).map(|()| Action::Pause)
}

/// Without a clock, it asks a computer that has failed to try again.
pub(super) fn read_continue(table: &Table) -> Reading {
    table.cursor().ensure_ongoing()?;
    if !play::computer_can_move(table) {
        ensure_clock(table)?;
    }
    Ok(Action::Continue)
}

pub(super) fn pause(table: &mut Table, paused: bool) -> Answer {
    table.cue_computer = !paused;
    match table.record.clock_mut() {
        Some(clock) if paused => clock.pause(table.world.now),
        Some(clock) => clock.resume(table.world.now),
        None => return Answer::Nothing,
    }
    table.changed(Change::Adjusted);
    Answer::Clock
}

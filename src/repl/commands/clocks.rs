//! Setting, correcting and pausing the clocks.

use std::time::Duration;

use shakmaty::Color;

use super::arguments::split;
use super::play;
use crate::archive::Change;
use crate::game::{NodeId, TimeControl};
use crate::notation::{moves, time};
use crate::repl::action::{Action, Correction, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::state::{Mode, State};

pub(crate) fn read_clock(state: &State, text: &str) -> Reading {
    let (word, rest) = split(text);
    let control = match word.to_ascii_lowercase().as_str() {
        "" => return ensure_clock(state).map(|()| Action::Tell(Answer::Clock)),
        "add" => return read_correction(state, rest, Correction::Add),
        "set" => return read_correction(state, rest, Correction::Set),
        "off" if rest.is_empty() => None,
        _ => Some(time::read_control(text).map_err(Problem::Control)?),
    };
    if state.record.game().cursor().node != NodeId::ROOT {
        return Err(Problem::ClockTooLate);
    }
    if matches!(state.mode, Mode::Playing) {
        Ok(Action::SetClock(control))
    } else {
        Err(Problem::Studying)
    }
}

fn read_correction(state: &State, text: &str, correction: fn(Duration) -> Correction) -> Reading {
    let (side, amount) = split(text);
    let colour = moves::colour(side).ok_or(Problem::BadCorrection)?;
    let amount =
        time::read_face(amount).filter(|amount| !amount.is_zero()).ok_or(Problem::BadCorrection)?;
    ensure_clock(state)?;
    state.record.game().ensure_ongoing()?;
    Ok(Action::CorrectClock(colour, correction(amount)))
}

fn ensure_clock(state: &State) -> Result<(), Problem> {
    state.record.clock().map(drop).ok_or(Problem::NoClock)
}

pub(crate) fn set(state: &mut State, control: Option<TimeControl>) -> Answer {
    state.options.control.clone_from(&control);
    state.record.set_control(control);
    state.environment.read_time();
    state.changed(Change::Adjusted);
    Answer::ClockSet
}

pub(crate) fn correct(state: &mut State, colour: Color, correction: Correction) -> Answer {
    let before = state
        .record
        .clock()
        .map_or(Duration::ZERO, |clock| clock.left(colour, state.environment.now));
    let left = match correction {
        Correction::Add(more) => (before + more).min(time::LONGEST),
        Correction::Set(left) => left.min(time::LONGEST),
    };
    state.record.correct_clock(colour, left, state.environment.now);
    state.changed(Change::Annotated);
    Answer::Clock
}

pub(crate) fn read_pause(state: &State) -> Reading {
    state.cursor().ensure_ongoing()?;
    ensure_clock(state).map(|()| Action::Pause)
}

/// Without a clock, it asks a computer that has failed to try again.
pub(crate) fn read_continue(state: &State) -> Reading {
    state.cursor().ensure_ongoing()?;
    if !play::computer_can_move(state) {
        ensure_clock(state)?;
    }
    Ok(Action::Continue)
}

pub(crate) fn pause(state: &mut State, paused: bool) -> Answer {
    match state.record.clock_mut() {
        Some(clock) if paused => clock.pause(state.environment.now),
        Some(clock) => clock.resume(state.environment.now),
        None => return Answer::Nothing,
    }
    state.changed(Change::Adjusted);
    Answer::Clock
}

//! Time controls and clock readings as text.

use std::time::Duration;

use shakmaty::ByColor;

use crate::catalogue::{Localise, Message, display_in_english, message};
use crate::game::{Allowance, Bonus, Stage, TimeControl};
use crate::rules::words::joined;
use crate::text::typography::excerpt;

/// A year: longer than any game, and short enough that no sum of times overflows.
pub(crate) const LONGEST: Duration = Duration::from_hours(365 * 24);

/// More than any tournament has.
const MOST_STAGES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct ControlError(String);

impl Localise for ControlError {
    fn message(&self) -> Message {
        message!("control-unreadable", text = &self.0)
    }
}

display_in_english!(ControlError);

pub(crate) fn read_control(text: &str) -> Result<TimeControl, ControlError> {
    let control = if text.contains(',') { in_stages(text) } else { by_side(text) };
    control.ok_or_else(|| ControlError(excerpt(text)))
}

/// `10+5/3+2`, or one time for both.
fn by_side(text: &str) -> Option<TimeControl> {
    let (white, black) = text.split_once('/').unwrap_or((text, text));
    let allowance = |text: &str| Some(Allowance::new(vec![stage(None, text)?]));
    Some(ByColor { white: allowance(white)?, black: allowance(black)? })
}

/// `40/90+30,30+30`
fn in_stages(text: &str) -> Option<TimeControl> {
    let read = |part: &str| match part.split_once('/') {
        Some((moves, time)) => {
            stage(Some(moves.trim().parse::<u16>().ok().filter(|&moves| moves > 0)?.into()), time)
        }
        None => stage(None, part),
    };
    let stages: Vec<Stage> = text.split(',').map(read).collect::<Option<_>>()?;
    let all_are_reached = stages.iter().rev().skip(1).all(|stage| stage.moves.is_some());
    let allowance = Allowance::new(stages);
    (all_are_reached && allowance.stages().len() <= MOST_STAGES)
        .then(|| ByColor::new_with(|_| allowance.clone()))
}

fn stage(moves: Option<usize>, text: &str) -> Option<Stage> {
    let (minutes, bonus) = match (text.split_once('+'), text.split_once(['d', 'D'])) {
        (Some((minutes, added)), _) => (minutes, Bonus::Increment(amount(added, 1.0)?)),
        (_, Some((minutes, delay))) => (minutes, Bonus::Delay(amount(delay, 1.0)?)),
        _ => (text, Bonus::Increment(Duration::ZERO)),
    };
    let stage = Stage { moves, time: amount(minutes, 60.0)?, bonus };
    (stage.time + stage.increment() + stage.delay() > Duration::ZERO).then_some(stage)
}

/// A time as it is read off a clock: minutes, `4:30` or `1:04:30`.
pub(crate) fn read_face(text: &str) -> Option<Duration> {
    let under_sixty = |part: &str, unit: f64| {
        amount(part, unit).filter(|time| part.len() == 2 && time.as_secs_f64() < 60.0 * unit)
    };
    match text.split(':').collect::<Vec<&str>>()[..] {
        [minutes] => amount(minutes, 60.0),
        [minutes, seconds] => Some(amount(minutes, 60.0)? + under_sixty(seconds, 1.0)?),
        [hours, minutes, seconds] => {
            Some(amount(hours, 3600.0)? + under_sixty(minutes, 60.0)? + under_sixty(seconds, 1.0)?)
        }
        _ => None,
    }
}

/// A plain decimal count of units that last `unit` seconds, to the nearest millisecond.
fn amount(text: &str, unit: f64) -> Option<Duration> {
    let plain = text.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let seconds = text.trim().parse::<f64>().ok()? * unit;
    (plain && seconds <= LONGEST.as_secs_f64())
        .then(|| Duration::from_millis((seconds * 1e3).round() as u64))
}

/// The form that [`read_control`] reads.
pub(crate) fn write_control(control: &TimeControl) -> String {
    let write_stage = |stage: &Stage| {
        // Six decimals of a minute keep every millisecond.
        let minutes = (stage.time.as_secs_f64() / 60.0 * 1e6).round() / 1e6;
        match stage.bonus {
            Bonus::Increment(time) => format!("{}{minutes}+{}", move_count(stage), seconds(time)),
            Bonus::Delay(time) => format!("{}{minutes}d{}", move_count(stage), seconds(time)),
        }
    };
    let write = |allowance: &Allowance| joined(allowance.stages().iter().map(write_stage), ",");
    if control.white == control.black {
        write(&control.white)
    } else {
        format!("{}/{}", write(&control.white), write(&control.black))
    }
}

/// The value of PGN's TimeControl tag, which has no form for a delay, for unequal times or for a
/// part of a second.
pub(crate) fn write_standard_control(control: &TimeControl) -> String {
    let whole = |time: Duration| (time.subsec_nanos() == 0).then_some(time.as_secs());
    let write_stage = |stage: &Stage| match stage.bonus {
        Bonus::Increment(Duration::ZERO) => {
            Some(format!("{}{}", move_count(stage), whole(stage.time)?))
        }
        Bonus::Increment(added) => {
            Some(format!("{}{}+{}", move_count(stage), whole(stage.time)?, whole(added)?))
        }
        Bonus::Delay(_) => None,
    };
    let stages: Option<Vec<String>> = control.white.stages().iter().map(write_stage).collect();
    stages
        .filter(|_| control.white == control.black)
        .map_or("?".to_owned(), |stages| stages.join(":"))
}

fn move_count(stage: &Stage) -> String {
    stage.moves.map(|moves| format!("{moves}/")).unwrap_or_default()
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1e3
}

/// `0:04:58.4`, as in a `[%clk]` comment.
pub(crate) fn write_reading(time: Duration) -> String {
    let whole = time.as_secs();
    let fraction = format!(".{:03}", time.subsec_millis());
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{}:{:02}:{:02}{fraction}", whole / 3600, whole / 60 % 60, whole % 60)
}

pub(crate) fn read_reading(text: &str) -> Option<Duration> {
    let parts: Vec<&str> = text.split(':').collect();
    let [hours, minutes, seconds] = parts[..] else { return None };
    let hours = Duration::from_secs(u64::from(hours.trim().parse::<u32>().ok()?) * 3600);
    Some(hours + amount(minutes, 60.0)? + amount(seconds, 1.0)?)
}

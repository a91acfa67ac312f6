//! Time controls and clock readings as text.

use std::time::Duration;

use shakmaty::ByColor;

use super::typography::excerpt;
use crate::game::{Allowance, Bonus, TimeControl};

/// A year: longer than any game, and short enough that no sum of times overflows.
const LONGEST_SECONDS: f64 = 365.0 * 24.0 * 3600.0;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a time control.\n\
     Examples: 10 (ten minutes each), 5+3 (three seconds added per move),\n\
     25d5 (a five-second delay), 10+5/3+2 (White's time, then Black's)."
)]
pub(crate) struct ControlError(String);

pub(crate) fn read_control(text: &str) -> Result<TimeControl, ControlError> {
    let (white, black) = text.split_once('/').unwrap_or((text, text));
    let both = allowance(white).zip(allowance(black));
    both.map(|(white, black)| ByColor { white, black }).ok_or_else(|| ControlError(excerpt(text)))
}

fn allowance(text: &str) -> Option<Allowance> {
    let (minutes, bonus) = match (text.split_once('+'), text.split_once(['d', 'D'])) {
        (Some((minutes, added)), _) => (minutes, Bonus::Increment(amount(added, 1.0)?)),
        (_, Some((minutes, delay))) => (minutes, Bonus::Delay(amount(delay, 1.0)?)),
        _ => (text, Bonus::Increment(Duration::ZERO)),
    };
    let base = amount(minutes, 60.0).filter(|base| !base.is_zero())?;
    Some(Allowance { base, bonus })
}

/// A plain decimal count of units that last `unit` seconds, to the nearest millisecond.
fn amount(text: &str, unit: f64) -> Option<Duration> {
    let plain = text.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let seconds = text.trim().parse::<f64>().ok()? * unit;
    (plain && seconds <= LONGEST_SECONDS)
        .then(|| Duration::from_millis((seconds * 1e3).round() as u64))
}

/// The form that [`read_control`] reads.
pub(crate) fn write_control(control: TimeControl) -> String {
    let write = |allowance: Allowance| {
        // Six decimals of a minute keep every millisecond.
        let minutes = (allowance.base.as_secs_f64() / 60.0 * 1e6).round() / 1e6;
        match allowance.bonus {
            Bonus::Increment(time) => format!("{minutes}+{}", seconds(time)),
            Bonus::Delay(time) => format!("{minutes}d{}", seconds(time)),
        }
    };
    if control.white == control.black {
        write(control.white)
    } else {
        format!("{}/{}", write(control.white), write(control.black))
    }
}

pub(crate) fn seconds(time: Duration) -> f64 {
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

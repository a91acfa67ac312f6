//! Times, as a clock shows them and in words.

use std::fmt::{self, Write};
use std::time::{Duration, Instant};

use shakmaty::{ByColor, Color};

use crate::game::{Bonus, Clock, Record};
use crate::repl::{Scene, Style};
use crate::rules::words::{self, counted, side};

pub(crate) const PAUSED: &str = "The clocks are paused. Type continue to start them.";

/// Rounded up, so that it shows zero only when the flag has fallen.
fn whole_seconds(time: Duration) -> u64 {
    time.as_secs() + u64::from(time.subsec_nanos() > 0)
}

/// `4:58`, or `1:04:58`.
pub(crate) fn face(time: Duration) -> String {
    match whole_seconds(time) {
        seconds @ 3600.. => {
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

pub(crate) fn in_words(time: Duration) -> String {
    let whole = whole_seconds(time) as usize;
    match (whole / 60, whole % 60) {
        (0, seconds) => counted(seconds, "second"),
        (minutes, 0) => counted(minutes, "minute"),
        (minutes, seconds) => {
            format!("{} {}", counted(minutes, "minute"), counted(seconds, "second"))
        }
    }
}

/// Under a minute, or under a quarter of a very short game's time.
pub(crate) fn is_low(clock: &Clock, colour: Color, now: Instant) -> bool {
    clock.left(colour, now) <= (clock.control()[colour].base() / 4).min(Duration::from_mins(1))
}

pub(crate) fn low_time(clock: &Clock, colour: Color, now: Instant) -> String {
    format!("{} is short of time: {} left.", side(colour), in_words(clock.left(colour, now)))
}

/// Tells a player who cannot see the clock that their turn begins with little time.
pub(crate) fn spoken_warning(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    let mover = scene.cursor.position.mover();
    match scene.record.clock() {
        Some(clock)
            if scene.display.style == Style::Words
                && clock.is_running()
                && is_low(clock, mover, scene.now) =>
        {
            writeln!(out, "{}", low_time(clock, mover, scene.now))
        }
        _ => Ok(()),
    }
}

pub(crate) fn times(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    let Some(clock) = scene.record.clock() else { return writeln!(out, "This game has no clock.") };
    for colour in Color::ALL {
        write!(out, "{} has {}", side(colour), in_words(clock.left(colour, scene.now)))?;
        if let Some(moves) = clock.moves_to_go(colour) {
            write!(out, " for {}", words::counted(moves, "move"))?;
        }
        match clock.stage(colour).bonus {
            Bonus::Increment(time) | Bonus::Delay(time) if time.is_zero() => writeln!(out, ".")?,
            Bonus::Increment(time) => writeln!(out, ", and {} more per move.", in_words(time))?,
            Bonus::Delay(time) => writeln!(out, ", and a delay of {}.", in_words(time))?,
        }
    }
    if let Some(time) = clock.next_stage_time() {
        writeln!(out, "After those moves, a player gets {} more.", in_words(time))?;
    }
    pause(out, scene.record)
}

pub(crate) fn pause(out: &mut String, record: &Record) -> fmt::Result {
    if record.is_paused() { writeln!(out, "{PAUSED}") } else { Ok(()) }
}

/// The two times of a control such as `40/90+30`, which elsewhere means 40 moves in 90 minutes.
fn looks_like_a_stage(record: &Record) -> Option<ByColor<Duration>> {
    let control = record.clock()?.control();
    let is_bare = control.white.stages()[0].bonus == Bonus::Increment(Duration::ZERO);
    (is_bare && control.white != control.black)
        .then(|| ByColor::new_with(|colour| control[colour].base()))
}

pub(crate) fn how_it_was_read(out: &mut String, record: &Record) -> fmt::Result {
    if let Some(ByColor { white, black }) = looks_like_a_stage(record) {
        writeln!(out, "The / gives White {} and Black {}.", in_words(white), in_words(black))?;
    }
    how_stages_are_written(out, record)
}

pub(crate) fn how_stages_are_written(out: &mut String, record: &Record) -> fmt::Result {
    match looks_like_a_stage(record) {
        Some(_) => writeln!(
            out,
            "For 40 moves in 90 minutes and then 30 more, use a comma: 40/90+30,30+30"
        ),
        None => Ok(()),
    }
}

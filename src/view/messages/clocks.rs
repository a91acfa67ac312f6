//! Times, as a clock shows them and in words.

use std::time::{Duration, Instant};

use shakmaty::{ByColor, Color};

use super::voice::Voice;
use crate::catalogue::{Message, message, word};
use crate::game::{Bonus, Clock};
use crate::repl::Scene;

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

pub(crate) fn in_words(time: Duration) -> Message {
    let whole = whole_seconds(time);
    match (whole / 60, whole % 60) {
        (0, seconds) => message!("clock-seconds", seconds),
        (minutes, 0) => message!("clock-minutes", minutes),
        (minutes, seconds) => message!("clock-minutes-and-seconds", minutes, seconds),
    }
}

/// Under a minute, or under a quarter of a very short game's time.
pub(crate) fn is_low(clock: &Clock, colour: Color, now: Instant) -> bool {
    clock.left(colour, now) <= (clock.control()[colour].base() / 4).min(Duration::from_mins(1))
}

pub(crate) fn low_time(clock: &Clock, colour: Color, now: Instant) -> Message {
    message!("clock-low", side = word::side(colour), time = in_words(clock.left(colour, now)))
}

/// Tells a player who cannot see the clock that their turn begins with little time.
pub(crate) fn spoken_warning(out: &mut String, scene: Scene<'_>) {
    let (voice, mover) = (Voice::of(scene.display), scene.cursor.position.mover());
    if let Some(clock) = scene.record.clock()
        && voice.is_spoken()
        && clock.is_running()
        && is_low(clock, mover, scene.now)
    {
        voice.tell(out, low_time(clock, mover, scene.now));
    }
}

pub(crate) fn times(out: &mut String, scene: Scene<'_>) {
    let voice = Voice::of(scene.display);
    let Some(clock) = scene.record.clock() else { return voice.tell(out, message!("clock-none")) };
    for colour in Color::ALL {
        let (side, mut time) = (word::side(colour), in_words(clock.left(colour, scene.now)));
        if let Some(moves) = clock.moves_to_go(colour) {
            time = message!("clock-for-moves", time, moves);
        }
        let left = match clock.stage(colour).bonus {
            Bonus::Increment(bonus) | Bonus::Delay(bonus) if bonus.is_zero() => {
                message!("clock-left", side, time)
            }
            Bonus::Increment(bonus) => {
                message!("clock-left-increment", side, time, bonus = in_words(bonus))
            }
            Bonus::Delay(_) if clock.has_only_delay(colour) => {
                message!("clock-left-only-delay", side, time)
            }
            Bonus::Delay(bonus) => {
                message!("clock-left-delay", side, time, bonus = in_words(bonus))
            }
        };
        voice.tell(out, left);
    }
    if let Some(time) = clock.next_stage_time() {
        voice.tell(out, message!("clock-next-stage", time = in_words(time)));
    }
    pause(out, scene);
}

pub(crate) fn pause(out: &mut String, scene: Scene<'_>) {
    if scene.record.is_paused() {
        Voice::of(scene.display).tell(out, message!("clock-paused"));
    }
}

/// The two times of a control such as `40/90+30`, which elsewhere means 40 moves in 90 minutes.
fn looks_like_a_stage(scene: Scene<'_>) -> Option<ByColor<Duration>> {
    let control = scene.record.clock()?.control();
    let is_bare = control.white.stages()[0].bonus == Bonus::Increment(Duration::ZERO);
    (is_bare && control.white != control.black)
        .then(|| ByColor::new_with(|colour| control[colour].base()))
}

pub(crate) fn how_it_was_read(out: &mut String, scene: Scene<'_>) {
    if let Some(ByColor { white, black }) = looks_like_a_stage(scene).map(|t| t.map(in_words)) {
        Voice::of(scene.display).tell(out, message!("clock-slash", white, black));
    }
    how_stages_are_written(out, scene);
}

pub(crate) fn how_stages_are_written(out: &mut String, scene: Scene<'_>) {
    if looks_like_a_stage(scene).is_some() {
        Voice::of(scene.display).tell(out, message!("clock-stages"));
    }
}

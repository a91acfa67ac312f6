//! The chess clock: a value that is told the time and never looks it up.

use std::time::{Duration, Instant};

use shakmaty::{ByColor, Color};

pub(crate) type TimeControl = ByColor<Allowance>;

/// One player's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    pub(crate) base: Duration,
    pub(crate) bonus: Bonus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bonus {
    /// Added after every move.
    Increment(Duration),
    /// Passes at the start of every turn before the clock runs down.
    Delay(Duration),
}

impl Allowance {
    pub(crate) fn increment(self) -> Duration {
        match self.bonus {
            Bonus::Increment(time) => time,
            Bonus::Delay(_) => Duration::ZERO,
        }
    }

    pub(crate) fn delay(self) -> Duration {
        match self.bonus {
            Bonus::Delay(time) => time,
            Bonus::Increment(_) => Duration::ZERO,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    control: TimeControl,
    first_mover: Color,
    /// The mover's time after each move, where it is known.
    readings: Vec<Option<Duration>>,
    ply: usize,
    /// The time used on this turn before the clock was last started.
    used: Duration,
    running_since: Option<Instant>,
    paused: bool,
}

impl Clock {
    /// A clock that will start once the first move has been played.
    pub(crate) fn new(control: TimeControl, first_mover: Color) -> Self {
        let (readings, used) = (Vec::new(), Duration::ZERO);
        Self { control, first_mover, readings, ply: 0, used, running_since: None, paused: false }
    }

    /// This clock as it was saved at `ply`, when the mover had `left`. It is paused once started.
    pub(crate) fn restored(
        mut self,
        readings: Vec<Option<Duration>>,
        ply: usize,
        left: Option<Duration>,
    ) -> Self {
        (self.readings, self.ply, self.paused) = (readings, ply, ply > 0);
        let banked = self.banked(self.mover());
        if let Some(left) = left.filter(|&left| left < banked) {
            self.used = banked - left + self.control[self.mover()].delay();
        }
        self
    }

    pub(crate) fn control(&self) -> TimeControl {
        self.control
    }

    pub(crate) fn reading(&self, ply: usize) -> Option<Duration> {
        self.readings.get(ply).copied().flatten()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn left(&self, colour: Color, now: Instant) -> Duration {
        if colour != self.mover() {
            return self.banked(colour);
        }
        let charged = self.used_by(now).saturating_sub(self.control[colour].delay());
        self.banked(colour).saturating_sub(charged)
    }

    pub(crate) fn flag_has_fallen(&self, now: Instant) -> bool {
        self.is_running() && self.left(self.mover(), now).is_zero()
    }

    /// Ends the mover's turn and starts the opponent's.
    pub(crate) fn press(&mut self, now: Instant) {
        let mover = self.mover();
        let reading = self.left(mover, now).saturating_add(self.control[mover].increment());
        if self.readings.len() <= self.ply {
            self.readings.resize(self.ply + 1, None);
        }
        self.readings[self.ply] = Some(reading);
        self.go_to(self.ply + 1, now);
    }

    /// Sets both times to what they were as the turn after `ply` moves began.
    pub(crate) fn go_to(&mut self, ply: usize, now: Instant) {
        (self.ply, self.used) = (ply, Duration::ZERO);
        self.running_since = (ply > 0 && !self.paused).then_some(now);
    }

    /// Stops the clock because the game is over.
    pub(crate) fn stop(&mut self, now: Instant) {
        (self.used, self.running_since, self.paused) = (self.used_by(now), None, false);
    }

    pub(crate) fn pause(&mut self, now: Instant) {
        self.stop(now);
        self.paused = true;
    }

    pub(crate) fn resume(&mut self, now: Instant) {
        self.stop(now);
        self.running_since = (self.ply > 0).then_some(now);
    }

    fn mover(&self) -> Color {
        self.first_mover ^ (self.ply % 2 == 1)
    }

    fn used_by(&self, now: Instant) -> Duration {
        self.used + self.running_since.map_or(Duration::ZERO, |since| now - since)
    }

    /// A player's time as this turn began.
    fn banked(&self, colour: Color) -> Duration {
        let own_moves = (usize::from(colour != self.first_mover)..self.ply).step_by(2);
        own_moves.rev().find_map(|ply| self.reading(ply)).unwrap_or(self.control[colour].base)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    /// A one-minute clock on which White has just made the first move, and the time of that move.
    fn started(bonus: Bonus) -> (Clock, Instant) {
        let control = ByColor::new_with(|_| Allowance { base: seconds(60), bonus });
        let (mut clock, now) = (Clock::new(control, Color::White), Instant::now());
        assert!(!clock.flag_has_fallen(now + seconds(1000)), "it waits for the first move");
        clock.press(now);
        (clock, now)
    }

    #[test]
    fn an_increment_is_added_after_each_move() {
        let (mut clock, start) = started(Bonus::Increment(seconds(3)));
        clock.press(start + seconds(10));
        assert_eq!(clock.left(Color::Black, start + seconds(15)), seconds(53));
        assert_eq!(clock.left(Color::White, start + seconds(15)), seconds(58));
    }

    #[test]
    fn a_delay_passes_first_and_is_not_saved_up() {
        let (mut clock, start) = started(Bonus::Delay(seconds(5)));
        assert_eq!(clock.left(Color::Black, start + seconds(4)), seconds(60));
        assert_eq!(clock.left(Color::Black, start + seconds(7)), seconds(58));
        clock.press(start + seconds(1));
        assert_eq!(clock.left(Color::Black, start + seconds(9)), seconds(60));
    }

    #[test]
    fn a_pause_costs_nothing_and_gives_no_second_delay() {
        let (mut clock, start) = started(Bonus::Delay(seconds(5)));
        clock.pause(start + seconds(4));
        assert!(!clock.flag_has_fallen(start + seconds(500)));
        clock.resume(start + seconds(500));
        assert_eq!(clock.left(Color::Black, start + seconds(503)), seconds(58));
    }

    #[test]
    fn the_flag_falls_at_zero() {
        let (clock, start) = started(Bonus::Increment(seconds(3)));
        assert!(!clock.flag_has_fallen(start + seconds(59)));
        assert!(clock.flag_has_fallen(start + seconds(60)));
    }

    #[test]
    fn going_back_restores_the_times_as_that_turn_began() {
        let (mut clock, start) = started(Bonus::Increment(seconds(0)));
        clock.press(start + seconds(10));
        clock.press(start + seconds(30));
        let now = start + seconds(35);
        clock.go_to(2, now);
        assert_eq!(clock.left(Color::White, now), seconds(60));
        assert_eq!(clock.left(Color::Black, now), seconds(50));
    }

    #[test]
    fn a_restored_clock_is_paused_and_keeps_the_time_used() {
        let (clock, now) = started(Bonus::Delay(seconds(5)));
        let mut clock = clock.restored(vec![Some(seconds(60))], 1, Some(seconds(42)));
        assert!(clock.is_paused());
        clock.resume(now);
        assert_eq!(clock.left(Color::Black, now + seconds(2)), seconds(40));
    }
}

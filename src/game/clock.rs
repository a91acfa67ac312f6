//! The chess clock: it is given the time, and never reads it.

use std::time::{Duration, Instant};

use shakmaty::{ByColor, Color};

use super::time_control::{Stage, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// For the first move.
    Waiting,
    Running {
        since: Instant,
    },
    /// No move is taken until the players continue.
    Paused,
    /// The game is over or is being looked at. The next move starts the clock again.
    Held,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    control: TimeControl,
    /// The times before the first move. Only a correction makes them differ from the control's.
    pub(crate) opening: ByColor<Duration>,
    /// The times as this turn began.
    banked: ByColor<Duration>,
    mover: Color,
    ply: usize,
    /// The time used on this turn before the clock was last started.
    used: Duration,
    state: State,
}

impl Clock {
    /// A clock that will start once the first move has been played.
    pub(crate) fn new(control: TimeControl, mover: Color) -> Self {
        let opening = ByColor::new_with(|colour| control[colour].base());
        Self {
            control,
            opening,
            banked: opening,
            mover,
            ply: 0,
            used: Duration::ZERO,
            state: State::Waiting,
        }
    }

    pub(crate) fn control(&self) -> &TimeControl {
        &self.control
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.state == State::Paused
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(self.state, State::Running { .. })
    }

    /// The stage in which a player's next move is made.
    pub(crate) fn stage(&self, colour: Color) -> Stage {
        self.control[colour].stage_after(self.moves_made(colour)).0
    }

    /// How many moves a player has to make before more time is added, if any ever is.
    pub(crate) fn moves_to_go(&self, colour: Color) -> Option<usize> {
        self.control[colour].stage_after(self.moves_made(colour)).1
    }

    /// The time that the mover gets when this stage is over, if it ever is.
    pub(crate) fn next_stage_time(&self) -> Option<Duration> {
        let last_of_stage = self.moves_made(self.mover) + self.moves_to_go(self.mover)? - 1;
        Some(self.control[self.mover].next_stage_time(last_of_stage))
    }

    /// What a player's clock shows. With no main time, that is what remains of the delay.
    pub(crate) fn left(&self, colour: Color, now: Instant) -> Duration {
        if !self.has_only_delay(colour) {
            return self.main_time(colour, now);
        }
        let used = if colour == self.mover { self.used_by(now) } else { Duration::ZERO };
        self.stage(colour).delay().saturating_sub(used)
    }

    pub(crate) fn has_only_delay(&self, colour: Color) -> bool {
        self.banked[colour].is_zero()
    }

    fn main_time(&self, colour: Color, now: Instant) -> Duration {
        if colour != self.mover {
            return self.banked[colour];
        }
        let charged = self.used_by(now).saturating_sub(self.stage(colour).delay());
        self.banked[colour].saturating_sub(charged)
    }

    pub(crate) fn flag_has_fallen(&self, now: Instant) -> bool {
        self.is_running() && self.left(self.mover, now).is_zero()
    }

    /// What the mover can spend on this move without getting into trouble.
    pub(crate) fn spare(&self, now: Instant) -> Duration {
        let left = self.left(self.mover, now);
        let stage = self.stage(self.mover);
        (left / 30 + (stage.increment() + stage.delay()) / 2).min(left / 4)
    }

    /// Ends the mover's turn and starts the opponent's. Returns the mover's time.
    pub(super) fn press(&mut self, now: Instant) -> Duration {
        let earned = self.control[self.mover].earned_by_move(self.moves_made(self.mover));
        let reading = self.main_time(self.mover, now).saturating_add(earned);
        self.banked[self.mover] = reading;
        self.state = State::Running { since: now };
        self.begin_turn(self.ply + 1, !self.mover, self.banked, now);
        reading
    }

    /// Goes to the start of the turn after `ply` half-moves, when the times were `banked`.
    pub(super) fn begin_turn(
        &mut self,
        ply: usize,
        mover: Color,
        banked: ByColor<Duration>,
        now: Instant,
    ) {
        self.ply = ply;
        self.mover = mover;
        self.banked = banked;
        self.used = Duration::ZERO;
        if matches!(self.state, State::Waiting | State::Running { .. }) {
            self.state = self.started(now);
        }
    }

    /// Charges the mover with what was spent before the game was saved with `left` on the clock.
    pub(super) fn spend_down_to(&mut self, left: Duration) {
        if left < self.banked[self.mover] {
            self.used = self.banked[self.mover] - left + self.stage(self.mover).delay();
        }
    }

    /// Makes a player's clock show `left`. Returns that player's corrected time at the start of
    /// this turn.
    pub(super) fn correct(&mut self, colour: Color, left: Duration, now: Instant) -> Duration {
        self.banked[colour] = left + (self.banked[colour] - self.main_time(colour, now));
        self.banked[colour]
    }

    pub(crate) fn hold(&mut self, now: Instant) {
        self.stop(State::Held, now);
    }

    pub(crate) fn pause(&mut self, now: Instant) {
        self.stop(State::Paused, now);
    }

    pub(crate) fn resume(&mut self, now: Instant) {
        self.stop(self.started(now), now);
    }

    fn started(&self, now: Instant) -> State {
        if self.ply > 0 { State::Running { since: now } } else { State::Waiting }
    }

    fn stop(&mut self, state: State, now: Instant) {
        self.used = self.used_by(now);
        self.state = state;
    }

    fn moves_made(&self, colour: Color) -> usize {
        (self.ply + usize::from(colour != self.mover)) / 2
    }

    fn used_by(&self, now: Instant) -> Duration {
        match self.state {
            State::Running { since } => self.used + (now - since),
            _ => self.used,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Allowance, Bonus};

    fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    /// A one-minute clock on which White has just made the first move, and the time of that move.
    fn started(bonus: Bonus) -> (Clock, Instant) {
        let control = ByColor::new_with(|_| {
            Allowance::new(vec![Stage { moves: None, time: seconds(60), bonus }])
        });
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
}

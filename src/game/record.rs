//! A game as it is being played: with its clock, its place in a match, and any draw offer.

use std::time::{Duration, Instant, SystemTime};

use shakmaty::{ByColor, Color, Move};

use super::clock::Clock;
use super::editing::Replacement;
use super::game::Game;
use super::node::NodeId;
use super::odds::Odds;
use super::tags;
use super::time_control::TimeControl;
use super::warned::Warned;
use crate::rules::{Outcome, Played};

/// The computer as one of the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Computer {
    pub(crate) colour: Color,
    pub(crate) level: u8,
}

impl Computer {
    pub(crate) const TOP_LEVEL: u8 = 8;
    pub(crate) const DEFAULT_LEVEL: u8 = 3;
    /// As it stands in files.
    pub(crate) const NAME: &str = "Computer";
}

/// A game's place in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// The same for all games of a match, and for no others.
    pub(crate) match_id: u64,
    pub(crate) number: u32,
    /// The colour that the first game's White has in this one. Names may change, and this cannot.
    pub(crate) opener: Color,
}

#[derive(Clone, Debug)]
pub(crate) struct Record {
    game: Game,
    clock: Option<Clock>,
    pub(crate) begun: SystemTime,
    pub(crate) computer: Option<Computer>,
    pub(crate) warned: Warned,
    pub(crate) odds: Option<Odds>,
    pub(crate) round: Option<Round>,
    /// Who has offered a draw.
    pub(crate) offer: Option<Color>,
}

impl Record {
    pub(crate) fn new(game: Game, begun: SystemTime) -> Self {
        Self {
            game,
            clock: None,
            begun,
            computer: None,
            warned: Warned::Nobody,
            odds: None,
            round: None,
            offer: None,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// For tags, notes and variations. Moves go through the record, which keeps the clock in step.
    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    pub(crate) fn into_game(self) -> Game {
        self.game
    }

    pub(crate) fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub(crate) fn clock_mut(&mut self) -> Option<&mut Clock> {
        self.clock.as_mut()
    }

    /// Whether there is a move or a result.
    pub(crate) fn has_begun(&self) -> bool {
        self.game.tree.has_moves() || self.game.outcome().is_some()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.clock().is_some_and(Clock::is_paused)
    }

    /// Sets or removes the clock. No move may be on the board.
    pub(crate) fn set_control(&mut self, control: Option<TimeControl>) {
        self.clock = control.map(|control| Clock::new(control, self.game.start().mover()));
        self.game.tags.remove("TimeControl");
    }

    /// Gives a saved game its clock again, with the mover having `left`. It is paused once started.
    pub(crate) fn restore_clock(&mut self, mut clock: Clock, left: Option<Duration>) {
        // A clock that is not running never looks at the time.
        let now = Instant::now();
        if self.game.ply() > 0 {
            clock.pause(now);
        }
        self.clock = Some(clock);
        self.reset_clock(now);
        if let (Some(clock), Some(left)) = (&mut self.clock, left) {
            clock.spend_down_to(left);
        }
    }

    pub(crate) fn player(&self, colour: Color) -> &str {
        let name = self.game.tags.get(tags::player(colour));
        name.filter(|name| !matches!(*name, "" | "?"))
            .unwrap_or(colour.fold_wb("Player 1", "Player 2"))
    }

    pub(crate) fn is_named(&self, colour: Color) -> bool {
        !matches!(self.player(colour), "Player 1" | "Player 2")
    }

    pub(crate) fn players(&self) -> ByColor<String> {
        ByColor::new_with(|colour| self.player(colour).to_owned())
    }

    pub(crate) fn set_player(&mut self, colour: Color, name: &str) {
        self.game.tags.set(tags::player(colour), name);
    }

    /// Makes a legal move and presses the clock.
    pub(crate) fn play(&mut self, mv: Move, now: Instant) -> Played {
        let played = self.game.push(mv);
        if let Some(clock) = &mut self.clock {
            let node = self.game.cursor().node;
            self.game.tree.notes_mut(node).clock = Some(clock.press(now));
        }
        // An offer outlasts its maker's move, but not the opponent's.
        self.offer = self.offer.filter(|&maker| maker == played.piece.colour);
        self.close_if_over(now);
        played
    }

    /// Ends the game here for a reason that is not on the board.
    pub(crate) fn declare(&mut self, outcome: Outcome, now: Instant) {
        self.game.declare(outcome);
        self.close_if_over(now);
    }

    /// Ends the game if the mover's time has run out.
    pub(crate) fn judge_flag(&mut self, now: Instant) -> Option<Outcome> {
        self.clock.as_ref().filter(|clock| clock.flag_has_fallen(now))?;
        let outcome = self.game.position().on_flag_fall();
        self.declare(outcome, now);
        Some(outcome)
    }

    /// Goes back or forward along the main line, with the clocks as that turn began.
    pub(crate) fn go_to(&mut self, node: NodeId, now: Instant) {
        let lifts_ending = self.game.tree[self.game.cursor().node].declared().is_some();
        self.game.go_to(node);
        if let Some(clock) = self.clock.as_mut().filter(|_| lifts_ending && self.game.ply() > 0) {
            clock.pause(now);
        }
        self.reset_clock(now);
        self.offer = None;
    }

    /// Makes the variation through `node` the main line. Returns the node that has its position.
    pub(crate) fn promote(&mut self, node: NodeId, now: Instant) -> NodeId {
        let promoted = self.game.promote(node);
        self.reset_clock(now);
        self.offer = None;
        promoted
    }

    /// Puts `mv` in place of the main line's half-move `node`.
    pub(crate) fn replace(&mut self, node: NodeId, mv: Move, now: Instant) -> Replacement {
        let replacement = self.game.replace(node, mv);
        self.reset_clock(now);
        self.offer = None;
        replacement
    }

    /// Makes a player's clock show `left`. The correction goes into that player's last reading, so
    /// it lasts as long as that move does.
    pub(crate) fn correct_clock(&mut self, colour: Color, left: Duration, now: Instant) {
        let last_move = self.moves_of(colour).next();
        let Some(clock) = &mut self.clock else { return };
        let banked = clock.correct(colour, left, now);
        match last_move {
            Some(node) => self.game.tree.notes_mut(node).clock = Some(banked),
            None => clock.opening[colour] = banked,
        }
    }

    /// One side's half-moves that are on the board, the latest first.
    fn moves_of(&self, colour: Color) -> impl Iterator<Item = NodeId> {
        let plies = self.game.tree.plies_back(self.game.cursor().node);
        plies.skip(usize::from(colour == self.game.position().mover())).step_by(2)
    }

    /// A player's time after their last move. Moves that were never timed cost nothing.
    fn banked(&self, clock: &Clock, colour: Color) -> Duration {
        let readings = || self.moves_of(colour).map(|node| self.game.tree[node].notes().clock);
        let untimed = readings().take_while(Option::is_none).count();
        let last_reading = readings().nth(untimed).flatten();
        let made = (self.game.ply() + usize::from(colour == self.game.start().mover())) / 2;
        let stages =
            (made - untimed..made).map(|made| clock.control()[colour].next_stage_time(made));
        stages.fold(last_reading.unwrap_or(clock.opening[colour]), Duration::saturating_add)
    }

    fn reset_clock(&mut self, now: Instant) {
        let Some(clock) = self.clock() else { return };
        let banked = ByColor::new_with(|colour| self.banked(clock, colour));
        if let Some(clock) = &mut self.clock {
            clock.begin_turn(self.game.ply(), self.game.position().mover(), banked, now);
        }
        self.close_if_over(now);
    }

    fn close_if_over(&mut self, now: Instant) {
        if self.game.outcome().is_some() {
            self.offer = None;
            if let Some(clock) = &mut self.clock {
                clock.hold(now);
            }
        }
    }
}

//! The commands that change the game in hand.

use shakmaty::{Color, Move};

use super::session::{Attempt, Question};
use super::{Answer, Notice, Problem, Session};
use crate::archive::Change;
use crate::coach::Watcher;
use crate::game::TimeControl;
use crate::notation::{moves, time};
use crate::rules::{Outcome, Refusal, Termination};

impl Session {
    pub(super) fn typed_move(&mut self, text: &str) -> Attempt {
        let problem = match (moves::read(self.position(), text), self.ensure_playable()) {
            (Ok(mv), Ok(())) => return Ok(self.make_move(mv)),
            // It may be a mistyped command, which would work despite an ending or a pause.
            (Err(refusal @ (Refusal::Unreadable | Refusal::UnknownPiece { .. })), playable) => {
                let problem = self.suggest(text, refusal.into());
                return Err(playable
                    .err()
                    .filter(|_| self.suggestions.is_empty())
                    .unwrap_or(problem));
            }
            (_, Err(problem)) => problem,
            (Err(refusal), Ok(())) => refusal.into(),
        };
        Err(self.suggest(text, problem))
    }

    pub(super) fn ensure_playable(&self) -> Result<(), Problem> {
        self.game().ensure_ongoing()?;
        if self.record.is_paused() { Err(Problem::Paused) } else { Ok(()) }
    }

    pub(super) fn make_move(&mut self, mv: Move) -> Answer {
        let played = self.record.play(mv, self.now);
        // An offer outlasts its maker's move, but not the opponent's.
        let ongoing = self.game().outcome().is_none();
        self.offer = self.offer.filter(|&maker| maker == played.piece.colour && ongoing);
        self.cue_computer = true;
        self.changed(Change::Played);
        Answer::Moved(played)
    }

    /// The step that `undo` leads to, which is never the computer's turn.
    pub(super) fn undo_target(&self, count: usize) -> Result<usize, Problem> {
        let (step, first) = (self.game().step(), usize::from(self.is_computers_turn(0)));
        let target = step.saturating_sub(count).max(first);
        let lifts_only_ending = target == self.game().ply();
        let target = target - usize::from(self.is_computers_turn(target) && !lifts_only_ending);
        if target < step { Ok(target) } else { Err(Problem::NothingToUndo) }
    }

    pub(super) fn redo_target(&self, count: usize) -> Result<usize, Problem> {
        let (step, last) = (self.game().step(), self.game().last_step());
        let target = step.saturating_add(count).min(last);
        let target = (target + usize::from(self.is_computers_turn(target))).min(last);
        if target > step { Ok(target) } else { Err(Problem::NothingToRedo) }
    }

    pub(super) fn go_to(&mut self, step: usize) -> Answer {
        let from = self.game().step();
        self.record.go_to(self.game().node_at(step), self.now);
        (self.offer, self.cue_computer) = (None, true);
        self.changed(Change::Adjusted);
        Answer::Stepped { from }
    }

    pub(super) fn draw(&mut self, watcher: &dyn Watcher) -> Attempt {
        self.game().ensure_ongoing()?;
        let mover = self.position().mover();
        if let Some(claim) = self.game().claim() {
            return Ok(self.declare(Outcome::draw(claim)));
        }
        if self.offer == Some(!mover) {
            return self.answer_offer(true);
        }
        if self.record.computer.is_some_and(|computer| computer.colour != mover) {
            let welcome = self.coach.welcomes_draw(&self.line(self.game().ply()), watcher)?;
            self.offer = Some(mover);
            return self.answer_offer(welcome);
        }
        self.offer = Some(mover);
        Ok(Answer::DrawOffered(mover))
    }

    pub(super) fn answer_offer(&mut self, accepted: bool) -> Attempt {
        self.offer.take().ok_or(Problem::NoQuestion)?;
        Ok(if accepted {
            self.declare(Outcome::draw(Termination::Agreement))
        } else {
            Answer::DrawDeclined
        })
    }

    pub(super) fn resign(&mut self, colour: Option<Color>) -> Attempt {
        self.game().ensure_ongoing()?;
        if colour.is_none() && self.interactive {
            self.question = Some(Question::WhoResigns);
            return Ok(Answer::WhoResigns);
        }
        let loser = colour.unwrap_or(self.position().mover());
        Ok(self.declare(Outcome::win(!loser, Termination::Resignation)))
    }

    fn declare(&mut self, outcome: Outcome) -> Answer {
        self.record.declare(outcome, self.now);
        self.offer = None;
        self.changed(Change::Played);
        Answer::Ended
    }

    pub(super) fn name(&mut self, colour: Color, name: String) -> Answer {
        self.record.set_player(colour, &name);
        self.options.players[colour] = Some(name);
        self.changed(Change::Adjusted);
        let finished = self.game().outcome().is_some() && self.store.has_closed_file();
        self.notices.extend(finished.then_some(Notice::NameNotSaved));
        Answer::Named(colour)
    }

    /// The control that `clock TEXT` would set.
    pub(super) fn wanted_control(&self, text: &str) -> Result<Option<TimeControl>, Problem> {
        let control =
            (!text.eq_ignore_ascii_case("off")).then(|| time::read_control(text)).transpose()?;
        if self.game().step() == 0 { Ok(control) } else { Err(Problem::ClockTooLate) }
    }

    pub(super) fn set_clock(&mut self, text: &str) -> Attempt {
        self.options.control = self.wanted_control(text)?;
        self.record.set_control(self.options.control.clone());
        self.now = std::time::Instant::now();
        self.changed(Change::Adjusted);
        Ok(Answer::Clock)
    }

    pub(super) fn pause(&mut self, paused: bool) -> Attempt {
        self.game().ensure_ongoing()?;
        self.cue_computer = !paused;
        let awaited = self.computer_to_move().is_some();
        match self.record.clock_mut() {
            Some(clock) if paused => clock.pause(self.now),
            Some(clock) => clock.resume(self.now),
            None if awaited => return Ok(Answer::Nothing),
            None => return Err(Problem::NoClock),
        }
        self.changed(Change::Adjusted);
        Ok(Answer::Clock)
    }
}

//! The commands that ask the coach, and the computer's moves.

use super::session::{Attempt, Question};
use super::{Answer, Problem, Session};
use crate::coach::{self, Watcher};
use crate::pgn::Computer;

impl Session {
    pub(super) fn hint(&mut self, watcher: &dyn Watcher) -> Attempt {
        self.ensure_playable()?;
        let hint = self.coach.hint(self.record.game(), watcher)?;
        self.suggestions.push(hint.order.to_string());
        if matches!(self.question, None | Some(Question::Suggestion(_))) {
            self.question = Some(Question::Suggestion(hint.order.to_string()));
        }
        Ok(Answer::Hint(hint))
    }

    pub(super) fn threats(&self) -> Attempt {
        self.game().ensure_ongoing()?;
        Ok(Answer::Threats(coach::threats(self.position())?))
    }

    pub(super) fn review(&mut self, watcher: &dyn Watcher) -> Attempt {
        let review = self.coach.review(self.record.game(), watcher)?;
        review.annotate(&mut self.record);
        Ok(Answer::Review(Box::new(review)))
    }

    pub(super) fn is_computers_turn(&self, ply: usize) -> bool {
        let mover = self.game().start().mover() ^ (ply % 2 == 1);
        self.record.computer.is_some_and(|computer| computer.colour == mover)
    }

    pub(super) fn computer_to_move(&self) -> Option<Computer> {
        self.record.computer.filter(|_| {
            self.cue_computer
                && self.is_computers_turn(self.game().ply())
                && self.ensure_playable().is_ok()
        })
    }

    pub(super) fn move_computer(&mut self, computer: Computer, watcher: &dyn Watcher) -> Attempt {
        self.cue_computer = false;
        let (game, clock) = (self.record.game(), self.record.clock());
        let mv =
            self.coach.choose(game, computer.level, clock, watcher).map_err(Problem::Computer)?;
        self.catch_up();
        Ok(if self.game().outcome().is_some() { Answer::Nothing } else { self.make_move(mv) })
    }
}

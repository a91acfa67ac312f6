//! The commands that ask the coach, and the computer's moves.

use super::session::{Attempt, Question};
use super::{Answer, Problem, Session};
use crate::coach::{Line, Ply, Watcher};
use crate::game::Computer;
use crate::game::Criticism;

impl Session {
    pub(super) fn line(&self, count: usize) -> Line {
        let plies = self.game().line()[..count].iter().map(|played| Ply::Move(played.mv)).collect();
        Line { start: self.game().start().clone(), plies }
    }

    pub(super) fn hint(&mut self, watcher: &dyn Watcher) -> Attempt {
        self.ensure_playable()?;
        let hint = self.coach.hint(&self.line(self.game().ply()), watcher)?;
        self.suggestions.push(hint.named().to_string());
        if matches!(self.question, None | Some(Question::Suggestion(_))) {
            self.question = Some(Question::Suggestion(hint.named().to_string()));
        }
        Ok(Answer::Hint(hint))
    }

    pub(super) fn threats(&mut self, watcher: &dyn Watcher) -> Attempt {
        self.game().ensure_ongoing()?;
        Ok(Answer::Threats(self.coach.threats(&self.line(self.game().ply()), watcher)?))
    }

    pub(super) fn review(&mut self, watcher: &dyn Watcher) -> Attempt {
        let review = self.coach.review(&self.line(self.game().line().len()), watcher)?;
        for (ply, score) in review.scores[1..].iter().enumerate() {
            let criticism =
                review.findings.iter().find(|finding| finding.ply == ply).map(|finding| {
                    Criticism {
                        mark: finding.grade.glyph(),
                        comment: crate::view::annotation(finding),
                        better: finding.better_move(),
                    }
                });
            let node = self.game().node_at(ply + 1);
            self.record.game_mut().tree.annotate(
                node,
                score.map(|score| score.to_eval()),
                criticism,
            );
        }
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
        let spare =
            self.record.clock().map_or(std::time::Duration::MAX, |clock| clock.spare(self.now));
        let line = self.line(self.game().ply());
        let mv =
            self.coach.choose(&line, computer.level, spare, watcher).map_err(Problem::Computer)?;
        self.catch_up();
        Ok(if self.game().outcome().is_some() { Answer::Nothing } else { self.make_move(mv) })
    }
}

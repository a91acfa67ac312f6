//! Decides what a line is, and hands it to the code that carries it out.

use super::command::Command;
use super::session::{Attempt, Question};
use super::{Answer, Facing, Look, Notice, Problem, Session, Style, commands, help};
use crate::coach::Watcher;
use crate::notation::moves;
use crate::pgn::{self, ScoreSheet};
use crate::rules::Refusal;

impl Session {
    /// A line is the first of these that fits: an answer, a command, a piece's name, a move.
    pub(super) fn run(&mut self, line: &str, watcher: &dyn Watcher) -> Attempt {
        if let Some(attempt) = self.answer_question(line, watcher) {
            return attempt;
        }
        let entry = commands::look_up(line);
        if let Some(command) = entry.and_then(|(entry, rest)| (entry.read)(rest)) {
            if !command.is_query() {
                self.question = None;
            }
            if self.interactive && command.leaves_game() && self.store.has_unsaved_moves() {
                self.question = Some(Question::Discard(command));
                return Ok(Answer::ConfirmDiscard);
            }
            return self.execute(command, watcher).map_err(|problem| self.suggest(line, problem));
        }
        let could_be_name = !line.bytes().any(|byte| byte.is_ascii_digit());
        if could_be_name && moves::named_piece(self.position(), line).is_some() {
            self.notices.extend((line == "q").then_some(Notice::HowToQuit));
            return self.list_moves(Some(line));
        }
        self.question = None;
        if let Some((entry, _)) = entry {
            return Err(self.suggest(line, Problem::Usage(entry)));
        }
        if line.starts_with('[') && pgn::starts_with_tag(line) {
            return Err(Problem::PgnTag);
        }
        self.sheet = ScoreSheet::open(line);
        if self.sheet.is_some() { self.next_of_sheet() } else { self.typed_move(line) }
    }

    pub(super) fn next_of_sheet(&mut self) -> Attempt {
        let Some(sheet) = &mut self.sheet else { return Ok(Answer::Nothing) };
        let words =
            sheet.take_move(self.record.game().position(), crate::notation::letters::ENGLISH);
        self.typed_move(&words)
    }

    /// `None` if no question is open, or the line does not answer it.
    fn answer_question(&mut self, line: &str, watcher: &dyn Watcher) -> Option<Attempt> {
        let question = self.question.take()?;
        // These are the words that the offer asked for, whatever has been asked since.
        let for_the_offer =
            ["accept", "decline"].iter().any(|word| word.eq_ignore_ascii_case(line));
        if self.offer.is_some() && for_the_offer {
            return None;
        }
        Some(match (question, commands::parse(line)) {
            // Yes names no piece and no side, so it has these two questions asked again.
            (Question::Promotion(choices), reply)
                if moves::promotion(line).is_some() || reply == Some(Command::Yes) =>
            {
                match choices.iter().find(|order| order.mv.promotion() == moves::promotion(line)) {
                    Some(order) => self.typed_move(&order.to_string()),
                    None => Err(self.suggest(line, Refusal::PromotionNeeded(choices).into())),
                }
            }
            (Question::WhoResigns, reply)
                if moves::colour(line).is_some() || reply == Some(Command::Yes) =>
            {
                self.resign(moves::colour(line))
            }
            (Question::Suggestion(offered), reply)
                if reply == Some(Command::Yes) || offered.eq_ignore_ascii_case(line) =>
            {
                self.run(&offered, watcher)
            }
            (Question::Discard(asked), Some(reply))
                if reply == Command::Yes || (asked == Command::Quit && reply == asked) =>
            {
                self.execute(asked, watcher)
            }
            (_, Some(Command::No)) => Ok(Answer::Withdrawn),
            (question, _) => {
                self.question = Some(question);
                return None;
            }
        })
    }

    fn execute(&mut self, command: Command, watcher: &dyn Watcher) -> Attempt {
        match command {
            Command::Board => Ok(Answer::Board),
            Command::EarlierBoard(turn) => self.earlier_board(turn),
            Command::Style(style) => Ok(self.restyle(style, self.look.facing)),
            Command::Flip { auto } => {
                let turned = Facing::Side(!self.look.facing.viewer(self.position()));
                Ok(self.restyle(self.look.style, if auto { Facing::Mover } else { turned }))
            }
            Command::Moves(piece) => self.list_moves(piece.as_deref()),
            Command::Where(what) => self.select(&what).map(Answer::Located),
            Command::Last => Ok(Answer::Last),
            Command::History => Ok(Answer::History),
            Command::Captured => Ok(Answer::Captured),
            Command::Fen => Ok(Answer::Fen),
            Command::Pgn => Ok(Answer::Pgn),
            Command::Undo(count) => self.undo_target(count).map(|step| self.go_to(step)),
            Command::Redo(count) => self.redo_target(count).map(|step| self.go_to(step)),
            Command::Draw => self.draw(watcher),
            Command::Yes => self.answer_offer(true),
            Command::No => self.answer_offer(false),
            Command::Resign(colour) => self.resign(colour),
            Command::Name(colour, name) => Ok(self.name(colour, name)),
            Command::New => Ok(self.new_game()),
            Command::Rematch => Ok(self.rematch()),
            Command::Setup(fen) => self.set_up(&fen),
            Command::Save { path, force } => self.save(&path, force),
            Command::Load(text) => self.load_typed(&text),
            Command::Games => super::list_games().map_err(Problem::from),
            Command::Resume(number) => self.resume(number),
            Command::Clock(None) => {
                self.record.clock().map(|_| Answer::Clock).ok_or(Problem::NoClock)
            }
            Command::Clock(Some(control)) => self.set_clock(&control),
            Command::Pause => self.pause(true),
            Command::Continue => self.pause(false),
            Command::Hint => self.hint(watcher),
            Command::Threats => self.threats(watcher),
            Command::Review => self.review(watcher),
            Command::Help(topic) => {
                help::page(&topic).map(Answer::Help).ok_or(Problem::UnknownTopic)
            }
            Command::Quit => {
                self.put_away();
                Ok(Answer::Quit)
            }
        }
    }

    fn restyle(&mut self, style: Style, facing: Facing) -> Answer {
        self.look = Look { style, facing };
        Answer::Board
    }
}

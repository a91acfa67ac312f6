//! One sitting at the board: the way from a line to its replies.

use std::sync::Arc;

use super::action::{Action, Attempt, Question, Suggestion};
use super::commands::command::{Command, Follows};
use super::commands::games::{self, Startup};
use super::commands::{coaching, exercises, play, registry};
use super::input::arguments::without_comment;
use super::input::complete::Vocabulary;
use super::input::line::{self, ReadLine};
use super::input::questions::{self, Response};
use super::input::refusing::{Refused, refuse};
use super::input::typed_move;
use super::perform::perform;
use super::problem::{Problem, WrongAnswer};
use super::reply::{Answer, Flag, Notice, Reply};
use super::state::settings::Settings;
use super::state::{Activity, LastSaid, Scene, State};
use crate::archive::Change;
use crate::coach::{Coach, Watcher};
use crate::pgn::ScoreSheet;
use crate::text::lines::LONGEST_LINE;
use crate::text::typography::{excerpt, printable};
use crate::training::Lesson;

pub(crate) struct Session {
    state: State,
    question: Option<Question>,
    /// The rest of a score-sheet line.
    sheet: Option<Sheet>,
    /// These two are gathered for the next reply.
    flag: Option<Box<Flag>>,
    suggestions: Vec<String>,
}

struct Sheet {
    moves: ScoreSheet,
    /// One wrong number makes all later ones wrong, so only the first is pointed out.
    is_misnumbered: bool,
}

impl Session {
    pub(crate) fn new(settings: Settings) -> Self {
        Self {
            state: State::new(settings),
            question: None,
            sheet: None,
            flag: None,
            suggestions: Vec::new(),
        }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        self.state.scene()
    }

    pub(crate) fn vocabulary(&self) -> Vocabulary {
        Vocabulary::new(&self.state, self.question.as_ref())
    }

    /// Lists of games are to show no more than this at once.
    pub(crate) fn set_page_length(&mut self, games: usize) {
        self.state.environment.page_length = games.max(1);
    }

    /// Whether the answer to a line may be long in coming.
    pub(crate) fn takes_time(line: &str) -> bool {
        registry::look_up(line.trim_ascii_start()).is_some_and(|(command, _)| command.is_slow)
    }

    /// The line that Enter alone stands for at a terminal.
    pub(crate) fn default_line(&self) -> Option<&'static str> {
        (self.state.activity() == Activity::Studying || self.state.is_solved()).then_some("next")
    }

    /// The reply that comes before any line.
    pub(crate) fn open(&mut self, opening: Startup, watcher: &dyn Watcher) -> Reply {
        let attempt = games::open_first(&mut self.state, opening, watcher);
        self.state.cue_computer &= attempt.is_ok();
        self.reply(attempt)
    }

    /// The first answer to a line, or `None` if it is blank or a comment.
    pub(crate) fn answer(&mut self, typed: &str, watcher: &dyn Watcher) -> Option<Reply> {
        if typed.len() > LONGEST_LINE {
            return Some(self.turn_away(Problem::TooLong));
        }
        let line = printable(typed);
        // Someone who types a comment or a tag does not expect a # in it to be a script's.
        let takes_text = |(command, _): (&Command, &str)| matches!(command.follows, Follows::Text);
        let is_all_text = self.state.environment.interactive
            && registry::look_up(line.trim()).is_some_and(takes_text);
        let line = if is_all_text { line.trim() } else { without_comment(&line).trim() };
        if line.is_empty() {
            return None;
        }
        self.catch_up();
        let mut attempt = self.run(line, watcher);
        if attempt
            .as_ref()
            .is_err_and(|problem| matches!(problem.code(), "invalid-command" | "unknown-piece"))
            && typed.contains("\x1b[")
        {
            self.suggestions.clear();
            self.question = None;
            attempt = Err(Problem::ColourCodes);
        }
        Some(self.reply(attempt))
    }

    fn turn_away(&mut self, problem: Problem) -> Reply {
        self.catch_up();
        self.question = None;
        self.reply(Err(problem))
    }

    /// The further answer that a reply's `more` promised.
    pub(crate) fn follow_up(&mut self, watcher: &dyn Watcher) -> Reply {
        self.catch_up();
        // A score sheet holds both sides' moves, so the computer waits for its end.
        let attempt = if exercises::goes_on(&self.state) {
            let answer = exercises::follow_up(&mut self.state);
            Ok(self.invite(answer))
        } else if self.sheet.is_some() {
            self.next_of_sheet(watcher)
        } else {
            self.move_computer(watcher)
        };
        self.reply(attempt)
    }

    /// Saves the game as it stands when the input has ended.
    pub(crate) fn leave(&mut self) -> Reply {
        self.catch_up();
        self.state.put_away();
        self.state.cue_computer = false;
        self.state.adviser.coach = Coach::default();
        self.sheet = None;
        self.reply(Ok(Answer::Quit))
    }

    /// Reads the time, and ends the game if a flag has fallen meanwhile.
    pub(crate) fn catch_up(&mut self) {
        let state = &mut self.state;
        if state.record.clock().is_none() {
            return;
        }
        state.environment.read_time();
        if let Some(outcome) = state.record.judge_flag(state.environment.now) {
            self.flag = Some(Box::new(Flag {
                outcome,
                mover: state.position().mover(),
                players: state.record.players(),
            }));
            self.question = None;
            state.changed(Change::Played);
            state.autosave();
        }
    }

    fn run(&mut self, line: &str, watcher: &dyn Watcher) -> Attempt {
        if let Some(question) = self.question.take() {
            match questions::respond(&self.state, question, line) {
                Response::Act(action) => return self.carry_out(action, watcher),
                Response::Insist(action) => return perform(&mut self.state, action, watcher),
                Response::Refuse(problem) => {
                    return Err(self.refuse(refuse(&self.state, line, problem)));
                }
                Response::Withdraw => return Ok(Answer::Withdrawn),
                Response::Pass(question) => self.question = question,
            }
        }
        if let Some(moves) = ScoreSheet::open(line) {
            self.question = None;
            self.sheet = Some(Sheet { moves, is_misnumbered: false });
            return self.next_of_sheet(watcher);
        }
        let ReadLine { outcome, only_looks, command } = line::read(&self.state, line);
        self.question.take_if(|_| !only_looks);
        self.state.notices.extend((line == "q").then_some(Notice::HowToQuit));
        match outcome {
            Ok(action) => self.carry_out(action, watcher),
            Err(refused) => {
                if let Some(about) = command {
                    self.state.adviser.last_said = LastSaid::Command(about);
                }
                Err(self.refuse(*refused))
            }
        }
    }

    /// Asks first if that would drop something unsaved.
    fn carry_out(&mut self, action: Action, watcher: &dyn Watcher) -> Attempt {
        if self.state.environment.interactive && action.leaves_game() {
            self.state.put_away();
            if self.state.store.unsaved {
                self.question = Some(Question::Discard(action));
                return Ok(Answer::ConfirmDiscard);
            }
        }
        let answer = perform(&mut self.state, action, watcher)?;
        Ok(self.invite(answer))
    }

    /// Opens the question that an answer asks, or that `yes` would answer after it.
    fn invite(&mut self, answer: Answer) -> Answer {
        match &answer {
            Answer::Who(declaration) => self.question = Some(Question::Who(*declaration)),
            Answer::Hint(hint) => {
                self.state.adviser.last_said = LastSaid::Hint(Arc::clone(hint));
                self.advise(hint.named().into());
            }
            Answer::Allowed(verdict) => {
                if let Ok(mv) = verdict.as_ref() {
                    self.advise(mv.played.named().into());
                }
            }
            Answer::Solution(mv) => self.advise(mv.played.named().into()),
            Answer::Right(..) if self.state.is_solved() && self.state.environment.interactive => {
                self.question = Some(Question::Suggestion(Suggestion {
                    line: "skip".to_owned(),
                    action: Action::Skip,
                }));
            }
            Answer::Finished(lesson) => {
                if let Some(next) = lesson.and_then(Lesson::next) {
                    self.advise(Suggestion {
                        line: format!("learn {}", next.name),
                        action: Action::Learn(next),
                    });
                }
            }
            _ => {}
        }
        answer
    }

    fn advise(&mut self, suggestion: Suggestion) {
        self.suggestions = vec![suggestion.line.clone()];
        if matches!(self.question, None | Some(Question::Suggestion(_))) {
            self.question = Some(Question::Suggestion(suggestion));
        }
    }

    fn refuse(&mut self, refused: Refused) -> Problem {
        if let Problem::Move(refusal) = &refused.problem {
            self.state.adviser.last_said = LastSaid::Refusal(refusal.clone());
        }
        self.suggestions = refused.suggestions;
        self.state.notices.extend(refused.notice);
        self.question = refused.question.or(self.question.take());
        refused.problem
    }

    fn next_of_sheet(&mut self, watcher: &dyn Watcher) -> Attempt {
        let Some(sheet) = &mut self.sheet else { return Ok(Answer::Nothing) };
        let actual = self.state.position().move_number();
        if let Some(written) =
            sheet.moves.number().filter(|&written| written != actual && !sheet.is_misnumbered)
        {
            sheet.is_misnumbered = true;
            self.state.notices.push(Notice::Misnumbered { written, actual });
        }
        let typed = sheet.moves.take_move(self.state.position(), self.state.display.letters);
        let offers_draw = sheet.moves.offers_draw();
        let has_rest = sheet.moves.has_move();
        self.sheet.take_if(|_| !has_rest);
        match typed_move::read(&self.state, &typed) {
            Ok(Action::Move { mv, .. }) => {
                self.carry_out(Action::Move { mv, offers_draw }, watcher)
            }
            Ok(action) => self.carry_out(action, watcher),
            Err(problem) => {
                self.state.notices.push(Notice::SheetStopped { typed: excerpt(&typed), has_rest });
                Err(self.refuse(refuse(&self.state, &typed, problem)))
            }
        }
    }

    fn move_computer(&mut self, watcher: &dyn Watcher) -> Attempt {
        let is_due =
            std::mem::take(&mut self.state.cue_computer) && play::computer_can_move(&self.state);
        let Some(computer) = self.state.record.computer.filter(|_| is_due) else {
            return Ok(Answer::Nothing);
        };
        self.question = None;
        let mv = coaching::computers_move(&mut self.state, computer.level, watcher)?;
        self.catch_up();
        Ok(if self.state.cursor().outcome.is_some() {
            Answer::Nothing
        } else {
            play::make_move(&mut self.state, mv)
        })
    }

    fn reply(&mut self, body: Attempt) -> Reply {
        self.state.autosave();
        // An exercise plays the other side's moves itself.
        self.sheet.take_if(|_| body.is_err() || self.state.exercise().is_some());
        self.state.cue_computer &= play::computer_can_move(&self.state);
        let mut notices = std::mem::take(&mut self.state.notices);
        notices.extend(self.state.adviser.coach.take_warnings().into_iter().map(Notice::Coach));
        let reply = Reply {
            flag: self.flag.take(),
            more: self.state.cue_computer
                || self.sheet.is_some()
                || exercises::goes_on(&self.state),
            notices: notices.into(),
            suggestions: std::mem::take(&mut self.suggestions).into(),
            body,
        };
        if let Err(Problem::TryAgain(WrongAnswer::Judged(judgement))) = &reply.body {
            self.state.adviser.last_said = LastSaid::Try(judgement.clone());
        } else if reply.changes_position() || matches!(reply.body, Err(Problem::TryAgain(_))) {
            self.state.adviser.last_said = LastSaid::Move;
        }
        reply
    }
}

//! Takes a request, and returns its replies.

use shakmaty::{Bitboard, Square};

use super::action::{Action, Attempt, Next, Performed, Question, Reading, Suggestion};
use super::commands::exercises::WrongAnswer;
use super::commands::games::{self, Startup};
use super::commands::paste::{self, Gathered, Unfinished};
use super::commands::{coaching, play};
use super::input::complete::Vocabulary;
use super::input::line::{self, ReadLine};
use super::input::mentioned::Mentioned;
use super::input::questions::{self, Response};
use super::input::refusing::refuse;
use super::input::{pointing, typed_move};
use super::perform::perform;
use super::problem::Problem;
use super::refused::Refused;
use super::reply::{Answer, Flag, Notice, Reply};
use super::request::{Call, Request, call};
use super::state::config::Config;
use super::state::{Activity, LastSaid, Scene, State};
use crate::archive::Change;
use crate::coach::{Background, Coach, Watcher};
use crate::rules::Refusal;
use crate::text::lines::LONGEST_LINE;
use crate::text::typography::printable;

/// What a page of games needs besides the games: its heading, its last line, and two prompts.
const LINES_ROUND_A_LIST: usize = 5;

pub(crate) struct Session {
    state: State,
    question: Option<Question>,
    mentioned: Mentioned,
    /// Whether the request in hand is a person's. A script's next line is no answer to a list.
    is_talking: bool,
    next: Next,
    /// These two are gathered for the next reply.
    flag: Option<Box<Flag>>,
    suggestions: Vec<String>,
}

impl Session {
    pub(crate) fn new(config: Config) -> Self {
        Self {
            state: State::new(config),
            question: None,
            mentioned: Mentioned::default(),
            is_talking: false,
            next: Next::Input,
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

    /// Makes a page of a list of games fit so many rows.
    pub(crate) fn fit_lists_to(&mut self, rows: usize) {
        self.state.environment.page_length = rows.saturating_sub(LINES_ROUND_A_LIST).max(1);
    }

    /// What the next request may be the answer to.
    pub(crate) fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Where the piece on `from` can be put, or `None` if it cannot be picked up.
    pub(crate) fn destinations(&self, from: Square) -> Option<Bitboard> {
        pointing::destinations(&self.state, from)
    }

    /// The line that would make the same request, if there is one.
    pub(crate) fn as_typed(&self, request: Request<'_>) -> Option<String> {
        line::as_typed(&self.state, request)
    }

    /// An analysis that runs beside the session, with its engine.
    pub(crate) fn background(&self) -> Background {
        self.state.adviser.coach.background()
    }

    /// The lines of what was entered at a terminal, which may have been pasted. A game that starts
    /// with tags stays in one piece, which [`answer`](Self::answer) opens as a file.
    pub(crate) fn lines_of(text: &str) -> Vec<String> {
        if paste::is_game(text) {
            return vec![text.to_owned()];
        }
        text.split(['\n', '\r']).map(str::to_owned).collect()
    }

    /// Whether the answer to a line may be long in coming.
    pub(crate) fn takes_time(line: &str) -> bool {
        Call::of_line(line.trim_ascii_start()).is_some_and(|call| call.command.is_slow)
    }

    /// What Enter alone stands for at a terminal.
    pub(crate) fn default_call(&self) -> Option<Call<'static>> {
        let steps = self.state.activity() == Activity::Studying || self.state.is_solved();
        let is_pasting = matches!(self.state.store.unfinished, Some(Unfinished::Game(_)));
        (steps && !is_pasting).then_some(call!("next"))
    }

    /// The reply that comes before any request.
    pub(crate) fn open(&mut self, startup: Startup, watcher: &dyn Watcher) -> Reply {
        let opened = games::open_first(&mut self.state, startup, watcher);
        self.conclude(opened.map(Performed::resuming_play).map_err(Into::into))
    }

    /// The first reply to a line, or `None` if it is blank or a comment.
    pub(crate) fn answer(&mut self, typed: &str, watcher: &dyn Watcher) -> Option<Reply> {
        // Nearly every line of a script is such a move, which can skip the other readers.
        if self.is_awaiting_move()
            && let Some(mv) = typed_move::exact(&self.state, typed)
        {
            self.next = Next::Input;
            let played = perform(&mut self.state, Action::play(mv), watcher);
            return Some(self.conclude(played));
        }
        if paste::is_game(typed) && typed.trim().contains(['\n', '\r']) {
            return Some(self.take_pasted(paste::read(typed), watcher));
        }
        if typed.len() > LONGEST_LINE {
            self.catch_up();
            self.question = None;
            return Some(self.conclude(Err(Problem::TooLong.into())));
        }
        let line = printable(typed);
        match paste::gather(&mut self.state, &line) {
            Gathered::Unrelated => {}
            Gathered::Waiting => return None,
            Gathered::Read(reading) => return Some(self.take_pasted(reading, watcher)),
        }
        let request = Request::of_line(&line, self.state.environment.interactive)?;
        self.catch_up();
        let mut result = self.run(request, watcher);
        if result.as_ref().is_err_and(|refused| is_garbled(&refused.problem))
            && typed.contains("\x1b[")
        {
            self.question = None;
            result = Err(Problem::ColourCodes.into());
        }
        Some(self.conclude(result))
    }

    /// Whether no question or list is open, no paste is unfinished, and no flag can have fallen.
    fn is_awaiting_move(&self) -> bool {
        self.question.is_none()
            && self.mentioned.is_empty()
            && self.state.store.unfinished.is_none()
            && self.state.record.clock().is_none()
    }

    fn take_pasted(&mut self, reading: Reading, watcher: &dyn Watcher) -> Reply {
        self.catch_up();
        (self.question, self.next) = (None, Next::Input);
        let result = reading.map_err(Into::into).and_then(|action| self.carry_out(action, watcher));
        self.conclude(result)
    }

    /// The first reply to a key or a click.
    pub(crate) fn request(&mut self, request: Request<'_>, watcher: &dyn Watcher) -> Reply {
        self.state.store.unfinished = None;
        self.catch_up();
        let result = self.run(request, watcher);
        self.conclude(result)
    }

    /// The first reply to a button. It asks before the command ends the game or leaves it.
    pub(crate) fn press(&mut self, call: Call<'static>, watcher: &dyn Watcher) -> Reply {
        self.catch_up();
        match call.command.read(&self.state, call.argument) {
            Ok(action) if action.leaves_game() || action.may_end_game() => {
                self.question = None;
                let question = Question::Advice(Suggestion { line: call.line.to_owned(), action });
                self.conclude(Ok(Performed::asking(Answer::Confirm(call.line), question)))
            }
            _ => self.request(call.into(), watcher),
        }
    }

    /// The further reply that a reply's `more` promised.
    pub(crate) fn follow_up(&mut self, watcher: &dyn Watcher) -> Reply {
        self.catch_up();
        let result = match std::mem::take(&mut self.next) {
            // A score sheet that stops at a fault may leave the computer to move.
            Next::Perform(action) => perform(&mut self.state, *action, watcher)
                .inspect_err(|_| self.next = Next::Computer),
            Next::Computer | Next::Input => {
                let moved = self.move_computer(watcher);
                let reply = self.conclude(moved.map(Performed::from).map_err(Into::into));
                return Reply { is_computers_move: reply.played().is_some(), ..reply };
            }
        };
        self.conclude(result)
    }

    /// Saves the game as it stands when the input has ended.
    pub(crate) fn leave(&mut self) -> Reply {
        self.catch_up();
        self.state.put_away();
        self.state.adviser.coach = Coach::default();
        self.conclude(Ok(Answer::Quit.into()))
    }

    /// Records a flag that has fallen, for a front end that announces it before the next reply.
    /// Returns `false` if a reply has told of it already.
    pub(crate) fn take_fallen_flag(&mut self) -> bool {
        self.catch_up();
        self.flag.take().is_some()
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

    fn run(
        &mut self,
        request: Request<'_>,
        watcher: &dyn Watcher,
    ) -> Result<Performed, Box<Refused>> {
        self.next = Next::Input;
        if let Some(question) = self.question.take() {
            match questions::respond(&self.state, question, request) {
                Response::Act(action) => return self.carry_out(action, watcher),
                Response::Insist(action) => return perform(&mut self.state, action, watcher),
                Response::Refuse(refused) => return Err(refused),
                Response::Withdraw => return Ok(Answer::Withdrawn.into()),
                Response::Pass(question) => self.question = question,
            }
        }
        let ReadLine { outcome, only_looks, is_sentence, command, notice } =
            line::read(&self.state, request);
        self.is_talking = is_sentence || self.state.environment.interactive;
        self.question.take_if(|_| !only_looks);
        self.state.notices.extend(notice);
        if let (Err(_), Some(about)) = (&outcome, command) {
            self.state.adviser.last_said = LastSaid::Command(about);
        }
        let action = outcome?;
        if let Request::Text(line) = request {
            self.mentioned
                .ensure_no_rival(self.state.position(), line, &action)
                .map_err(|refusal| refuse(&self.state, line, refusal.into()))?;
        }
        self.carry_out(action, watcher)
    }

    /// Asks first if the action would drop something unsaved.
    fn carry_out(
        &mut self,
        action: Action,
        watcher: &dyn Watcher,
    ) -> Result<Performed, Box<Refused>> {
        if self.state.environment.interactive && action.leaves_game() {
            self.state.put_away();
            if self.state.store.unsaved {
                return Ok(Performed::asking(Answer::ConfirmDiscard, Question::Discard(action)));
            }
        }
        perform(&mut self.state, action, watcher)
    }

    /// The flag may fall, or the game be left, before the computer has moved.
    fn move_computer(&mut self, watcher: &dyn Watcher) -> Attempt {
        let computer = self.state.record.computer.filter(|_| play::computer_can_move(&self.state));
        let Some(computer) = computer else { return Ok(Answer::Nothing) };
        self.question = None;
        let mv = coaching::computers_move(&mut self.state, computer.level, watcher)?;
        self.catch_up();
        Ok(if self.state.cursor().outcome.is_some() {
            Answer::Nothing
        } else {
            play::make_move(&mut self.state, mv)
        })
    }

    /// Takes note of the open question and of what comes next, and makes the reply.
    fn conclude(&mut self, result: Result<Performed, Box<Refused>>) -> Reply {
        let body = match result {
            Ok(Performed { answer, question, next }) => {
                self.next = next;
                self.ask(question);
                Ok(answer)
            }
            Err(refused) => Err(self.refuse(*refused)),
        };
        self.reply(body)
    }

    /// Advice does not displace a question that has to be answered.
    fn ask(&mut self, question: Option<Question>) {
        if let Some(Question::Advice(advice)) = &question {
            self.suggestions = vec![advice.line.clone()];
            if !matches!(self.question, None | Some(Question::Suggestion(_) | Question::Advice(_)))
            {
                return;
            }
        }
        self.question = question.or(self.question.take());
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

    fn reply(&mut self, body: Attempt) -> Reply {
        self.state.autosave();
        self.mentioned = if std::mem::take(&mut self.is_talking) {
            Mentioned::by(self.state.position(), &body)
        } else {
            Mentioned::default()
        };
        let more = match self.next {
            Next::Input => false,
            Next::Computer => play::computer_can_move(&self.state),
            Next::Perform(_) => true,
        };
        let mut notices = std::mem::take(&mut self.state.notices);
        notices.extend(self.state.adviser.coach.take_warnings().into_iter().map(Notice::Coach));
        let reply = Reply {
            flag: self.flag.take(),
            more,
            is_computers_move: false,
            notices: notices.into(),
            suggestions: std::mem::take(&mut self.suggestions).into(),
            body,
        };
        if let Err(Problem::TryAgain(WrongAnswer::Judged(judgement))) = &reply.body {
            self.state.adviser.last_said = LastSaid::Try(judgement.clone());
        } else if let Ok(Answer::Mistake(finding)) = &reply.body {
            self.state.adviser.last_said = LastSaid::Mistake(finding.clone());
        } else if reply.changes_position() || matches!(reply.body, Err(Problem::TryAgain(_))) {
            self.state.adviser.last_said = LastSaid::Move;
        }
        reply
    }
}

/// Whether stray characters in the line could be the cause.
fn is_garbled(problem: &Problem) -> bool {
    problem.is_unreadable()
        || matches!(
            problem,
            Problem::Wish | Problem::UnknownName(_) | Problem::Move(Refusal::UnknownPiece { .. })
        )
}

//! One sitting at the board: decides what a line is, and sees it through.

use std::time::Instant;

use shakmaty::Color;

use super::command::{self, Command};
use super::reply::Flag;
use super::storage::Store;
use super::{Answer, Facing, Look, Notice, Options, Problem, Reply, Settings, Style, help, table};
use crate::archive::Change;
use crate::coach::{Coach, Watcher};
use crate::game::{Game, Order, Position, Refusal};
use crate::notation::lines::LONGEST_LINE;
use crate::notation::moves;
use crate::notation::pgn::{self, Record, Sheet};
use crate::notation::typography::printable;

pub(super) type Attempt = Result<Answer, Problem>;

/// What the next line may be the answer to.
pub(super) enum Question {
    /// The four promotions.
    Promotion(Vec<Order>),
    Suggestion(String),
    WhoResigns,
    Discard(Command),
}

pub(crate) struct Session {
    pub(super) record: Record,
    pub(super) options: Options,
    pub(super) store: Store,
    pub(super) coach: Coach,
    pub(super) interactive: bool,
    look: Look,
    pub(super) question: Option<Question>,
    /// Who has offered a draw.
    pub(super) offer: Option<Color>,
    /// The rest of a score-sheet line.
    sheet: Option<Sheet>,
    /// Whether the stand-in should move now, if it is its turn.
    pub(super) cue_stand_in: bool,
    pub(super) now: Instant,
    /// These three are gathered for the next reply.
    flag: Option<Box<Flag>>,
    pub(super) notices: Vec<Notice>,
    pub(super) suggestions: Vec<String>,
}

/// All that a view may see.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) record: &'a Record,
    pub(crate) look: Look,
    pub(crate) now: Instant,
}

impl Session {
    pub(crate) fn new(settings: Settings) -> Self {
        let Settings { options, look, interactive, autosave, coach } = settings;
        Self {
            record: options.new_game(),
            options,
            store: Store::new(autosave, interactive),
            coach,
            interactive,
            look,
            question: None,
            offer: None,
            sheet: None,
            cue_stand_in: true,
            now: Instant::now(),
            flag: None,
            notices: Vec::new(),
            suggestions: Vec::new(),
        }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene { record: &self.record, look: self.look, now: self.now }
    }

    pub(super) fn game(&self) -> &Game {
        self.record.game()
    }

    pub(super) fn position(&self) -> &Position {
        self.record.game().position()
    }

    /// The first answer to a line, or `None` if it is blank or a comment.
    pub(crate) fn answer(&mut self, line: &str, watcher: &dyn Watcher) -> Option<Reply> {
        if line.len() > LONGEST_LINE {
            self.catch_up();
            self.question = None;
            return Some(self.reply(Err(Problem::TooLong)));
        }
        let line = printable(line);
        let line = without_comment(&line).trim();
        if line.is_empty() {
            return None;
        }
        self.catch_up();
        let attempt = self.run(line, watcher);
        Some(self.reply(attempt))
    }

    /// Whether the answer to a line may be long in coming.
    pub(crate) fn takes_time(line: &str) -> bool {
        let line = line.trim_ascii_start().as_bytes();
        let starts_with = |word: &str| {
            line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
        };
        starts_with("hint") || starts_with("review")
    }

    /// The further answer that a reply's `more` promised.
    pub(crate) fn follow_up(&mut self, watcher: &dyn Watcher) -> Reply {
        self.catch_up();
        let attempt = match self.stand_in_to_move() {
            Some(stand_in) => self.move_stand_in(stand_in, watcher),
            None => self.next_of_sheet(),
        };
        self.reply(attempt)
    }

    /// Saves the game as it stands when the input has ended.
    pub(crate) fn leave(&mut self) -> Reply {
        self.catch_up();
        self.put_away();
        (self.sheet, self.cue_stand_in) = (None, false);
        self.reply(Ok(Answer::Quit))
    }

    /// Reads the time, and ends the game if a flag has fallen meanwhile.
    pub(super) fn catch_up(&mut self) {
        if self.record.clock().is_some() {
            self.now = Instant::now();
        }
        if let Some(outcome) = self.record.judge_flag(self.now) {
            let (mover, players) = (self.position().mover(), self.record.players());
            self.flag = Some(Box::new(Flag { outcome, mover, players }));
            (self.question, self.offer) = (None, None);
            self.changed(Change::Played);
            self.autosave();
        }
    }

    pub(super) fn reply(&mut self, body: Attempt) -> Reply {
        self.autosave();
        if body.is_err() || self.sheet.as_mut().is_some_and(|sheet| !sheet.has_move()) {
            self.sheet = None;
        }
        self.cue_stand_in &= self.stand_in_to_move().is_some();
        Reply {
            flag: self.flag.take(),
            more: self.cue_stand_in || self.sheet.is_some(),
            notices: std::mem::take(&mut self.notices),
            suggestions: std::mem::take(&mut self.suggestions),
            body,
        }
    }

    /// A line is the first of these that fits: an answer, a command, a piece's name, a move.
    fn run(&mut self, line: &str, watcher: &dyn Watcher) -> Attempt {
        if let Some(attempt) = self.answer_question(line, watcher) {
            return attempt;
        }
        let entry = table::look_up(line);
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
        self.sheet = Sheet::open(line);
        if self.sheet.is_some() { self.next_of_sheet() } else { self.typed_move(line) }
    }

    fn next_of_sheet(&mut self) -> Attempt {
        let Some(sheet) = &mut self.sheet else { return Ok(Answer::Nothing) };
        let words = sheet.take_move(self.record.game().position());
        self.typed_move(&words)
    }

    /// `None` if no question is open, or the line does not answer it.
    fn answer_question(&mut self, line: &str, watcher: &dyn Watcher) -> Option<Attempt> {
        let question = self.question.take()?;
        Some(match (question, table::parse(line)) {
            (Question::Promotion(choices), _) if moves::promotion(line).is_some() => {
                match choices.iter().find(|order| order.mv.promotion() == moves::promotion(line)) {
                    Some(order) => self.typed_move(&order.to_string()),
                    None => Err(self.suggest(line, Refusal::PromotionNeeded(choices).into())),
                }
            }
            (Question::WhoResigns, _) if command::colour(line).is_some() => {
                self.resign(command::colour(line))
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
            Command::Threats => self.threats(),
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

/// A `#` starts a comment unless it is joined to a word, as in `Qh4#`.
fn without_comment(line: &str) -> &str {
    let starts_word = |&at: &usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    let hashes = line.bytes().enumerate().filter(|&(_, byte)| byte == b'#');
    &line[..hashes.map(|(at, _)| at).find(starts_word).unwrap_or(line.len())]
}

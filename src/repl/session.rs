//! One sitting at the board: its state, and the way from a line to its replies.

use std::time::Instant;

use shakmaty::Color;

use super::command::Command;
use super::reply::Flag;
use super::storage::Store;
use super::{Answer, Look, Notice, Options, Problem, Reply, Settings};
use crate::archive::Change;
use crate::coach::{Coach, Watcher};
use crate::game::Game;
use crate::game::Record;
use crate::notation::lines::LONGEST_LINE;
use crate::notation::typography::{is_quote, printable};
use crate::pgn::ScoreSheet;
use crate::rules::{NamedMove, Position};

pub(super) type Attempt = Result<Answer, Problem>;

/// What the next line may be the answer to.
pub(super) enum Question {
    /// The four promotions.
    Promotion(Vec<NamedMove>),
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
    pub(super) look: Look,
    pub(super) question: Option<Question>,
    /// Who has offered a draw.
    pub(super) offer: Option<Color>,
    /// The rest of a score-sheet line.
    pub(super) sheet: Option<ScoreSheet>,
    /// Whether the computer should move now, if it is its turn.
    pub(super) cue_computer: bool,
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
            cue_computer: true,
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
        // A score sheet holds both sides' moves, so the computer waits for its end.
        let attempt = match self.computer_to_move().filter(|_| self.sheet.is_none()) {
            Some(computer) => self.move_computer(computer, watcher),
            None => self.next_of_sheet(),
        };
        self.reply(attempt)
    }

    /// Saves the game as it stands when the input has ended.
    pub(crate) fn leave(&mut self) -> Reply {
        self.catch_up();
        self.put_away();
        (self.sheet, self.cue_computer) = (None, false);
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
        self.cue_computer &= self.computer_to_move().is_some();
        Reply {
            flag: self.flag.take(),
            more: self.cue_computer || self.sheet.is_some(),
            notices: std::mem::take(&mut self.notices),
            suggestions: std::mem::take(&mut self.suggestions),
            body,
        }
    }
}

/// A `#` starts a comment unless it is joined to a word, as in `Qh4#`, or stands in quotes.
fn without_comment(line: &str) -> &str {
    let starts_word = |&at: &usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    let hash_from = |start: usize| {
        memchr::memchr_iter(b'#', &line.as_bytes()[start..]).map(|at| start + at).find(starts_word)
    };
    let Some(hash) = hash_from(0) else { return line };
    let mut quotes = line.match_indices(is_quote).map(|(at, _)| at);
    let opened = quotes.find(starts_word).filter(|&at| at < hash);
    let ends_word = |&at: &usize| line[at..].chars().nth(1).is_none_or(char::is_whitespace);
    let comment = opened.and_then(|_| quotes.find(ends_word)).map_or(Some(hash), hash_from);
    &line[..comment.unwrap_or(line.len())]
}

//! One sitting at the board: the way from a line to its replies.

use shakmaty::{Color, Move};

use super::action::{Action, Attempt, Question, Reading, Suggestion};
use super::arguments::without_comment;
use super::command::{Command, Follows};
use super::complete::Vocabulary;
use super::games::{self, Opening};
use super::perform::perform;
use super::problem::Problem;
use super::refusing::{Refused, refuse};
use super::reply::{Answer, Flag, Gesture, Notice, Reply};
use super::settings::Settings;
use super::table::{Activity, Scene, Table};
use super::{coaching, commands, draws, looking, play, typed_move};
use crate::archive::Change;
use crate::coach::Watcher;
use crate::notation::lines::LONGEST_LINE;
use crate::notation::moves;
use crate::notation::typography::{excerpt, printable};
use crate::pgn::{self, ScoreSheet};
use crate::rules::Refusal;

pub(crate) struct Session {
    table: Table,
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
            table: Table::new(settings),
            question: None,
            sheet: None,
            flag: None,
            suggestions: Vec::new(),
        }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        self.table.scene()
    }

    pub(crate) fn vocabulary(&self) -> Vocabulary {
        Vocabulary::new(&self.table, self.question.as_ref())
    }

    /// Lists of games are to show no more than this at once.
    pub(crate) fn set_page_length(&mut self, games: usize) {
        self.table.world.page_length = games.max(1);
    }

    /// Whether the answer to a line may be long in coming.
    pub(crate) fn takes_time(line: &str) -> bool {
        commands::look_up(line.trim_start()).is_some_and(|(command, _)| command.is_slow)
    }

    /// The line that Enter alone stands for at a terminal.
    pub(crate) fn default_line(&self) -> Option<&'static str> {
        (self.table.activity() == Activity::Studying).then_some("next")
    }

    /// The reply that comes before any line.
    pub(crate) fn open(&mut self, opening: Opening, watcher: &dyn Watcher) -> Reply {
        let attempt: Attempt = games::open_first(&mut self.table, opening, watcher);
        self.table.cue_computer &= attempt.is_ok();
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
        let is_all_text: bool =
            self.table.world.interactive && commands::look_up(line.trim()).is_some_and(takes_text);
        let line: &str = if is_all_text { line.trim() } else { without_comment(&line).trim() };
        if line.is_empty() {
            return None;
        }
        self.catch_up();
        let mut attempt: Attempt = self.run(line, watcher);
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
        let attempt: Attempt = if self.sheet.is_some() {
            self.next_of_sheet(watcher)
        } else {
            self.move_computer(watcher)
        };
        self.reply(attempt)
    }

    /// Saves the game as it stands when the input has ended.
    pub(crate) fn leave(&mut self) -> Reply {
        self.catch_up();
        self.table.put_away();
        self.table.cue_computer = false;
        self.table.adviser.coach = Default::default();
        self.sheet = None;
        self.reply(Ok(Answer::Quit))
    }

    /// Reads the time, and ends the game if a flag has fallen meanwhile.
    pub(crate) fn catch_up(&mut self) {
        let table: &mut Table = &mut self.table;
        if table.record.clock().is_none() {
            return;
        }
        table.world.read_time();
        if let Some(outcome) = table.record.judge_flag(table.world.now) {
            self.flag = Some(Box::new(Flag {
                outcome,
                mover: table.position().mover(),
                players: table.record.players(),
            }));
            self.question = None;
            table.changed(Change::Played);
            table.autosave();
        }
    }

    /// A line is the first of these that fits: an answer, a command, a piece's name, a move.
    fn run(&mut self, line: &str, watcher: &dyn Watcher) -> Attempt {
        if let Some(attempt) = self.answer_question(line, watcher) {
            return attempt;
        }
        let reading: Reading = if let Some((command, rest)) = commands::look_up(line) {
            let reading: Reading = command.read(&self.table, rest);
            if !command.only_looks(rest) || matches!(reading, Err(Problem::Usage(_))) {
                self.question = None;
            }
            reading
        } else if !line.bytes().any(|byte| byte.is_ascii_digit())
            && moves::named_piece(self.table.position(), line).is_some()
        {
            self.table.notices.extend((line == "q").then_some(Notice::HowToQuit));
            looking::read_moves(&self.table, line)
        } else {
            self.question = None;
            if line.starts_with('[') && pgn::starts_with_tag(line) {
                return Err(Problem::PgnTag);
            }
            if let Some(moves) = ScoreSheet::open(line) {
                self.sheet = Some(Sheet { moves, is_misnumbered: false });
                return self.next_of_sheet(watcher);
            }
            typed_move::read(&self.table, line)
        };
        match reading {
            Ok(action) => self.carry_out(action, watcher),
            Err(problem) => Err(self.refuse(refuse(&self.table, line, problem))),
        }
    }

    /// Asks first if that would drop something unsaved.
    fn carry_out(&mut self, action: Action, watcher: &dyn Watcher) -> Attempt {
        if self.table.world.interactive && action.leaves_game() {
            self.table.put_away();
            if self.table.store.unsaved {
                self.question = Some(Question::Discard(action));
                return Ok(Answer::ConfirmDiscard);
            }
        }
        let answer: Answer = perform(&mut self.table, action, watcher)?;
        match &answer {
            Answer::Who(gesture) => self.question = Some(Question::Who(*gesture)),
            Answer::Hint(hint) => self.advise(hint.named().into()),
            _ => {}
        }
        Ok(answer)
    }

    fn advise(&mut self, suggestion: Suggestion) {
        self.suggestions = vec![suggestion.line.clone()];
        if matches!(self.question, None | Some(Question::Suggestion(_))) {
            self.question = Some(Question::Suggestion(suggestion));
        }
    }

    fn refuse(&mut self, refused: Refused) -> Problem {
        self.suggestions = refused.suggestions;
        self.table.notices.extend(refused.notice);
        self.question = refused.question.or(self.question.take());
        refused.problem
    }

    /// `None` if no question is open, or the line does not answer it.
    fn answer_question(&mut self, line: &str, watcher: &dyn Watcher) -> Option<Attempt> {
        let question: Question = self.question.take()?;
        let is_word = |word: &str| word.eq_ignore_ascii_case(line);
        // These are the words that an offer asked for, whatever has been asked since.
        if draws::ensure_offer(&self.table).is_ok() && (is_word("accept") || is_word("decline")) {
            return None;
        }
        let bare_command: Option<&str> = commands::look_up(line)
            .filter(|(_, rest)| rest.is_empty())
            .map(|(command, _)| command.word());
        let is_yes: bool = bare_command == Some("yes");
        let promotion = typed_move::promotion(line, self.table.look.letters);
        let side: Option<Color> = self.side_named(line);
        Some(match question {
            // Yes names no piece and no side, so it has these two questions asked again.
            Question::Promotion(choices) if promotion.is_some() || is_yes => {
                match choices.iter().find(|choice| choice.mv.promotion() == promotion) {
                    Some(choice) => self.carry_out(Action::play(choice.mv), watcher),
                    None => Err(self.refuse(refuse(
                        &self.table,
                        line,
                        Refusal::PromotionNeeded(choices).into(),
                    ))),
                }
            }
            Question::Who(gesture) if side.is_some() || is_yes => {
                let action: Action = match (gesture, side) {
                    (_, None) => Action::AskWho(gesture),
                    (Gesture::Resign, Some(side)) => play::resignation(&self.table, side),
                    (Gesture::OfferDraw, Some(side)) => draws::draw_by(&self.table, side),
                };
                self.carry_out(action, watcher)
            }
            Question::Suggestion(offered) if is_yes || is_word(&offered.line) => {
                self.carry_out(offered.action, watcher)
            }
            Question::Discard(action)
                if is_yes || (matches!(action, Action::Quit) && bare_command == Some("quit")) =>
            {
                perform(&mut self.table, action, watcher)
            }
            _ if bare_command == Some("no") => Ok(Answer::Withdrawn),
            question => {
                self.question = Some(question);
                return None;
            }
        })
    }

    /// A side by its colour or by its player's name.
    fn side_named(&self, line: &str) -> Option<Color> {
        let is_player = |&colour: &Color| {
            self.table.record.player(colour).to_lowercase() == line.to_lowercase()
        };
        let mut players = Color::ALL.into_iter().filter(is_player);
        moves::colour(line).or(players
            .next()
            .filter(|_| players.next().is_none() && commands::look_up(line).is_none()))
    }

    fn next_of_sheet(&mut self, watcher: &dyn Watcher) -> Attempt {
        let Some(sheet) = &mut self.sheet else { return Ok(Answer::Nothing) };
        let actual: u32 = self.table.position().move_number();
        if let Some(written) =
            sheet.moves.number().filter(|&written| written != actual && !sheet.is_misnumbered)
        {
            sheet.is_misnumbered = true;
            self.table.notices.push(Notice::Misnumbered { written, actual });
        }
        let typed: String = sheet.moves.take_move(self.table.position(), self.table.look.letters);
        let offers_draw: bool = sheet.moves.offers_draw();
        let has_rest: bool = sheet.moves.has_move();
        self.sheet.take_if(|_| !has_rest);
        match typed_move::read(&self.table, &typed) {
            Ok(Action::Move { mv, .. }) => {
                self.carry_out(Action::Move { mv, offers_draw }, watcher)
            }
            Ok(action) => self.carry_out(action, watcher),
            Err(problem) => {
                self.table.notices.push(Notice::SheetStopped { typed: excerpt(&typed), has_rest });
                Err(self.refuse(refuse(&self.table, &typed, problem)))
            }
        }
    }

    fn move_computer(&mut self, watcher: &dyn Watcher) -> Attempt {
        let is_due: bool =
            std::mem::take(&mut self.table.cue_computer) && play::computer_can_move(&self.table);
        let Some(computer) = self.table.record.computer.filter(|_| is_due) else {
            return Ok(Answer::Nothing);
        };
        let mv: Move = coaching::computers_move(&mut self.table, computer.level, watcher)?;
        self.catch_up();
        Ok(if self.table.cursor().outcome.is_some() {
            Answer::Nothing
        } else {
            play::make_move(&mut self.table, mv)
        })
    }

    fn reply(&mut self, body: Attempt) -> Reply {
        self.table.autosave();
        self.sheet.take_if(|_| body.is_err());
        self.table.cue_computer &= play::computer_can_move(&self.table);
        Reply {
            flag: self.flag.take(),
            more: self.table.cue_computer || self.sheet.is_some(),
            notices: std::mem::take(&mut self.table.notices),
            suggestions: std::mem::take(&mut self.suggestions),
            body,
        }
    }
}

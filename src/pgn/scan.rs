//! One game as it is being read: its tags, the position reached, and its first fault.

use shakmaty::{Color, Move};

use super::fault::{Fault, Flaw, Remark, RemarkKind};
use super::gather::Kept;
use super::header::{self, Header};
use super::shapes::{self, Score};
use super::tags::{self, Tags};
use super::{fast_path, nag, phrase};
use crate::notation::typography::{excerpt, is_space};
use crate::notation::{moves, spelling};
use crate::rules::{Outcome, Position, Refusal, Rules, Termination};

pub(crate) struct Scan {
    pub(crate) number: usize,
    pub(crate) plies: usize,
    pub(crate) position: Position,
    pub(crate) fault: Option<Box<Fault>>,
    pub(crate) remarks: Vec<Remark>,
    pub(super) tags: Tags,
    /// Read when the tags have ended.
    pub(super) header: Option<Header>,
    /// The result that closes the moves, if there is one.
    pub(super) terminator: Option<Score>,
    pub(super) kept: Option<Kept>,
    /// The lines of the variations that are open.
    pub(super) open: Vec<u64>,
    /// How many more are open than the limit allows.
    pub(super) excess_depth: usize,
    pub(super) after_number: bool,
    doubted: bool,
    writes_spaced_moves: bool,
}

impl Scan {
    pub(super) fn new(number: usize, keep: bool) -> Self {
        Self {
            number,
            plies: 0,
            position: Position::start(Rules::Standard),
            fault: None,
            remarks: Vec::new(),
            tags: Tags::default(),
            header: None,
            terminator: None,
            kept: keep.then(Kept::default),
            open: Vec::new(),
            excess_depth: 0,
            after_number: false,
            doubted: false,
            writes_spaced_moves: false,
        }
    }

    pub(crate) fn player(&self, colour: Color) -> &str {
        self.tags.get(tags::player(colour)).unwrap_or("?")
    }

    /// How the game ended. Checkmate outranks the Result tag, which outranks the result after the
    /// moves, which outranks an automatic draw.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let on_board = self.position.ending();
        let Some(winner) = self.tagged_score().or(self.terminator.flatten()) else {
            return on_board;
        };
        if on_board.is_some_and(|ending| ending.winner.is_some() || winner.is_none()) {
            return on_board;
        }
        let on_time =
            |cause: &str| cause.eq_ignore_ascii_case("time forfeit") || cause.ends_with("on time");
        let timeout =
            self.tags.get("Termination").is_some_and(on_time).then_some(Termination::Timeout);
        let ending = self.header.as_ref().and_then(|header| header.own.ending).or(timeout);
        Some(Outcome { winner, termination: ending.unwrap_or(Termination::Recorded) })
    }

    fn tagged_score(&self) -> Score {
        shapes::result(self.tags.get("Result")?.trim())?.0
    }

    pub(super) fn fail(&mut self, line: u64, flaw: Flaw) {
        self.fault.get_or_insert_with(|| Box::new(Fault { line, game: self.number, flaw }));
    }

    pub(super) fn tag(&mut self, name: &str, value: &str, line: u64) {
        if self.header.take().is_some() {
            // A stray number or symbol made it seem that the tags had ended.
            self.remarks.clear();
        }
        self.tags.read(name, value, line);
    }

    /// Whether the moves can be followed. The first call ends the tags.
    fn is_playable(&mut self) -> bool {
        if self.header.is_none() && self.fault.is_none() {
            self.read_header();
        }
        self.fault.is_none()
    }

    #[cold]
    fn read_header(&mut self) {
        match Header::read(&self.tags, &mut self.remarks) {
            Ok(header) => self.position.clone_from(&self.header.insert(header).start),
            Err((line, flaw)) => self.fail(line, *flaw),
        }
    }

    pub(super) fn move_number(&mut self, written: u32, dotted: bool, text: &str, line: u64) {
        if !self.open.is_empty() {
            return self.variation_word(text);
        }
        self.after_number = true;
        if !self.is_playable() || written == self.position.move_number() {
            return;
        }
        if !dotted {
            self.refuse(text, Refusal::Unreadable, line);
        } else {
            self.doubt(
                line,
                RemarkKind::Numbering { written, counted: self.position.move_number() },
            );
        }
    }

    /// Remarks on the first sign that moves may be missing. Any later one follows from it.
    pub(super) fn doubt(&mut self, line: u64, kind: RemarkKind) {
        if !std::mem::replace(&mut self.doubted, true) {
            self.remarks.push(Remark { line, kind });
        }
    }

    /// Takes as much of `text` as the fast lane can, and returns its length.
    pub(super) fn skim(&mut self, text: &[u8]) -> usize {
        let in_main_line = self.open.is_empty() && self.header.is_some() && self.fault.is_none();
        if !in_main_line || self.kept.is_some() || self.position.chess().is_none() {
            return 0;
        }
        let skimmed = fast_path::skim(&mut self.position, text, self.after_number);
        (self.plies, self.after_number) = (self.plies + skimmed.plies, skimmed.after_number);
        skimmed.length
    }

    /// Takes a word of the main line, and returns whether it was a legal move by itself.
    pub(super) fn try_move(&mut self, word: &str) -> bool {
        if !self.is_playable() || self.ends_with_king_taken() {
            return false;
        }
        moves::read(&self.position, word).map(|mv| self.play(mv, word)).is_ok()
    }

    /// Takes any other word of the main line, which starts `ahead`. Returns the length it used.
    #[cold]
    pub(super) fn unusual_word(&mut self, word: &str, ahead: &str, line: u64) -> usize {
        if self.fault.is_some() {
            return word.len();
        }
        if let Some(glyphs) = nag::glyphs(word) {
            glyphs.into_iter().for_each(|glyph| self.glyph(glyph));
            return word.len();
        }
        if let Some(outcome) = self.position.ending().filter(|end| end.winner.is_some()) {
            let refusal =
                Some(Refusal::GameOver(outcome)).filter(|_| spelling::resembles_move(word));
            self.refuse(word, refusal.unwrap_or(Refusal::Unreadable), line);
            return word.len();
        }
        let phrase = phrase::read(&self.position, ahead);
        let (words, rest) = ahead.split_at(phrase.length);
        match phrase.reading {
            _ if word == "N" && !self.after_number && !self.prefers_knight(&phrase, words) => {
                self.glyph(nag::NOVELTY);
            }
            Ok(mv) if !self.joins_two_moves(word, rest) => {
                self.writes_spaced_moves = true;
                self.play(mv, words);
                return phrase.length;
            }
            _ if word.strip_suffix('N').is_some_and(|mv| self.try_move(mv)) => {
                self.glyph(nag::NOVELTY)
            }
            Err(refusal) => self.refuse(words, refusal, line),
            Ok(_) => {
                let alone = moves::read(&self.position, word).err();
                self.refuse(word, alone.unwrap_or(Refusal::Unreadable), line);
            }
        }
        word.len()
    }

    /// Whether a lone N starts a knight's move, as in `N f3`. In books it marks a novelty.
    fn prefers_knight(&self, phrase: &phrase::Phrase, words: &str) -> bool {
        let pawn_move = moves::read(&self.position, words[1..].trim());
        phrase.reading.is_ok() && (self.writes_spaced_moves || pawn_move.is_err())
    }

    /// Whether `c3 d5` is more likely White's illegal move and Black's answer than coordinates.
    fn joins_two_moves(&self, first_word: &str, rest: &str) -> bool {
        let rest = rest.trim_start_matches(is_space);
        let black_follows = shapes::leading_move(rest).is_some_and(|number| {
            number.is_none_or(|number| number == self.position.move_number())
        }) || rest.starts_with(char::is_alphabetic);
        let alone = moves::read(&self.position, first_word);
        let is_a_move = !matches!(alone, Err(Refusal::Unreadable | Refusal::PromotionNeeded(_)));
        is_a_move && self.position.mover().is_white() && !self.writes_spaced_moves && !black_follows
    }

    /// Under king-capture rules, moves stay possible on the board after the game has been won.
    fn ends_with_king_taken(&self) -> bool {
        self.position.chess().is_none() && self.position.ending().is_some()
    }

    fn play(&mut self, mv: Move, written: &str) {
        self.position.play(mv);
        self.plies += 1;
        self.after_number = false;
        if let Some(kept) = &mut self.kept {
            kept.moves.push(mv);
            nag::split(written).1.into_iter().for_each(|glyph| self.glyph(glyph));
        }
    }

    fn refuse(&mut self, word: &str, refusal: Refusal, line: u64) {
        self.fail(line, Flaw::Move { turn: self.position.turn(), word: excerpt(word), refusal });
    }

    /// Judges what can only be judged once the whole game has been read.
    pub(super) fn finish(&mut self, line: u64) {
        if !self.open.is_empty() {
            // The } was meant to close the variation, so the trouble starts where that opens.
            self.fault.take_if(|fault| fault.flaw == Flaw::StrayCloser('}'));
        }
        if self.is_playable()
            && let Some(&opened) = self.open.first()
        {
            self.fail(opened, Flaw::UnclosedVariation);
        }
        let Some(header) = self.header.as_ref().filter(|_| self.fault.is_none()) else { return };
        let turns = header.start.turn()..=self.position.turn();
        let reached = |text: &str| text.parse().ok().filter(|turn: &u64| turns.contains(turn));
        if let Err((line, flaw)) = header::value(&self.tags, super::own_tags::TURN, reached) {
            self.fail(line, *flaw);
        }
        let outcome = self.outcome();
        let differs =
            |winner: Option<Color>| outcome.is_some_and(|outcome| outcome.winner != winner);
        if [self.tagged_score(), self.terminator.flatten()].into_iter().flatten().any(differs) {
            self.remarks.push(Remark { line, kind: RemarkKind::Results(Outcome::score(outcome)) });
        }
    }
}

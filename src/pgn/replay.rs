//! Plays through the text of one game. This is the one reading of it, for checking and loading.

use super::builder::Builder;
use super::fault::{Fault, Flaw};
use super::game_text::GameText;
use super::header::Header;
use super::lexer::{Lexer, Token, TokenKind};
use super::line::{Line, Ply};
use super::nag::{self, Symbols};
use super::remark::{Remark, RemarkKind, Remarks};
use super::repair::Repairs;
use super::result::{Forfeit, GameResult};
use super::verdict::Verdict;
use super::word::{FoundMove, Meaning, Word};
use super::{DEEPEST_VARIATION, comment, fast_path, marks, tags, unread};
use crate::game::Record;
use crate::notation::spelling::resembles_move;
use crate::notation::typography::excerpt;
use crate::rules::{Outcome, Position, Refusal};

type Flow = Result<(), Box<Fault>>;

pub(super) fn check(game: &GameText, repairs: Repairs) -> Verdict {
    let mut replay: Replay<'_> = Replay::new(game, repairs);
    let flow: Flow = replay.run();
    replay.into_verdict(flow)
}

/// The record of a game on which `verdict` has been given.
pub(super) fn build(game: &GameText, repairs: Repairs, verdict: &Verdict) -> Record {
    let mut replay: Replay<'_> = Replay::new(game, repairs);
    let start: Position = replay.header.start.clone();
    replay.builder = Some(Builder::new(start, replay.header.own.control.is_some()));
    // Where the languages disagree, the game goes only as far as they are not in doubt.
    if let Some(Fault { flaw: Flaw::Languages(..), at, .. }) = verdict.fault.as_deref() {
        replay.lexer = Lexer::new(&game.text[..*at], replay.lexer.offset);
    }
    // The verdict has the fault already.
    replay.run().ok();
    let builder: Builder = replay.builder.expect("it was given one above");
    builder.into_record(tags::all(&game.text), replay.header.own, verdict)
}

/// A line that waits while a variation is read, and where that opens.
struct Outer {
    line: Line,
    bracket: usize,
}

struct Replay<'a> {
    game: &'a GameText,
    repairs: Repairs,
    header: Header<'a>,
    lexer: Lexer<'a>,
    line: Line,
    outer: Vec<Outer>,
    builder: Option<Builder>,
    remarks: Remarks,
    /// The result after the moves.
    closing: Option<GameResult>,
    misnumbered: bool,
    /// A comment with a `{` in it, until a right move number shows that it swallowed nothing.
    suspect_comment: Option<usize>,
    unread_variations: usize,
    foreign_capital: Option<usize>,
}

impl<'a> Replay<'a> {
    fn new(game: &'a GameText, repairs: Repairs) -> Self {
        let mut remarks: Remarks = Remarks::default();
        let header: Header<'a> = Header::read(game, repairs, &mut remarks);
        Self {
            game,
            repairs,
            lexer: Lexer::new(&game.text, header.tags.movetext_start),
            line: Line::new(&header.start),
            header,
            outer: Vec::new(),
            builder: None,
            remarks,
            closing: None,
            misnumbered: false,
            suspect_comment: None,
            unread_variations: 0,
            foreign_capital: None,
        }
    }

    fn run(&mut self) -> Flow {
        if let Some(fault) = self.header.fault.take() {
            return Err(fault);
        }
        match (self.movetext(), self.suspect_comment) {
            (Err(_), Some(at)) => self.fail(at, Flaw::RunawayComment),
            (Err(fault), None) => Err(fault),
            (Ok(()), _) => self.header.verify_own_tags(self.game, self.line.position.turn()),
        }
    }

    fn movetext(&mut self) -> Flow {
        let only_checks: bool = self.builder.is_none()
            && self.repairs.letters.is_english()
            && self.line.position.chess().is_some();
        while let Some(token) = self.lexer.next() {
            self.token(token)?;
            if only_checks && self.closing.is_none() && self.suspect_comment.is_none() {
                self.lexer.offset += fast_path::play(&mut self.line, self.lexer.rest().as_bytes());
            }
        }
        match self.outer.first() {
            Some(outer) => self.fail(outer.bracket, Flaw::UnclosedVariation),
            None => Ok(()),
        }
    }

    fn token(&mut self, token: Token<'a>) -> Flow {
        match token.kind {
            TokenKind::Word | TokenKind::Number { .. } if self.closing.is_some() => {
                return self.fail(token.at, Flaw::MovesAfterResult);
            }
            TokenKind::Word => return self.word(token),
            TokenKind::Number { value, dotted } => return self.move_number(token, value, dotted),
            TokenKind::Comment => return self.comment(token),
            TokenKind::Open => return self.open_variation(token),
            // A figure in brackets is no move number, and must not be lost.
            TokenKind::Close if self.in_variation() && self.line.is_only_a_number() => {
                self.close_as_aside(token);
            }
            TokenKind::Close if self.in_variation() => self.close_variation(),
            // Score sheets may number their moves as 1) e4.
            TokenKind::Close if self.line.after_number => {}
            TokenKind::Glyph(glyph) => self.keep_glyphs(&[glyph]),
            TokenKind::Result(result) if !self.in_variation() => self.result(token, result),
            TokenKind::Result(_) | TokenKind::DrawOffer => self.keep_as_comment(token.text),
            _ => return self.stray(token),
        }
        Ok(())
    }

    /// Takes a token that has no place among the moves.
    fn stray(&mut self, token: Token<'a>) -> Flow {
        let text: String = excerpt(token.text);
        match token.kind {
            _ if token.at < self.header.tags.end
                && tags::is_meant_as_tag(&self.game.text, token) => {}
            TokenKind::Marker => self.remarks.add(token.at, RemarkKind::Marker(text)),
            TokenKind::Close | TokenKind::StrayCloser if self.repairs.enabled => {
                self.remarks.add(token.at, RemarkKind::StrayCloser(text));
            }
            TokenKind::Close | TokenKind::StrayCloser => {
                return self.fail(token.at, Flaw::StrayCloser(text));
            }
            TokenKind::UnclosedComment => return self.fail(token.at, Flaw::UnclosedComment),
            _ => return self.fail(token.at, Flaw::Bracketed(text)),
        }
        Ok(())
    }

    fn fail(&self, at: usize, flaw: Flaw) -> Flow {
        Err(self.game.fault(at, flaw))
    }

    fn in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    fn move_number(&mut self, token: Token<'a>, written: u32, dotted: bool) -> Flow {
        let counted: u32 = self.line.position.move_number();
        if written != counted && !dotted {
            return self.refuse(token, token.text, Refusal::Unreadable);
        }
        self.line.after_number = true;
        if self.in_variation() {
            return Ok(());
        }
        if written == counted {
            self.suspect_comment = None;
        } else if !self.misnumbered {
            if let Some(at) = self.suspect_comment {
                return self.fail(at, Flaw::RunawayComment);
            }
            // Any later wrong number follows from this one.
            self.misnumbered = true;
            let kind: RemarkKind = match written {
                0 => RemarkKind::NumberedFromZero(counted),
                _ => RemarkKind::Numbering { written, counted },
            };
            self.remarks.add(token.at, kind);
        }
        Ok(())
    }

    fn word(&mut self, mut token: Token<'a>) -> Flow {
        let mut onwards: &str = &self.game.text[token.at..];
        if let Some((forfeit, before)) = self.closing_forfeit(token.text) {
            self.closing = Some(forfeit.result);
            if before.is_empty() {
                return Ok(());
            }
            token.text = before;
            onwards = before;
        }
        let in_variation: bool = self.in_variation();
        let word: Word<'_> = Word {
            text: token.text,
            onwards,
            line: &self.line,
            in_variation,
            repairs: self.repairs,
        };
        match word.meaning() {
            Meaning::Move(found) => self.take_move(token, &found),
            Meaning::Pass => return self.pass(token),
            Meaning::Symbols(symbols) => self.take_symbols(token.at, token.text, &symbols),
            Meaning::Novelty { doubtful } => {
                if doubtful {
                    self.remarks.add(token.at, RemarkKind::LoneN);
                }
                self.keep_glyphs(&[nag::NOVELTY]);
            }
            Meaning::Refused { length, refusal } => {
                return self.refuse(token, &onwards[..length], refusal);
            }
        }
        Ok(())
    }

    /// If the game's last word ends with the Result tag's forfeit, that and the move before it.
    fn closing_forfeit(&self, word: &'a str) -> Option<(Forfeit, &'a str)> {
        let forfeit: Forfeit = self.header.forfeit.filter(|_| !self.in_variation())?;
        let before: &str = forfeit.strip_from(word)?;
        let is_last: bool = self.lexer.clone().all(|later: Token<'_>| match later.kind {
            TokenKind::Result(GameResult::Unfinished) => !self.line.after_number,
            kind => matches!(kind, TokenKind::Comment | TokenKind::Marker),
        });
        (is_last && (before.is_empty() || resembles_move(before))).then_some((forfeit, before))
    }

    fn take_move(&mut self, token: Token<'a>, found: &FoundMove) {
        let written: &str = &self.game.text[token.at..][..found.length];
        if found.length > token.text.len() {
            self.lexer.offset = token.at + found.length;
            self.line.has_spaced_moves = true;
        }
        if let Some(kind) = marks::remark_on_spelling(&self.line.position, written, found) {
            self.remarks.add(token.at, kind);
            if !self.in_variation() && self.repairs.is_foreign(written) {
                self.foreign_capital.get_or_insert(token.at);
            }
        }
        if let Some(kind) = marks::remark_on_capture(&self.line.position, written, found) {
            self.remarks.add(token.at, kind);
        }
        self.play(Ply::Move(found.mv));
        match &found.symbols {
            Some(symbols) => self.take_symbols(token.at, written, symbols),
            None => self.remarks.add(token.at, RemarkKind::UnknownSymbols(excerpt(written))),
        }
    }

    fn pass(&mut self, token: Token<'a>) -> Flow {
        let turn: u64 = self.line.position.turn();
        if self.line.position.passed().is_none() {
            return self.cannot_play(token, Flaw::PassInCheck { turn, word: excerpt(token.text) });
        }
        if !self.in_variation() {
            self.remarks.add(token.at, RemarkKind::Pass(turn));
        }
        self.play(Ply::Pass);
        let marks: &str = &token.text[token.text.trim_end_matches(['!', '?']).len()..];
        self.keep_glyphs(&nag::symbols(marks).unwrap_or_default().glyphs);
        Ok(())
    }

    fn play(&mut self, ply: Ply) {
        match &mut self.builder {
            Some(builder) => {
                builder.play(&mut self.line.position, ply);
                self.line.count(ply);
            }
            None => self.line.play(ply),
        }
    }

    fn take_symbols(&mut self, at: usize, written: &str, symbols: &Symbols) {
        if let Some(kind) = marks::remark_on_symbols(&self.line, written, symbols) {
            self.remarks.add(at, kind);
        }
        self.keep_glyphs(&symbols.glyphs);
    }

    fn refuse(&mut self, token: Token<'a>, words: &str, refusal: Refusal) -> Flow {
        let turn: u64 = self.line.position.turn();
        self.cannot_play(token, Flaw::Move { turn, word: excerpt(words), refusal })
    }

    /// In the main line this is a fault. A variation is kept as written from here on.
    fn cannot_play(&mut self, token: Token<'a>, flaw: Flaw) -> Flow {
        if !self.in_variation() {
            return self.fail(token.at, flaw);
        }
        let close: Token<'a> = self.skip_variation(self.outer.len())?;
        let start: usize = unread::start(&self.game.text, token.at, self.line.after_number);
        let text: &str = &self.game.text[start..close.at];
        if self.line.plies == 0 && !unread::has_move(text) {
            self.close_as_aside(close);
            return Ok(());
        }
        self.unread_variations += 1;
        let turn: u64 = self.line.position.turn();
        self.remarks.add(token.at, RemarkKind::UnreadVariation { turn, word: excerpt(token.text) });
        if let Some(builder) = &mut self.builder {
            builder.unread(&self.line.position, &unread::movetext(text, self.repairs));
        }
        self.close_variation();
        Ok(())
    }

    /// Goes on to the bracket that closes the innermost variation, which is `depth` deep.
    fn skip_variation(&mut self, depth: usize) -> Result<Token<'a>, Box<Fault>> {
        let mut inner: usize = 0;
        while let Some(token) = self.lexer.next() {
            match token.kind {
                TokenKind::Open if depth + inner == DEEPEST_VARIATION => {
                    self.fail(token.at, Flaw::TooDeep)?;
                }
                TokenKind::Open => inner += 1,
                TokenKind::Close if inner == 0 => return Ok(token),
                TokenKind::Close => inner -= 1,
                _ if token.is_stray() => self.stray(token)?,
                _ => {}
            }
        }
        Err(self.game.fault(self.outer[0].bracket, Flaw::UnclosedVariation))
    }

    fn open_variation(&mut self, bracket: Token<'a>) -> Flow {
        if self.outer.len() == DEEPEST_VARIATION {
            return self.fail(bracket.at, Flaw::TooDeep);
        }
        let has_move_beside: bool = self.line.plies > 0;
        let inner: Line = self.line.alternative();
        let line: Line = std::mem::replace(&mut self.line, inner);
        self.outer.push(Outer { line, bracket: bracket.at });
        if !has_move_beside {
            let close: Token<'a> = self.skip_variation(self.outer.len())?;
            self.leave_variation();
            self.keep_aside(bracket.at, close);
        } else if let Some(builder) = &mut self.builder {
            builder.open_variation();
        }
        Ok(())
    }

    /// Returns to the outer line.
    fn leave_variation(&mut self) {
        if let Some(outer) = self.outer.pop() {
            self.line = outer.line;
        }
    }

    fn close_variation(&mut self) {
        self.leave_variation();
        if let Some(builder) = &mut self.builder {
            builder.close_variation(&self.line.position);
        }
    }

    /// Closes brackets that turn out to hold no moves.
    fn close_as_aside(&mut self, close: Token<'a>) {
        let open: usize = self.outer.last().map_or(close.at, |outer: &Outer| outer.bracket);
        if let Some(builder) = &mut self.builder {
            builder.forget_waiting();
        }
        self.close_variation();
        self.keep_aside(open, close);
    }

    fn keep_aside(&mut self, open: usize, close: Token<'a>) {
        self.remarks.add(open, RemarkKind::Aside);
        self.keep_as_comment(&self.game.text[open..close.end()]);
    }

    fn comment(&mut self, token: Token<'a>) -> Flow {
        let position: &Position = &self.line.position;
        let inside: &str = &token.text[1..];
        if token.text.starts_with(';') {
            if comment::hides_moves(position, inside) {
                self.remarks.add(token.at, RemarkKind::Semicolon);
            }
        } else if inside.contains('{') && self.closing.is_none() {
            self.suspect_comment.get_or_insert(token.at);
            if !self.in_variation() && comment::swallows_moves(position, inside, self.lexer.rest())
            {
                return self.fail(token.at, Flaw::RunawayComment);
            }
        }
        if let Some(builder) = &mut self.builder {
            builder.comment(position, comment::words(token.text));
        }
        Ok(())
    }

    fn keep_as_comment(&mut self, text: &str) {
        if let Some(builder) = &mut self.builder {
            builder.comment(&self.line.position, comment::from_text(text));
        }
    }

    fn keep_glyphs(&mut self, glyphs: &[u16]) {
        if let Some(builder) = &mut self.builder {
            for &glyph in glyphs {
                builder.glyph(glyph);
            }
        }
    }

    fn result(&mut self, token: Token<'a>, result: GameResult) {
        let is_joined: bool = self.game.text[..token.at].ends_with(char::is_alphanumeric);
        if is_joined && result != GameResult::Unfinished {
            self.remarks.add(token.at, RemarkKind::JoinedResult);
        }
        self.closing = Some(self.closing.unwrap_or(result).or(result));
    }

    fn into_verdict(mut self, flow: Flow) -> Verdict {
        while self.in_variation() {
            self.leave_variation();
        }
        let closing: GameResult = self.closing.unwrap_or(GameResult::Unfinished);
        let mut outcome: Option<Outcome> = None;
        if flow.is_ok() {
            let occurrences: usize = self.line.occurrences();
            outcome = self.header.outcome(self.line.position.ending_after(occurrences), closing);
            if let Some(kind) = self.header.remark_on_result(outcome, closing) {
                self.remarks.add(self.game.text.len(), kind);
            }
        }
        let place = |(at, kind): (usize, RemarkKind)| Remark { line: self.game.line_at(at), kind };
        Verdict {
            number: self.game.number,
            players: self.header.players(),
            plies: self.line.plies,
            position: self.line.position,
            outcome,
            fault: flow.err(),
            remarks: self.remarks.into_places().into_iter().map(place).collect(),
            terminated: self.closing.is_some(),
            digest: self.line.digest,
            unread_variations: self.unread_variations,
            foreign_capital: self.foreign_capital,
        }
    }
}

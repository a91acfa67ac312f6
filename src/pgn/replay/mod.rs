//! Plays through the text of one game. Checking, loading and exploring all use this.

mod builder;
mod fast_path;
mod header;
mod line_stack;
mod line_state;
mod marks;
pub(crate) mod search;
pub(crate) mod summary;
pub(crate) mod tags;
mod variations;
mod word;

use self::builder::Builder;
use self::header::Header;
use self::line_stack::LineStack;
use self::search::{Found, Search};
use self::summary::Summary;
use self::tags::TagList;
use self::word::{FoundMove, Meaning, Word};
use super::error::{ErrorKind, GameError};
use super::game_text::GameText;
use super::lex::nag::{self, Symbols};
use super::lex::result::{Forfeit, GameResult};
use super::lex::{Lexer, Token, TokenKind, shapes};
use super::repair::Repairs;
use super::repair::runaway::{self, RunawayWatch};
use super::warning::{Warning, WarningKind, Warnings};
use crate::game::{NodeId, Record, Tree};
use crate::notation::spelling::resembles_move;
use crate::rules::{Ply, Position, Refusal};
use crate::text::typography::excerpt;

type Flow = Result<(), Box<GameError>>;

/// It looks for `target` in the main line, if there is one.
pub(super) fn check(game: &GameText, repairs: Repairs, target: Option<&Position>) -> Summary {
    let mut replay = Replay::new(game, repairs);
    replay.lines.current.search = target.map(|target| Search::new(target, &replay.header.start));
    let flow = replay.run();
    replay.into_summary(flow)
}

/// The record of a game on which `summary` has been given.
pub(super) fn build(game: &GameText, repairs: Repairs, summary: &Summary) -> Record {
    let mut replay = Replay::new(game, repairs);
    let start = replay.header.start.clone();
    replay.lines.builder =
        Some(Builder::new(start, TagList::read(&game.text), replay.header.own.control.is_some()));
    // Where the languages disagree, the game goes only as far as they are not in doubt.
    if let Some(GameError { kind: ErrorKind::Languages(..), at, .. }) = summary.error.as_deref() {
        replay.lexer = Lexer::new(&game.text[..*at], replay.lexer.offset);
    }
    // The summary has the error already.
    replay.run().ok();
    let builder = replay.lines.builder.expect("it was given one above");
    builder.into_record(replay.header.own, summary)
}

/// Adds to `node` the glyphs, comments and variations that `notes` holds, as far as any error.
pub(super) fn annotate(
    tree: &mut Tree,
    node: NodeId,
    notes: &GameText,
    repairs: Repairs,
) -> Result<Vec<Warning>, Box<GameError>> {
    let mut replay = Replay::new(notes, repairs);
    replay.lines = LineStack::new(&tree.position_at(tree[node].parent().unwrap_or(node)));
    if node != NodeId::ROOT {
        replay.lines.play(tree[node].played().map_or(Ply::Pass, |played| Ply::Move(played.mv)));
    }
    let lent = std::mem::replace(tree, Tree::new(replay.header.start.clone()));
    replay.lines.builder = Some(Builder::at(lent, node));
    let flow = replay.run();
    *tree = replay.lines.builder.expect("it was given one above").tree;
    flow.map(|()| replay.warnings.on_lines_of(notes))
}

struct Replay<'a> {
    game: &'a GameText,
    repairs: Repairs,
    header: Header<'a>,
    lexer: Lexer<'a>,
    lines: LineStack<'a>,
    warnings: Warnings,
    /// The result after the moves.
    closing: Option<GameResult>,
    misnumbered: bool,
    /// A result before the first move.
    early_result: GameResult,
    runaway: RunawayWatch,
    digest: u64,
    unread_variations: usize,
    foreign_capital: Option<usize>,
}

impl<'a> Replay<'a> {
    fn new(game: &'a GameText, repairs: Repairs) -> Self {
        let mut warnings = Warnings::default();
        let header = Header::read(game, repairs, &mut warnings);
        Self {
            game,
            repairs,
            lexer: Lexer::new(&game.text, header.tags.movetext_start),
            lines: LineStack::new(&header.start),
            header,
            warnings,
            closing: None,
            misnumbered: false,
            early_result: GameResult::Unfinished,
            runaway: RunawayWatch::default(),
            digest: 0,
            unread_variations: 0,
            foreign_capital: None,
        }
    }

    fn run(&mut self) -> Flow {
        if let Some(error) = self.header.error.take() {
            return Err(error);
        }
        match (self.movetext(), self.runaway.suspect) {
            (Err(_), Some(at)) => self.fail(at, ErrorKind::RunawayComment),
            (Err(error), None) => Err(error),
            (Ok(()), _) => self.header.verify_own_tags(self.game, self.lines.position().turn()),
        }
    }

    fn movetext(&mut self) -> Flow {
        let only_checks = self.lines.builder.is_none()
            && !self.repairs.enabled
            && self.lines.position().chess().is_some();
        while let Some(token) = self.next_token() {
            self.token(token)?;
            if only_checks && self.closing.is_none() && self.runaway.suspect.is_none() {
                self.lexer.offset +=
                    fast_path::play(&mut self.lines.current, self.lexer.rest().as_bytes());
            }
            // From a FEN, the first moves may fit two languages, and only later ones tell which.
            if only_checks
                && self.lines.current.is_search_hopeless()
                && self.header.tags.find("FEN").is_none()
            {
                return Ok(());
            }
        }
        match self.lines.brackets().next() {
            Some(bracket) => self.fail(bracket, ErrorKind::UnclosedVariation),
            None => Ok(()),
        }
    }

    /// Warns of moves on the lines that the lexer skips because they start with `%`.
    fn next_token(&mut self) -> Option<Token<'a>> {
        let start = self.lexer.offset;
        let token = self.lexer.next();
        let gap = &self.game.text[start..token.map_or(self.lexer.offset, |token| token.at)];
        if let Some(at) = gap.find('%').filter(|_| shapes::has_move(gap)) {
            self.warnings.add(start + at, WarningKind::Percent);
        }
        token
    }

    fn token(&mut self, token: Token<'a>) -> Flow {
        match token.kind {
            TokenKind::Word | TokenKind::Number { .. } if self.closing.is_some() => {
                return self.fail(token.at, ErrorKind::MovesAfterResult);
            }
            TokenKind::Word => return self.word(token),
            TokenKind::Number { value, dotted } => return self.move_number(token, value, dotted),
            TokenKind::Comment => return self.comment(token),
            TokenKind::Open => return self.open_variation(token),
            // A figure in brackets is no move number, and must not be lost.
            TokenKind::Close
                if self.lines.in_variation() && self.lines.current.is_only_a_number() =>
            {
                self.close_as_aside(token);
            }
            TokenKind::Close if self.lines.in_variation() => self.lines.close(),
            // Score sheets may number their moves as 1) e4.
            TokenKind::Close if self.lines.current.after_number => {}
            TokenKind::Glyph(glyph) => self.lines.keep_glyphs(&[glyph]),
            TokenKind::Result(result) if !self.lines.in_variation() => self.result(token, result),
            TokenKind::Result(_) | TokenKind::DrawOffer => self.lines.keep_as_comment(token.text),
            _ => return self.stray(token),
        }
        Ok(())
    }

    /// Takes a token that has no place among the moves.
    fn stray(&mut self, token: Token<'a>) -> Flow {
        let text = excerpt(token.text);
        match token.kind {
            _ if token.at < self.header.tags.end
                && tags::is_meant_as_tag(&self.game.text, token) => {}
            TokenKind::Tag(pair) => {
                self.warnings.add(token.at, WarningKind::LateTag(text));
                self.lines.keep_tag(pair, token.text);
            }
            TokenKind::Marker => self.warnings.add(token.at, WarningKind::Marker(text)),
            TokenKind::Close | TokenKind::StrayCloser if self.repairs.enabled => {
                self.warnings.add(token.at, WarningKind::StrayCloser(text));
            }
            TokenKind::Close | TokenKind::StrayCloser => {
                return self.fail(token.at, ErrorKind::StrayCloser(text));
            }
            TokenKind::UnclosedComment => return self.fail(token.at, ErrorKind::UnclosedComment),
            _ => return self.fail(token.at, ErrorKind::Bracketed(text)),
        }
        Ok(())
    }

    fn fail(&self, at: usize, kind: ErrorKind) -> Flow {
        Err(self.game.error(at, kind))
    }

    fn move_number(&mut self, token: Token<'a>, written: u32, dotted: bool) -> Flow {
        let counted = self.lines.position().move_number();
        if written != counted && !dotted {
            return self.refuse(token, token.text, Refusal::Unreadable);
        }
        self.lines.current.after_number = true;
        if self.lines.in_variation() {
            return Ok(());
        }
        if written == counted {
            self.runaway.suspect = None;
        } else if !self.misnumbered {
            if let Some(at) = self.runaway.suspect {
                return self.fail(at, ErrorKind::RunawayComment);
            }
            // Any later wrong number follows from this one.
            self.misnumbered = true;
            let kind = match written {
                0 => WarningKind::NumberedFromZero(counted),
                _ => WarningKind::Numbering { written, counted },
            };
            self.warnings.add(token.at, kind);
        }
        Ok(())
    }

    fn word(&mut self, mut token: Token<'a>) -> Flow {
        let mut onwards = &self.game.text[token.at..];
        if let Some((forfeit, before)) = self.closing_forfeit(token.text) {
            self.closing = Some(forfeit.result);
            if before.is_empty() {
                return Ok(());
            }
            token.text = before;
            onwards = before;
        }
        let in_variation = self.lines.in_variation();
        let word = Word {
            text: token.text,
            onwards,
            line: &self.lines.current,
            in_variation,
            repairs: self.repairs,
        };
        match word.meaning() {
            Meaning::Move(found) => self.take_move(token, &found),
            Meaning::Pass => return self.pass(token),
            Meaning::Symbols(symbols) => self.take_symbols(token.at, token.text, &symbols),
            Meaning::Novelty { doubtful } => {
                if doubtful {
                    self.warnings.add(token.at, WarningKind::LoneN);
                }
                self.lines.keep_glyphs(&[nag::NOVELTY]);
            }
            Meaning::Refused { length, refusal } => {
                self.watch_for_foreign_capital(token);
                return self.refuse(token, &onwards[..length], refusal);
            }
        }
        Ok(())
    }

    /// If the game's last word ends with the Result tag's forfeit, that and the move before it.
    fn closing_forfeit(&self, word: &'a str) -> Option<(Forfeit, &'a str)> {
        let forfeit = self.header.forfeit.filter(|_| !self.lines.in_variation())?;
        let before = forfeit.strip_from(word)?;
        let is_last = self.lexer.clone().all(|later| match later.kind {
            TokenKind::Result(GameResult::Unfinished) => !self.lines.current.after_number,
            kind => matches!(kind, TokenKind::Comment | TokenKind::Marker),
        });
        (is_last && (before.is_empty() || resembles_move(before))).then_some((forfeit, before))
    }

    fn take_move(&mut self, token: Token<'a>, found: &FoundMove) {
        let written = &self.game.text[token.at..][..found.length];
        if found.length > token.text.len() {
            self.lexer.offset = token.at + found.length;
            self.lines.current.has_spaced_moves = true;
        }
        if let Some(kind) = marks::warn_of_spelling(self.lines.position(), written, found) {
            self.warnings.add(token.at, kind);
            self.watch_for_foreign_capital(token);
        }
        if let Some(kind) = marks::warn_of_capture(self.lines.position(), written, found) {
            self.warnings.add(token.at, kind);
        }
        if !self.lines.in_variation() {
            self.digest = summary::digest_after(self.digest, found.mv);
        }
        self.lines.play(Ply::Move(found.mv));
        match &found.symbols {
            Some(symbols) => self.take_symbols(token.at, written, symbols),
            None => self.warnings.add(token.at, WarningKind::UnknownSymbols(excerpt(written))),
        }
    }

    fn watch_for_foreign_capital(&mut self, word: Token<'a>) {
        if !self.lines.in_variation() && self.repairs.is_foreign(word.text) {
            self.foreign_capital.get_or_insert(word.at);
        }
    }

    fn pass(&mut self, token: Token<'a>) -> Flow {
        let turn = self.lines.position().turn();
        if self.lines.position().passed().is_none() {
            return self
                .cannot_play(token, ErrorKind::PassInCheck { turn, word: excerpt(token.text) });
        }
        if !self.lines.in_variation() {
            self.warnings.add(token.at, WarningKind::Pass(turn));
        }
        self.lines.play(Ply::Pass);
        let marks = &token.text[token.text.trim_end_matches(['!', '?']).len()..];
        self.lines.keep_glyphs(&nag::symbols(marks).unwrap_or_default().glyphs);
        Ok(())
    }

    fn take_symbols(&mut self, at: usize, written: &str, symbols: &Symbols) {
        if let Some(kind) = marks::warn_of_symbols(&self.lines.current, written, symbols) {
            self.warnings.add(at, kind);
        }
        self.lines.keep_glyphs(&symbols.glyphs);
    }

    fn refuse(&mut self, token: Token<'a>, words: &str, refusal: Refusal) -> Flow {
        let turn = self.lines.position().turn();
        self.cannot_play(token, ErrorKind::Move { turn, word: excerpt(words), refusal })
    }

    fn comment(&mut self, token: Token<'a>) -> Flow {
        let position = self.lines.position();
        let inside = &token.text[1..];
        if token.text.starts_with(';') {
            if runaway::hides_moves(position, inside) {
                self.warnings.add(token.at, WarningKind::Semicolon);
            }
        } else if self.closing.is_none() {
            let main_line = (!self.lines.in_variation()).then(|| (position, self.lexer.rest()));
            if self.runaway.comment(token, main_line) {
                return self.fail(token.at, ErrorKind::RunawayComment);
            }
        }
        self.lines.keep_comment(token.text);
        Ok(())
    }

    fn result(&mut self, token: Token<'a>, result: GameResult) {
        if self.lines.current.plies == 0 && shapes::moves_follow(self.lexer.rest()) {
            self.early_result = result;
            return self.warnings.add(token.at, WarningKind::EarlyResult);
        }
        let is_joined = self.game.text[..token.at].ends_with(char::is_alphanumeric);
        if is_joined && result != GameResult::Unfinished {
            self.warnings.add(token.at, WarningKind::JoinedResult);
        }
        self.closing = Some(self.closing.unwrap_or(result).or(result));
    }

    fn into_summary(mut self, flow: Flow) -> Summary {
        let mut line = self.lines.into_main_line();
        let closing = self.closing.unwrap_or(GameResult::Unfinished).or(self.early_result);
        let mut outcome = None;
        if flow.is_ok() {
            let occurrences = line.occurrences();
            outcome = self.header.outcome(line.position.ending_after(occurrences), closing);
            if let Some(kind) = self.header.warn_of_result(outcome, closing) {
                self.warnings.add(self.game.text.len(), kind);
            }
        }
        Summary {
            number: self.game.number,
            players: self.header.players(),
            found: line.search.map_or(Found::Never, |search| search.found),
            plies: line.plies,
            position: line.position,
            outcome,
            error: flow.err(),
            warnings: self.warnings.on_lines_of(self.game),
            terminated: self.closing.is_some(),
            digest: self.digest,
            unread_variations: self.unread_variations,
            foreign_capital: self.foreign_capital,
        }
    }
}

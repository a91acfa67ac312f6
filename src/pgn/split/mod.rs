//! Cuts a stream of PGN into the texts of its games, and passes over the prose between them.
//!
//! Text that starts with a tag or a line of moves is a game. Other text is replayed, to see whether
//! it is one.

mod boundary;
mod positions;
mod stretch;
mod window;

use std::io::{self, Read};

use self::boundary::Boundary;
use self::positions::starts_with_position;
use self::window::TextWindow;
use super::LARGEST_GAME;
use super::error::{ErrorKind, GameError};
use super::game_text::{GameText, line_breaks};
use super::judge;
use super::lex::shapes;
use super::lex::tag_shapes::starts_with_tag;
use super::lex::{LOOKAHEAD, Lexer, Token, TokenKind, ahead};
use super::repair::Repairs;
use super::replay;
use super::replay::summary::Summary;
use super::warning::{Warning, WarningKind};
use crate::text::decode::Encoding;

/// How far ahead a tag is looked for, to tell a letter above the games from games without tags.
const LONGEST_PREAMBLE: usize = 64 << 10;
/// Enough tokens for two moves, however they are spelt.
const TOKENS_TRIED: usize = 24;
/// Most games are shorter, and are found at the first look.
const USUAL_GAME: usize = 8 << 10;

pub(super) struct Splitter<R> {
    window: TextWindow<R>,
    games: usize,
    tag_foreseen: Option<bool>,
    /// Whether the file began with a position on a line of its own.
    pub(super) has_positions: bool,
    /// The line of skipped prose that no game's warnings have told of yet.
    prose: Option<u64>,
}

/// What the text starts with, after any comments.
#[derive(Clone, Copy)]
enum Lead {
    Nothing,
    Tag,
    Moves(usize),
    Other(usize),
}

impl<R: Read> Splitter<R> {
    pub(super) fn new(source: R, encoding: Encoding) -> Self {
        Self {
            window: TextWindow::new(source, encoding),
            games: 0,
            tag_foreseen: None,
            has_positions: false,
            prose: None,
        }
    }

    /// How many games have been found so far.
    pub(super) fn games(&self) -> usize {
        self.games
    }

    pub(super) fn is_utf_8(&self) -> bool {
        self.window.decoder.is_utf_8
    }

    pub(super) fn take_prose(&mut self) -> Option<Warning> {
        self.prose.take().map(|line| Warning { line, kind: WarningKind::Prose })
    }

    /// The warnings on encodings that were first used in `game`, or in a game that was skipped.
    pub(super) fn take_guesses(&mut self, game: &GameText) -> impl Iterator<Item = Warning> {
        let guesses = &mut self.window.guesses;
        guesses.extract_if(.., |guess| {
            !game.text.is_ascii() && guess.line <= game.line_at(game.size())
        })
    }

    pub(super) fn next(&mut self) -> io::Result<Option<GameText>> {
        while self.window.skip_space()? {
            let (at, has_moves) = match self.look(lead)?.unwrap_or(Lead::Tag) {
                Lead::Nothing => break,
                Lead::Tag => return self.cut_game().map(Some),
                Lead::Moves(at) => (at, true),
                Lead::Other(at) => (at, false),
            };
            let above_first_tag = self.is_above_first_tag()?;
            let takes_positions = self.has_positions || (self.games == 0 && !above_first_tag);
            if takes_positions && starts_with_position(ahead(&self.window.text()[at..])) {
                self.window.advance(at);
                return self.cut_position().map(Some);
            }
            if has_moves && !above_first_tag {
                return self.cut_game().map(Some);
            }
            self.window.fill(at + LONGEST_PREAMBLE)?;
            let sample = self.sample(at, above_first_tag);
            let summary = if has_moves {
                judge::check(&sample)
            } else {
                replay::check(&sample, Repairs::NONE, None)
            };
            if is_game(&sample, &summary, above_first_tag) {
                return self.cut_game().map(Some);
            }
            self.prose.get_or_insert(self.window.line());
            let Some(error) = summary.error else {
                self.window.advance(at + sample.size());
                continue;
            };
            self.window.advance(at + error.at);
            if takes_positions && error.at > 0 && starts_with_position(ahead(self.window.text())) {
                continue;
            }
            if !self.skip_prose(above_first_tag, takes_positions)? && self.games == 0 {
                // The reason that a text is no game says more than that the file holds none.
                self.games = 1;
                self.prose = None;
                return Ok(Some(sample));
            }
        }
        self.window.advance(self.window.text().len());
        Ok(None)
    }

    /// Reads on until `find` has its answer without seeing the end of the window. It returns how far
    /// it saw. `None` if a game's whole size is not enough.
    fn look<T>(&mut self, find: impl Fn(&str) -> (T, usize)) -> io::Result<Option<T>> {
        const WIDEST: usize = LARGEST_GAME + 2 * LOOKAHEAD;
        self.window.fill(USUAL_GAME)?;
        loop {
            let text = self.window.text();
            let (found, seen) = find(text);
            if self.window.is_complete() || seen + LOOKAHEAD <= text.len() {
                return Ok(Some(found));
            }
            if text.len() >= WIDEST {
                return Ok(None);
            }
            self.window.fill(WIDEST.min(2 * text.len()))?;
        }
    }

    fn cut_game(&mut self) -> io::Result<GameText> {
        let find = |text: &str| boundary::find(text, usize::MAX);
        let settled = self.look(|text| {
            let boundary = find(text);
            let seen = boundary.seen;
            (boundary, seen)
        })?;
        let is_settled = settled.is_some();
        let Boundary { end, abandoned, .. } = settled.unwrap_or_else(|| find(self.window.text()));
        // What did not fit may be the first token of the next game.
        let has_next = || !abandoned && Lexer::new(self.window.text(), end).next().is_some();
        let oversized = end > LARGEST_GAME || !(is_settled || has_next());
        let warnings = self.take_prose().into_iter().collect();
        let first_line = self.window.line();
        let kept = if oversized { whole_words(&self.window.text()[..end]) } else { end };
        let text = self.window.take(kept);
        self.window.advance(end - kept);
        if abandoned || oversized {
            self.window.skip_lines(|line| starts_with_tag(line).then_some(0))?;
        }
        self.games += 1;
        Ok(GameText { number: self.games, first_line, text, oversized, warnings })
    }

    fn cut_position(&mut self) -> io::Result<GameText> {
        self.window.fill(USUAL_GAME)?;
        let line = self.window.text().lines().next().unwrap_or_default();
        let (text, first_line) = (positions::as_pgn(line), self.window.line());
        self.window.advance(line.len());
        self.has_positions = true;
        self.games += 1;
        let warnings = self.take_prose().into_iter().collect();
        Ok(GameText { number: self.games, first_line, text, oversized: false, warnings })
    }

    fn is_above_first_tag(&mut self) -> io::Result<bool> {
        if self.games == 0 && self.tag_foreseen.is_none() {
            self.window.fill(LONGEST_PREAMBLE)?;
            let text = self.window.text();
            let mut lines = text[..text.floor_char_boundary(LONGEST_PREAMBLE)].lines();
            self.tag_foreseen = Some(lines.any(starts_with_tag));
        }
        Ok(self.games == 0 && self.tag_foreseen == Some(true))
    }

    /// The start of the text from `at`, to try on a board. It is kept short, because prose is
    /// passed over line by line and may be tried again at each.
    fn sample(&self, at: usize, whole: bool) -> GameText {
        let (before, text) = self.window.text().split_at(at);
        let text = &text[..text.floor_char_boundary(LONGEST_PREAMBLE)];
        let end = if whole {
            boundary::find(text, usize::MAX).end
        } else {
            let brace = memchr::memchr_iter(b'{', text.as_bytes()).nth(TOKENS_TRIED);
            boundary::find(&text[..brace.unwrap_or(text.len())], TOKENS_TRIED).end
        };
        GameText {
            number: self.games + 1,
            first_line: self.window.line() + line_breaks(before),
            text: text[..end].to_owned(),
            oversized: false,
            warnings: Vec::new(),
        }
    }

    /// Between games, a line of moves ends the prose. Above the first tag, it does not.
    fn skip_prose(&mut self, above_first_tag: bool, takes_positions: bool) -> io::Result<bool> {
        if let Some(at @ 1..) = shapes::marker_in_line(ahead(self.window.text())) {
            self.window.advance(at);
            return Ok(true);
        }
        self.window.skip_lines(|line| {
            let starts_game = starts_with_tag(line)
                || (!above_first_tag && opens_with_moves(line))
                || (takes_positions && starts_with_position(line));
            if starts_game { Some(0) } else { shapes::marker_in_line(line) }
        })
    }
}

/// How much is kept of a game past the limit: its tags and first moves.
fn whole_words(text: &str) -> usize {
    text[..text.floor_char_boundary(USUAL_GAME)].rfind([' ', '\n']).unwrap_or(0)
}

/// Also returns how far it saw.
fn lead(text: &str) -> (Lead, usize) {
    let mut lexer = Lexer::new(text, 0);
    let first = lexer.find(|token| !matches!(token.kind, TokenKind::Comment | TokenKind::Marker));
    let lead = match first {
        None => Lead::Nothing,
        Some(token) if token.is_tag() => Lead::Tag,
        Some(Token {
            kind: TokenKind::Word | TokenKind::Number { .. } | TokenKind::UnclosedComment,
            at,
            ..
        }) if opens_with_moves(ahead(&text[at..])) => Lead::Moves(at),
        Some(token) => Lead::Other(token.at),
    };
    (lead, lexer.offset)
}

/// Moves after a marker do not make a game of the words before it.
fn opens_with_moves(text: &str) -> bool {
    shapes::is_line_of_moves(&text[..shapes::marker_in_line(text).unwrap_or(text.len())])
}

/// Whether a text without tags is a game, however faulty, rather than prose.
fn is_game(sample: &GameText, summary: &Summary, above_first_tag: bool) -> bool {
    match summary.error.as_deref() {
        None => summary.plies > 0,
        Some(GameError { kind: ErrorKind::TooDeep, .. }) => true,
        Some(error) => {
            let is_letter = above_first_tag && shapes::reads_as_prose(&sample.text[error.at..]);
            summary.plies > 1 && !is_letter
        }
    }
}

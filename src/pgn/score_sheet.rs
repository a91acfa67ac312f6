//! A typed line of a score sheet: `1. e4 {best by test} e5 (1... c5) 2. Nf3! 1-0`.
//!
//! The caller plays its moves one by one, like any typed move. What stands between them is replayed
//! as it is in a file.

use std::fmt::Write;

use super::error::GameError;
use super::game_text::GameText;
use super::lex::phrase::{self, Phrase};
use super::lex::result::GameResult;
use super::lex::{Lexer, Token, TokenKind, ahead, nag, shapes};
use super::repair::{Repairs, unread};
use super::replay;
use super::warning::Warning;
use crate::game::{NodeId, Tree};
use crate::notation::letters::Letters;
use crate::notation::{moves, spelling};
use crate::rules::{Outcome, Position, Termination};
use crate::text::typography::plain;

/// Fewer words may be one move: `e2 e4`.
const FEWEST_BARE_MOVES: usize = 3;

pub(crate) struct ScoreSheet {
    line: String,
    /// How much of the line has been used.
    offset: usize,
    number: Option<u32>,
    result: Option<GameResult>,
}

/// What stands after a move, or before the first.
#[derive(Default)]
pub(crate) struct SheetNotes {
    /// Glyphs, comments and variations.
    movetext: String,
    pub(crate) offers_draw: bool,
}

impl ScoreSheet {
    pub(crate) fn new(line: &str) -> Self {
        Self { line: line.to_owned(), offset: 0, number: None, result: None }
    }

    /// Whether a line is movetext, and not one move or a sentence.
    pub(crate) fn recognises(line: &str, move_number: u32) -> bool {
        if line.starts_with(char::is_alphabetic) && !line.contains([' ', ',', '{', '$']) {
            return false;
        }
        let is_numbered = shapes::number(line).is_some_and(|number| number.dotted);
        let (mut moves, mut is_certain, mut after_number) = (0, line == "*", false);
        let mut lexer = Lexer::new(line, 0);
        while let Some(token) = lexer.next() {
            match token.kind {
                TokenKind::Word if nag::symbols(token.text).is_some() => {}
                TokenKind::Word if is_move(token.text) => {
                    moves += 1;
                    is_certain |= after_number;
                }
                TokenKind::Word if is_numbered => return true,
                TokenKind::Word if is_name(token.text) => {}
                TokenKind::Number { value, dotted } => {
                    is_certain |= dotted && moves > 0;
                    after_number = dotted || value == move_number + u32::from(moves > 0);
                }
                TokenKind::Open => {
                    lexer.skip_variation();
                    is_certain |= is_numbered || unread::has_move(&line[token.at..lexer.offset]);
                }
                TokenKind::Comment if token.text.starts_with(';') => {}
                TokenKind::Comment | TokenKind::UnclosedComment | TokenKind::Glyph(_) => {
                    is_certain = true;
                }
                TokenKind::Result(_) => is_certain |= moves > 0,
                TokenKind::DrawOffer => {}
                _ => return is_numbered,
            }
        }
        is_certain || moves >= FEWEST_BARE_MOVES
    }

    /// Whether `text` ends with a result that is in no comment.
    pub(crate) fn ends_with_result(text: &str) -> bool {
        text.trim_end().ends_with(['*', '0', '1', '2', '½'])
            && Lexer::new(text, 0)
                .last()
                .is_some_and(|last| matches!(last.kind, TokenKind::Result(_)))
    }

    /// Takes everything up to the next move, or to a comment or variation that is not closed.
    pub(crate) fn take_notes(&mut self) -> SheetNotes {
        let mut notes = SheetNotes::default();
        let mut lexer = Lexer::new(&self.line, self.offset);
        while let Some(token) = lexer.next() {
            match token.kind {
                TokenKind::Number { value, .. } => self.number = Some(value),
                TokenKind::Result(result) => self.result = Some(result),
                TokenKind::DrawOffer => notes.offers_draw = true,
                _ if is_note(token)
                    || (token.kind == TokenKind::Open && lexer.skip_variation()) =>
                {
                    notes.movetext.extend([&self.line[token.at..lexer.offset], " "]);
                }
                _ => {
                    self.offset = token.at;
                    return notes;
                }
            }
        }
        self.offset = self.line.len();
        notes
    }

    /// Takes the move that [`rest`](Self::rest) starts with, as it was typed, and its notes.
    pub(crate) fn take_move(
        &mut self,
        position: &Position,
        letters: &Letters,
    ) -> (String, SheetNotes) {
        let rest = ahead(self.rest());
        let Phrase { length, .. } = phrase::find(rest, |words| {
            moves::read(position, &letters.to_english(words))
                .or_else(|refusal| moves::read(position, words).or(Err(refusal)))
        });
        let typed = rest[..length].to_owned();
        self.offset += length;
        (self.number, self.result) = (None, None);
        let mut notes = self.take_notes();
        let mut marks = String::new();
        for glyph in nag::symbols(nag::split(&plain(&typed)).1).unwrap_or_default().glyphs {
            write!(marks, "${glyph} ").ok();
        }
        notes.movetext.insert_str(0, &marks);
        (typed, notes)
    }

    /// What has not been taken.
    pub(crate) fn rest(&self) -> &str {
        &self.line[self.offset..]
    }

    /// The move number written before the next move.
    pub(crate) fn number(&self) -> Option<u32> {
        self.number
    }

    /// The result after the last move that was taken. It is `Some(None)` for `*`.
    pub(crate) fn result(&self) -> Option<Option<Outcome>> {
        self.result.map(|result| {
            let outcome = Outcome { winner: result.winner(), termination: Termination::Recorded };
            (result != GameResult::Unfinished).then_some(outcome)
        })
    }
}

impl SheetNotes {
    pub(crate) fn is_empty(&self) -> bool {
        self.movetext.is_empty()
    }

    /// Adds them to the half-move `node`, or to the start of the game.
    pub(crate) fn add_to(
        self,
        tree: &mut Tree,
        node: NodeId,
        letters: &'static Letters,
    ) -> Result<Vec<Warning>, Box<GameError>> {
        let text = self.movetext;
        let notes =
            GameText { number: 1, first_line: 1, text, oversized: false, warnings: Vec::new() };
        replay::annotate(tree, node, &notes, Repairs::in_language(letters))
    }
}

fn is_move(word: &str) -> bool {
    spelling::resembles_move(word) || spelling::square(nag::split(word).0).is_some()
}

/// The `kG` of `kG F3`.
fn is_name(word: &str) -> bool {
    word.len() <= 2 && word.ends_with(char::is_uppercase)
}

fn is_note(token: Token<'_>) -> bool {
    match token.kind {
        TokenKind::Glyph(_) | TokenKind::Comment => true,
        TokenKind::Word => nag::symbols(token.text).is_some(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn each_move_comes_with_its_number_and_its_notes() {
        let mut sheet = ScoreSheet::new("1. S f3 d5! {so} (=) (1... e5) 7. PE to E3 1-0");
        let mut position = Position::start(Rules::Standard);
        let mut taken = Vec::new();
        assert!(sheet.take_notes().is_empty());
        for english in ["Nf3", "d5", "e3"] {
            let number = sheet.number();
            let (words, notes) = sheet.take_move(&position, Letters::named("de").unwrap());
            taken.push(format!("{number:?} {words} {}{}", notes.movetext, notes.offers_draw));
            position.play(moves::read(&position, english).unwrap());
        }
        let second = "None d5! $1 {so} (1... e5) true";
        assert_eq!(taken, ["Some(1) S f3 false", second, "Some(7) PE to E3 false"]);
        assert_eq!((sheet.rest(), Outcome::score(sheet.result().unwrap())), ("", "1-0"));
    }

    #[test]
    fn one_move_or_a_sentence_is_no_score_sheet() {
        let sheets = "1. e4|1 e4|e5 2. Nf3|e5 2.|e4 e5 Nf3|PE E4 PE E5 kG F3|e4 1-0|{So.}|$1 e5|(1. d4) e5|*";
        let others = "e2 e4|e7 e8 Q|PA A8 (Q)|Nf3 (=)|Nf3 draw|e4 or d4 or c4|move 2 e4|1.|12|1-0|e4 2|e4; so|Nf3 !";
        for line in sheets.split('|') {
            assert!(ScoreSheet::recognises(line, 1), "{line}");
        }
        for line in others.split('|') {
            assert!(!ScoreSheet::recognises(line, 1), "{line}");
        }
    }
}

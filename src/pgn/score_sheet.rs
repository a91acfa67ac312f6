//! A typed line of a score sheet: `1. e4 e5 2. Nf3`.

use super::lex::nag;
use super::lex::shapes;
use super::lex::{Lexer, Token, TokenKind, ahead};
use super::replay::phrase::{self, Phrase};
use crate::notation::letters::Letters;
use crate::notation::moves;
use crate::rules::Position;

pub(crate) struct ScoreSheet {
    line: String,
    /// How much of the line has been used.
    offset: usize,
    number: Option<u32>,
    offers_draw: bool,
}

impl ScoreSheet {
    /// `None` unless the line starts with a move number and holds more than that.
    pub(crate) fn open(line: &str) -> Option<Self> {
        shapes::number(line).filter(|number| number.dotted)?;
        let mut sheet = Self { line: line.to_owned(), offset: 0, number: None, offers_draw: false };
        sheet.has_move().then_some(sheet)
    }

    /// Passes over numbers, symbols, comments, closed variations and results.
    pub(crate) fn has_move(&mut self) -> bool {
        let mut depth = 0;
        for token in Lexer::new(&self.line, self.offset) {
            if depth == 0 {
                self.offset = token.at;
            }
            match token.kind {
                TokenKind::Open => depth += 1,
                TokenKind::Close if depth > 0 => depth -= 1,
                _ if depth > 0 => {}
                TokenKind::Number { value, .. } => self.number = Some(value),
                TokenKind::Result(_) | TokenKind::DrawOffer => {}
                _ if is_note(token) => {}
                _ => return true,
            }
        }
        // An unclosed bracket is handed on as a move, so that it is refused and not skipped.
        if depth == 0 {
            self.offset = self.line.len();
        }
        depth > 0
    }

    /// The move number written before the move that [`has_move`](Self::has_move) found.
    pub(crate) fn number(&self) -> Option<u32> {
        self.number
    }

    /// The words of the move that [`has_move`](Self::has_move) found, as they were typed.
    pub(crate) fn take_move(&mut self, position: &Position, letters: &Letters) -> String {
        let rest = ahead(&self.line[self.offset..]);
        let Phrase { length, .. } = phrase::find(rest, |words| {
            moves::read(position, &letters.to_english(words))
                .or_else(|refusal| moves::read(position, words).or(Err(refusal)))
        });
        self.offset += length;
        self.number = None;
        self.offers_draw = Lexer::new(&self.line, self.offset)
            .find(|&token| !is_note(token))
            .is_some_and(|token| token.kind == TokenKind::DrawOffer);
        rest[..length].to_owned()
    }

    /// Whether `(=)` follows the move that was taken last.
    pub(crate) fn offers_draw(&self) -> bool {
        self.offers_draw
    }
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
    fn each_move_comes_with_its_number_and_any_draw_offer() {
        let mut sheet = ScoreSheet::open("1. S f3 d5! {so} (=) (1... e5) 7. PE to E3 1-0").unwrap();
        let mut position = Position::start(Rules::Standard);
        let mut taken = Vec::new();
        for english in ["Nf3", "d5", "e3"] {
            assert!(sheet.has_move() && sheet.has_move());
            let number = sheet.number();
            let words = sheet.take_move(&position, Letters::named("de").unwrap());
            taken.push(format!("{number:?} {words} {}", sheet.offers_draw()));
            position.play(moves::read(&position, english).unwrap());
        }
        assert_eq!(taken, ["Some(1) S f3 false", "None d5! true", "Some(7) PE to E3 false"]);
        assert!(!sheet.has_move());
    }
}

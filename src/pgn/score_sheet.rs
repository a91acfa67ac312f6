//! A typed line of a score sheet: `1. e4 e5 2. Nf3`.

use std::io::Cursor;

use super::lexer::{Lexer, Token};
use super::{nag, phrase, shapes};
use crate::rules::Position;

pub(crate) struct ScoreSheet(Lexer<Cursor<String>>);

impl ScoreSheet {
    /// `None` unless the line starts with a move number and holds more than that.
    pub(crate) fn open(line: &str) -> Option<Self> {
        shapes::number(line).filter(|&(.., dotted)| dotted)?;
        let mut sheet = Self(Lexer::new(Cursor::new(line.to_owned())));
        sheet.has_move().then_some(sheet)
    }

    /// Passes over numbers, symbols, comments, closed variations and results.
    pub(crate) fn has_move(&mut self) -> bool {
        let mut depth = 0_usize;
        loop {
            match self.0.next().unwrap_or(Token::End) {
                Token::End => return depth > 0,
                Token::Open => depth += 1,
                Token::Close if depth > 0 => depth -= 1,
                Token::Number { .. } | Token::Glyph(_) | Token::Comment | Token::Result(_) => {}
                Token::Word if depth > 0 || nag::glyphs(self.0.text()).is_some() => {}
                _ => {
                    self.0.resize(0);
                    return true;
                }
            }
        }
    }

    /// The words of the move that [`has_move`](Self::has_move) found, as if typed alone.
    pub(crate) fn take_move(&mut self, position: &Position) -> String {
        self.0.resize(phrase::read(position, self.0.ahead()).length);
        self.0.text().to_owned()
    }
}

//! Cuts a stream of PGN into tokens, holding little more of it than the current one.

use std::io::{self, Read};
use std::ops::Range;

use super::fault::Flaw;
use super::shapes::{self, Score};
use super::tag_shapes::{self, TagPlace};
use super::{LARGEST_GAME, fast_path};
use crate::notation::decode::Decoder;
use crate::notation::typography::{excerpt, is_space};

/// Enough text to recognise any token but a comment or a tag.
const LOOKAHEAD: usize = 512;

pub(super) enum Token {
    /// The ranges are within [`Lexer::text`].
    Tag {
        name: Range<usize>,
        value: Range<usize>,
    },
    BadTag,
    Number {
        value: u32,
        dotted: bool,
    },
    Word,
    Glyph(u16),
    Comment,
    Open,
    Close,
    Result(Score),
    Flaw(Box<Flaw>),
    End,
}

pub(super) struct Lexer<R> {
    decoder: Decoder<R>,
    buffer: String,
    ended: bool,
    /// The current token is `buffer[start..end]`.
    start: usize,
    end: usize,
    /// The line on which the current token starts, and the line breaks in it.
    line: u64,
    breaks: u64,
    /// How many bytes came before the buffer, and whether they ended a line.
    dropped: u64,
    dropped_whole_line: bool,
}

impl<R: Read> Lexer<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            buffer: String::new(),
            ended: false,
            start: 0,
            end: 0,
            line: 1,
            breaks: 0,
            dropped: 0,
            dropped_whole_line: true,
        }
    }

    /// The current token as it was written.
    pub(super) fn text(&self) -> &str {
        &self.buffer[self.start..self.end]
    }

    /// The current token and some of the text after it.
    pub(super) fn ahead(&self) -> &str {
        &self.buffer[self.start..self.buffer.floor_char_boundary(self.start + LOOKAHEAD)]
    }

    pub(super) fn line(&self) -> u64 {
        self.line
    }

    /// The line on which the current token ends.
    pub(super) fn last_line(&self) -> u64 {
        self.line + self.breaks
    }

    /// How many bytes of text there are up to the end of the current token.
    pub(super) fn offset(&self) -> u64 {
        self.dropped + self.end as u64
    }

    /// Makes the current token `length` bytes long. With zero, it will be read again.
    pub(super) fn resize(&mut self, length: usize) {
        self.end = self.start + length;
        self.breaks = self.text().bytes().filter(|&byte| byte == b'\n').count() as u64;
    }

    /// Lets `consume` use up text that follows the current token on the same line.
    pub(super) fn hand_over(&mut self, consume: impl FnOnce(&[u8]) -> usize) {
        self.end += consume(&self.buffer.as_bytes()[self.end..]);
    }

    pub(super) fn next(&mut self) -> io::Result<Token> {
        self.skip_gap()?;
        let rest = &self.buffer[self.start..];
        let Some(&first) = rest.as_bytes().first() else { return Ok(Token::End) };
        let (token, length) = match first {
            b'{' => return self.comment(),
            b';' => return self.line_comment(),
            b'[' => return self.tag(),
            b'(' => shapes::bracketed_result(rest)
                .map_or((Token::Open, 1), |(score, length)| (Token::Result(score), length)),
            b')' => (Token::Close, 1),
            b'}' => (flaw(Flaw::StrayCloser('}')), 1),
            b'$' => {
                let length = 1 + rest[1..].bytes().take_while(u8::is_ascii_digit).count();
                (rest[1..length].parse().map_or(Token::Word, Token::Glyph), length)
            }
            b'a'..=b'z' | b'A'..=b'Z' => (Token::Word, shapes::word_length(rest)),
            _ => match shapes::number(rest) {
                Some((value, length, true)) => (Token::Number { value, dotted: true }, length),
                number => match (shapes::result(rest), number) {
                    (Some((score, length)), _) => (Token::Result(score), length),
                    (_, Some((value, length, dotted))) => (Token::Number { value, dotted }, length),
                    _ => (Token::Word, shapes::word_length(rest)),
                },
            },
        };
        self.end = self.start + length;
        Ok(token)
    }

    /// Whether a line that `wanted` accepts starts within the next `distance` bytes.
    pub(super) fn foresees_line(
        &mut self,
        distance: usize,
        wanted: impl Fn(&str) -> bool,
    ) -> io::Result<bool> {
        self.fill(distance)?;
        let end = self.buffer.floor_char_boundary(self.start + distance);
        let text = &self.buffer[self.start..end];
        Ok(text.match_indices('\n').any(|(at, _)| wanted(&text[at + 1..])))
    }

    /// Skips to the start of the next line that `wanted` accepts, and returns whether there is one.
    pub(super) fn skip_to_line(&mut self, wanted: impl Fn(&str) -> bool) -> io::Result<bool> {
        loop {
            self.skip_rest_of_line()?;
            self.skip_gap()?;
            if self.ahead().is_empty() || wanted(self.ahead()) {
                return Ok(!self.ahead().is_empty());
            }
        }
    }

    #[cold]
    fn skip_rest_of_line(&mut self) -> io::Result<()> {
        loop {
            self.leave_token();
            let newline = memchr::memchr(b'\n', &self.buffer.as_bytes()[self.start..]);
            self.end = newline.map_or(self.buffer.len(), |offset| self.start + offset);
            self.leave_token();
            if newline.is_some() || !self.fill(1)? {
                return Ok(());
            }
        }
    }

    /// Moves past space, stray dots and commas, and lines that start with `%`.
    fn skip_gap(&mut self) -> io::Result<()> {
        self.leave_token();
        loop {
            if self.buffer.len() - self.start < LOOKAHEAD {
                self.fill(LOOKAHEAD)?;
            }
            let length = match self.buffer.as_bytes().get(self.start) {
                Some(b' ' | b'\t' | b'.' | b',' | 0x0B | 0x0C) => 1,
                Some(b'\n') => {
                    self.line += 1;
                    1
                }
                Some(b'%') if self.at_line_start() => {
                    self.skip_rest_of_line()?;
                    0
                }
                Some(0x80..) => match self.buffer[self.start..].chars().next() {
                    Some(c) if is_space(c) || c == '…' => c.len_utf8(),
                    _ => return Ok(()),
                },
                _ => return Ok(()),
            };
            self.start += length;
            self.end = self.start;
        }
    }

    fn leave_token(&mut self) {
        self.line += std::mem::take(&mut self.breaks);
        self.start = self.end;
    }

    fn at_line_start(&self) -> bool {
        let before = self.buffer.as_bytes()[..self.start].last();
        before.map_or(self.dropped_whole_line, |&byte| byte == b'\n')
    }

    /// Reads until `length` bytes stand from the token's start, and returns whether they do.
    #[cold]
    fn fill(&mut self, length: usize) -> io::Result<bool> {
        while self.buffer.len() - self.start < length && !self.ended {
            self.dropped_whole_line = self.at_line_start();
            self.buffer.drain(..self.start);
            self.dropped += self.start as u64;
            (self.start, self.end) = (0, self.end - self.start);
            self.ended = !self.decoder.read_into(&mut self.buffer)?;
        }
        Ok(self.buffer.len() - self.start >= length)
    }

    /// How far from the token's start the first `a` or `b` at or after `from` is. `None` if the
    /// text, or as much of it as a game may hold, ends first.
    fn find(&mut self, a: u8, b: u8, mut from: usize) -> io::Result<Option<usize>> {
        loop {
            let rest = &self.buffer.as_bytes()[self.start..];
            if let Some(offset) = memchr::memchr2(a, b, &rest[from..]) {
                return Ok(Some(from + offset));
            }
            from = rest.len();
            if from > LARGEST_GAME || !self.fill(from + 1)? {
                return Ok(None);
            }
        }
    }

    fn comment(&mut self) -> io::Result<Token> {
        if let Some(length) = fast_path::comment(&self.buffer.as_bytes()[self.start..]) {
            self.end = self.start + length;
            return Ok(Token::Comment);
        }
        self.long_comment()
    }

    #[cold]
    fn long_comment(&mut self) -> io::Result<Token> {
        let mut from = 1;
        while let Some(brace) = self.find(b'}', b'{', from)?.filter(|&at| at <= LARGEST_GAME) {
            let text = &self.buffer[self.start..];
            if text.as_bytes()[brace] == b'}' {
                self.resize(brace + 1);
                return Ok(Token::Comment);
            } else if shapes::runs_into_next_comment(&text[from..brace]) {
                self.resize(1);
                return Ok(flaw(Flaw::UnclosedComment));
            }
            from = brace + 1;
        }
        self.resize(1);
        let too_large = self.buffer.len() - self.start > LARGEST_GAME;
        Ok(flaw(if too_large { Flaw::TooLarge } else { Flaw::UnclosedComment }))
    }

    fn line_comment(&mut self) -> io::Result<Token> {
        let length = self.find(b'\n', b'\n', 0)?;
        self.resize(length.unwrap_or(self.buffer.len() - self.start));
        Ok(Token::Comment)
    }

    fn tag(&mut self) -> io::Result<Token> {
        let mut place = tag_shapes::tag(&self.buffer[self.start..]);
        let meant_as_tag = place.is_some() || tag_shapes::starts_with_tag(self.ahead());
        if place.is_none() && meant_as_tag {
            // It may only be longer than the text at hand.
            self.find(b'\n', b'\n', 0)?;
            place = tag_shapes::tag(&self.buffer[self.start..]);
        }
        if let Some(TagPlace { name, value, length }) = place {
            self.resize(length);
            return Ok(Token::Tag { name, value });
        }
        let closer = if meant_as_tag { b'\n' } else { b']' };
        let end = self.find(closer, b'\n', 0)?;
        let closed = |end: &usize| self.buffer.as_bytes()[self.start + end] == b']';
        let end = end.map(|end| end + usize::from(closed(&end)));
        self.resize(end.unwrap_or(self.buffer.len() - self.start));
        if meant_as_tag {
            return Ok(Token::BadTag);
        }
        Ok(flaw(Flaw::StrayBracket(excerpt(self.text()))))
    }
}

fn flaw(flaw: Flaw) -> Token {
    Token::Flaw(Box::new(flaw))
}

//! The part of a decoded stream that has been read and not yet used.

use std::io::{self, Read};

use crate::pgn::game_text::line_breaks;
use crate::pgn::lex::{LOOKAHEAD, ahead};
use crate::pgn::warning::{Warning, WarningKind};
use crate::text::decode::{Decoder, Encoding};
use crate::text::typography::is_space;

/// Text of this size is handed over with its buffer, and not copied.
const TOO_LARGE_TO_COPY: usize = 1 << 20;

pub(super) struct TextWindow<R> {
    pub(super) decoder: Decoder<R>,
    buffer: String,
    start: usize,
    /// The line that the window starts at.
    line: u64,
    /// On each encoding that was guessed, at the line where it was first used.
    pub(super) guesses: Vec<Warning>,
    ended: bool,
}

impl<R: Read> TextWindow<R> {
    pub(super) fn new(source: R, encoding: Encoding) -> Self {
        let decoder = Decoder::for_file(source, encoding);
        Self {
            decoder,
            buffer: String::new(),
            start: 0,
            line: 1,
            guesses: Vec::new(),
            ended: false,
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.buffer[self.start..]
    }

    pub(super) fn line(&self) -> u64 {
        self.line
    }

    /// Whether the text reaches to the end of the stream.
    pub(super) fn is_complete(&self) -> bool {
        self.ended
    }

    /// Reads until the window holds `length` bytes, or the stream ends.
    pub(super) fn fill(&mut self, length: usize) -> io::Result<()> {
        while self.text().len() < length && !self.ended {
            self.buffer.drain(..self.start);
            self.start = 0;
            let known = self.decoder.guesses.len();
            self.ended = !self.decoder.read_into(&mut self.buffer)?;
            for &(encoding, at) in &self.decoder.guesses[known..] {
                let line = self.line + line_breaks(&self.buffer[..at]);
                self.guesses.push(Warning { line, kind: WarningKind::Encoding(encoding.name()) });
            }
        }
        Ok(())
    }

    pub(super) fn advance(&mut self, length: usize) {
        self.line += line_breaks(&self.text()[..length]);
        self.start += length;
    }

    pub(super) fn take(&mut self, length: usize) -> String {
        if length < TOO_LARGE_TO_COPY || length < self.buffer.len() / 2 {
            let taken = self.text()[..length].to_owned();
            self.advance(length);
            return taken;
        }
        self.line += line_breaks(&self.text()[..length]);
        let rest = self.buffer.split_off(self.start + length);
        let mut taken = std::mem::replace(&mut self.buffer, rest);
        taken.drain(..std::mem::take(&mut self.start));
        taken.shrink_to_fit();
        taken
    }

    /// Moves past space and past lines that start with `%`. Returns whether any text is left.
    pub(super) fn skip_space(&mut self) -> io::Result<bool> {
        let mut starts_line = self.line == 1 && self.start == 0;
        loop {
            self.fill(LOOKAHEAD)?;
            let text = self.text();
            let length = text.len() - text.trim_start_matches(is_space).len();
            if length > 0 {
                starts_line = text[..length].ends_with('\n');
                self.advance(length);
            } else if starts_line && text.starts_with('%') {
                self.skip_rest_of_line()?;
            } else {
                return Ok(!text.is_empty());
            }
        }
    }

    /// Moves on line by line, until `find` gives a place near the start of one. Returns whether it did.
    pub(super) fn skip_lines(&mut self, find: impl Fn(&str) -> Option<usize>) -> io::Result<bool> {
        loop {
            self.skip_rest_of_line()?;
            if !self.skip_space()? {
                return Ok(false);
            }
            if let Some(at) = find(ahead(self.text())) {
                self.advance(at);
                return Ok(true);
            }
        }
    }

    fn skip_rest_of_line(&mut self) -> io::Result<()> {
        loop {
            let newline = memchr::memchr(b'\n', self.text().as_bytes());
            self.advance(newline.unwrap_or(self.text().len()));
            if newline.is_some() || self.ended {
                return Ok(());
            }
            self.fill(1)?;
        }
    }
}

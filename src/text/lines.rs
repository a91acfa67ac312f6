//! A script's lines, decoded, with memory bounded however long a line is.

use std::io::{self, Read};

use super::decode::{Decoder, Encoding};

pub(crate) const LONGEST_LINE: usize = 64 << 10;

pub(crate) struct Lines<R> {
    decoder: Decoder<R>,
    text: String,
    start: usize,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(source: R, encoding: Encoding) -> Self {
        Self {
            decoder: Decoder::new(source, encoding),
            text: String::new(),
            start: 0,
            ended: false,
        }
    }

    /// The next line, without its line end. Of a line longer than [`LONGEST_LINE`] only enough
    /// is kept to show that. `before_waiting` runs whenever the source has to be read.
    pub(crate) fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<&str>> {
        let mut searched = self.start;
        loop {
            let newline = memchr::memchr(b'\n', &self.text.as_bytes()[searched..]);
            if let Some(end) = newline.map(|offset| searched + offset) {
                let start = std::mem::replace(&mut self.start, end + 1);
                return Ok(Some(&self.text[start..end]));
            }
            if self.ended {
                let start = std::mem::replace(&mut self.start, self.text.len());
                return Ok(Some(&self.text[start..]).filter(|line| !line.is_empty()));
            }
            self.text.drain(..std::mem::take(&mut self.start));
            self.text.truncate(self.text.ceil_char_boundary(LONGEST_LINE + 1));
            searched = self.text.len();
            before_waiting()?;
            self.ended = !self.decoder.read_into(&mut self.text)?;
        }
    }
}

//! The text of one game, cut out of its file.

use std::io;

use super::error::{ErrorKind, GameError};
use super::warning::Warning;

/// It can be replayed without the rest of the file, and so on any thread.
pub(crate) struct GameText {
    /// Counting from 1.
    pub(crate) number: usize,
    pub(super) first_line: u64,
    pub(crate) text: String,
    /// Whether the game is past the limit, so that `text` is only its start.
    pub(super) oversized: bool,
    /// On its encoding, and on the prose before it.
    pub(crate) warnings: Vec<Warning>,
}

impl GameText {
    /// In bytes.
    pub(crate) fn size(&self) -> usize {
        self.text.len()
    }

    /// The bytes that a batch holds.
    pub(crate) fn size_of_batch(batch: &io::Result<Vec<Self>>) -> usize {
        batch.iter().flatten().map(Self::size).sum()
    }

    pub(super) fn line_at(&self, at: usize) -> u64 {
        self.first_line + line_breaks(&self.text[..at])
    }

    #[cold]
    pub(super) fn error(&self, at: usize, kind: ErrorKind) -> Box<GameError> {
        Box::new(GameError { line: self.line_at(at), game: self.number, at, kind })
    }
}

pub(super) fn line_breaks(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}

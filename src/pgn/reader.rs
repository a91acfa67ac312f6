//! Goes through the games of a stream: listing, loading or passing over each.

use std::io::{self, Read};

use super::error::{GameError, ReadError};
use super::game_text::GameText;
use super::judge;
use super::replay::summary::Summary;
use super::replay::tags::TagList;
use super::split::Splitter;
use super::warning::Warning;
use crate::game::{Record, Tags};
use crate::text::decode::Encoding;

/// A batch is complete when it reaches either size.
const BATCH_BYTES: usize = 128 << 10;
const BATCH_GAMES: usize = 256;

pub(crate) struct GameReader<R> {
    splitter: Splitter<R>,
}

/// A game's tags as they stand in the file. Its moves may have an error.
pub(crate) struct Listing {
    pub(crate) number: usize,
    pub(crate) tags: Tags,
}

impl Listing {
    pub(crate) fn of(game: &GameText) -> Self {
        Self { number: game.number, tags: TagList::read(&game.text).into_tags() }
    }
}

pub(crate) struct Loaded {
    pub(crate) number: usize,
    /// With an error, it is the game as far as it goes, without its result.
    pub(crate) record: Record,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) error: Option<GameError>,
    /// Whether a result closes the moves. A file that was cut short has none.
    pub(crate) terminated: bool,
}

impl Loaded {
    pub(crate) fn of(game: &GameText) -> Self {
        let (summary, record) = judge::load(game);
        let Summary { number, warnings, error, terminated, .. } = summary;
        Self { number, record, warnings, error: error.map(|error| *error), terminated }
    }

    /// Fails if the game has an error.
    pub(crate) fn sound(self) -> Result<Self, ReadError> {
        match self.error {
            Some(error) => Err(Box::new(error).into()),
            None => Ok(self),
        }
    }
}

impl<R: Read> GameReader<R> {
    pub(crate) fn new(source: R, encoding: Encoding) -> Self {
        Self { splitter: Splitter::new(source, encoding) }
    }

    /// Passes over one game without replaying it. Returns whether there was one.
    pub(crate) fn skip(&mut self) -> io::Result<bool> {
        Ok(self.splitter.next()?.is_some())
    }

    pub(crate) fn next_tags(&mut self) -> io::Result<Option<Listing>> {
        let Some(game) = self.splitter.next()? else { return Ok(None) };
        Ok(Some(Listing::of(&game)))
    }

    /// The next game, to be given to [`check`](judge::check).
    pub(crate) fn next_text(&mut self) -> io::Result<Option<GameText>> {
        let Some(mut game) = self.splitter.next()? else { return Ok(None) };
        let guesses: Vec<_> = self.splitter.take_guesses(&game).collect();
        game.warnings.splice(..0, guesses);
        Ok(Some(game))
    }

    /// The remaining games, in batches that are worth handing to a thread. An error is the last item.
    pub(crate) fn batches(&mut self) -> impl Iterator<Item = io::Result<Vec<GameText>>> {
        let (mut error, mut has_ended) = (None, false);
        std::iter::from_fn(move || {
            let (mut batch, mut bytes) = (Vec::new(), 0);
            while !has_ended && bytes < BATCH_BYTES && batch.len() < BATCH_GAMES {
                match self.next_text() {
                    Ok(Some(game)) => {
                        bytes += game.size();
                        batch.push(game);
                    }
                    end => (error, has_ended) = (end.err(), true),
                }
            }
            if batch.is_empty() { error.take().map(Err) } else { Some(Ok(batch)) }
        })
    }

    /// Whether all that has been read was ASCII or UTF-8.
    pub(crate) fn is_utf_8(&self) -> bool {
        self.splitter.is_utf_8()
    }

    /// Whether the stream is a list of positions, and not PGN.
    pub(crate) fn has_positions(&self) -> bool {
        self.splitter.has_positions
    }

    pub(crate) fn next_game(&mut self) -> io::Result<Option<Loaded>> {
        Ok(self.next_text()?.as_ref().map(Loaded::of))
    }

    /// Goes on to game `wanted`, counting from 1, and loads it, with or without an error.
    pub(crate) fn game(&mut self, wanted: usize) -> Result<Loaded, ReadError> {
        while self.splitter.games() + 1 != wanted && self.skip()? {}
        match (self.next_game()?, self.splitter.games()) {
            (Some(loaded), _) => Ok(loaded),
            (None, 0) => Err(ReadError::Empty),
            (None, found) => Err(ReadError::NoSuchGame { wanted, found }),
        }
    }

    /// Passes over the remaining games, and returns how many the stream holds in all.
    pub(crate) fn count(&mut self) -> io::Result<usize> {
        while self.skip()? {}
        Ok(self.splitter.games())
    }

    /// A warning on the prose after the last game, once the end has been reached.
    pub(crate) fn take_prose(&mut self) -> Option<Warning> {
        self.splitter.take_prose()
    }
}

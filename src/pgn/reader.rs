//! Goes through the games of a stream: listing, loading or passing over each.

use std::io::{self, Read};

use super::error::{GameError, ReadError};
use super::game_text::GameText;
use super::judge;
use super::replay::summary::Summary;
use super::replay::tags;
use super::split::Splitter;
use super::warning::{Warning, WarningKind};
use crate::game::{Record, Tags};
use crate::text::decode::Encoding;

pub(crate) struct GameReader<R> {
    splitter: Splitter<R>,
    /// An encoding is remarked on once, and not for every game that is in it.
    encodings_told: Vec<&'static str>,
}

/// A game's tags as they stand in the file. Its moves may have a fault.
pub(crate) struct Listing {
    pub(crate) number: usize,
    pub(crate) tags: Tags,
}

pub(crate) struct Loaded {
    pub(crate) number: usize,
    /// With a fault, it is the game as far as it goes, without its result.
    pub(crate) record: Record,
    pub(crate) remarks: Vec<Warning>,
    pub(crate) fault: Option<GameError>,
    /// Whether a result closes the moves. A file that was cut short has none.
    pub(crate) terminated: bool,
}

impl Loaded {
    /// Makes an error of any fault.
    pub(crate) fn sound(self) -> Result<Self, ReadError> {
        match self.fault {
            Some(error) => Err(Box::new(error).into()),
            None => Ok(self),
        }
    }
}

impl<R: Read> GameReader<R> {
    pub(crate) fn new(source: R, encoding: Encoding) -> Self {
        Self { splitter: Splitter::new(source, encoding), encodings_told: Vec::new() }
    }

    /// Passes over one game without replaying it. Returns whether there was one.
    pub(crate) fn skip(&mut self) -> io::Result<bool> {
        Ok(self.splitter.next()?.is_some())
    }

    pub(crate) fn next_tags(&mut self) -> io::Result<Option<Listing>> {
        let Some(game) = self.splitter.next()? else { return Ok(None) };
        Ok(Some(Listing { number: game.number, tags: tags::all(&game.text) }))
    }

    /// The next game, to be given to [`check`](judge::check).
    pub(crate) fn next_text(&mut self) -> io::Result<Option<GameText>> {
        let Some(mut game) = self.splitter.next()? else { return Ok(None) };
        game.warnings.retain(|warning| match warning.kind {
            WarningKind::Encoding(name) if self.encodings_told.contains(&name) => false,
            WarningKind::Encoding(name) => {
                self.encodings_told.push(name);
                true
            }
            _ => true,
        });
        Ok(Some(game))
    }

    pub(crate) fn next_game(&mut self) -> io::Result<Option<Loaded>> {
        let Some(game) = self.next_text()? else { return Ok(None) };
        let (summary, record) = judge::load(&game);
        let Summary { number, warnings, error, terminated, .. } = summary;
        let error = error.map(|error| *error);
        Ok(Some(Loaded { number, record, remarks: warnings, fault: error, terminated }))
    }

    /// Goes on to game `wanted`, counting from 1, and loads it, with or without a fault.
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

//! What was played from a position, in the games of a file or in the saved games.

use std::cmp::Reverse;
use std::fs::File;
use std::io;

use shakmaty::{Color, Move};

use super::error::Error;
use super::folder::{Folder, SavedGame};
use super::reading::{Progress, Source};
use crate::pgn::{self, Found, GameReader, GameText, Listing, ReadError, parallel};
use crate::rules::{Outcome, Ply, Position};

/// The games themselves are listed only if there are no more.
const FEW_GAMES: usize = 10;

#[derive(Default)]
pub(crate) struct Exploration {
    /// The most played first.
    pub(crate) moves: Vec<Continuation>,
    /// How many games were read, and how many of them have the position.
    pub(crate) total: usize,
    pub(crate) found: usize,
    /// Those games, if they are few.
    pub(crate) games: Vec<Listing>,
}

/// A move, and how the games with it ended. Some may have no result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Continuation {
    pub(crate) mv: Move,
    pub(crate) games: usize,
    pub(crate) white: usize,
    pub(crate) draws: usize,
    pub(crate) black: usize,
}

impl Continuation {
    fn of_game(mv: Move, outcome: Option<Outcome>) -> Self {
        let won_by = |winner| usize::from(outcome.is_some_and(|outcome| outcome.winner == winner));
        let [white, draws, black] = [Some(Color::White), None, Some(Color::Black)].map(won_by);
        Self { mv, games: 1, white, draws, black }
    }
}

impl Exploration {
    pub(crate) fn of_file(
        source: &Source,
        position: &Position,
        progress: Progress<'_>,
    ) -> Result<Self, Error> {
        let mut whole = Self::default();
        parallel::in_order(
            source.watched(progress)?.batches(),
            GameText::size_of_batch,
            |batch| batch.map(|games| Self::of_games(&games, position)),
            |part| part.map(|part| whole.absorb(part)),
        )
        .map_err(|error| Error::reading(&source.path, error))?;
        if whole.total == 0 {
            return Err(Error::reading(&source.path, ReadError::Empty));
        }
        Ok(whole.finish())
    }

    /// A file that cannot be read is left out. `games` reports it.
    pub(crate) fn of_folder(
        folder: &Folder,
        position: &Position,
        progress: Progress<'_>,
    ) -> Result<Self, Error> {
        let read = |saved: &SavedGame| {
            let file = File::open(Some(saved.path()).filter(|path| path.is_file())?).ok()?;
            let mut game = GameReader::new(file, None).next_text().ok()??;
            game.number = saved.number? as usize;
            Some(game)
        };
        let mut whole = Self::default();
        parallel::in_order(
            folder.saved_games()?.iter(),
            |_| 0,
            |saved| Self::of_games(read(saved).as_slice(), position),
            |part| {
                whole.absorb(part);
                if progress(0, 0) { Ok(()) } else { Err(io::ErrorKind::Interrupted) }
            },
        )
        .map_err(|kind| Error::reading(folder.path(), io::Error::from(kind)))?;
        Ok(whole.finish())
    }

    fn of_games(games: &[GameText], position: &Position) -> Self {
        let mut part = Self { total: games.len(), ..Self::default() };
        for game in games {
            let summary = pgn::search(game, position);
            match summary.found {
                Found::Never => continue,
                Found::Then(Ply::Move(mv)) => part.add(Continuation::of_game(mv, summary.outcome)),
                Found::Then(Ply::Pass) | Found::AtEnd => {}
            }
            part.found += 1;
            if part.found <= FEW_GAMES {
                part.games.push(Listing::of(game));
            }
        }
        part
    }

    fn add(&mut self, more: Continuation) {
        let Some(known) = self.moves.iter_mut().find(|known| known.mv == more.mv) else {
            return self.moves.push(more);
        };
        known.games += more.games;
        known.white += more.white;
        known.draws += more.draws;
        known.black += more.black;
    }

    fn absorb(&mut self, part: Self) {
        part.moves.into_iter().for_each(|continuation| self.add(continuation));
        self.total += part.total;
        self.found += part.found;
        self.games.extend(part.games);
        if self.found > FEW_GAMES {
            self.games.clear();
        }
    }

    fn finish(mut self) -> Self {
        self.moves.sort_by_key(|continuation| Reverse(continuation.games));
        self
    }
}

//! Makes tasks of the games of any PGN file, such as a Lichess study.

use std::io::{self, Read};

use super::task::{Goal, Task};
use crate::game::{Game, NodeId};
use crate::notation::moves;
use crate::pgn::{GameError, GameReader};

/// The games are held in memory, and nobody solves more than this in one go.
pub(crate) const MOST_CHAPTERS: usize = 1000;

#[derive(Default)]
pub(crate) struct Chapters {
    pub(crate) tasks: Vec<Task>,
    /// One for each game that was passed over because of it.
    pub(crate) faults: Vec<GameError>,
    /// Whether the file has more than [`MOST_CHAPTERS`] games.
    pub(crate) is_cut: bool,
}

impl Chapters {
    pub(crate) fn read(mut reader: GameReader<impl Read>) -> io::Result<Self> {
        let mut chapters = Self::default();
        for _ in 0..MOST_CHAPTERS {
            let Some(loaded) = reader.next_game()? else { return Ok(chapters) };
            match loaded.error {
                Some(fault) => chapters.faults.push(fault),
                None => chapters.tasks.extend(task(loaded.record.into_game())),
            }
        }
        Ok(Self { is_cut: reader.skip()?, ..chapters })
    }
}

/// `None` if the learner would have no move to find, as in a study's introduction.
fn task(game: Game) -> Option<Task> {
    let tag = |name: &str| game.tags.get(name).filter(|value| !matches!(*value, "" | "?"));
    let title = tag("ChapterName").or(tag("Event")).map(str::to_owned);
    let learner = tag("Orientation").and_then(moves::colour).unwrap_or(game.start().mover());
    let has_move = (game.tree.main_line().map_while(|node| game.tree[node].played()))
        .any(|played| played.piece.colour == learner);
    has_move.then(|| Task {
        learner,
        ..Task::new(game.tree.into(), NodeId::ROOT, Goal::Chapter { title })
    })
}

//! `append` and `explore`, the commands for a file of many games.

use std::path::PathBuf;

use super::arguments::required;
use super::games::reading_progress;
use crate::archive::{self, Exploration, Folder, Source};
use crate::coach::Watcher;
use crate::pgn;
use crate::repl::action::{Action, Attempt, Reading};
use crate::repl::reply::{Answer, Explored, GameList, Listed, Standing};
use crate::repl::state::State;

pub(crate) fn read_append(_: &State, text: &str) -> Reading {
    Ok(Action::Append(archive::expand(required(text)?)))
}

pub(crate) fn append(state: &mut State, path: PathBuf, watcher: &dyn Watcher) -> Attempt {
    let game = pgn::write(&state.record, state.environment.now);
    let number = archive::append(&path, &game, &reading_progress(watcher))?;
    state.store.unsaved = false;
    Ok(Answer::Appended { path, number })
}

pub(crate) fn read_explore(state: &State, text: &str) -> Reading {
    let named = (!text.is_empty()).then(|| state.store.source(archive::expand(text)));
    let source = named.or_else(|| state.store.collection.clone());
    source.as_ref().map(Source::ensure_file).transpose()?;
    Ok(Action::Explore(source))
}

/// Without a `source`, it explores the saved games.
pub(crate) fn explore(state: &mut State, source: Option<Source>, watcher: &dyn Watcher) -> Attempt {
    let (position, progress) = (state.position(), reading_progress(watcher));
    let (path, Exploration { moves, total, found, games }) = match &source {
        Some(source) => (source.path.clone(), Exploration::of_file(source, position, &progress)?),
        None => {
            let folder = Folder::locate()?;
            (folder.path().to_owned(), Exploration::of_folder(&folder, position, &progress)?)
        }
    };
    let listed = |game: pgn::Listing| Listed {
        number: Some(game.number),
        tags: game.tags,
        standing: Standing::Unread,
    };
    let games = games.into_iter().map(listed).collect();
    let list = GameList { path, is_folder: source.is_none(), games, total, found, unseen: 0 };
    state.store.last_file.clone_from(&source);
    state.store.collection = source;
    Ok(Answer::Explored(Box::new(Explored { moves, list })))
}

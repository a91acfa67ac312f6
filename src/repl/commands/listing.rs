//! Lists and searches the games of a file, or the saved games.

use super::games::reading_progress;
use crate::archive::{self, Folder, SavedGame, Search, Source};
use crate::coach::Watcher;
use crate::repl::action::{Action, Attempt, Listing, Reading};
use crate::repl::input::arguments::required;
use crate::repl::problem::Problem;
use crate::repl::reply::{Answer, GameList, Listed, Standing};
use crate::repl::state::State;

pub(crate) fn read_games(state: &State, text: &str) -> Reading {
    let source = (!text.is_empty()).then(|| state.store.source(archive::expand(text)));
    source.as_ref().map(Source::ensure_file).transpose()?;
    Ok(Action::List(Listing { source, search: Search::default(), shown: 0 }))
}

pub(crate) fn read_find(state: &State, text: &str) -> Reading {
    Ok(Action::List(Listing {
        source: state.store.last_file.clone(),
        search: Search::new(required(text)?),
        shown: 0,
    }))
}

pub(crate) fn read_more(state: &State) -> Reading {
    state.store.rest_of_list.clone().map(Action::List).ok_or(Problem::NoMoreGames)
}

pub(crate) fn list(state: &mut State, listing: Listing, watcher: &dyn Watcher) -> Attempt {
    let length = state.environment.page_length;
    let page = match &listing.source {
        Some(source) => page_of_file(source, &listing, length, watcher)?,
        None => page_of_folder(&listing, length)?,
    };
    state.store.last_file.clone_from(&listing.source);
    state.store.rest_of_list =
        (page.unseen > 0).then(|| Listing { shown: page.found - page.unseen, ..listing });
    Ok(Answer::Games(Box::new(page)))
}

fn page_of_file(
    source: &Source,
    listing: &Listing,
    length: usize,
    watcher: &dyn Watcher,
) -> Result<GameList, archive::Error> {
    let mut list = GameList {
        path: source.path.clone(),
        is_folder: false,
        games: Vec::new(),
        total: 0,
        found: 0,
        unseen: 0,
    };
    let progress = reading_progress(watcher);
    for game in source.listings(&progress)? {
        let game = game?;
        list.total += 1;
        if listing.search.matches(&game.tags) {
            list.found += 1;
            if list.games.len() == length {
                list.unseen += 1;
            } else if list.found > listing.shown {
                list.games.push(Listed {
                    number: Some(game.number),
                    tags: game.tags,
                    standing: Standing::Unread,
                });
            }
        }
    }
    Ok(list)
}

/// All the saved games that a search finds.
pub(crate) fn saved_games(search: Search) -> Result<GameList, archive::Error> {
    page_of_folder(&Listing { source: None, search, shown: 0 }, usize::MAX)
}

/// The latest games are on the first page.
fn page_of_folder(listing: &Listing, length: usize) -> Result<GameList, archive::Error> {
    let folder = Folder::locate()?;
    let mut saved = folder.saved_games()?;
    let total = saved.len();
    if !listing.search.is_empty() {
        saved.retain(|game| game.tags().is_some_and(|tags| listing.search.matches(&tags)));
    }
    let end = saved.len().saturating_sub(listing.shown);
    let unseen = end.saturating_sub(length);
    let games: Vec<Listed> = saved[unseen..end].iter().map(listed).collect();
    Ok(GameList {
        path: folder.path().to_owned(),
        is_folder: true,
        games,
        total,
        found: saved.len(),
        unseen,
    })
}

fn listed(saved: &SavedGame) -> Listed {
    let opened = saved.open();
    let tags = saved.tags().unwrap_or_default();
    let standing = match opened {
        Err(error) => Standing::Damaged(error),
        Ok(_) if saved.number.is_none() => Standing::Stray(saved.path()),
        Ok(record) => {
            let outcome = record.game().outcome();
            outcome.map_or(
                Standing::Unfinished { turn: record.game().position().turn() },
                Standing::Finished,
            )
        }
    };
    Listed { number: saved.number.map(|number| number as usize), tags, standing }
}

//! Lists and searches the games of a file, or the saved games.

use super::arguments::required;
use super::games::reading_progress;
use crate::archive::{self, Folder, SavedGame, Search, Source};
use crate::coach::Watcher;
use crate::repl::action::{Action, Attempt, Listing, Reading};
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
    state.store.collection.clone_from(&listing.source);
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
    let mut games = Vec::new();
    let mut found = 0;
    let list = search_file(source, &listing.search, &reading_progress(watcher), |game| {
        found += 1;
        if found > listing.shown && games.len() < length {
            games.push(game);
        }
        Ok::<_, archive::Error>(())
    })?;
    Ok(GameList { unseen: found.saturating_sub(listing.shown + games.len()), games, ..list })
}

/// Hands each game that the search finds to `take`, as the file is read. The list has only counts.
pub(crate) fn search_file<E: From<archive::Error>>(
    source: &Source,
    search: &Search,
    progress: &dyn Fn(u64, u64) -> bool,
    mut take: impl FnMut(Listed) -> Result<(), E>,
) -> Result<GameList, E> {
    let (mut total, mut found) = (0, 0);
    for game in source.listings(progress)? {
        let game = game?;
        total += 1;
        if search.matches(&game.tags) {
            found += 1;
            take(Listed {
                number: Some(game.number),
                tags: game.tags,
                standing: Standing::Unread,
            })?;
        }
    }
    let path = source.path.clone();
    Ok(GameList { path, is_folder: false, games: Vec::new(), total, found, unseen: 0 })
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

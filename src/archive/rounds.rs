//! Finds the games of a match, and two players' record, among the saved files.
//!
//! One game may have several files, because a finished one is never rewritten. And one round may
//! have several games, because two programs can resume the same match.
//!
//! ```text
//! round 1   0001 ◄─ replaces ─ 0004     one game, which counts as it ended last
//!            ▲   ▲
//!         follows  follows
//! round 2   0002  0003                  two continuations, which are never joined
//! ```

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};

use shakmaty::Color;

use super::folder::{Folder, SavedGame};
use crate::game::{Move, Record, Round, Tags, Tally, tags};
use crate::pgn::own_tags;

/// In place of a file's number: the game replaces one that was loaded from outside the folder.
pub(super) const LOADED: u32 = 0;

/// One file of a game.
struct Version {
    file: SavedGame,
    tags: Tags,
    moves: OnceCell<Option<Vec<Move>>>,
}

/// All the files of one game, the oldest first. There is at least one.
struct Versions(Vec<Version>);

/// One continuation of a match.
#[derive(Default)]
pub(super) struct Rounds {
    pub(super) records: Vec<Record>,
    /// The file of its last round, unless that is the round that was asked about.
    pub(super) last_file: Option<u32>,
}

impl Version {
    fn round(&self) -> Option<Round> {
        own_tags::round_of(&self.tags)
    }

    /// `Some(None)` is a draw. A game in which the ending was taken back has no result.
    fn winner(&self) -> Option<Option<Color>> {
        match self.tags.get("Result").filter(|_| self.tags.get(own_tags::TURN).is_none())? {
            "1-0" => Some(Some(Color::White)),
            "0-1" => Some(Some(Color::Black)),
            "1/2-1/2" => Some(None),
            _ => None,
        }
    }

    fn player(&self, colour: Color) -> Option<String> {
        self.tags.get(tags::player(colour)).map(str::to_lowercase)
    }

    fn is_same_game(&self, other: &Self) -> bool {
        let agree = |name| match (self.tags.known(name), other.tags.known(name)) {
            (Some(one), Some(other)) => one == other,
            _ => true,
        };
        ["Date", "Round", "Result"].into_iter().all(agree)
            && self.player(Color::White) == other.player(Color::White)
            && self.moves() == other.moves()
    }

    fn moves(&self) -> &Option<Vec<Move>> {
        self.moves.get_or_init(|| self.file.open().ok().map(|record| record.game().history()))
    }
}

impl Versions {
    /// The latest finished version, or else the latest.
    fn counted(&self) -> &Version {
        let finished = self.0.iter().rfind(|version| version.winner().is_some());
        finished.unwrap_or(&self.0[self.0.len() - 1])
    }

    fn has_file(&self, number: Option<u32>) -> bool {
        self.0.iter().any(|version| version.file.number == number)
    }

    fn first_file(&self) -> Option<u32> {
        self.0[0].file.number
    }

    /// Whether it may repeat another game of the folder. Earlier releases did not mark a loaded
    /// game, but they dropped its place in a match and kept its round.
    fn is_copy(&self) -> bool {
        let first = &self.0[0];
        first.file.number.is_none()
            || own_tags::file_number(&first.tags, own_tags::REPLACES) == Some(LOADED)
            || (first.tags.known("Round").is_some() && self.counted().round().is_none())
    }

    /// Which of the games of the round before it follows. Without a link, it is the latest that
    /// was there when this one began.
    fn predecessor<'a>(&self, earlier: &'a [Self]) -> Option<&'a Self> {
        let link = own_tags::file_number(&self.0[0].tags, own_tags::FOLLOWS);
        let linked = earlier.iter().find(|game| link.is_some() && game.has_file(link));
        let older = || earlier.iter().rfind(|game| game.first_file() < self.first_file());
        linked.or_else(older).or(earlier.last())
    }
}

impl Folder {
    /// The games that have a version which is `wanted`, with those versions, the oldest first.
    fn games(&self, wanted: impl Fn(&Version) -> bool) -> Vec<Versions> {
        let mut games: Vec<Versions> = Vec::new();
        let mut index_of_file = HashMap::new();
        for file in self.saved_games().unwrap_or_default() {
            let Some(tags) = file.tags() else { continue };
            let replaced = own_tags::file_number(&tags, own_tags::REPLACES);
            let replaced = replaced.filter(|&number| number != LOADED);
            let known = replaced.and_then(|number| index_of_file.get(&number).copied());
            let index = known.unwrap_or_else(|| {
                games.push(Versions(Vec::new()));
                games.len() - 1
            });
            index_of_file.extend(file.number.into_iter().chain(replaced).map(|n| (n, index)));
            games[index].0.push(Version { file, tags, moves: OnceCell::new() });
        }
        games.retain_mut(|game| {
            game.0.retain(&wanted);
            !game.0.is_empty()
        });
        games
    }

    /// The first player's results against the second. A game counts once, as it ended last.
    pub(crate) fn record_between(&self, players: &[String; 2]) -> Tally {
        let [first, second] = players.each_ref().map(|name| Some(name.to_lowercase()));
        let colour_of_first = |version: &Version| {
            let is_pair =
                |&side: &Color| version.player(side) == first && version.player(!side) == second;
            Color::ALL.into_iter().find(is_pair)
        };
        let mut games = self.games(|_| true);
        games.sort_by_key(Versions::is_copy);
        let mut seen: Vec<&Version> = Vec::new();
        let mut tally = Tally::default();
        for game in &games {
            let counted = game.counted();
            let Some((colour, winner)) = colour_of_first(counted).zip(counted.winner()) else {
                continue;
            };
            if !game.is_copy() || !seen.iter().any(|other| other.is_same_game(counted)) {
                tally.add(colour, winner);
            }
            seen.extend(&game.0);
        }
        tally
    }

    /// The continuation of a match that has the game in file `number`. Where the match forks after
    /// that game, it takes the latest branch.
    pub(super) fn rounds(&self, number: u32, round: Round) -> Rounds {
        let in_match = |version: &Version| {
            version.round().is_some_and(|other| other.match_id == round.match_id)
        };
        let mut by_round: BTreeMap<_, Vec<Versions>> = BTreeMap::new();
        for game in self.games(in_match) {
            by_round.entry(game.0[0].round().map(|round| round.number)).or_default().push(game);
        }
        let rounds: Vec<Vec<Versions>> = by_round.into_values().collect();
        let find = |at: usize| Some((at, rounds[at].iter().find(|g| g.has_file(Some(number)))?));
        let Some((here, asked)) = (0..rounds.len()).find_map(find) else {
            return Rounds::default();
        };
        let mut games = vec![asked];
        for earlier in rounds[..here].iter().rev() {
            games.extend(games[games.len() - 1].predecessor(earlier));
        }
        let mut last = asked;
        for pair in rounds[here..].windows(2) {
            let follows = |game: &&Versions| {
                game.predecessor(&pair[0]).is_some_and(|before| std::ptr::eq(before, last))
            };
            let Some(next) = pair[1].iter().rfind(follows) else { break };
            games.push(next);
            last = next;
        }
        Rounds {
            records: games.iter().filter_map(|game| game.counted().file.open().ok()).collect(),
            last_file: last.first_file().filter(|_| !std::ptr::eq(last, asked)),
        }
    }
}

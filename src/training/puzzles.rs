//! Chooses a set of puzzles, from those that are built in or from a file's rows.

use std::collections::HashMap;

use fastrand::Rng;
use shakmaty::uci::UciMove;

use super::progress::Progress;
use super::task::{Difficulty, Goal, Puzzle, Task};
use crate::archive::Source;
use crate::game::{NodeId, Tree};
use crate::notation::fen;
use crate::rules::Rules;

const PUZZLES_IN_A_SET: usize = 5;
/// A file's puzzles are no further than this from the rating, if there are enough.
const NEAR_RATING: u16 = 400;
/// Ratings that are within this of the one wanted are equally good.
const SAME_RATING: u16 = 100;

/// `mate`, and then the codes of the coach's motifs. A puzzle's first is the one it is told by.
pub(crate) const THEMES: [&str; 9] = [
    "mate",
    "back-rank-mate",
    "fork",
    "skewer",
    "discovered-attack",
    "trapped-piece",
    "pin",
    "promotion",
    "hanging-piece",
];

/// What `puzzle` was asked for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wanted {
    /// `None` for the built-in puzzles.
    pub(crate) file: Option<Source>,
    /// `None` for what suits the learner.
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) theme: Option<String>,
    /// The words that followed `puzzle`.
    pub(crate) typed: String,
}

impl Wanted {
    /// The line that asks for more of the same.
    pub(crate) fn line(&self) -> String {
        format!("puzzle {}", self.typed).trim_end().to_owned()
    }
}

/// A puzzle as it is written. The first of its moves is the opponent's.
pub(super) struct Row<'a> {
    pub(super) id: &'a str,
    pub(super) fen: &'a str,
    pub(super) moves: &'a str,
    pub(super) difficulty: Difficulty,
    pub(super) themes: &'a str,
}

impl Row<'_> {
    /// Lichess's `hangingPiece` is our `hanging-piece`.
    fn has_theme(&self, wanted: &str) -> bool {
        let letters = |theme| {
            str::bytes(theme)
                .filter(u8::is_ascii_alphanumeric)
                .map(|letter| letter.to_ascii_lowercase())
        };
        self.themes.split(' ').any(|theme| letters(theme).eq(letters(wanted)))
    }

    /// `None` unless the position and all the moves are legal.
    pub(super) fn task(&self, theme: Option<&str>) -> Option<Task> {
        let mut position = fen::read(self.fen, Rules::Standard).ok()?.position;
        let (mut tree, mut node) = (Tree::new(position.clone()), NodeId::ROOT);
        for word in self.moves.split_whitespace() {
            let mv = word
                .to_ascii_lowercase()
                .parse::<UciMove>()
                .ok()?
                .to_move(position.chess()?)
                .ok()?;
            node = tree.append_move(node, &mut position, mv);
        }
        let start = tree.main_line().next().filter(|&start| start != node)?;
        let mut motifs = THEMES[1..].iter().copied().filter(|motif| self.has_theme(motif));
        let motif = motifs.clone().find(|&motif| Some(motif) == theme).or(motifs.next());
        let puzzle = Puzzle { id: self.id.to_owned(), difficulty: self.difficulty, motif };
        Some(Task::new(tree.into(), start, Goal::Puzzle(puzzle)))
    }
}

/// The lower, the sooner a puzzle is chosen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// How far a file's puzzle is beyond [`NEAR_RATING`].
    excess: u16,
    /// Puzzles come again only when no new one is left, and then the longest ago first.
    last_seen: Option<usize>,
    distance: u16,
    lot: u32,
}

/// Keeps the best few of the rows that it is offered, so a file of any length needs no memory.
pub(super) struct Chooser<'a> {
    wanted: &'a Wanted,
    target: Difficulty,
    seen: HashMap<&'a str, usize>,
    random: &'a mut Rng,
    /// The best first.
    chosen: Vec<(Rank, String, Task)>,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(wanted: &'a Wanted, progress: &'a Progress, random: &'a mut Rng) -> Self {
        let target = wanted.difficulty.unwrap_or(Difficulty::Level(progress.level()));
        let seen = progress.seen.iter().map(String::as_str).zip(0..).collect();
        Self { wanted, target, seen, random, chosen: Vec::new() }
    }

    /// Returns `false` if the row would have been chosen, but is no legal puzzle.
    pub(super) fn offer(&mut self, row: &Row<'_>) -> bool {
        let Some(rank) = self.rank(row) else { return true };
        let Some(task) = row.task(self.wanted.theme.as_deref()) else { return false };
        self.chosen.push((rank, row.id.to_owned(), task));
        self.chosen.sort_by_key(|&(rank, ..)| rank);
        self.chosen.truncate(PUZZLES_IN_A_SET);
        true
    }

    /// `None` if the row is not wanted, or enough better ones are known. Cheap tests come first.
    fn rank(&mut self, row: &Row<'_>) -> Option<Rank> {
        let distance = row.difficulty.rating().abs_diff(self.target.rating());
        let excess = match row.difficulty {
            Difficulty::Rating(_) => distance.saturating_sub(NEAR_RATING),
            // Only a theme that is asked for alone may come from other levels than the learner's.
            _ if distance == 0
                || (self.wanted.theme.is_some() && self.wanted.difficulty.is_none()) =>
            {
                0
            }
            _ => return None,
        };
        let lot = self.random.u32(..);
        let hoped = Rank { excess, last_seen: None, distance: distance.max(SAME_RATING), lot };
        let beats_last = |rank: &Rank| {
            self.chosen.get(PUZZLES_IN_A_SET - 1).is_none_or(|(last, ..)| rank < last)
        };
        let is_wanted = beats_last(&hoped)
            && self.wanted.theme.as_ref().is_none_or(|theme| row.has_theme(theme))
            && self.chosen.iter().all(|(_, id, _)| id != row.id);
        is_wanted
            .then(|| Rank { last_seen: self.seen.get(row.id).copied(), ..hoped })
            .filter(beats_last)
    }

    pub(super) fn finish(self) -> Vec<Task> {
        // A short set is better than one that is filled up with the wrong strength.
        let has_near = self.chosen.first().is_some_and(|(rank, ..)| rank.excess == 0);
        let kept = self.chosen.into_iter().filter(|(rank, ..)| rank.excess == 0 || !has_near);
        kept.map(|(.., task)| task).collect()
    }
}

/// The rows of `assets/puzzles.csv`, which are only read when a puzzle is asked for.
fn built_in_rows() -> impl Iterator<Item = Row<'static>> {
    include_str!("../../assets/puzzles.csv").lines().skip(1).filter_map(|line| {
        let [id, fen, moves, level, themes] =
            line.split(',').collect::<Vec<_>>().try_into().ok()?;
        Some(Row { id, fen, moves, difficulty: Difficulty::Level(level.parse().ok()?), themes })
    })
}

pub(crate) fn built_in_puzzles(
    wanted: &Wanted,
    progress: &Progress,
    random: &mut Rng,
) -> Vec<Task> {
    let mut chooser = Chooser::new(wanted, progress, random);
    for row in built_in_rows() {
        chooser.offer(&row);
    }
    chooser.finish()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn there_are_enough_puzzles_of_each_level_and_theme_and_all_are_legal() {
        let rows: Vec<Row<'_>> = built_in_rows().collect();
        assert!(rows.len() >= 1000);
        assert_eq!(rows.iter().map(|row| row.id).collect::<HashSet<_>>().len(), rows.len());
        for level in (1..=Difficulty::TOP_LEVEL).map(Difficulty::Level) {
            assert!(rows.iter().filter(|row| row.difficulty == level).count() >= 100, "{level:?}");
        }
        for theme in THEMES {
            assert!(rows.iter().filter(|row| row.has_theme(theme)).count() >= 30, "{theme}");
        }
        rows.iter().for_each(|row| assert!(row.task(None).is_some(), "{}", row.id));
    }
}

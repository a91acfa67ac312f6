//! One position to solve, whatever it comes from.

use std::sync::Arc;

use shakmaty::Color;

use crate::coach::Finding;
use crate::game::{NodeId, Tree};

#[derive(Clone, Debug)]
pub(crate) struct Task {
    /// It leads to `start`, and from there holds the solution.
    pub(super) tree: Arc<Tree>,
    pub(super) start: NodeId,
    pub(super) learner: Color,
    pub(crate) goal: Goal,
}

#[derive(Clone, Debug)]
pub(crate) enum Goal {
    /// To follow the main line, or a variation that is not marked `?`.
    Lesson,
    /// To mate a lone king.
    Drill,
    /// To follow the main line of a game in a file, or a variation that is marked `!`.
    Chapter {
        title: Option<String>,
    },
    Puzzle(Puzzle),
    /// To find any move that is about as good as the best.
    Improve(Box<Finding>),
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub(crate) id: String,
    pub(crate) difficulty: Difficulty,
    /// One of our motifs that the solution uses.
    pub(crate) motif: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Level(u8),
    /// Lichess's.
    Rating(u16),
}

impl Task {
    /// For the player who is to move at `start`.
    pub(super) fn new(tree: Arc<Tree>, start: NodeId, goal: Goal) -> Self {
        Self { learner: tree.position_at(start).mover(), tree, start, goal }
    }
}

impl Difficulty {
    pub(crate) const TOP_LEVEL: u8 = 5;
    const RATING_OF_LEVEL_1: u16 = 800;
    const RATING_PER_LEVEL: u16 = 250;

    pub(super) fn rating(self) -> u16 {
        match self {
            Self::Level(level) => {
                Self::RATING_OF_LEVEL_1 + Self::RATING_PER_LEVEL * u16::from(level - 1)
            }
            Self::Rating(rating) => rating,
        }
    }

    pub(crate) fn level(self) -> u8 {
        let distance = |&level: &u8| Self::Level(level).rating().abs_diff(self.rating());
        (1..=Self::TOP_LEVEL).min_by_key(distance).unwrap_or(1)
    }
}

//! How a position stands.

use std::cmp::Ordering;
use std::ops::Neg;

/// How a position stands for one side: the player to move, unless something says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Centipawns(i32),
    /// Moves to mate, negative when it is this side that will be mated.
    Mate(i32),
}

impl Score {
    /// As in a `[%eval]` comment.
    pub(crate) fn to_eval(self) -> String {
        match self {
            Self::Centipawns(lead) => format!("{:.2}", f64::from(lead) / 100.0),
            Self::Mate(moves) => format!("#{moves}"),
        }
    }

    /// Winning chances, from 0 to 100, with a draw counting half.
    pub(crate) fn chances(self) -> f64 {
        match self {
            Self::Centipawns(lead) => 100.0 / (1.0 + (-0.00368 * f64::from(lead)).exp()),
            Self::Mate(1..) => 100.0,
            Self::Mate(_) => 0.0,
        }
    }

    /// The moves in which this side mates.
    pub(super) fn mates_in(self) -> Option<u32> {
        match self {
            Self::Mate(moves @ 1..) => Some(moves.unsigned_abs()),
            _ => None,
        }
    }

    /// The moves in which this side is mated.
    pub(super) fn mated_in(self) -> Option<u32> {
        (-self).mates_in()
    }
}

/// From being mated at once to mating in one.
impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |score: &Self| match *score {
            Self::Mate(moves @ ..=0) => (0, -i64::from(moves)),
            Self::Centipawns(lead) => (1, i64::from(lead)),
            Self::Mate(moves) => (2, -i64::from(moves)),
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Centipawns(lead) => Self::Centipawns(lead.saturating_neg()),
            Self::Mate(moves) => Self::Mate(moves.saturating_neg()),
        }
    }
}

//! How a position stands.

use std::cmp::Ordering;
use std::ops::Neg;

/// Of the curve from centipawns to winning chances, which is Lichess's.
const STEEPNESS: f64 = 0.00368;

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
            Self::Centipawns(lead) => 100.0 / (1.0 + (-STEEPNESS * f64::from(lead)).exp()),
            Self::Mate(1..) => 100.0,
            Self::Mate(_) => 0.0,
        }
    }

    /// With so many points less of winning chance. A mate stays a mate.
    pub(super) fn lowered(self, points: f64) -> Self {
        let chances = self.chances() - points;
        match self {
            Self::Centipawns(_) if points > 0.0 && chances >= 1.0 => {
                Self::Centipawns(((chances / (100.0 - chances)).ln() / STEEPNESS) as i32)
            }
            _ => self,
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

#[cfg(test)]
mod tests {
    use super::Score;

    #[test]
    fn a_score_is_lowered_in_points_of_winning_chance() {
        assert_eq!(Score::Centipawns(0).lowered(10.0), Score::Centipawns(-110));
        assert_eq!(Score::Centipawns(50).lowered(-5.0), Score::Centipawns(50));
        assert_eq!(Score::Mate(3).lowered(10.0), Score::Mate(3));
    }
}

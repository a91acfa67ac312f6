//! How much time the players get, and when.

use std::time::Duration;

use shakmaty::ByColor;

pub(crate) type TimeControl = ByColor<Allowance>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bonus {
    /// Added after every move.
    Increment(Duration),
    /// Passes at the start of every turn before the clock runs down.
    Delay(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// At least one. `None` for the rest of the game.
    pub(crate) moves: Option<usize>,
    pub(crate) time: Duration,
    pub(crate) bonus: Bonus,
}

impl Stage {
    pub(crate) fn increment(self) -> Duration {
        match self.bonus {
            Bonus::Increment(time) => time,
            Bonus::Delay(_) => Duration::ZERO,
        }
    }

    pub(crate) fn delay(self) -> Duration {
        match self.bonus {
            Bonus::Delay(time) => time,
            Bonus::Increment(_) => Duration::ZERO,
        }
    }
}

/// One player's time. A last stage with a move count repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Allowance(Vec<Stage>);

impl Allowance {
    pub(crate) fn new(stages: Vec<Stage>) -> Self {
        assert!(!stages.is_empty(), "a time control has a stage");
        Self(stages)
    }

    pub(crate) fn stages(&self) -> &[Stage] {
        &self.0
    }

    /// The time on the clock at the start. With no main time, the first move gets the increment too.
    pub(crate) fn base(&self) -> Duration {
        let first = self.0[0];
        if first.time.is_zero() { first.increment() } else { first.time }
    }

    /// The stage of the move that follows `made` others, and how many of its moves remain.
    pub(super) fn stage_after(&self, mut made: usize) -> (Stage, Option<usize>) {
        let last = self.0[self.0.len() - 1];
        for &stage in &self.0 {
            match stage.moves {
                Some(moves) if made >= moves => made -= moves,
                moves => return (stage, moves.map(|moves| moves - made)),
            }
        }
        (last, last.moves.map(|moves| moves - made % moves))
    }

    /// What is added for completing the move that follows `made` others.
    pub(super) fn earned_by_move(&self, made: usize) -> Duration {
        self.stage_after(made).0.increment() + self.next_stage_time(made)
    }

    /// The next stage's time, if the move that follows `made` others completes a stage.
    pub(super) fn next_stage_time(&self, made: usize) -> Duration {
        match self.stage_after(made) {
            (_, Some(1)) => self.stage_after(made + 1).0.time,
            _ => Duration::ZERO,
        }
    }
}

//! Decides what the point of a line is, and cuts the line where it is made.

use shakmaty::{Move, Position as _};

use super::facts::{self, Fact};
use super::gain::{self, Gain};
use super::motifs::{self, Tactic};
use super::step::{Step, walk};
use crate::coach::engine::SearchResult;
use crate::coach::mate::{self, Proof};
use crate::coach::material::points_won;
use crate::coach::score::Score;
use crate::notation::san::WrittenMove;
use crate::rules::{CLAIMABLE_DRAW_PLIES, Played, Position};

/// The longest mate that is tried move by move. Beyond it, the search's line is the evidence.
const LONGEST_PROOF: u32 = 3;

/// Why a move is good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    /// The position in which the move is made.
    pub(crate) start: Position,
    /// From the move to where the point is made.
    pub(crate) line: Vec<WrittenMove>,
    /// `None` when there is nothing sure to say.
    pub(crate) point: Option<Point>,
    pub(crate) tactics: Vec<Tactic>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Point {
    /// In so many moves.
    Mate(u32),
    Gain(Gain),
    Fact(Fact),
}

impl Reason {
    pub(crate) fn mate(&self) -> Option<u32> {
        match self.point {
            Some(Point::Mate(moves)) => Some(moves),
            _ => None,
        }
    }

    pub(crate) fn gain(&self) -> Option<&Gain> {
        match &self.point {
            Some(Point::Gain(gain)) => Some(gain),
            _ => None,
        }
    }

    /// Whether it mates or wins material.
    pub(crate) fn wins(&self) -> bool {
        self.mate().is_some() || self.gain().is_some()
    }

    /// The position after the first `plies` half-moves of the line.
    pub(crate) fn position_after(&self, plies: usize) -> Position {
        let mut position = self.start.clone();
        for mv in self.line.iter().take(plies) {
            position.play(mv.played.mv);
        }
        position
    }

    /// The reason without any gain that could be had just as well without the first move.
    pub(in crate::coach) fn credited(self) -> Self {
        let moves: Vec<Move> = self.line.iter().map(|mv| mv.played.mv).collect();
        let steps = walk(&self.start, &moves);
        match self.gain() {
            Some(gain) if !gain::needs_first_move(&self.start, &steps, gain) => {
                let prize = gain.won.first().copied();
                let fact = facts::find(&steps).or_else(|| facts::still_hangs(&steps[0], prize?));
                Self::of_fact(&self.start, &steps, fact)
            }
            _ => self,
        }
    }

    fn new(start: &Position, steps: &[Step], point: Option<Point>, tactics: Vec<Tactic>) -> Self {
        let line = steps.iter().map(|step| step.written).collect();
        Self { start: start.clone(), line, point, tactics }
    }

    fn of_fact(start: &Position, steps: &[Step], fact: Option<Fact>) -> Self {
        let length = if matches!(fact, Some(Fact::Trades { .. })) { 2 } else { 1 };
        Self::new(start, &steps[..length], fact.map(Point::Fact), Vec::new())
    }
}

/// What the best line of a search from `position` achieves. `previous` led to that position.
pub(in crate::coach) fn read(
    position: &Position,
    previous: Option<Played>,
    result: &SearchResult,
) -> Reason {
    let steps = walk(position, &result.variation());
    let Some(first) = steps.first() else { return Reason::new(position, &[], None, Vec::new()) };
    if let Some(line) = mating_line(&steps, result.score) {
        let steps = walk(position, &line);
        let moves = steps.len().div_ceil(2) as u32;
        return Reason::new(position, &steps, Some(Point::Mate(moves)), motifs::of_mate(&steps));
    }
    if result.score.and_then(Score::mated_in).is_some() {
        return Reason::of_fact(position, &steps, facts::forced(first));
    }
    if let Some(length) = gain::length(&steps, result.score) {
        let line = walk(position, &gain::with_recaptures(&steps, length));
        let gain = Gain::of(&line);
        let is_trade = previous.is_some_and(|previous| only_ends_trade(&line, &gain, previous));
        if gain.points > 0 && !is_trade {
            let tactics = motifs::of_gain(&steps[..length]);
            return Reason::new(position, &line, Some(Point::Gain(gain)), tactics);
        }
    }
    Reason::of_fact(position, &steps, recapture(first, previous).or_else(|| facts::find(&steps)))
}

/// A line to mate, if the first move gives mate or the search's claim of one holds up.
fn mating_line(steps: &[Step], score: Option<Score>) -> Option<Vec<Move>> {
    let first = steps.first()?;
    let claimed = score.and_then(Score::mates_in).unwrap_or(1);
    let searched = steps
        .last()
        .filter(|last| last.after.is_checkmate() && last.side() == first.side())
        .filter(|_| steps.len().div_ceil(2) == claimed as usize)
        .map(|_| steps.iter().map(Step::mv).collect());
    match mate::prove(&first.before, first.mv(), claimed.min(LONGEST_PROOF)) {
        // Of two lines that are equally long, the search's has the more natural defence.
        Proof::Mate(proved) => {
            searched.filter(|line: &Vec<Move>| line.len() == proved.len()).or(Some(proved))
        }
        Proof::NoMate if claimed <= LONGEST_PROOF => None,
        // Another defence might avoid every capture and pawn move, and run the count out.
        Proof::NoMate | Proof::Unknown => searched.filter(|line| {
            first.after.halfmoves() as usize + line.len() - 1 <= CLAIMABLE_DRAW_PLIES as usize
        }),
    }
}

/// Getting back what has just been taken, from the piece that took it, wins nothing.
fn only_ends_trade(line: &[Step], gain: &Gain, previous: Played) -> bool {
    gain.points <= points_won(previous.mv)
        && line.iter().any(|step| step.captured() == Some(previous.new_name()))
}

fn recapture(step: &Step, previous: Option<Played>) -> Option<Fact> {
    let previous = previous?;
    let lost = previous.captured?;
    let taken = step.captured().filter(|&taken| taken == previous.new_name())?;
    Some(Fact::Recaptures { taken, lost })
}

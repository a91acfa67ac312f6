//! Finds where a line has won material that it keeps.

use shakmaty::Position as _;

use super::step::Step;
use crate::coach::mate;
use crate::coach::material::{self, lead, points, points_won, takings};
use crate::coach::score::Score;
use crate::rules::Name;

/// Further on than this, a line is too much of a guess, and too long to follow.
const LONGEST_LINE: usize = 11;
/// For how many more half-moves the line must keep what it has won.
const LASTING_PLIES: usize = 6;
const LEAST_CENTIPAWNS_A_POINT: i32 = 50;

/// The material that a line wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gain {
    /// Counted as 1, 3, 3, 5 and 9, with promotions.
    pub(crate) points: i32,
    /// The pieces taken, best first, and those given for them. Even trades are left out.
    pub(crate) won: Vec<Name>,
    pub(crate) given: Vec<Name>,
}

impl Gain {
    pub(super) fn of(steps: &[Step]) -> Self {
        let mut won: Vec<Name> = steps.iter().step_by(2).filter_map(Step::captured).collect();
        let mut given = Vec::new();
        for lost in steps.iter().skip(1).step_by(2).filter_map(Step::captured) {
            let is_equal = |taken: &Name| points(taken.role()) == points(lost.role());
            match won.iter().position(is_equal) {
                Some(index) => drop(won.remove(index)),
                None => given.push(lost),
            }
        }
        won.sort_by_key(|name| -points(name.role()));
        given.sort_by_key(|name| -points(name.role()));
        Self { points: balance(steps), won, given }
    }
}

/// How many steps it takes for the first mover's point to be made, if the line wins material.
pub(super) fn length(steps: &[Step], score: Option<Score>) -> Option<usize> {
    let mut chosen = None;
    for length in 1..=steps.len().min(LONGEST_LINE) {
        let line = &steps[..length];
        let adds = chosen.is_none_or(|shorter| adds_to(line, shorter));
        if adds && is_convincing(line, score) && lasts(steps, length) && is_safe(steps, length) {
            chosen = Some(length);
        }
    }
    chosen
}

/// The points that the first mover is up after these steps.
fn balance(steps: &[Step]) -> i32 {
    material::balance(steps.iter().map(Step::mv))
}

/// A longer line is only worth telling if it wins clearly more, as part of the same blow.
fn adds_to(line: &[Step], shorter: usize) -> bool {
    let earlier = balance(&line[..shorter]);
    let is_forced = line.iter().skip(shorter.next_multiple_of(2)).step_by(2).all(Step::is_forcing);
    let added = balance(line) - earlier;
    let plies = line.len() - shorter;
    match earlier {
        ..=2 => added >= 2 && (is_forced || (added >= 3 && plies <= 4)),
        3.. => is_forced && ((added >= 2 && plies <= 3) || (added >= 3 && plies <= 5)),
    }
}

/// The less a line wins, the more direct it must be: deep in a quiet line pawns come and go.
fn is_convincing(line: &[Step], score: Option<Score>) -> bool {
    let gain = balance(line);
    let own_moves = || line.iter().step_by(2);
    let quiet = own_moves().filter(|step| !step.is_forcing()).count();
    let only_pawns = own_moves().all(|step| points_won(step.mv()) <= 1);
    let is_direct = match gain {
        ..=0 => false,
        _ if gain == 1 || only_pawns => line.len() <= 3 || (quiet == 0 && line.len() <= 7),
        1..=4 => quiet <= 2 && line.len() <= 9,
        5.. => quiet <= 4,
    };
    is_direct && ends_on_point(line) && (quiet == 0 || is_borne_out(line, score))
}

fn ends_on_point(line: &[Step]) -> bool {
    match line {
        [.., last] if points_won(last.mv()) > 0 => true,
        // The reply shows that taking back is no good, though it looks possible.
        [.., capture, _] if line.len().is_multiple_of(2) => points_won(capture.mv()) > 1,
        _ => false,
    }
}

/// After a quiet move the defender has a choice, and the line may show a sacrifice that was one
/// of several. If so, the score is much less than the material.
fn is_borne_out(line: &[Step], score: Option<Score>) -> bool {
    let (Some(first), Some(Score::Centipawns(score))) = (line.first(), score) else { return true };
    score >= 100 * lead(&first.before) + LEAST_CENTIPAWNS_A_POINT * balance(line)
}

/// Whether the rest of the line keeps most of the gain.
fn lasts(steps: &[Step], length: usize) -> bool {
    let gain = balance(&steps[..length]);
    let least = (gain - 1 - gain / 4).max(1);
    let end = steps.len().min(length + LASTING_PLIES);
    // Counted after the winner's own moves, so that a capture has been answered.
    let mut counts = (length + 1..=end).filter(|later| later % 2 == 1);
    counts.all(|later| balance(&steps[..later]) >= least)
}

/// Whether the gain is not about to be taken back.
fn is_safe(steps: &[Step], length: usize) -> bool {
    let gain = balance(&steps[..length]);
    let last = &steps[length - 1];
    if last.after.is_stalemate() {
        return false;
    }
    if length.is_multiple_of(2) {
        // The winner is to move. If the line goes on to take back, it is told from there.
        return steps.get(length).is_none_or(|next| !next.takes_mover_of(last));
    }
    let Some(loss) = takings(&last.after) else { return false };
    match steps.get(length) {
        None => loss == 0 && mate::find(&last.after, 1).is_none(),
        Some(reply) if points_won(reply.mv()) == 0 => loss < gain,
        Some(reply) => {
            let answered = steps.len().min(length + 2);
            loss == 0 && (!reply.takes_mover_of(last) || balance(&steps[..answered]) >= gain)
        }
    }
}

//! Finds where a line has won material that it keeps.

use shakmaty::{Chess, Move, Position as _};

use super::step::{Step, square_of, walk};
use crate::coach::mate;
use crate::coach::material::{self, after, lead, points, points_won, takings, winning_attackers};
use crate::coach::score::Score;
use crate::rules::{Name, Played, Position};

/// Further on than this, a line is too much of a guess, and too long to follow.
const LONGEST_LINE: usize = 11;
/// For how many more half-moves the line must keep what it has won.
const LASTING_PLIES: usize = 6;
/// A piece that is lost within so many half-moves of a gain is part of its price.
const RECAPTURE_PLIES: usize = 4;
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
        let captures =
            |first: usize| steps.iter().skip(first).step_by(2).filter_map(Step::captured);
        Self::net(balance(steps), captures(0).collect(), captures(1))
    }

    /// What is left of the gain once the loser's move that allowed it is counted too.
    pub(crate) fn less(&self, allowing: Played) -> Self {
        let lost = allowing.captured.into_iter().chain(self.given.iter().copied());
        Self::net(self.points - points_won(allowing.mv), self.won.clone(), lost)
    }

    fn net(total: i32, mut won: Vec<Name>, losses: impl Iterator<Item = Name>) -> Self {
        let mut given = Vec::new();
        for lost in losses {
            match won.iter().position(|taken| points(taken.role()) == points(lost.role())) {
                Some(index) => drop(won.remove(index)),
                None => given.push(lost),
            }
        }
        won.sort_by_key(|name| std::cmp::Reverse(name.role()));
        given.sort_by_key(|name| std::cmp::Reverse(name.role()));
        Self { points: total, won, given }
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

/// The first `length` moves, and as many more as it takes to show a piece that is given back.
pub(super) fn with_recaptures(steps: &[Step], length: usize) -> Vec<Move> {
    let mut moves: Vec<Move> = steps.iter().take(length + LASTING_PLIES).map(Step::mv).collect();
    // An engine's line may stop in the middle of an exchange.
    let mut position = steps[moves.len() - 1].after.clone();
    while moves.len() < length + RECAPTURE_PLIES - 1 || moves.len().is_multiple_of(2) {
        let Some(mv) = greediest_move(&position) else { break };
        position.play_unchecked(mv);
        moves.push(mv);
    }
    let count = |plies: usize| material::balance(moves.iter().copied().take(plies));
    let is_short = |plies: usize| count(plies) <= count(length) - 2;
    // Each count follows a move of the winner, who has then had the chance to take back.
    let mut counts =
        (length + 1..=moves.len().min(length + RECAPTURE_PLIES)).filter(|plies| plies % 2 == 1);
    let end = match counts.find(|&plies| is_short(plies)).filter(|_| is_short(moves.len())) {
        Some(plies) if points_won(moves[plies - 1]) == 0 => plies - 1,
        Some(plies) => plies,
        None => length,
    };
    moves.truncate(end);
    moves
}

/// The move that leaves the mover with the most material once all captures have been made.
fn greediest_move(position: &Chess) -> Option<Move> {
    let outcome = |mv: &Move| takings(&after(position, *mv)).map(|loss| points_won(*mv) - loss);
    position.legal_moves().into_iter().max_by_key(|mv| (outcome(mv), -points_won(*mv)))
}

/// Whether the first move of a line brings its gain about, and does not merely come before it.
pub(super) fn needs_first_move(start: &Position, steps: &[Step], gain: &Gain) -> bool {
    let Some(first) = steps.first().filter(|first| points_won(first.mv()) == 0) else {
        return true;
    };
    let was_hanging = |prize: &Name| {
        square_of(start, *prize).is_some_and(|at| winning_attackers(&first.before, at).any())
    };
    let could_be_taken = !first.is_forcing()
        && gain.won.first().is_some_and(was_hanging)
        && takings(&first.before).is_some_and(|points| points >= gain.points);
    let works_at_once = |skipped: usize| {
        let moves: Vec<Move> = steps[skipped..].iter().map(Step::mv).collect();
        let shorter = walk(start, &moves);
        shorter.len() == moves.len()
            && balance(&shorter) >= gain.points
            && is_safe(&shorter, shorter.len())
    };
    !could_be_taken && !(2..steps.len()).step_by(2).any(works_at_once)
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
    // A defender who could take back at once may only be putting it off.
    let is_open = || match line.chunks(2).last() {
        Some([_, reply]) if reply.mv().is_capture() => false,
        Some([own, ..]) => takings(&own.after) != Some(0),
        _ => false,
    };
    is_direct && ends_on_point(line) && (is_borne_out(line, score) || (quiet == 0 && !is_open()))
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

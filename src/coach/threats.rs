//! What the opponent would do if the mover could pass.

use std::time::Duration;

use shakmaty::{Chess, Move, Position as _, Square};

use super::engine::{Query, SearchResult, Watcher};
use super::error::Error;
use super::mate;
use super::material::{points, points_won, winning_attackers};
use super::reason::{self, Reason};
use super::search::Search;
use crate::rules::{Name, Position};

/// Deep enough to see through a short tactic, and quick enough to do for every threat.
const DEPTH: i32 = 7;
/// How many of the opponent's other moves are looked into, best first.
const MOST_TRIES: usize = 4;
/// A longer line is a plan rather than a threat.
const LONGEST_THREAT: usize = 7;

#[derive(Clone, Debug)]
pub(crate) struct Threats {
    /// The position of the player who is threatened.
    pub(crate) position: Position,
    pub(crate) checkers: Vec<Name>,
    pub(crate) pieces: Vec<EnPrise>,
    /// The opponent's moves that would mate, take one of `pieces` or win other material, mate
    /// first. A player in check cannot pass, so then there are none.
    pub(crate) reasons: Vec<Reason>,
}

/// A piece whose capture wins material even after every recapture.
#[derive(Clone, Debug)]
pub(crate) struct EnPrise {
    pub(crate) piece: Name,
    pub(crate) square: Square,
    pub(crate) attackers: Vec<Name>,
}

pub(super) fn threats(
    search: Search,
    position: &Position,
    time: Duration,
    watcher: &dyn Watcher,
) -> Result<Threats, Error> {
    let chess = position.chess().ok_or(Error::KingCapture)?;
    let mut threats = Threats {
        position: position.clone(),
        checkers: position.names_on(position.checkers()),
        pieces: Vec::new(),
        reasons: Vec::new(),
    };
    for (square, piece) in position.roll_call(position.own_pieces()) {
        let attackers = winning_attackers(chess, square);
        if attackers.any() {
            threats.pieces.push(EnPrise { piece, square, attackers: position.names_on(attackers) });
        }
    }
    if let Some(passed) = position.passed()
        && let Some(chess) = passed.chess()
    {
        Opponent { position: &passed, chess, search, time, watcher }.find_threats(&mut threats);
    }
    if watcher.interrupted() { Err(Error::Interrupted) } else { Ok(threats) }
}

/// The opponent, given a free move. It is always the built-in search, which can be held to some
/// of the moves.
struct Opponent<'a> {
    position: &'a Position,
    chess: &'a Chess,
    search: Search,
    time: Duration,
    watcher: &'a dyn Watcher,
}

impl Opponent<'_> {
    fn find_threats(&mut self, threats: &mut Threats) {
        let mut moves = self.chess.legal_moves().to_vec();
        if let Some(line) = mate::find(self.chess, 2)
            && let Some(result) = SearchResult::mating(&line)
        {
            threats.reasons.push(reason::read(self.position, None, &result));
            moves.retain(|&mv| mv != result.best);
        }
        for target in &threats.pieces {
            let captures: Vec<Move> = moves.extract_if(.., |mv| mv.to() == target.square).collect();
            if let Some(reason) = self.best_of(&captures)
                && !(reason.mate().is_some() && has_mate(&threats.reasons))
            {
                threats.reasons.push(reason);
            }
        }
        for _ in 0..MOST_TRIES {
            let Some(reason) = self.best_of(&moves).filter(Reason::wins) else { break };
            let first = reason.line.first().map(|mv| mv.played.mv);
            moves.retain(|&mv| Some(mv) != first);
            let reason = reason.credited();
            if reason.wins() && is_new_threat(&reason, threats) {
                threats.reasons.push(reason);
            }
        }
        threats.reasons.sort_by_key(|reason| reason.mate().is_none());
    }

    /// Each search may use a third of the time that is left.
    fn best_of(&mut self, moves: &[Move]) -> Option<Reason> {
        if moves.is_empty() || self.watcher.interrupted() {
            return None;
        }
        let left = self.time.checked_sub(self.search.spent())?;
        let query = Query::at(self.chess.clone(), left / 3);
        let result = self.search.best_of(&query, moves, DEPTH, self.watcher)?;
        Some(reason::read(self.position, None, &result))
    }
}

fn has_mate(reasons: &[Reason]) -> bool {
    reasons.iter().any(|reason| reason.mate().is_some())
}

/// Once one thing is threatened, every check that keeps the threat alive "wins" the same again.
fn is_new_threat(reason: &Reason, threats: &Threats) -> bool {
    if reason.line.len() > LONGEST_THREAT {
        return false;
    }
    let Some(gain) = reason.gain() else { return !has_mate(&threats.reasons) };
    // With a free move, a pawn can nearly always be run down.
    if gain.points == 1 && reason.tactics.is_empty() {
        return false;
    }
    // An even trade looks like a win while the taker has something else to take back with.
    if !threats.pieces.is_empty() && ends_in_trade(reason) {
        return false;
    }
    let prize = gain.won.first();
    let is_en_prise = threats.pieces.iter().any(|known| Some(&known.piece) == prize);
    let mut gains = threats.reasons.iter().filter_map(Reason::gain);
    !is_en_prise && !gains.any(|known| known.won.first() == prize)
}

fn ends_in_trade(reason: &Reason) -> bool {
    let Some(last) = reason.line.last().map(|mv| mv.played) else { return false };
    let end = reason.position_after(reason.line.len());
    reason.line.len() % 2 == 1
        && points_won(last.mv) <= points(last.piece.role())
        && end.legal_moves().iter().any(|reply| reply.to() == last.mv.to())
}

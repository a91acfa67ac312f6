//! What can plainly be said of a move that neither mates nor wins material.

use shakmaty::{Bitboard, Board, Position as _, Role, Square};

use super::step::Step;
use crate::coach::mate;
use crate::coach::material::{en_prise, points, points_on};
use crate::rules::Name;

/// The last move on which developing a piece is worth mentioning.
const OPENING_MOVES: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    OnlyMove,
    Stalemates,
    /// The other side was threatening mate in one.
    StopsMate,
    /// It takes the piece that has just taken `lost`, and gets no more than that back.
    Recaptures {
        taken: Name,
        lost: Name,
    },
    /// The piece could be won, and now cannot.
    Saves(Name),
    Trades {
        given: Name,
        taken: Name,
    },
    Castles,
    ThreatensMate,
    /// The piece can now be won, unless something is done about it.
    Attacks(Name),
    Develops(Name),
    TakesCentre,
    /// The piece could be won before the move, and still can.
    StillHangs(Name),
}

/// The most telling fact about the first move of a line.
pub(super) fn find(steps: &[Step]) -> Option<Fact> {
    let step = steps.first()?;
    let reply = steps.get(1);
    let is_safe = !en_prise(&step.after, step.side()).contains(step.to())
        && reply.is_none_or(|reply| !reply.takes_mover_of(step));
    let urgent = forced(step)
        .or_else(|| stops_mate(step))
        .or_else(|| trades(step, reply?))
        .or_else(|| saves(step, reply));
    if urgent.is_some() || !is_safe {
        return urgent;
    }
    if step.mv().is_castle() {
        return Some(Fact::Castles);
    }
    match threatens(step) {
        Some(Fact::Attacks(target)) if target.role() == Role::Pawn => {
            opens(step).or(Some(Fact::Attacks(target)))
        }
        threat => threat.or_else(|| opens(step)),
    }
}

/// What is true of a move even when the game is lost.
pub(super) fn forced(step: &Step) -> Option<Fact> {
    if step.before.legal_moves().len() == 1 {
        return Some(Fact::OnlyMove);
    }
    step.after.is_stalemate().then_some(Fact::Stalemates)
}

pub(super) fn still_hangs(step: &Step, prize: Name) -> Option<Fact> {
    let hanging = en_prise(&step.before, prize.colour) & en_prise(&step.after, prize.colour);
    step.names_on(hanging).contains(&prize).then_some(Fact::StillHangs(prize))
}

fn stops_mate(step: &Step) -> Option<Fact> {
    let passed = step.before.clone().swap_turn().ok()?;
    // A check only puts the mate off.
    let is_stopped = !step.after.is_check() && mate::find(&step.after, 1).is_none();
    (is_stopped && mate::find(&passed, 1).is_some()).then_some(Fact::StopsMate)
}

fn trades(step: &Step, reply: &Step) -> Option<Fact> {
    let taken = step.captured()?;
    let given = step.piece();
    let is_even = reply.takes_mover_of(step) && points(taken.role()) == points(given.role());
    is_even.then_some(Fact::Trades { given, taken })
}

/// The best piece that could be won is safe, and nothing as good is lost in its place.
fn saves(step: &Step, reply: Option<&Step>) -> Option<Fact> {
    let board = step.before.board();
    let square = best_of(board, en_prise(&step.before, step.side()))?;
    let at_stake = points_on(board, square);
    let still_at_stake = best_of(step.board(), en_prise(&step.after, step.side()))
        .map_or(0, |square| points_on(step.board(), square));
    let lost = reply.and_then(Step::captured).map_or(0, |name| points(name.role()));
    let piece = if square == step.from() { step.piece() } else { step.name_at(square)? };
    (still_at_stake.max(lost) < at_stake).then_some(Fact::Saves(piece))
}

fn threatens(step: &Step) -> Option<Fact> {
    let passed = step.after.clone().swap_turn().ok()?;
    if mate::find(&passed, 1).is_some() {
        return Some(Fact::ThreatensMate);
    }
    let fresh = en_prise(&passed, !step.side()) & !en_prise(&step.before, !step.side());
    let target = best_of(step.board(), fresh & step.board().attacks_from(step.to()))?;
    step.name_at(target).map(Fact::Attacks)
}

fn opens(step: &Step) -> Option<Fact> {
    // A position that was set up may be an ending at move 1.
    let is_opening =
        step.before.fullmoves().get() <= OPENING_MOVES && step.board().occupied().count() >= 24;
    if !is_opening || step.mv().is_capture() {
        return None;
    }
    match step.mv().role() {
        Role::Knight | Role::Bishop if step.from().rank() == step.side().backrank() => {
            Some(Fact::Develops(step.piece()))
        }
        Role::Pawn
            if Bitboard::CENTER.contains(step.to()) && !Bitboard::CENTER.contains(step.from()) =>
        {
            Some(Fact::TakesCentre)
        }
        _ => None,
    }
}

fn best_of(board: &Board, squares: Bitboard) -> Option<Square> {
    squares.into_iter().max_by_key(|&square| points_on(board, square))
}

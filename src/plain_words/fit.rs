//! Finds the one legal move that fits a description, or the reason that there is none.

use shakmaty::{Bitboard, Move, Role, Square};

use super::description::Description;
use super::meaning::Fit;
use crate::rules::movement::{destination, origin, shape};
use crate::rules::{Intent, Mover, Position, Refusal};

/// `None` if no move fits and no refusal would be true, as for a capture on an empty square.
pub(super) fn only_move(position: &Position, said: &Description) -> Option<Fit> {
    let origins = match origins(position, said) {
        Ok(origins) => origins,
        Err(refusal) => return Some(Err(refusal)),
    };
    if let Some(fault) = &said.fault {
        return Some(Err(fault.clone()));
    }
    let mut moves = position.legal_moves();
    moves.retain(|&mv| origins.contains(origin(mv)) && fits(position, said, mv));
    // `takes pawn, check` picks among the captures, but an untrue `check` is passed over as `+` is.
    let bears_out = |mv: &Move| said.claim.is_none_or(|claim| claim.follows(position, *mv));
    if moves.iter().any(bears_out) {
        moves.retain(bears_out);
    }
    // `put the knight on f3`, when it is there, does not ask for its one move.
    let is_placed = said.mover.as_ref().is_some_and(|group| group.place.is_some());
    match moves[..] {
        [] | [_] if is_placed && !said.goes_somewhere() => None,
        [] => reason(position, said, origins).map(Err),
        [mv] if mv.promotion() == said.promotion => Some(Ok(mv)),
        [mv] => Some(go(position, Mover::On(origin(mv)), mv.to(), None)),
        _ => {
            let choices = moves.into_iter().map(|mv| position.named(mv));
            Some(Err(Refusal::Ambiguous(choices.collect())))
        }
    }
}

/// The squares of the mover's pieces that the sentence could mean.
fn origins(position: &Position, said: &Description) -> Result<Bitboard, Refusal> {
    let mut origins = position.own_pieces();
    if let Some(group) = &said.mover {
        if let Some(lost) = &group.lost {
            return Err(lost.clone());
        }
        if let Some(square) = group.place.or(group.squares.first()) {
            position.own_role(square)?;
        }
        origins &= group.squares;
    }
    if let Some(from) = said.from {
        position.own_role(from)?;
        origins &= from;
    }
    if let Some(to) = said.to.filter(|_| is_bare_square(said)) {
        origins &= position.board().pawns() & Bitboard::from(to.file());
    }
    Ok(origins)
}

/// `play e4` means what `e4` does.
fn is_bare_square(said: &Description) -> bool {
    let is_capture = said.victims.is_some() || said.en_passant;
    said.bare && said.mover.is_none() && said.from.is_none() && !is_capture
}

fn fits(position: &Position, said: &Description, mv: Move) -> bool {
    let (from, to) = (origin(mv), destination(mv));
    let struck = if mv.is_en_passant() { Square::from_coords(to.file(), from.rank()) } else { to };
    let takes = |victims: Bitboard| victims.contains(to) || victims.contains(struck);
    // Until the new kind is said, the queen stands for all four.
    let becomes = match mv.promotion() {
        Some(role) => role == said.promotion.unwrap_or(Role::Queen),
        None => !said.promotes,
    };
    becomes
        && said.to.is_none_or(|square| square == to)
        && said.area.is_none_or(|area| area.contains(to) && !area.contains(from))
        && said.victims.is_none_or(|victims| mv.is_capture() && takes(victims))
        && (mv.is_en_passant() || !said.en_passant)
        && said.effects.iter().all(|effect| effect.follows(position, mv))
        && said.course.ends(mv.role().of(position.mover()), from, said.has_goal()).contains(to)
}

/// Why nothing fits: the reason of the described move that comes closest to being legal.
fn reason(position: &Position, said: &Description, origins: Bitboard) -> Option<Refusal> {
    // A reason about one of many possible victims would be about the wrong thing.
    let takes_anything = said.victims == Some(position.board().by_color(!position.mover()));
    let is_aimed =
        said.to.is_some() || said.course.is_said() || (said.has_goal() && !takes_anything);
    if said.en_passant || !is_aimed {
        return None;
    }
    let goals = said.to.map_or(Bitboard::FULL, Bitboard::from)
        & said.area.unwrap_or(Bitboard::FULL)
        & said.victims.unwrap_or(Bitboard::FULL);
    if let Some(to) = said.to.filter(|_| is_bare_square(said)) {
        return go(position, Mover::Unsaid, to, said.promotion).err();
    }
    let mut shaped = Vec::new();
    let mut misshapen = Vec::new();
    for from in origins {
        let piece = position.board().piece_at(from)?;
        for to in goals & said.course.ends(piece, from, said.has_goal()) {
            if shape(piece, from).contains(to) {
                shaped.push((from, to));
            } else {
                misshapen.push((from, to));
            }
        }
    }
    let refusal = |&(from, to): &(Square, Square)| {
        go(position, Mover::On(from), to, said.promotion).err().filter(|refusal| {
            // This would offer a move that the sentence did not describe.
            !matches!(refusal, Refusal::PromotionNeeded(_))
        })
    };
    if !shaped.is_empty() {
        return Refusal::closest(shaped.iter().filter_map(refusal));
    }
    let nearest = misshapen.iter().min_by_key(|(from, to)| from.distance(*to));
    match nearest {
        Some(pair) if origins.count() == 1 || !said.has_goal() => refusal(pair),
        Some(&(_, to)) => Some(nobody_can(position, said, origins, to)),
        None if origins.is_empty() => {
            Some(nobody_can(position, said, origins, goals.single_square()?))
        }
        None => (!said.has_goal()).then_some(Refusal::OutOfBounds),
    }
}

fn nobody_can(position: &Position, said: &Description, origins: Bitboard, to: Square) -> Refusal {
    let role = said.mover.as_ref().and_then(|group| group.role).unwrap_or(Role::Pawn);
    Refusal::NoPieceCan {
        role,
        to,
        occupant: position.name_at(to),
        reaches: position.reaches(origins),
        instead: Vec::new(),
    }
}

fn go(position: &Position, mover: Mover, to: Square, promotion: Option<Role>) -> Fit {
    position.resolve(Intent::Go { mover, to, promotion })
}

/// What several readings of one sentence come to: one move only if no other fits any of them.
pub(super) fn across(position: &Position, fits: Vec<Fit>) -> Option<Fit> {
    let choices_of = |fit: &Fit| match fit {
        Ok(mv) => vec![position.named(*mv)],
        Err(Refusal::Ambiguous(choices) | Refusal::PromotionNeeded(choices)) => choices.clone(),
        Err(_) => Vec::new(),
    };
    let mut choices = Vec::new();
    for choice in fits.iter().flat_map(choices_of) {
        if !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    if choices.is_empty() {
        // A way that leads off the board is the less likely reading.
        let refusals = fits.into_iter().filter_map(Result::err);
        let (off_board, on_board): (Vec<_>, _) =
            refusals.partition(|refusal| *refusal == Refusal::OutOfBounds);
        return Refusal::closest(on_board.into_iter().chain(off_board)).map(Err);
    }
    let has_all = fits.into_iter().find(|fit| choices_of(fit).len() == choices.len());
    Some(has_all.unwrap_or(Err(Refusal::Ambiguous(choices))))
}

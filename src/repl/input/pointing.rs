//! Reads what was pointed at on the board or in the list of moves.

use shakmaty::{Bitboard, Move, Square};

use crate::game::NodeId;
use crate::notation::san;
use crate::repl::action::{Action, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::request::PointedMove;
use crate::repl::state::config::Notation;
use crate::repl::state::{Activity, State};
use crate::rules::{Intent, Mover, Position, Refusal};

pub(crate) fn read_pick(state: &State, square: Square) -> Reading {
    state.ensure_playable()?;
    state.position().own_role(square)?;
    Ok(Action::Tell(Answer::Reaches(state.position().reaches(square.into()))))
}

pub(crate) fn read_move(state: &State, pointed: PointedMove) -> Reading {
    state.ensure_playable()?;
    Ok(Action::play(resolve(state.position(), pointed)?))
}

pub(crate) fn read_visit(state: &State, node: NodeId) -> Reading {
    if state.activity() == Activity::Exercising {
        return Err(Problem::Exercising);
    }
    Ok(Action::Visit(node))
}

/// Where the piece on `from` can be put, or `None` if it cannot be picked up. A king that can
/// castle can also be put on its rook.
pub(crate) fn destinations(state: &State, from: Square) -> Option<Bitboard> {
    let position = state.position();
    state.ensure_playable().ok()?;
    position.own_role(from).ok()?;
    let rooks = position.legal_moves().into_iter().filter_map(|mv| match mv {
        Move::Castle { king, rook } if king == from => Some(rook),
        _ => None,
    });
    let reaches = position.reaches(from.into());
    Some(reaches.iter().flat_map(|reach| reach.squares).chain(rooks).collect())
}

/// The line that would ask for the same move.
pub(crate) fn as_typed(state: &State, pointed: PointedMove) -> String {
    let position = state.position();
    let PointedMove { from, to, .. } = pointed;
    match (resolve(position, pointed), state.display.notation, position.name_at(from)) {
        (Ok(mv), Notation::Names, _) => position.named(mv).to_string(),
        (Ok(mv), Notation::San, _) => state.display.letters.spell(san::san(position, mv)),
        (Err(_), Notation::Names, Some(name)) if name.colour == position.mover() => {
            format!("{} {}", name.short(), to.to_string().to_uppercase())
        }
        (Err(_), ..) => format!("{from}{to}"),
    }
}

fn resolve(position: &Position, pointed: PointedMove) -> Result<Move, Refusal> {
    let PointedMove { from, to, promotion } = pointed;
    let castling = Move::Castle { king: from, rook: to };
    if position.legal_moves().contains(&castling) {
        return Ok(castling);
    }
    position.resolve(Intent::Go { mover: Mover::On(from), to, promotion })
}

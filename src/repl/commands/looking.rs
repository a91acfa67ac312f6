//! The commands that ask about the board, or change how it is shown.

use shakmaty::{Bitboard, File, Rank, Square, attacks};

use super::arguments::{only, optional, required, split, usage};
use crate::game::{NodeId, Tree};
use crate::notation::letters::Letters;
use crate::notation::moves;
use crate::repl::action::{Action, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::state::State;
use crate::repl::state::config::{DisplayOptions, Facing, Notation, Style};
use crate::rules::{Position, Refusal};
use crate::text::typography::excerpt;

/// What may follow `visualize` or `board`.
pub(crate) fn read_board(state: &State, text: &str) -> Reading {
    let (word, rest) = split(text);
    match (word.to_ascii_lowercase().as_str(), rest) {
        ("" | "field" | "board", "") => Ok(Action::Tell(Answer::Board)),
        ("turn", turn) => Ok(Action::Tell(Answer::EarlierBoard(at_turn(
            state.tree(),
            usage(turn.parse().ok())?,
        )?))),
        _ => Ok(Action::Restyle(
            DisplayOptions { style: usage(Style::named(text))?, ..state.display },
            Answer::Board,
        )),
    }
}

pub(crate) fn at_turn(tree: &Tree, turn: u64) -> Result<NodeId, Problem> {
    tree.at_turn(turn).ok_or_else(|| Problem::NoSuchTurn {
        first: tree.start().turn(),
        last: tree.turn_at(tree.last_ply()),
    })
}

pub(crate) fn read_flip(state: &State, text: &str) -> Reading {
    only("auto", text)?;
    let turned = Facing::Side(!state.display.facing.viewer(state.position()));
    let facing = if text.is_empty() { turned } else { Facing::Mover };
    Ok(Action::Restyle(DisplayOptions { facing, ..state.display }, Answer::Board))
}

pub(crate) fn read_notation(state: &State, text: &str) -> Reading {
    let notation = optional(text, Notation::named)?.unwrap_or(state.display.notation);
    Ok(Action::Restyle(DisplayOptions { notation, ..state.display }, Answer::Notation))
}

pub(crate) fn read_letters(state: &State, text: &str) -> Reading {
    let named = if text.is_empty() { Some(state.display.letters) } else { Letters::named(text) };
    let letters = named.ok_or_else(|| Problem::UnknownLetters(excerpt(text)))?;
    Ok(Action::Restyle(DisplayOptions { letters, ..state.display }, Answer::Letters))
}

pub(crate) fn read_moves(state: &State, what: &str) -> Reading {
    state.cursor().ensure_ongoing()?;
    if what.is_empty() {
        return Ok(Action::Tell(Answer::AllMoves(state.position().options())));
    }
    moves_of(state, select(state.position(), what)?)
}

pub(crate) fn moves_of(state: &State, squares: Bitboard) -> Reading {
    state.cursor().ensure_ongoing()?;
    let position = state.position();
    if let Some(square) = squares.single_square() {
        position.own_role(square)?;
    }
    Ok(Action::Tell(Answer::Reaches(position.reaches(squares & position.own_pieces()))))
}

pub(crate) fn read_where(state: &State, what: &str) -> Reading {
    Ok(Action::Tell(Answer::Located(select(state.position(), required(what)?)?)))
}

/// A kind means the mover's pieces of that kind, if there are any.
pub(crate) fn read_attackers(state: &State, what: &str) -> Reading {
    let position = state.position();
    let squares = select(position, required(what)?)?;
    let choices = [squares & position.own_pieces(), squares & position.board().occupied()];
    let pieces = choices.into_iter().find(|pieces| pieces.any());
    Ok(Action::Tell(Answer::Attackers(
        pieces.unwrap_or(squares.single_square().into_iter().collect()),
    )))
}

/// The squares meant by a name, a kind, a side, a square, a rank, a file or a diagonal.
fn select(position: &Position, typed: &str) -> Result<Bitboard, Problem> {
    if let Some(found) = moves::named_piece(position, typed) {
        return Ok(found?.into());
    }
    let what = typed.to_lowercase();
    let (word, rest) = split(&what);
    let letter: Option<char> = rest.parse().ok();
    let of_kind = |word: &str| {
        let singular = || moves::kind(word.strip_suffix('s').filter(|kind| kind.len() > 1)?);
        moves::promotion(word).or_else(singular).map(|role| position.board().by_role(role))
    };
    let side = moves::colour(word).filter(|_| word.len() > 1);
    let squares = match (word, side) {
        ("rank", _) => letter.and_then(Rank::from_char).map(Bitboard::from),
        ("file", _) => letter.and_then(File::from_char).map(Bitboard::from),
        ("diagonal", _) => diagonal(rest),
        (_, Some(side)) if rest.is_empty() => Some(position.board().by_color(side)),
        (_, Some(side)) => of_kind(rest).map(|pieces| pieces & position.board().by_color(side)),
        _ => moves::square(&what).map(Square::into).or_else(|| of_kind(&what)),
    };
    let is_one_name = rest.is_empty()
        && word.starts_with(char::is_alphabetic)
        && !matches!(word, "rank" | "file" | "diagonal");
    squares.ok_or_else(|| {
        if !is_one_name {
            Problem::UnknownPlace
        } else if word.ends_with(|c: char| c.is_ascii_digit()) {
            Refusal::OutOfBounds.into()
        } else {
            moves::unknown_piece(position, typed, None).into()
        }
    })
}

/// The whole diagonal through two squares: `a1 h8`, `a1-h8`, `a1 to h8`.
fn diagonal(text: &str) -> Option<Bitboard> {
    let words = text.split([' ', '-']).filter(|word| !matches!(*word, "" | "to"));
    let squares: Vec<Square> = words.map(moves::square).collect::<Option<_>>()?;
    let [one, other] = squares[..] else { return None };
    attacks::bishop_attacks(one, Bitboard::EMPTY).contains(other).then(|| attacks::ray(one, other))
}

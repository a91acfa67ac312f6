//! What the opponent would do if the mover could pass.

use shakmaty::{Bitboard, Board, Color, Position as _, Role, Square};

use super::{Error, tactics};
use crate::rules::{Name, NamedMove, Position, movement};

#[derive(Debug)]
pub(crate) struct Threats {
    pub(crate) checkers: Vec<Name>,
    /// The opponent's first move, and the number of moves to mate.
    pub(crate) mate: Option<(NamedMove, u32)>,
    pub(crate) pieces: Vec<Hanging>,
}

/// A piece whose capture wins material even after every recapture.
#[derive(Debug)]
pub(crate) struct Hanging {
    pub(crate) piece: Name,
    pub(crate) square: Square,
    pub(crate) attackers: Vec<Name>,
}

pub(crate) fn threats(position: &Position) -> Result<Threats, Error> {
    let chess = position.chess().ok_or(Error::KingCapture)?;
    // A player in check cannot pass, so then no mate is looked for.
    let mate = chess.clone().swap_turn().ok().and_then(|passed| {
        (1..=2)
            .find_map(|moves| Some((position.named(tactics::mating_move(&passed, moves)?), moves)))
    });
    let (board, checkers) = (position.board(), position.checkers());
    let exchange = |square: Square| Exchange { square, checkers };
    let pieces = position.roll_call(position.own_pieces() & !board.kings()).into_iter();
    let hanging = pieces.filter_map(|(square, piece)| {
        let captures = exchange(square).captures(board, !position.mover());
        let winners = captures
            .filter(|(_, after)| exchange(square).profit(board, after, !position.mover()) > 0);
        let attackers = position.names_on(winners.map(|(from, _)| from).collect());
        (!attackers.is_empty()).then_some(Hanging { piece, square, attackers })
    });
    Ok(Threats { checkers: position.names_on(checkers), mate, pieces: hanging.collect() })
}

/// Captures and recaptures on one square, by pieces that are free to make them.
#[derive(Clone, Copy)]
struct Exchange {
    square: Square,
    /// A check that already stands is a threat of its own, and is left out of the reckoning.
    checkers: Bitboard,
}

impl Exchange {
    /// Each piece of `side` that can legally take on the square, and the board afterwards.
    fn captures(self, board: &Board, side: Color) -> impl Iterator<Item = (Square, Board)> {
        board.attacks_to(self.square, side, board.occupied()).into_iter().filter_map(move |from| {
            let mut after = board.clone();
            movement::slide(&mut after, from, self.square);
            let excused = if board.role_at(from) == Some(Role::King) {
                Bitboard::EMPTY
            } else {
                self.checkers
            };
            let attacks = after.attacks_to(after.king_of(side)?, !side, after.occupied());
            (attacks & !excused).is_empty().then_some((from, after))
        })
    }

    /// What `side` gains by the capture that led from `board` to `after`, if the cheapest piece
    /// always retakes and either side may stop.
    fn profit(self, board: &Board, after: &Board, side: Color) -> i32 {
        let retake = self.captures(after, !side).min_by_key(|(from, _)| after.role_at(*from));
        let loss = retake.map_or(0, |(_, next)| self.profit(after, &next, !side).max(0));
        board.role_at(self.square).map_or(0, tactics::worth) - loss
    }
}

//! Which way and how far, as the mover sees the board: `forward two`, `two up and one left`.

use shakmaty::{Bitboard, Color, Piece, Role, Square};

use super::tokens::Token::{self, Number, Term};

#[derive(Clone, Debug, Default)]
pub(super) struct Course {
    /// 1 for forward, -1 for back.
    ahead: Option<i32>,
    /// 1 for right, -1 for left.
    across: Option<i32>,
    /// Whether left or right was said first, which pairs two distances with their ways.
    across_first: bool,
    distances: Vec<i32>,
    diagonal: bool,
    sideways: bool,
    /// Along a rank or a file.
    straight: bool,
    /// `up and then left`, which only a knight can do in one move.
    turns: bool,
    /// `all the way`
    to_the_edge: bool,
}

impl Course {
    /// Adds a word of the course. False if it is none, or gives a way for the second time.
    pub(super) fn add(&mut self, token: Token) -> bool {
        match token {
            Term(way @ ("forward" | "back")) if self.ahead.is_none() => {
                self.ahead = Some(if way == "forward" { 1 } else { -1 });
            }
            Term(way @ ("left" | "right")) if self.across.is_none() => {
                self.across = Some(if way == "right" { 1 } else { -1 });
                self.across_first = self.ahead.is_none();
            }
            Number(distance) if self.distances.len() < 2 => self.distances.push(distance.into()),
            Term("diagonal") => self.diagonal = true,
            Term("sideways") => self.sideways = true,
            Term("straight") => self.straight = true,
            Term("then") if self.is_said() => self.turns = true,
            Term("edge") => self.to_the_edge = true,
            _ => return false,
        }
        true
    }

    pub(super) fn is_said(&self) -> bool {
        let has_way = self.ahead.is_some() || self.across.is_some() || self.straight;
        has_way || self.diagonal || self.sideways || self.to_the_edge || !self.distances.is_empty()
    }

    /// Two legs need two ways, or it is not known which is which.
    pub(super) fn is_clear(&self) -> bool {
        let has_two_legs = self.distances.len() == 2 || self.turns;
        !has_two_legs || (self.ahead.is_some() && self.across.is_some())
    }

    /// Where the course leads from `from`, legally or not. Alone, `forward` is one square, unless
    /// the rest of the sentence `has_goal`.
    pub(super) fn ends(&self, piece: Piece, from: Square, has_goal: bool) -> Bitboard {
        if !self.is_said() {
            return Bitboard::FULL;
        }
        let sign = if piece.color == Color::White { 1 } else { -1 };
        let leads_to = |to: &Square| {
            let right = sign * (to.file() - from.file());
            let up = sign * (to.rank() - from.rank());
            let beyond = (
                i32::from(to.file()) + sign * right.signum(),
                i32::from(to.rank()) + sign * up.signum(),
            );
            let is_last = !(0..8).contains(&beyond.0) || !(0..8).contains(&beyond.1);
            self.has_way(piece.role, right, up, has_goal)
                && self.has_length(piece.role, right.abs(), up.abs(), has_goal)
                && (is_last || !self.to_the_edge)
        };
        Bitboard::FULL.without(from).into_iter().filter(leads_to).collect()
    }

    fn has_way(&self, role: Role, right: i32, up: i32, has_goal: bool) -> bool {
        let agrees = |said: Option<i32>, step: i32| said.is_none_or(|way| way == step.signum());
        if !agrees(self.ahead, up) || !agrees(self.across, right) || (self.sideways && up != 0) {
            return false;
        }
        let is_diagonal = right.abs() == up.abs();
        match (role, self.ahead, self.across) {
            _ if self.turns => role == Role::Knight,
            _ if self.distances.len() == 2 => true,
            _ if self.diagonal => is_diagonal,
            (Role::Knight, ..) => true,
            _ if self.straight && right != 0 && up != 0 => false,
            (Role::Bishop, ..) => is_diagonal || self.sideways,
            (_, Some(_), Some(_)) => is_diagonal,
            _ if has_goal => true,
            (_, Some(_), None) => right == 0,
            (Role::Pawn, None, Some(_)) => is_diagonal && up > 0,
            (Role::Pawn, None, None) => self.sideways || (right == 0 && up > 0),
            (_, None, Some(_)) => up == 0,
            (_, None, None) => true,
        }
    }

    fn has_length(&self, role: Role, across: i32, ahead: i32, has_goal: bool) -> bool {
        let length = across.max(ahead);
        match self.distances[..] {
            [first, second] if self.across_first => (across, ahead) == (first, second),
            [first, second] => (ahead, across) == (first, second),
            // A knight's one distance goes with the first way that was said.
            [only] if role == Role::Knight && self.across_first => across == only,
            [only] if role == Role::Knight && self.ahead.is_some() => ahead == only,
            [only] => length == only,
            _ if has_goal || self.to_the_edge => true,
            _ => match role {
                Role::Pawn | Role::King => length == 1,
                Role::Rook | Role::Queen if self.ahead == Some(1) && across == 0 => length == 1,
                _ => true,
            },
        }
    }
}

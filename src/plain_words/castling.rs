//! Castling in words, where `castle` may also be a child's word for the rook.

use shakmaty::{CastlingSide, Role};

use super::meaning::Fit;
use super::pieces::{Group, GroupParser};
use super::tokens::Token::{self, Kind, Term};
use super::tokens::{find, has};
use crate::rules::{Intent, Position, Refusal};

/// `None` if a word has no place in castling, or if `castle` is plainly the piece.
pub(super) fn read(position: &Position, mut rest: &[Token]) -> Option<Fit> {
    let (before, after) = rest.split_at(find(rest, &["castle", "castling"])?);
    let is_verb =
        has(rest, &["castling", "short", "long", "do"]) || has(after, &["kingside", "queenside"]);
    if !is_verb && has(before, &["move", "my", "the"]) {
        return None;
    }
    let mover = position.mover();
    let mut sides = Vec::new();
    while let [token, after @ ..] = rest {
        rest = after;
        match *token {
            Term("short" | "kingside") => sides.push(CastlingSide::KingSide),
            Term("long" | "queenside") | Kind(Role::Queen) => sides.push(CastlingSide::QueenSide),
            Term("left") => sides.push(CastlingSide::from_queen_side(mover.is_white())),
            Term("right") => sides.push(CastlingSide::from_king_side(mover.is_white())),
            Token::Square(square) => {
                let lands = |side: &CastlingSide| side.king_to(mover) == square;
                sides.push(CastlingSide::ALL.into_iter().find(lands)?);
            }
            Term("with") => {
                if let Some(group) = GroupParser::new(position).read(&mut rest)
                    && group.role != Some(Role::King)
                    && (group.narrowed || group.role != Some(Role::Rook))
                {
                    sides.push(side_of(position, &group)?);
                }
            }
            Term("white") if mover.is_white() => {}
            Term("black") if mover.is_black() => {}
            Term("castle" | "castling" | "do" | "move" | "moves" | "the" | "a" | "my")
            | Term("on" | "to" | "of" | "and")
            | Kind(Role::King | Role::Rook) => {}
            Term("check") if rest.is_empty() && !sides.is_empty() => {}
            _ => return None,
        }
    }
    sides.dedup();
    match sides[..] {
        [] => only_legal(position).or_else(|| Some(nearer_side(position))),
        [side] => Some(position.resolve(Intent::Castle(side))),
        _ => None,
    }
}

fn side_of(position: &Position, rook: &Group) -> Option<CastlingSide> {
    let square = (rook.squares & position.board().rooks()).single_square()?;
    let king = position.board().king_of(position.mover())?;
    (square.rank() == king.rank()).then(|| CastlingSide::from_king_side(square > king))
}

/// The reason for the short side, unless that right is lost for good.
fn nearer_side(position: &Position) -> Fit {
    match position.resolve(Intent::Castle(CastlingSide::KingSide)) {
        Err(Refusal::CastlingLost { .. }) => {
            position.resolve(Intent::Castle(CastlingSide::QueenSide))
        }
        fit => fit,
    }
}

fn only_legal(position: &Position) -> Option<Fit> {
    let mut moves = position.legal_moves();
    moves.retain(|mv| mv.is_castle());
    match moves[..] {
        [] => None,
        [mv] => Some(Ok(mv)),
        _ => {
            let choices = moves.into_iter().map(|mv| position.named(mv));
            Some(Err(Refusal::Ambiguous(choices.collect())))
        }
    }
}

//! Castling in words, where `castle` may also be a child's word for the rook.

use shakmaty::{CastlingSide, Move, Role};

use super::pieces::{Group, Reader};
use super::tokens::Token::{self, Kind, Term};
use super::tokens::has;
use crate::rules::{Intent, Position, Refusal};

/// Whether the sentence is about castling, and not about a rook.
pub(super) fn is_meant(tokens: &[Token]) -> bool {
    let Some(at) = tokens.iter().position(|token| token.is("castle")) else {
        return has(tokens, &["castling"]);
    };
    let (before, after) = tokens.split_at(at);
    let travels =
        has(tokens, &["take", "NUMBER", "forward", "back", "sideways", "edge", "promote"]);
    let has_square = has(tokens, &["SQUARE"]) || tokens.contains(&Token::OffBoard);
    let has_object = has(after, &["king", "with"]);
    let is_noun = has(before, &["move", "push", "my", "the"]);
    let is_verb = has(tokens, &["short", "long", "do"]) || has(after, &["kingside", "queenside"]);
    !travels && (has_object || !has_square) && (is_verb || !is_noun)
}

/// `None` if a word has no place in castling, or for `castle` alone when neither side is legal.
pub(super) fn read(position: &Position, mut rest: &[Token]) -> Option<Result<Move, Refusal>> {
    let is_alone = rest.len() == 1;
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
                if let Some(group) = Reader::new(position).read(&mut rest)
                    && group.role != Some(Role::King)
                    && (group.narrowed || group.role != Some(Role::Rook))
                {
                    sides.push(side_of(position, &group)?);
                }
            }
            Term("white") if mover.is_white() => {}
            Term("black") if mover.is_black() => {}
            Term("castle" | "castling" | "do" | "move" | "the" | "a" | "my" | "on" | "to")
            | Kind(Role::King | Role::Rook) => {}
            Term("check") if !sides.is_empty() => {}
            _ => return None,
        }
    }
    sides.dedup();
    match sides[..] {
        [] if is_alone => only_legal(position),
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
fn nearer_side(position: &Position) -> Result<Move, Refusal> {
    match position.resolve(Intent::Castle(CastlingSide::KingSide)) {
        Err(Refusal::CastlingLost { .. }) => {
            position.resolve(Intent::Castle(CastlingSide::QueenSide))
        }
        reading => reading,
    }
}

fn only_legal(position: &Position) -> Option<Result<Move, Refusal>> {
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

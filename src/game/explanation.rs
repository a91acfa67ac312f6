//! Refusals in words, one sentence to a line.

use std::fmt::{self, Display, Formatter};

use shakmaty::{Role, Square};

use super::castling::{Loss, Stage};
use super::position::Capture;
use super::words::{self, Upper, did_you_mean, list, side};
use super::{Name, Reach, Refusal};

const NOT_ALLOWED: &str = "Attempted move is not allowed!";
const NOT_POSSIBLE: &str = "Attempted move is not possible!";

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver(outcome) => write!(
                f,
                "The game is over: {outcome} by {}.\nType undo to go back, or new to start again.",
                outcome.termination.phrase()
            ),
            Self::Unreadable => f.write_str("Invalid command!"),
            Self::NoPromotion(orders) => {
                write!(f, "Invalid command!\nThat move promotes no pawn.\n{}", did_you_mean(orders))
            }
            Self::UnknownPiece { typed, nearest } => {
                let names = nearest.iter().map(|name| name.short());
                write!(f, "{typed} is not a valid chess piece.\n{}", did_you_mean(names))
            }
            Self::CapturedPiece(Capture { victim, by, turn }) => {
                write!(f, "{victim} was captured by {by} on turn {turn}.")
            }
            Self::OpponentsPiece(piece) => {
                let (owner, mover) = (side(piece.colour), side(!piece.colour));
                write!(f, "{piece} belongs to {owner}, and it is {mover}'s turn.")
            }
            Self::OutOfBounds => f.write_str("Attempted move is out of bounds!"),
            Self::EmptySquare(square) => write!(f, "There is no piece on {}.", Upper(*square)),
            Self::NoPieceCan { role, to, occupant, reaches, instead } => {
                no_piece_can(f, *role, *to, *occupant, reaches)?;
                if instead.is_empty() { Ok(()) } else { write!(f, "\n{}", did_you_mean(instead)) }
            }
            Self::SameSquare { piece, to } => write!(f, "{piece} is already on {}.", Upper(*to)),
            Self::WrongShape(reach) => {
                write!(f, "{NOT_ALLOWED}\n{}\n{reach}", rule(reach.piece.role()))
            }
            Self::Blocked(piece) => write!(f, "{NOT_POSSIBLE}\nBlocked by {piece}!"),
            Self::NothingToCapture { to, expired: None } => write!(
                f,
                "{NOT_POSSIBLE}\nPawns only move diagonally to capture, and {} is empty.",
                Upper(*to)
            ),
            Self::NothingToCapture { expired: Some(pawn), .. } => write!(
                f,
                "{NOT_POSSIBLE}\nEn passant has expired: {pawn} can only be taken so right after \
                 its double step."
            ),
            Self::SquareAttacked { to, attackers } => write!(
                f,
                "{NOT_POSSIBLE}\nThe king would be attacked on {} by {}.",
                Upper(*to),
                list(attackers, "and")
            ),
            Self::InCheck { attackers, ways_out } => write!(
                f,
                "{NOT_POSSIBLE}\nYour king is in check from {}.\nWays out: {}.",
                list(attackers, "and"),
                words::joined(ways_out.iter().map(briefly), "; ")
            ),
            Self::Pinned { reach, attackers } => write!(
                f,
                "{NOT_POSSIBLE}\n{} is pinned: the move would expose your king to {}.\n{reach}",
                reach.piece,
                list(attackers, "and")
            ),
            Self::CastlingLost { side, loss } => {
                write!(f, "Castling {} is not allowed!\n{}", words::wing(*side), cause(*loss))
            }
            Self::CastlingAttacked { stage, square, attackers } => {
                let how = match stage {
                    Stage::Start => "out of",
                    Stage::Passing => "through",
                    Stage::Landing => "into",
                };
                let (square, attackers) = (Upper(*square), list(attackers, "and"));
                write!(f, "{NOT_POSSIBLE}\nThe king cannot castle {how} check: ")?;
                write!(f, "{square} is attacked by {attackers}.")
            }
            Self::PromotionNeeded(_) => f.write_str(
                "Which piece should the pawn become?\n\
                 Type queen, rook, bishop or knight (or Q, R, B, N).",
            ),
            Self::Ambiguous(orders) => {
                write!(f, "That fits more than one move.\n{}", did_you_mean(orders))
            }
        }
    }
}

fn no_piece_can(
    f: &mut Formatter<'_>,
    role: Role,
    to: Square,
    occupant: Option<Name>,
    reaches: &[Reach],
) -> fmt::Result {
    let (kind, to) = (words::kind(role), Upper(to));
    if reaches.is_empty() && role != Role::Pawn {
        write!(f, "{NOT_POSSIBLE}\nYou have no such {kind} to move to {to}.")?;
    } else {
        write!(f, "{NOT_POSSIBLE}\nNo {kind} can move to {to}.")?;
    }
    match occupant {
        Some(piece) => write!(f, " {piece} stands there.")?,
        None if role == Role::Pawn => f.write_str(" That square is empty.")?,
        None => {}
    }
    let mut mobile = reaches.iter().filter(|reach| reach.squares.any()).peekable();
    if mobile.peek().is_some() {
        write!(f, "\nPossible moves: {}.", words::joined(mobile.map(briefly), "; "))?;
    }
    Ok(())
}

fn briefly(reach: &Reach) -> String {
    format!("{} to {}", reach.piece.short(), words::squares(reach.squares))
}

fn rule(role: Role) -> &'static str {
    match role {
        Role::Pawn => "Pawns move one square forward (two from the start) and capture diagonally.",
        Role::Knight => "Knights can only move in a L shape movement.",
        Role::Bishop => "Bishops can only move along diagonals.",
        Role::Rook => "Rooks can only move along ranks and files.",
        Role::Queen => "Queens can only move along ranks, files and diagonals.",
        Role::King => "Kings can only move one square in any direction.",
    }
}

fn cause(loss: Loss) -> &'static str {
    match loss {
        Loss::NeverHad => "The position was set up without that right.",
        Loss::KingMoved => "The king has moved.",
        Loss::RookMoved => "That rook has moved.",
        Loss::RookCaptured => "That rook was captured.",
        Loss::NotInTheseRules => "There is no castling under king-capture rules.",
    }
}

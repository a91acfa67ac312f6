//! Refusals in words, one sentence to a line.

use std::fmt::{self, Display, Formatter, Write};

use shakmaty::{Role, Square};

use super::castling_rights::Loss;
use super::position::Capture;
use super::refusal::Stage;
use super::words::{self, Upper, did_you_mean, side};
use super::{Naming, Reach, Refusal};

const NOT_ALLOWED: &str = "Attempted move is not allowed!";
const NOT_POSSIBLE: &str = "Attempted move is not possible!";

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.explain(f, Naming::Written)
    }
}

impl Refusal {
    pub(crate) fn explain(&self, f: &mut dyn Write, naming: Naming) -> fmt::Result {
        match self {
            Self::GameOver(outcome) => write!(
                f,
                "The game is over: {outcome} by {}.\nType undo to go back, or new to start again.",
                outcome.termination.phrase()
            ),
            Self::Unreadable => f.write_str("Invalid command!"),
            Self::NoPromotion(choices) => {
                write!(
                    f,
                    "Invalid command!\nThat move promotes no pawn.\n{}",
                    did_you_mean(choices)
                )
            }
            Self::UnknownPiece { typed, nearest } => {
                let names = nearest.iter().map(|name| name.short());
                write!(f, "{typed} is not a valid chess piece.\n{}", did_you_mean(names))
            }
            Self::CapturedPiece(Capture { victim, by, turn }) => {
                write!(
                    f,
                    "{} was captured by {} on turn {turn}.",
                    naming.of(*victim),
                    naming.of(*by)
                )
            }
            Self::OpponentsPiece(piece) => {
                let (owner, mover) = (side(piece.colour), side(!piece.colour));
                write!(f, "{} belongs to {owner}, and it is {mover}'s turn.", naming.of(*piece))
            }
            Self::OutOfBounds => f.write_str("Attempted move is out of bounds!"),
            Self::EmptySquare(square) => write!(f, "There is no piece on {}.", Upper(*square)),
            Self::NoPieceCan { role, to, occupant, reaches, instead } => {
                no_piece_can(f, *role, *to, occupant.map(|name| naming.of(name)), reaches)?;
                if instead.is_empty() { Ok(()) } else { write!(f, "\n{}", did_you_mean(instead)) }
            }
            Self::SameSquare { piece, to } => {
                write!(f, "{} is already on {}.", naming.of(*piece), Upper(*to))
            }
            Self::WrongShape(reach) => {
                write!(f, "{NOT_ALLOWED}\n{}\n{reach}", rule(reach.piece.role()))
            }
            Self::Blocked(piece) => write!(f, "{NOT_POSSIBLE}\nBlocked by {}!", naming.of(*piece)),
            Self::NothingToCapture { to, expired: None } => write!(
                f,
                "{NOT_POSSIBLE}\nPawns only move diagonally to capture, and {} is empty.",
                Upper(*to)
            ),
            Self::NothingToCapture { expired: Some(pawn), .. } => write!(
                f,
                "{NOT_POSSIBLE}\nEn passant has expired: {} can only be taken so right after \
                 its double step.",
                naming.of(*pawn)
            ),
            Self::SquareAttacked { to, attackers } => write!(
                f,
                "{NOT_POSSIBLE}\nThe king would be attacked on {} by {}.",
                Upper(*to),
                naming.list(attackers, "and")
            ),
            Self::InCheck { attackers, ways_out } => write!(
                f,
                "{NOT_POSSIBLE}\nYour king is in check from {}.\nWays out: {}.",
                naming.list(attackers, "and"),
                words::joined(ways_out.iter().map(briefly), "; ")
            ),
            Self::Pinned { reach, attackers } => write!(
                f,
                "{NOT_POSSIBLE}\n{} is pinned: the move would expose your king to {}.\n{reach}",
                naming.of(reach.piece),
                naming.list(attackers, "and")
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
                let (square, attackers) = (Upper(*square), naming.list(attackers, "and"));
                write!(f, "{NOT_POSSIBLE}\nThe king cannot castle {how} check: ")?;
                write!(f, "{square} is attacked by {attackers}.")
            }
            Self::PromotionNeeded(_) => f.write_str(
                "Which piece should the pawn become?\n\
                 Type queen, rook, bishop or knight (or Q, R, B, N).",
            ),
            Self::Ambiguous(choices) => {
                write!(f, "That fits more than one move.\n{}", did_you_mean(choices))
            }
        }
    }
}

fn no_piece_can(
    f: &mut dyn Write,
    role: Role,
    to: Square,
    occupant: Option<impl Display>,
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

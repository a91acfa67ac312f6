//! Refusals in words.

use shakmaty::{Role, Square};

use super::castling_rights::Loss;
use super::position::Capture;
use super::refusal::Stage;
use super::words::{ByName, Namer, wing};
use super::{Name, Reach, Refusal, Termination};
use crate::catalogue::{Argument, Localise, Message, display_in_english, message, word};

/// The cause, to follow "by" in a sentence.
impl Localise for Termination {
    fn message(&self) -> Message {
        message!("word-ending", ending = self.code())
    }
}

impl Localise for Refusal {
    fn message(&self) -> Message {
        message!("word-text", text = self.explain(&ByName))
    }
}
display_in_english!(Refusal);

impl Refusal {
    /// One or more lines.
    pub(crate) fn explain(&self, namer: &dyn Namer) -> Argument {
        let offers = self.offers().iter().map(|&mv| namer.mv(mv));
        let sequel = match self {
            Self::UnknownPiece { nearest, .. } => {
                Some(word::did_you_mean(nearest.iter().map(|&name| ByName.label(name))))
            }
            Self::WrongShape(reach) | Self::Pinned { reach, .. } => Some(reach.explain(namer)),
            Self::PromotionNeeded(_) => None,
            _ => (!self.offers().is_empty()).then(|| word::did_you_mean(offers)),
        };
        Argument::joined([self.cause(namer)].into_iter().chain(sequel.map(Argument::from)), "\n")
    }

    fn cause(&self, namer: &dyn Namer) -> Argument {
        let pieces = |names: &[Name]| Argument::and(names.iter().map(|&name| namer.piece(name)));
        Argument::from(match *self {
            Self::GameOver(outcome) => {
                let (result, ending) = (outcome.to_string(), &outcome.termination);
                message!("refusal-game-over", result, ending)
            }
            Self::Unreadable => message!("refusal-invalid"),
            Self::NoPromotion(_) => message!("refusal-no-promotion"),
            Self::UnknownPiece { ref typed, .. } => message!("refusal-unknown-piece", typed),
            Self::CapturedPiece(Capture { victim, by, turn }) => {
                message!("refusal-captured-piece", piece = victim, captor = by, turn)
            }
            Self::OpponentsPiece(name) => {
                let (owner, mover) = (word::side(name.colour), word::side(!name.colour));
                message!("refusal-opponents-piece", piece = namer.piece(name), owner, mover)
            }
            Self::OutOfBounds => message!("refusal-out-of-bounds"),
            Self::EmptySquare(square) => message!("refusal-empty-square", square),
            Self::NoPieceCan { role, to, occupant, ref reaches, .. } => {
                return no_piece_can(namer, role, to, occupant, reaches);
            }
            Self::SameSquare { piece, to } => message!("refusal-same-square", piece, square = to),
            Self::WrongShape(reach) => message!("refusal-wrong-shape", kind = reach.piece.role()),
            Self::Blocked(name) => message!("refusal-blocked", piece = namer.piece(name)),
            Self::NothingToCapture { to, expired: None } => {
                message!("refusal-nothing-to-capture", square = to)
            }
            Self::NothingToCapture { expired: Some(pawn), .. } => {
                message!("refusal-en-passant-expired", piece = namer.piece(pawn))
            }
            Self::SquareAttacked { to, ref attackers } => {
                message!("refusal-square-attacked", square = to, attackers = pieces(attackers))
            }
            Self::InCheck { ref attackers, ref ways_out }
                if ways_out.iter().all(|way| way.squares.is_empty()) =>
            {
                message!("refusal-checkmated", attackers = pieces(attackers))
            }
            Self::InCheck { ref attackers, ref ways_out } => {
                let moves = briefly(namer, ways_out);
                message!("refusal-in-check", attackers = pieces(attackers), moves)
            }
            Self::Pinned { reach, ref attackers } => {
                let piece = namer.piece(reach.piece);
                message!("refusal-pinned", piece, attackers = pieces(attackers))
            }
            Self::CastlingLost { side, loss } => {
                let cause = match loss {
                    Loss::NeverHad => "never-had",
                    Loss::KingMoved => "king-moved",
                    Loss::RookMoved => "rook-moved",
                    Loss::RookCaptured => "rook-captured",
                    Loss::NotInTheseRules => "rules",
                };
                message!("refusal-castling-lost", wing = wing(side), cause)
            }
            Self::CastlingAttacked { stage, square, ref attackers } => {
                let stage = match stage {
                    Stage::Start => "start",
                    Stage::Passing => "passing",
                    Stage::Landing => "landing",
                };
                message!("refusal-castling-attacked", stage, square, attackers = pieces(attackers))
            }
            Self::PromotionNeeded(_) => message!("refusal-promotion-needed"),
            Self::Ambiguous(_) => message!("refusal-ambiguous"),
        })
    }
}

impl Reach {
    pub(crate) fn explain(self, namer: &dyn Namer) -> Message {
        let label = namer.label(self.piece);
        if self.squares.is_empty() {
            return message!("refusal-no-destinations", label);
        }
        message!("refusal-destinations", label, squares = self.squares)
    }
}

fn no_piece_can(
    namer: &dyn Namer,
    role: Role,
    square: Square,
    occupant: Option<Name>,
    reaches: &[Reach],
) -> Argument {
    let kind = word::kind(role);
    let failure = if reaches.is_empty() && role != Role::Pawn {
        message!("refusal-no-such-kind", kind, square)
    } else {
        message!("refusal-no-piece-can", kind, square)
    };
    let target = match occupant {
        Some(piece) => Some(message!("refusal-occupied", piece)),
        None => (role == Role::Pawn).then(|| message!("refusal-vacant")),
    };
    let mut lines = vec![Argument::joined([failure].into_iter().chain(target), " ")];
    if reaches.iter().any(|reach| reach.squares.any()) {
        lines.push(message!("refusal-possible-moves", moves = briefly(namer, reaches)).into());
    }
    Argument::joined(lines, "\n")
}

/// `kB to A3, C3; kG to F3, H3`
fn briefly(namer: &dyn Namer, reaches: &[Reach]) -> Argument {
    let brief = |reach: &Reach| {
        message!("refusal-reach", label = namer.label(reach.piece), squares = reach.squares)
    };
    Argument::joined(reaches.iter().filter(|reach| reach.squares.any()).map(brief), "; ")
}

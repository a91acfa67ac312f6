//! The rule behind each refusal, for `why`.

use super::voice::Voice;
use crate::catalogue::{Message, message};
use crate::repl::topic_name;
use crate::rules::words::kind;
use crate::rules::{Position, Refusal};

pub(crate) fn write(out: &mut String, voice: Voice, position: &Position, refusal: &Refusal) {
    voice.tell(out, refusal.explain(&voice.at(position)));
    let (rule, topic) = rule(refusal);
    voice.tell(out, message!("rule-with-topic", rule, topic = topic_name(topic)));
}

/// The rule, and the help topic that has more of it.
fn rule(refusal: &Refusal) -> (Message, &'static str) {
    match refusal {
        Refusal::GameOver(_) => (message!("rule-game-over"), "rules"),
        Refusal::Unreadable | Refusal::Ambiguous(_) => (message!("rule-one-move"), "notation"),
        Refusal::OutOfBounds => (message!("rule-board"), "notation"),
        Refusal::EmptySquare(_) => (message!("rule-two-squares"), "notation"),
        Refusal::UnknownPiece { .. } => (message!("rule-names"), "names"),
        Refusal::CapturedPiece(_) => (message!("rule-captured"), "rules"),
        Refusal::OpponentsPiece(_) => (message!("rule-turns"), "rules"),
        Refusal::SameSquare { .. } => (message!("rule-no-pass"), "rules"),
        Refusal::NoPieceCan { role, .. } => (message!("rule-shape"), kind(*role)),
        Refusal::WrongShape(reach) => (message!("rule-shape"), kind(reach.piece.role())),
        Refusal::Blocked(_) => (message!("rule-blocked"), "rules"),
        Refusal::NothingToCapture { expired: None, .. } => (message!("rule-pawn-capture"), "pawn"),
        Refusal::NothingToCapture { .. } => (message!("rule-en-passant"), "en-passant"),
        Refusal::SquareAttacked { .. } => (message!("rule-king"), "king"),
        Refusal::InCheck { .. } => (message!("rule-check"), "check"),
        Refusal::Pinned { .. } => (message!("rule-pin"), "pin"),
        Refusal::CastlingLost { .. } => (message!("rule-castling-unmoved"), "castling"),
        Refusal::CastlingAttacked { .. } => (message!("rule-castling-safe"), "castling"),
        Refusal::PromotionNeeded(_) | Refusal::NoPromotion(_) => {
            (message!("rule-promotion"), "promotion")
        }
    }
}

//! The rule behind each refusal, for `why`.

use std::fmt::{self, Write};

use super::span::Voice;
use crate::rules::Refusal;
use crate::rules::words::kind;

pub(crate) fn write(out: &mut String, voice: Voice, refusal: &Refusal) -> fmt::Result {
    refusal.explain(out, voice.naming)?;
    let (rule, topic) = rule(refusal);
    writeln!(out, "\n{rule} Type help {topic} for more.")
}

/// The rule, and the help topic that has more of it.
fn rule(refusal: &Refusal) -> (&'static str, &'static str) {
    match refusal {
        Refusal::GameOver(_) => ("No move can be made once a game has ended.", "rules"),
        Refusal::Unreadable | Refusal::Ambiguous(_) => {
            ("A line is only played if it fits exactly one legal move.", "notation")
        }
        Refusal::OutOfBounds => {
            ("The board has the files A to H and the ranks 1 to 8.", "notation")
        }
        Refusal::EmptySquare(_) => {
            ("Of two squares, the first is the one that the piece stands on.", "notation")
        }
        Refusal::UnknownPiece { .. } => {
            ("A piece is named after its kind and the file that it starts on.", "names")
        }
        Refusal::CapturedPiece(_) => {
            ("A piece that has been captured is out of the game.", "rules")
        }
        Refusal::OpponentsPiece(_) => {
            ("The players take turns, and each moves only their own pieces.", "rules")
        }
        Refusal::SameSquare { .. } => {
            ("A move takes a piece to another square. Nobody may pass.", "rules")
        }
        Refusal::NoPieceCan { role, .. } => {
            ("Each kind of piece has its own way of moving.", kind(*role))
        }
        Refusal::WrongShape(reach) => {
            ("Each kind of piece has its own way of moving.", kind(reach.piece.role()))
        }
        Refusal::Blocked(_) => (
            "Only a knight jumps over pieces. No piece takes one of its own side, and a pawn cannot take straight ahead.",
            "rules",
        ),
        Refusal::NothingToCapture { expired: None, .. } => {
            ("A pawn walks straight ahead, and goes on a slant only to capture.", "pawn")
        }
        Refusal::NothingToCapture { .. } => {
            ("A capture en passant must be made at once, or not at all.", "en-passant")
        }
        Refusal::SquareAttacked { .. } => {
            ("A king may never move to a square where he could be taken.", "king")
        }
        Refusal::InCheck { .. } => (
            "A check must be answered at once: move the king, take the attacker, or step between.",
            "check",
        ),
        Refusal::Pinned { .. } => ("No move may leave your own king open to attack.", "pin"),
        Refusal::CastlingLost { .. } => {
            ("Castling needs a king and a rook that have never moved.", "castling")
        }
        Refusal::CastlingAttacked { .. } => {
            ("The king may not castle out of check, through it or into it.", "castling")
        }
        Refusal::PromotionNeeded(_) | Refusal::NoPromotion(_) => (
            "A pawn becomes another piece when it reaches the far rank, and only then.",
            "promotion",
        ),
    }
}

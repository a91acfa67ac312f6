//! The reasons a move is refused, and what programs need to know of each.

use shakmaty::{Bitboard, CastlingSide, Role, Square};

use super::castling_rights::Loss;
use super::position::Capture;
use super::{Name, NamedMove, Outcome, Reach};

/// Where on its way a castling king would be attacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Start,
    Passing,
    Landing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    GameOver(Outcome),
    Unreadable,
    /// A new kind was named for a move that promotes nothing.
    NoPromotion(Vec<NamedMove>),
    UnknownPiece {
        typed: String,
        nearest: Vec<Name>,
    },
    CapturedPiece(Capture),
    OpponentsPiece(Name),
    OutOfBounds,
    EmptySquare(Square),
    NoPieceCan {
        role: Role,
        to: Square,
        occupant: Option<Name>,
        reaches: Vec<Reach>,
        /// Moves of other pieces to the same square.
        instead: Vec<NamedMove>,
    },
    SameSquare {
        piece: Name,
        to: Square,
    },
    WrongShape(Reach),
    Blocked(Name),
    NothingToCapture {
        to: Square,
        expired: Option<Name>,
    },
    SquareAttacked {
        to: Square,
        attackers: Vec<Name>,
    },
    InCheck {
        attackers: Vec<Name>,
        ways_out: Vec<Reach>,
    },
    Pinned {
        reach: Reach,
        attackers: Vec<Name>,
    },
    CastlingLost {
        side: CastlingSide,
        loss: Loss,
    },
    CastlingAttacked {
        stage: Stage,
        square: Square,
        attackers: Vec<Name>,
    },
    PromotionNeeded(Vec<NamedMove>),
    Ambiguous(Vec<NamedMove>),
}

impl std::error::Error for Refusal {}

impl Refusal {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::GameOver(_) => "game-over",
            Self::Unreadable | Self::NoPromotion(_) => "invalid-command",
            Self::UnknownPiece { .. } => "unknown-piece",
            Self::CapturedPiece(_) => "captured-piece",
            Self::OpponentsPiece(_) => "opponents-piece",
            Self::OutOfBounds => "out-of-bounds",
            Self::EmptySquare(_) => "empty-square",
            Self::NoPieceCan { .. } => "no-piece-can",
            Self::SameSquare { .. } => "same-square",
            Self::WrongShape(_) => "wrong-shape",
            Self::Blocked(_) => "blocked",
            Self::NothingToCapture { .. } => "nothing-to-capture",
            Self::SquareAttacked { .. } => "square-attacked",
            Self::InCheck { .. } => "in-check",
            Self::Pinned { .. } => "pinned",
            Self::CastlingLost { .. } => "castling-lost",
            Self::CastlingAttacked { stage: Stage::Start, .. } => "castling-in-check",
            Self::CastlingAttacked { stage: Stage::Passing, .. } => "castling-through-check",
            Self::CastlingAttacked { stage: Stage::Landing, .. } => "castling-into-check",
            Self::PromotionNeeded(_) => "promotion-needed",
            Self::Ambiguous(_) => "ambiguous",
        }
    }

    /// The legal moves that the explanation offers.
    pub(crate) fn offers(&self) -> &[NamedMove] {
        match self {
            Self::NoPromotion(choices)
            | Self::PromotionNeeded(choices)
            | Self::Ambiguous(choices)
            | Self::NoPieceCan { instead: choices, .. } => choices,
            _ => &[],
        }
    }

    /// The destinations that the explanation lists for a single piece.
    pub(crate) fn destinations(&self) -> Option<Bitboard> {
        match self {
            Self::WrongShape(reach) | Self::Pinned { reach, .. } => Some(reach.squares),
            _ => None,
        }
    }

    /// Of the refusals for several readings of a line, the one that got nearest to a legal move.
    /// That is the reading most likely meant. The first wins a tie.
    pub(crate) fn closest(refusals: impl IntoIterator<Item = Self>) -> Option<Self> {
        refusals.into_iter().min_by_key(|refusal| match refusal {
            Self::NoPromotion(_) | Self::PromotionNeeded(_) | Self::Ambiguous(_) => 0,
            Self::SquareAttacked { .. } | Self::InCheck { .. } | Self::Pinned { .. } => 1,
            Self::CastlingLost { .. } | Self::CastlingAttacked { .. } => 1,
            Self::Blocked(_) => 2,
            Self::NothingToCapture { .. } => 3,
            _ => 4,
        })
    }
}

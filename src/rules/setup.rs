//! Positions to start from, and why an arrangement is not one.

use std::sync::LazyLock;

use shakmaty::{Bitboard, Board, Chess, Color, PositionError, PositionErrorKinds, Setup, Square};

use super::naming::name_pieces;
use super::position::State;
use super::{Position, Rules};
use crate::catalogue::word::side;
use crate::catalogue::{Localise, Message, display_in_english, message};

pub(crate) const CHESS960_POSITIONS: u32 = 960;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetupError {
    NoKing(Color),
    SeveralKings(Color),
    PawnOnBackRank(Square),
    TooManyPieces(Color),
    WaitingSideInCheck(Color),
    EnPassant(Square),
    ImpossibleCheck,
}

impl Localise for SetupError {
    fn message(&self) -> Message {
        match *self {
            Self::NoKing(colour) => message!("position-no-king", side = side(colour)),
            Self::SeveralKings(colour) => message!("position-several-kings", side = side(colour)),
            Self::PawnOnBackRank(square) => message!("position-pawn-on-back-rank", square),
            Self::TooManyPieces(colour) => {
                message!("position-too-many-pieces", side = side(colour))
            }
            Self::WaitingSideInCheck(colour) => {
                let (side, mover) = (side(colour), side(!colour));
                message!("position-waiting-side-in-check", side, mover)
            }
            Self::EnPassant(square) => message!("position-en-passant", square),
            Self::ImpossibleCheck => message!("position-impossible-check"),
        }
    }
}
display_in_english!(SetupError);

impl Position {
    /// The usual starting position.
    pub(crate) fn start(rules: Rules) -> Self {
        static STANDARD: LazyLock<Position> = LazyLock::new(|| initial(Rules::Standard));
        if rules == Rules::Standard { STANDARD.clone() } else { initial(rules) }
    }

    /// Chess960 position `number`, if there is one.
    pub(crate) fn chess960(number: u32) -> Option<Self> {
        let board = (number < CHESS960_POSITIONS).then(|| Board::chess960(number))?;
        let setup = Setup { castling_rights: board.rooks(), board, ..Setup::initial() };
        Self::set_up(setup, Rules::Chess960).ok()
    }

    /// Castling rights that the pieces or the rules do not support are dropped.
    pub(crate) fn set_up(setup: Setup, rules: Rules) -> Result<Self, SetupError> {
        for colour in Color::ALL {
            match setup.board.by_piece(colour.king()).count() {
                0 => return Err(SetupError::NoKing(colour)),
                1 => {}
                _ => return Err(SetupError::SeveralKings(colour)),
            }
        }
        let names = name_pieces(&setup.board, rules).map_err(SetupError::TooManyPieces)?;
        let state = if rules == Rules::KingCapture {
            State::Simple(Setup { castling_rights: Bitboard::EMPTY, ep_square: None, ..setup })
        } else {
            State::Fide(validate(setup, rules)?)
        };
        Ok(Self::from_parts(rules, state, names))
    }
}

fn initial(rules: Rules) -> Position {
    Position::set_up(Setup::initial(), rules).expect("the starting position suits all rules")
}

fn validate(setup: Setup, rules: Rules) -> Result<Chess, SetupError> {
    if let Some(pawn) = (setup.board.pawns() & Bitboard::BACKRANKS).first() {
        return Err(SetupError::PawnOnBackRank(pawn));
    }
    let (turn, passed) = (setup.turn, setup.ep_square);
    let chess = setup.position(rules.castling_mode());
    chess.or_else(PositionError::ignore_invalid_castling_rights).map_err(|error| match passed {
        _ if error.kinds().contains(PositionErrorKinds::OPPOSITE_CHECK) => {
            SetupError::WaitingSideInCheck(!turn)
        }
        Some(square) if error.kinds().contains(PositionErrorKinds::INVALID_EP_SQUARE) => {
            SetupError::EnPassant(square)
        }
        _ => SetupError::ImpossibleCheck,
    })
}

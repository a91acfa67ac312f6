//! Odds as they are typed: `black Q RA`, `white queen`, `white knights`.

use shakmaty::{Bitboard, Color, Role, Square};

use super::spelling::{colour, promotion, proper_kind};
use crate::catalogue::{Localise, Message, display_in_english, message, word};
use crate::game::Odds;
use crate::rules::{Position, SetupError};
use crate::text::typography::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OddsError {
    Incomplete,
    NoSuchPiece(Color, String),
    King,
    Setup(SetupError),
    NoGame,
}

display_in_english!(OddsError);

impl std::error::Error for OddsError {}

impl Localise for OddsError {
    fn message(&self) -> Message {
        let reason = match self {
            Self::Incomplete => message!("notation-odds-incomplete"),
            Self::NoSuchPiece(side, text) => {
                message!("notation-odds-no-such-piece", side = word::side(*side), text)
            }
            Self::King => message!("notation-odds-king"),
            Self::Setup(error) => return message!("notation-odds-setup", error),
            Self::NoGame => return message!("notation-odds-no-game"),
        };
        message!("notation-odds-refused", reason)
    }
}

/// The odds with one side's pieces as `text` gives them. The other side's stay as they are.
pub(crate) fn read(text: &str, mut odds: Odds) -> Result<Odds, OddsError> {
    let mut words = text
        .split([' ', ','])
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("and"))
        .peekable();
    let giver = words
        .next()
        .and_then(colour)
        .filter(|_| words.peek().is_some())
        .ok_or(OddsError::Incomplete)?;
    let own = odds.full.board().by_color(giver);
    odds.removed &= !own;
    for word in words {
        let given = squares_of(&odds.full, giver, word, own & !odds.removed);
        if given.is_empty() {
            return Err(OddsError::NoSuchPiece(giver, excerpt(word)));
        }
        if given.intersects(odds.full.board().kings()) {
            return Err(OddsError::King);
        }
        odds.removed |= given;
    }
    if odds.start().map_err(OddsError::Setup)?.ending().is_some() {
        Err(OddsError::NoGame)
    } else {
        Ok(odds)
    }
}

/// A name, all of a kind, or one of a kind. By tradition that is the queen's rook or knight, and
/// the f-pawn.
fn squares_of(full: &Position, giver: Color, word: &str, among: Bitboard) -> Bitboard {
    let name = word.strip_prefix(giver.fold_wb("W-", "B-")).unwrap_or(word);
    if let Some(Ok(square)) = full.locate(Some(giver), name).filter(|_| name != "k") {
        return among & square;
    }
    let of_kind = |word: &str| {
        promotion(proper_kind(word)).map(|role| (role, among & full.board().by_role(role)))
    };
    match of_kind(word) {
        Some((Role::Pawn, pawns)) => pawns
            .into_iter()
            .min_by_key(|pawn| pawn.file().distance(Square::F2.file()))
            .into_iter()
            .collect(),
        Some((_, pieces)) => pieces.first().into_iter().collect(),
        None => word
            .strip_suffix(['s', 'S'])
            .and_then(of_kind)
            .map_or(Bitboard::EMPTY, |(_, pieces)| pieces),
    }
}

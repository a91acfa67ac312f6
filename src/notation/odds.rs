//! Odds as they are typed: `black Q RA`, `white queen`, `white knights`.

use shakmaty::{Bitboard, Color, Role, Square};

use super::spelling::{colour, promotion, proper_kind};
use crate::game::Odds;
use crate::rules::words::side;
use crate::rules::{Position, SetupError};
use crate::text::typography::excerpt;

const EXAMPLES: &str = "Examples: odds black Q RA, odds white queen, odds white knights, odds off.";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OddsError {
    #[error("Odds name a side, and then the pieces that it does without.\n{EXAMPLES}")]
    Incomplete,
    #[error("{} has no {} to give.\n{EXAMPLES}", side(*.0), .1)]
    NoSuchPiece(Color, String),
    #[error("A king cannot be given as odds.\n{EXAMPLES}")]
    King,
    #[error("No game can start without those pieces: {0}.")]
    Setup(#[from] SetupError),
    #[error("Without those pieces the game would be over before it began.")]
    NoGame,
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
    if odds.start()?.ending().is_some() { Err(OddsError::NoGame) } else { Ok(odds) }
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

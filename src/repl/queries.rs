//! The commands that ask about pieces and earlier turns.

use shakmaty::{Bitboard, File, Rank, Square};

use super::command::split;
use super::session::Attempt;
use super::{Answer, Problem, Session};
use crate::notation::moves;
use crate::rules::Refusal;

impl Session {
    pub(super) fn earlier_board(&self, turn: u64) -> Attempt {
        let game = self.game();
        let (first, last) = (game.turn_at(0), game.turn_at(game.line().len()));
        game.ply_of(turn)
            .map(|ply| Answer::EarlierBoard { ply })
            .ok_or(Problem::NoSuchTurn { first, last })
    }

    pub(super) fn list_moves(&self, what: Option<&str>) -> Attempt {
        self.game().ensure_ongoing()?;
        let position = self.position();
        let Some(what) = what else { return Ok(Answer::Reaches(position.options())) };
        let squares = self.select(what)?;
        if let Some(square) = squares.single_square() {
            position.own_role(square)?;
        }
        Ok(Answer::Reaches(position.reaches(squares & position.own_pieces())))
    }

    /// The squares meant by a name, a kind, a side, a square, a rank or a file.
    pub(super) fn select(&self, what: &str) -> Result<Bitboard, Problem> {
        let position = self.position();
        if let Some(found) = moves::named_piece(position, what) {
            return Ok(found?.into());
        }
        let (typed, what) = (what, what.to_lowercase());
        let (word, rest) = split(&what);
        let letter = rest.parse::<char>().ok();
        let of_kind = |word: &str| {
            let role = moves::promotion(word)
                .or_else(|| moves::kind(word.strip_suffix('s').filter(|kind| kind.len() > 1)?));
            role.map(|role| position.board().by_role(role))
        };
        let squares = match (word, moves::colour(word).filter(|_| word.len() > 1)) {
            ("rank", _) => letter.and_then(Rank::from_char).map(Bitboard::from),
            ("file", _) => letter.and_then(File::from_char).map(Bitboard::from),
            (_, Some(side)) if rest.is_empty() => Some(position.board().by_color(side)),
            (_, Some(side)) => of_kind(rest).map(|pieces| pieces & position.board().by_color(side)),
            _ => moves::square(&what).map(Square::into).or_else(|| of_kind(&what)),
        };
        let is_one_name = rest.is_empty()
            && word.starts_with(char::is_alphabetic)
            && !matches!(word, "rank" | "file");
        squares.ok_or_else(|| {
            if !is_one_name {
                Problem::UnknownPlace
            } else if word.ends_with(|c: char| c.is_ascii_digit()) {
                Refusal::OutOfBounds.into()
            } else {
                moves::unknown_piece(position, typed, None).into()
            }
        })
    }
}

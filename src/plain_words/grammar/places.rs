//! The clauses that say where a move starts and ends.

use shakmaty::{Bitboard, Square, attacks};

use super::{Parser, set_once};
use crate::plain_words::pieces::nth_rank;
use crate::plain_words::tokens::Token::{self, Kind, Term};
use crate::plain_words::tokens::has;
use crate::rules::Refusal;

impl Parser<'_> {
    pub(super) fn square(&mut self) -> Option<Square> {
        while self.skip(&["the", "step"]) {}
        let [Token::Square(square), rest @ ..] = self.rest else { return None };
        self.rest = rest;
        Some(*square)
    }

    /// `row 4`, `the fourth row`, `the d file`, `the top` or `a middle square`.
    pub(super) fn area(&mut self) -> Option<Bitboard> {
        let mover = self.position.mover();
        let rest = match self.rest {
            [Term("a" | "the"), rest @ ..] | rest => rest,
        };
        let (area, rest) = match rest {
            [Term("rank"), Token::Number(number @ 1..=8), rest @ ..] => (nth_rank(*number), rest),
            [Term("nth"), Token::Number(number @ 1..=8), Term("rank"), rest @ ..] => {
                // Black may count from either side.
                (nth_rank(*number) | nth_rank(mover.fold_wb(*number, 9 - number)), rest)
            }
            [Token::File(file), Term("file"), rest @ ..]
            | [Term("file"), Token::File(file), rest @ ..] => (Bitboard::from(*file), rest),
            [Term("top" | "far-side"), rest @ ..] => ((!mover).backrank().into(), rest),
            [Term("bottom"), rest @ ..] => (mover.backrank().into(), rest),
            [Term("back"), Term("rank"), rest @ ..] => (Bitboard::BACKRANKS, rest),
            [Term("middle"), rest @ ..] => (Bitboard::CENTER, rest),
            [Term("corner"), rest @ ..] => (Bitboard::CORNERS, rest),
            _ => return None,
        };
        self.rest = rest;
        Some(area)
    }

    /// A place to go near. `the king` may be either side's.
    pub(super) fn place(&mut self) -> Option<Bitboard> {
        let mut same = self.rest;
        let theirs = self.groups.of_side(!self.position.mover()).read_place(&mut same);
        let own = self.groups.read_place(&mut self.rest);
        own.map(|own| own | theirs.unwrap_or_default()).or_else(|| self.area())
    }

    pub(super) fn between(&mut self) -> Option<()> {
        let one = self.place()?;
        self.skip(&["and"]).then_some(())?;
        let other = self.place()?;
        let pairs =
            one.into_iter().flat_map(|one| other.into_iter().map(move |other| (one, other)));
        let area = pairs.flat_map(|(one, other)| attacks::between(one, other)).collect();
        set_once(&mut self.said.area, area)
    }

    pub(super) fn destination(&mut self) -> Option<()> {
        if let Some(to) = self.square() {
            return set_once(&mut self.said.to, to);
        }
        if let Some(area) = self.area() {
            return set_once(&mut self.said.area, area);
        }
        match self.rest {
            [Token::OffBoard, rest @ ..] => {
                self.said.fault = Some(Refusal::OutOfBounds);
                self.rest = rest;
            }
            [Term("my"), rest @ ..] if matches!(rest, [Term("left" | "right"), ..]) => {
                self.rest = rest;
            }
            [Kind(_), ..] | [Term("a"), Kind(_), ..] if self.said.has_goal() => {
                self.said.promotes = true;
            }
            // `rook to 3` may mean a rank or a distance.
            [Token::Number(_), ..] => return None,
            // `knight to queen` says neither a square nor a capture.
            [] | [Kind(_) | Token::Name(_) | Term("my" | "their" | "a" | "it"), ..]
                if !self.said.promotes =>
            {
                return None;
            }
            _ => {}
        }
        Some(())
    }

    /// A square with no word before it to say whether the move starts or ends there.
    pub(super) fn loose_square(&mut self, square: Square) -> Option<()> {
        let onward = [
            "to", "SQUARE", "take", "NUMBER", "forward", "back", "left", "right", "diagonal",
            "edge", "straight", "sideways",
        ];
        let next_to_kind = matches!(self.rest, [Term("to"), Kind(_) | Term("a"), ..]);
        let goes_on = has(self.rest, &onward) && !self.next_is(&["and", "then"]);
        let holds_mover = match &self.said.mover {
            Some(group) => group.squares.contains(square) && !self.rest.is_empty(),
            None => self.position.own_pieces().contains(square),
        };
        let starts = (goes_on && !next_to_kind && !self.said.promotes) || holds_mover;
        if starts && self.said.from.is_none() && !self.said.has_goal() {
            self.said.from = Some(square);
            return Some(());
        }
        self.said.bare = true;
        set_once(&mut self.said.to, square)
    }
}

//! Finds why a piece cannot go to a square. Legal moves never come this way.

use shakmaty::{Board, Piece, Position as _, Rank, Role, Square};

use super::movement::{self, Obstacle};
use super::{Position, Refusal};

impl Position {
    /// Why the mover's piece on `from` cannot go to `to`, or `None` if it can.
    pub(super) fn reason(&self, from: Square, to: Square) -> Option<Refusal> {
        if let Some(side) = self.castling_meant(from, to) {
            return self.castling_reason(side);
        }
        let name = self.name_at(from)?;
        let piece = name.role().of(name.colour);
        let mut after = self.board().clone();
        match movement::step(self.board(), piece, from, to) {
            Ok(_) => {}
            Err(Obstacle::SameSquare) => return Some(Refusal::SameSquare { piece: name, to }),
            Err(Obstacle::WrongShape) => {
                return self.reaches(from.into()).pop().map(Refusal::WrongShape);
            }
            Err(Obstacle::Blocked(square)) => return self.name_at(square).map(Refusal::Blocked),
            Err(Obstacle::NothingToCapture) => {
                let beside = Square::from_coords(to.file(), from.rank());
                if self.chess().and_then(|chess| chess.maybe_ep_square()) != Some(to) {
                    let expired = self.name_at(beside).filter(|_| self.once_passed(piece, beside));
                    return Some(Refusal::NothingToCapture { to, expired });
                }
                after.discard_piece_at(beside);
            }
        }
        movement::slide(&mut after, from, to);
        self.danger_to_king(&after, from, to)
    }

    /// Whether the piece on `square` is a pawn that could be taken en passant when it arrived.
    fn once_passed(&self, pawn: Piece, square: Square) -> bool {
        let fifth_rank = square.rank() == pawn.color.relative_rank(Rank::Fifth);
        self.chess().is_some() && fifth_rank && self.double_stepped.contains(square)
    }

    fn danger_to_king(&self, after: &Board, from: Square, to: Square) -> Option<Refusal> {
        self.chess()?;
        let king = after.king_of(self.mover())?;
        let attacks = after.attacks_to(king, !self.mover(), after.occupied());
        let still_checking = attacks & self.checkers();
        if attacks.is_empty() {
            None
        } else if king == to {
            Some(Refusal::SquareAttacked { to, attackers: self.names_on(attacks) })
        } else if still_checking.any() {
            let attackers = self.names_on(still_checking);
            Some(Refusal::InCheck { attackers, ways_out: self.options() })
        } else {
            let reach = self.reaches(from.into()).pop()?;
            Some(Refusal::Pinned { reach, attackers: self.names_on(attacks) })
        }
    }

    /// Whether the piece on `from` moves in the shape that leads to `to`, castling included.
    pub(super) fn has_shape(&self, role: Role, from: Square, to: Square) -> bool {
        movement::shape(role.of(self.mover()), from).contains(to)
            || self.castling_meant(from, to).is_some()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::rules::movement::{destination, origin};
    use crate::rules::{Intent, Mover, Rules};

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 48,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_reason_exists_exactly_when_a_move_is_illegal(
            start in prop_oneof![
                Just(Position::start(Rules::Standard)),
                Just(Position::start(Rules::KingCapture)),
                (0..960u32).prop_map(|number| Position::chess960(number).unwrap()),
            ],
            picks in prop::collection::vec(any::<prop::sample::Index>(), 120),
        ) {
            let mut position = start;
            for pick in picks {
                let moves = position.legal_moves();
                if moves.is_empty() || position.ending().is_some() {
                    break;
                }
                for from in position.own_pieces() {
                    for to in Square::ALL {
                        let legal = moves.iter().any(|&mv| {
                            let onto_rook = position.rules() == Rules::Chess960 && mv.to() == to;
                            origin(mv) == from && (destination(mv) == to || onto_rook)
                        });
                        prop_assert_eq!(position.reason(from, to).is_none(), legal, "{} {}", from, to);
                        let intent = Intent::Go { mover: Mover::On(from), to, promotion: None };
                        match position.resolve(intent) {
                            Ok(mv) => prop_assert!(moves.contains(&mv), "{} {}", from, to),
                            Err(refusal) => prop_assert_eq!(refusal.code() == "promotion-needed", legal),
                        }
                    }
                }
                position.play(*pick.get(&moves));
            }
        }
    }
}

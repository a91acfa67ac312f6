//! From what a player asks for to a legal move, or to the reason there is none.

use shakmaty::{Bitboard, CastlingSide, Color, File, Move, Position as _, Rank, Role, Square};

use super::movement::origin;
use super::{Position, Refusal, fast_legality, movement};

/// A move as it was asked for, which may be illegal or fit several pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Castle(CastlingSide),
    Go { mover: Mover, to: Square, promotion: Option<Role> },
}

/// How the piece to move was pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    On(Square),
    Kind {
        role: Role,
        file: Option<File>,
        rank: Option<Rank>,
    },
    /// Not at all, which means a pawn going straight ahead.
    Unsaid,
}

impl Mover {
    pub(crate) fn any(role: Role) -> Self {
        Self::Kind { role, file: None, rank: None }
    }
}

impl Position {
    /// The square of the piece called `word`, or `None` if this game never had such a piece.
    /// Without a `side`, the mover's piece is meant if the mover ever had one.
    pub(crate) fn locate(
        &self,
        side: Option<Color>,
        word: &str,
    ) -> Option<Result<Square, Refusal>> {
        let of = |colour: Color| {
            let mut living = self.pieces(self.board().by_color(colour));
            let found = living.find(|(_, name)| name.answers_to(word));
            found.map(|(square, _)| Ok(square)).or_else(|| {
                let mut lost = self.captures().iter().filter(|lost| lost.victim.colour == colour);
                let capture = lost.find(|lost| lost.victim.answers_to(word))?;
                Some(Err(Refusal::CapturedPiece(*capture)))
            })
        };
        match side {
            Some(colour) => of(colour),
            None => of(self.mover()).or_else(|| of(!self.mover()).filter(Result::is_ok)),
        }
    }

    /// The kind of the mover's piece on `square`.
    pub(crate) fn own_role(&self, square: Square) -> Result<Role, Refusal> {
        match self.name_at(square) {
            None => Err(Refusal::EmptySquare(square)),
            Some(name) if name.colour != self.mover() => Err(Refusal::OpponentsPiece(name)),
            Some(name) => Ok(name.role()),
        }
    }

    #[inline(always)]
    pub(crate) fn resolve(&self, intent: Intent) -> Result<Move, Refusal> {
        let (mover, to, promotion) = match intent {
            Intent::Castle(side) => return self.castle(side),
            Intent::Go { mover, to, promotion } => (mover, to, promotion),
        };
        let (role, area) = match mover {
            Mover::On(from) => (self.own_role(from)?, Bitboard::from(from)),
            Mover::Unsaid => (Role::Pawn, Bitboard::from(to.file())),
            Mover::Kind { role, file, rank } => {
                let files = file.map_or(Bitboard::FULL, Bitboard::from);
                (role, files & rank.map_or(Bitboard::FULL, Bitboard::from))
            }
        };
        let pieces = area & self.board().by_piece(role.of(self.mover()));
        let chess = self.chess().filter(|_| promotion.is_none());
        match chess.and_then(|chess| fast_legality::obvious_move(chess, role, pieces, to)) {
            Some(mv) => Ok(mv),
            None => self.resolve_fully(mover, role, pieces, to, promotion),
        }
    }

    #[inline(never)]
    fn resolve_fully(
        &self,
        mover: Mover,
        role: Role,
        pieces: Bitboard,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<Move, Refusal> {
        if let (Role::King, Some(king)) = (role, pieces.first())
            && let Some(side) = self.castling_meant(king, to)
        {
            return self.choose(&[self.castle(side)?], promotion);
        }
        let chosen = match self.chess() {
            Some(chess) => {
                let mut moves = chess.san_candidates(role, to);
                moves.retain(|mv| pieces.contains(origin(*mv)));
                (!moves.is_empty()).then(|| self.choose(&moves, promotion))
            }
            None => {
                let step =
                    |from| movement::step(self.board(), role.of(self.mover()), from, to).ok();
                let moves: Vec<Move> = pieces.into_iter().filter_map(step).collect();
                (!moves.is_empty()).then(|| self.choose(&moves, promotion))
            }
        };
        chosen.unwrap_or_else(|| Err(self.blame(mover, role, pieces, to)))
    }

    /// Picks one of the legal `moves` to a square, which differ in their piece or their promotion.
    fn choose(&self, moves: &[Move], promotion: Option<Role>) -> Result<Move, Refusal> {
        let orders = |role: Option<Role>| {
            moves.iter().filter(move |mv| mv.promotion() == role).map(|&mv| self.named(mv))
        };
        let mut fitting = moves.iter().filter(|mv| mv.promotion() == promotion);
        match (fitting.next(), fitting.next()) {
            (Some(&mv), None) => Ok(mv),
            (Some(_), Some(_)) => Err(Refusal::Ambiguous(orders(promotion).collect())),
            (None, _) if !moves[0].is_promotion() => {
                Err(Refusal::NoPromotion(orders(None).collect()))
            }
            (None, _) if orders(Some(Role::Queen)).count() > 1 => {
                Err(Refusal::Ambiguous(orders(Some(Role::Queen)).collect()))
            }
            (None, _) => {
                let choices = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
                Err(Refusal::PromotionNeeded(
                    choices.map(Some).into_iter().flat_map(orders).collect(),
                ))
            }
        }
    }

    /// Why none of `pieces` can go to `to`: the reason of the one that comes closest.
    #[cold]
    fn blame(&self, mover: Mover, role: Role, pieces: Bitboard, to: Square) -> Refusal {
        let single = mover != Mover::Unsaid && pieces.count() == 1;
        let suspects = pieces.into_iter().filter(|&from| single || self.has_shape(role, from, to));
        Refusal::closest(suspects.filter_map(|from| self.reason(from, to))).unwrap_or_else(|| {
            let arrivals = self.legal_moves().into_iter().filter(|mv| {
                mv.to() == to
                    && !mv.is_castle()
                    && mv.promotion().is_none_or(|to| to == Role::Queen)
            });
            Refusal::NoPieceCan {
                role,
                to,
                occupant: self.name_at(to),
                reaches: self.reaches(pieces),
                // Only a pawn's move leaves the piece unsaid, and so in doubt.
                instead: arrivals
                    .take(if role == Role::Pawn { 3 } else { 0 })
                    .map(|mv| self.named(mv))
                    .collect(),
            }
        })
    }
}

//! Pieces on a board that need not be a legal position yet.

use shakmaty::{Bitboard, Board, Color, Setup};

use super::{Position, Rules, SetupError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub(crate) board: Board,
    pub(crate) mover: Color,
    /// Whether a king and a rook that are at home may castle.
    pub(crate) allows_castling: bool,
    /// Where the pieces start under these rules.
    pub(crate) home: Board,
    rules: Rules,
}

impl Arrangement {
    /// An empty board, for the rules of the game that began at `start`.
    pub(crate) fn empty(start: &Position) -> Self {
        let rules = start.rules();
        let home = if rules == Rules::Chess960 { start.board().clone() } else { Board::default() };
        Self { board: Board::empty(), mover: Color::White, allows_castling: true, home, rules }
    }

    pub(crate) fn to_setup(&self) -> Setup {
        let castling_rights = Color::ALL.into_iter().flat_map(|side| self.castling_rooks(side));
        Setup {
            board: self.board.clone(),
            turn: self.mover,
            castling_rights: castling_rights.collect(),
            ..Setup::empty()
        }
    }

    pub(crate) fn to_position(&self) -> Result<Position, SetupError> {
        Position::set_up(self.to_setup(), self.rules)
    }

    fn castling_rooks(&self, side: Color) -> Bitboard {
        let at_home =
            |piece| self.board.by_piece(piece) & self.home.by_piece(piece) & side.backrank();
        let may_castle = self.allows_castling && self.rules != Rules::KingCapture;
        if may_castle && at_home(side.king()).any() {
            at_home(side.rook())
        } else {
            Bitboard::EMPTY
        }
    }
}

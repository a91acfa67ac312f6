//! Writes moves in standard algebraic notation and as coordinates.

use shakmaty::san::{San, SanPlus};
use shakmaty::uci::UciMove;
use shakmaty::{Color, Move};

use crate::game::{NodeId, Tree};
use crate::rules::{Played, Position};

/// How a pass is written.
pub(crate) const PASS: &str = "--";

/// A legal move that is about to be played.
pub(crate) fn san(position: &Position, mv: Move) -> SanPlus {
    if let Some(chess) = position.chess() {
        return SanPlus::from_move(chess.clone(), mv);
    }
    let rivals = position.legal_moves().into_iter().filter(|other| other.to() == mv.to());
    SanPlus { san: San::disambiguate(mv, &rivals.collect()), suffix: None }
}

/// In Chess960, castling is written as the king taking its rook.
pub(crate) fn uci(position: &Position, mv: Move) -> UciMove {
    mv.to_uci(position.rules().castling_mode())
}

/// `3.` before White's move and `3...` before Black's.
pub(crate) fn number(turn: u64) -> String {
    format!("{}{}", turn.div_ceil(2), Color::from_white(turn % 2 == 1).fold_wb(".", "..."))
}

/// A legal move with all that it takes to write it in any notation, away from its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenMove {
    pub(crate) played: Played,
    pub(crate) san: SanPlus,
    pub(crate) uci: UciMove,
    /// The turn on which it is made.
    pub(crate) turn: u64,
}

impl WrittenMove {
    /// A legal move that is about to be played.
    pub(crate) fn new(position: &Position, mv: Move) -> Self {
        Self::playing(&mut position.clone(), mv)
    }

    /// Writes a legal move and makes it.
    pub(crate) fn playing(position: &mut Position, mv: Move) -> Self {
        Self {
            san: san(position, mv),
            uci: uci(position, mv),
            turn: position.turn(),
            played: position.play(mv),
        }
    }

    /// Legal moves that follow one another.
    pub(crate) fn line(position: &Position, moves: &[Move]) -> Vec<Self> {
        let mut position = position.clone();
        moves.iter().map(|&mv| Self::playing(&mut position, mv)).collect()
    }
}

/// The move that leads to `node`, unless that is a pass or no half-move at all.
pub(crate) fn written_move(tree: &Tree, node: NodeId) -> Option<WrittenMove> {
    Some(WrittenMove::playing(&mut tree.position_at(tree[node].parent()?), tree[node].played()?.mv))
}

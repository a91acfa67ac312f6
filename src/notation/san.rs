//! Writes moves in standard algebraic notation and as coordinates.

use shakmaty::san::{San, SanPlus};
use shakmaty::uci::UciMove;
use shakmaty::{Color, Move};

use crate::game::{Game, Position};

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

/// The moves of the game's line from `first_ply` on.
pub(crate) fn line(game: &Game, first_ply: usize) -> impl Iterator<Item = SanPlus> {
    let mut position = game.position_at(first_ply);
    game.line()[first_ply..].iter().map(move |played| {
        let san = san(&position, played.mv);
        position.play(played.mv);
        san
    })
}

/// `3.` before White's move and `3...` before Black's.
pub(crate) fn number(turn: u64) -> String {
    format!("{}{}", turn.div_ceil(2), Color::from_white(turn % 2 == 1).fold_wb(".", "..."))
}

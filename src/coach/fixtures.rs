//! Positions and lines for the coach's tests.

use shakmaty::Move;
use shakmaty::san::SanPlus;

use crate::notation::fen;
use crate::rules::{Position, Rules};

pub(super) fn position(fen: &str) -> Position {
    fen::read(fen, Rules::Standard).unwrap().position
}

/// White is to move.
pub(super) fn diagram(ranks: [&str; 8]) -> Position {
    let ranks = ranks.map(|rank| {
        let rank = rank.replace(' ', "");
        (1..=8).rev().fold(rank, |rank, run| rank.replace(&".".repeat(run), &run.to_string()))
    });
    position(&format!("{} w - - 0 30", ranks.join("/")))
}

/// Reads moves in algebraic notation.
pub(super) fn moves(start: &Position, line: &str) -> Vec<Move> {
    let mut position = start.clone();
    let read = |word: &str| {
        let mv = word.parse::<SanPlus>().unwrap().san.to_move(position.chess().unwrap());
        position.play(mv.unwrap_or_else(|_| panic!("{word} is illegal in {line}"))).mv
    };
    line.split_whitespace().map(read).collect()
}

//! The names of openings, from Lichess's data set by way of esca.

use crate::game::{NodeId, Tree};
use crate::notation::fen;
use crate::rules::{Position, Rules};

/// The longest named line has 36 half-moves, and a transposition may take some more.
const LONGEST_OPENING: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpeningName {
    pub(crate) eco: String,
    pub(crate) name: String,
}

/// The last named position on the way to `node`. The first call builds the index, which takes some
/// hundredths of a second.
pub(crate) fn opening_name(tree: &Tree, node: NodeId) -> Option<OpeningName> {
    if tree.start().rules() != Rules::Standard {
        return None;
    }
    let mut position = tree.start().clone();
    let mut fens = Vec::new();
    if position.board() != Position::start(Rules::Standard).board() {
        fens.push(fen::write(&position));
    }
    for node in tree.path(node).into_iter().take(LONGEST_OPENING) {
        tree.advance(&mut position, node);
        fens.push(fen::write(&position));
    }
    fens.iter().rev().find_map(|fen| look_up(fen))
}

/// Builds the index ahead of its first use.
pub(crate) fn prepare_opening_names() {
    look_up(&fen::write(&Position::start(Rules::Standard)));
}

fn look_up(fen: &str) -> Option<OpeningName> {
    let opening = esca::openings::lookup(&esca::Position::from_fen(fen).ok()?)?;
    Some(OpeningName { eco: opening.eco.to_owned(), name: opening.name.to_owned() })
}

//! When the one move that fits a sentence may still not be the one that was meant.

use shakmaty::{Move, Role};

use super::castling;
use super::context::Context;
use super::tokens::Token::{self, Term};
use super::tokens::{find, has};
use crate::rules::Position;
use crate::rules::movement::destination;

/// Words that may mean something about a move, which the grammar cannot tell.
pub(super) const VAGUE: &[&str] = &["vague", "out", "there"];

/// Terms that only [`may_be_talk`] looks at.
pub(super) const MARKERS: &[&str] = &["your", "unsure", "finite"];

/// Words that only hint at a move.
const INDIRECT: &[&str] = &["beside", "towards", "between", "attack", "pin", "skewer", "fork"];

pub(super) fn is_doubtful(
    position: &Position,
    context: &Context,
    said: &[Token],
    mv: Move,
) -> bool {
    let names_square = said.contains(&Token::Square(destination(mv)));
    let names_both_pieces = has(said, &["take"]) && has(said, &["with"]);
    let is_vague = has(said, VAGUE) && !names_square && !names_both_pieces;
    let is_by = said.windows(2).any(|pair| pair[0].is("by") && !pair[1].is("NUMBER"));
    is_vague
        || is_by
        || has(said, INDIRECT)
        || (has(said, &["front"]) && mv.role() != Role::Pawn && !names_square)
        || may_be_a_remark(context, said, mv)
        || has_unclear_it(context, said, mv)
        || may_mean_castling(position, said, mv)
}

/// Whether a whole line may be thinking aloud, or be said to the opponent: `hmm, d4...`,
/// `and then I castle`, `move your queen`.
pub(super) fn may_be_talk(context: &Context, line: &str, said: &[Token], mv: Move) -> bool {
    let muses = has(said, &["unsure"]) || line.ends_with("...") || line.ends_with('…');
    let plans = matches!(said, [Term("and" | "then"), ..]);
    // `geht Springer g5` is a question by its word order.
    let asks = matches!(said, [Term("move"), Term("finite"), ..]);
    // `I'll get your bishop`, `my horse is going to eat your bishop`
    let foretold = [Term("is"), Term("move"), Term("to"), Term("take")];
    let threatens = has(said, &["your"])
        && (has(said, &["fetch"]) || said.windows(foretold.len()).any(|words| words == foretold));
    // In `I take your pawn` it is the victim.
    let addresses = find(said, &["your"])
        .is_some_and(|at| matches!(find(&said[..at], &["take"]), None | Some(0)));
    // `ok, pawn to d5`, just after the opponent's pawn went there.
    let echoes = matches!(said, [Term("assent" | "yes"), ..])
        && !has(said, &["take", "my", "i"])
        && context.last_move.is_some_and(|last| (last.role(), last.to()) == (mv.role(), mv.to()));
    let imagines = context.language.is_english()
        && matches!(said, [Term("the"), Token::Kind(_), Term("on"), Token::Square(_)]);
    !context.is_exercise && (muses || plans || asks || threatens || addresses || echoes || imagines)
}

/// `the knight on d4` may point at the opponent's knight, and `a rook up` may count material.
fn may_be_a_remark(context: &Context, said: &[Token], mv: Move) -> bool {
    let has_verb = has(said, &["move", "take", "to", "with"]);
    // `Springer auf d4` is the usual way to give a move.
    let may_point = has(said, &["the"]) || (context.language.is_english() && !has(said, &["my"]));
    let points = may_point && has(said, &["on"]) && mv.capture() == Some(mv.role());
    let counts = said.len() == 3 && has(said, &["a"]) && has(said, &["up", "down"]);
    !has_verb && (points || counts)
}

/// In `move it to e4`, `it` may be a piece that cannot go there. In `take it`, it is most likely
/// the piece that has just moved.
fn has_unclear_it(context: &Context, said: &[Token], mv: Move) -> bool {
    if !has(said, &["it"]) || mv.is_promotion() || mv.is_en_passant() {
        false
    } else if has(said, &["take"]) && mv.is_capture() {
        !has(said, &["SQUARE"]) && context.last_move.is_some_and(|last| last.to() != mv.to())
    } else {
        !has(said, &["PIECE", "castle"])
    }
}

/// `castle to g1` when only the rook can go there, or `castle and take the pawn`.
fn may_mean_castling(position: &Position, said: &[Token], mv: Move) -> bool {
    let home = position.mover().backrank();
    let is_at_home =
        position.board().king_of(position.mover()).is_some_and(|king| king.rank() == home);
    let starts_with_it = matches!(said, [Term("castle"), Term("and" | "then"), ..]);
    mv.role() == Role::Rook
        && is_at_home
        && (starts_with_it || castling::read(position, said).is_some())
}

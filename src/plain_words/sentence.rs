//! A sentence about one move: an order to play it, or a question whether it is allowed.

use shakmaty::{Move, Role};

use super::meaning::Meaning;
use super::setting::Setting;
use super::tokens::Token::{self, Kind, Number, Term};
use super::tokens::has;
use super::{castling, description, fit, viewpoint};
use crate::notation::moves;
use crate::rules::{Position, Refusal};

pub(super) fn read(position: &Position, setting: Setting, tokens: &[Token]) -> Option<Meaning> {
    if let Some(asked) = asked_about(tokens) {
        return described_move(position, setting, &asked).map(Meaning::Allowed);
    }
    let said = ordered(tokens);
    match described_move(position, setting, &said) {
        Some(reading) => Some(Meaning::Move(reading)),
        None => without_capture(position, setting, &said),
    }
}

/// The move in an order, without the words around it.
fn ordered<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut said = match tokens {
        [rest @ .., Term("i"), Term("win")] => [rest, &[Term("checkmate")]].concat(),
        _ => tokens.to_vec(),
    };
    said.retain(|token| !token.is_any(&["i", "want", "yes", "and", "this", "jump"]));
    let is_definite = has(&said, &["SQUARE", "my"]);
    match said[..] {
        [Term("my"), Term("turn"), _, ..] => {
            said.drain(..2);
        }
        // `can you move my knight to f3?` is a polite order, unlike `can I` and `can you castle`.
        [Term("can"), Term("you"), Term("move" | "push"), ..] if is_definite => {
            said.drain(..2);
            said.pop_if(|last| last.is("ask"));
        }
        _ => {}
    }
    for at in 1..said.len() {
        match said[at - 1..] {
            // `queen 2 h5`
            [before, Number(2), Token::Square(_), ..]
                if before.is_any(&["PIECE", "castle", "SQUARE", "move", "moves"]) =>
            {
                said[at] = Term("to");
            }
            [Term("take"), Term("anything"), ..] => said[at] = Term("piece"),
            _ => {}
        }
    }
    said
}

/// The move in `can I castle`, `can my knight go to f3` or `is e4 legal`.
fn asked_about<'a>(mut tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    while let [rest @ .., Term("ask")] = tokens {
        tokens = rest;
    }
    let is_opening = |token: &&Token| token.is_any(&["ask", "is", "it", "i", "can", "to", "yes"]);
    let (opening, rest) = tokens.split_at(tokens.iter().take_while(is_opening).count());
    let mut asked = match rest {
        _ if has(opening, &["can"]) => ordered(rest),
        [rest @ .., Term("can")] if has(opening, &["is"]) => ordered(rest),
        _ => return None,
    };
    // `can a pawn go back` is about the rules, and `can you move my rook up` is an order.
    let is_particular = has(opening, &["i"]) || has(&asked, &["my", "SQUARE", "NOTATION", "NAME"]);
    if !is_particular || has(rest, &["you", "anything"]) {
        return None;
    }
    if asked == [Term("castle")] {
        asked.insert(0, Term("do"));
    }
    // `can I move my rook` and `can e2 move` are about no one move.
    let ways = ["forward", "back", "up", "down", "diagonal", "sideways", "edge", "NUMBER", "push"];
    let is_one_move = has(&asked, &ways)
        || has(&asked, &["take", "to", "NOTATION", "en-passant", "promote"])
        || asked.last().is_some_and(|last| last.is_any(&["left", "right"]))
        || asked.last().is_some_and(|last| last.is("SQUARE") && !has(&asked, &["on"]))
        || (has(&asked, &["SQUARE"]) && has(&asked, &["put"]))
        || castling::is_meant(&asked);
    is_one_move.then_some(asked)
}

fn described_move(
    position: &Position,
    setting: Setting,
    said: &[Token],
) -> Option<Result<Move, Refusal>> {
    let mut said = said.to_vec();
    if let Some(mover) = unsaid_mover(position, setting, &said) {
        said.insert(0, mover);
    }
    if let [.., Term("again"), Term("more")] = said[..] {
        said.truncate(said.len() - 2);
        said.push(Number(1));
    }
    let own = one_reading(position, &viewpoint::as_mover(&said));
    match viewpoint::as_opponent(&said).filter(|_| setting.viewer != position.mover()) {
        Some(turned) => viewpoint::either(position, own, one_reading(position, &turned)),
        None => own,
    }
}

/// Who goes, when all that is said in an exercise is a way: `up two`, `one more`.
fn unsaid_mover(position: &Position, setting: Setting, said: &[Token]) -> Option<Token<'static>> {
    const AHEAD: &[&str] = &["forward", "up", "edge", "push", "step"];
    // `back` is missing because it wishes a move undone.
    const ASIDE: &[&str] = &["down", "left", "right", "diagonal", "sideways"];
    const SLIGHT: &[&str] = &["move", "it", "to", "the", "NUMBER"];
    let (way, is_one_more) = match said {
        [way @ .., Term("again"), Term("more")] => (way, true),
        _ => (said, false),
    };
    let is_way = |token: &Token| token.is_any(AHEAD) || token.is_any(ASIDE) || token.is_any(SLIGHT);
    // Alone, `right` may only agree.
    if !setting.is_exercise || setting.is_over || !way.iter().all(is_way) || way == [Term("right")]
    {
        return None;
    }
    // With only a king beside them, it is the pawns that go forward.
    let army = position.own_pieces() & !position.board().kings();
    let has_only_pawns = army.any() && army.is_subset(position.board().pawns());
    if has_only_pawns && !has(way, ASIDE) && (is_one_more || has(way, AHEAD)) {
        return Some(Kind(Role::Pawn));
    }
    (has(way, AHEAD) || has(way, ASIDE)).then_some(Term("piece"))
}

fn one_reading(position: &Position, said: &[Token]) -> Option<Result<Move, Refusal>> {
    if let Some(text) = quoted_notation(said) {
        return Some(moves::read(position, text));
    }
    if castling::is_meant(said) {
        return castling::read(position, said);
    }
    fit::only_move(position, &description::read(position, said)?)
}

/// The move in `play Nf3` or `Bb5 check`.
fn quoted_notation<'a>(mut tokens: &[Token<'a>]) -> Option<&'a str> {
    while let [Term("move" | "do"), rest @ ..] = tokens {
        tokens = rest;
    }
    match tokens {
        [Token::Notation(text)]
        | [Token::Notation(text), Term("check" | "checkmate" | "en-passant")] => Some(text),
        _ => None,
    }
}

/// `my horse takes f3`, with nothing there, may have the wrong square, so the move is only suggested.
fn without_capture(position: &Position, setting: Setting, said: &[Token]) -> Option<Meaning> {
    let at = said.iter().position(|token| token.is("take"))?;
    let (before, [_, Token::Square(_), ..] | [_, Term("on"), Token::Square(_), ..]) =
        said.split_at(at)
    else {
        return None;
    };
    let quiet = [before, &[Term("to")], &said[at + 1..]].concat();
    let mv = described_move(position, setting, &quiet)?.ok()?;
    Some(Meaning::Wish(vec![position.named(mv).to_string()]))
}

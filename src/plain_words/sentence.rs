//! A sentence about one move, in all of its readings.

use shakmaty::{Move, Role};

use super::context::Context;
use super::doubt::{self, VAGUE};
use super::frame::{self, Frame};
use super::meaning::{Fit, Invocation, Meaning, Query};
use super::tokens::Token::{self, Kind, Number, Term};
use super::tokens::{self, find, has};
use super::{castling, fit, grammar, viewpoint};
use crate::notation::{moves, spelling};
use crate::rules::{Position, Refusal};

pub(super) fn read(position: &Position, context: &Context, tokens: &[Token]) -> Option<Meaning> {
    let (frame, said) = frame::split(tokens);
    let said = with_task_square(position, context, said);
    // With a draw on offer, it is not a piece that `I'll take it` takes.
    if context.is_draw_offered && said == [Term("take"), Term("it")] {
        return None;
    }
    let fit = described_move(position, context, &said);
    match frame {
        Frame::Allowed | Frame::Verdict if takes_out_of_reach(&said, fit.as_ref()) => {
            Some(Meaning::Query(Query::Captures))
        }
        Frame::Allowed => fit.map(Meaning::Allowed),
        Frame::Verdict => verdict(context, &said, fit?),
        Frame::Correction if context.last_move.is_some() && !context.is_exercise => {
            Some(Meaning::Correction(fit?.ok()))
        }
        Frame::Order | Frame::Correction => match fit {
            // An exercise lets the learner try again, so a doubt is not worth a question there.
            Some(Ok(mv))
                if !context.is_exercise
                    && (frame == Frame::Correction
                        || doubt::is_doubtful(position, context, &said, mv)) =>
            {
                Some(Meaning::Doubtful(mv))
            }
            Some(fit) => Some(Meaning::Move(fit)),
            None => {
                without_capture(position, context, &said).map(Meaning::Doubtful).or_else(|| {
                    Some(Meaning::Correction(Some(taking_back(position, context, &said)?)))
                })
            }
        },
    }
}

/// `should I take the pawn`, when no piece comes near one. The reason of any one piece would be
/// about the wrong thing.
fn takes_out_of_reach(said: &[Token], fit: Option<&Fit>) -> bool {
    matches!(said, [Term("take"), Term("the" | "a" | "their"), Kind(_)])
        && matches!(fit, Some(Err(Refusal::Blocked(_) | Refusal::NoPieceCan { .. })))
}

/// `is e4 good`, just after e4, is about that move.
fn verdict(context: &Context, said: &[Token], fit: Fit) -> Option<Meaning> {
    let names = |last: Move| {
        let square = last.to().to_string();
        let is_there =
            |token: &Token| matches!(token, Token::Notation(text) if text.contains(&square));
        said.contains(&Token::Square(last.to())) || said.iter().any(is_there)
    };
    Some(if fit.is_err() && !has(said, &["take"]) && context.last_move.is_some_and(names) {
        Meaning::Query(Query::Command(Invocation::bare("why")))
    } else {
        Meaning::Verdict(fit)
    })
}

/// In an exercise, `there` is the square that the task named last.
fn with_task_square<'a>(
    position: &Position,
    context: &Context,
    mut said: Vec<Token<'a>>,
) -> Vec<Token<'a>> {
    if let Some(at) = find(&said, &["there"]).filter(|_| !has(&said, &["SQUARE", "take"]))
        && let Some(task) = context.task
        && let Some(square) =
            tokens::words(position, task).iter().rev().find_map(|word| spelling::square(&word.key))
    {
        said.splice(at..=at, [Term("to"), Token::Square(square)]);
    }
    said
}

fn described_move(position: &Position, context: &Context, said: &[Token]) -> Option<Fit> {
    let mut fits = Vec::new();
    for mut said in readings_of_take(said) {
        said.retain(|token| !token.is_any(VAGUE) && !token.is("fetch"));
        if let Some(mover) = unsaid_mover(position, context, &said) {
            said.insert(0, mover);
        }
        if let Some(at) = said.windows(2).position(|pair| pair == [Term("again"), Term("more")]) {
            said.splice(at..at + 2, [Number(1)]);
        }
        for said in viewpoint::readings(&said, context.viewer != position.mover()) {
            fits.extend(quoted_notation(&said).map(|text| moves::read(position, text)));
            fits.extend(castling::read(position, &said));
            let description = grammar::read(position, context.last_move, &said);
            fits.extend(description.and_then(|said| fit::only_move(position, &said)));
        }
    }
    fit::across(position, fits)
}

/// `take` and `get` do not always capture: `take my knight to f3`, `get the queen out`. And after
/// them, `back` may be a way or a recapture.
fn readings_of_take<'a>(said: &[Token<'a>]) -> Vec<Vec<Token<'a>>> {
    let Some(at) = find(said, &["take"]) else { return vec![said.to_vec()] };
    let (before, after) = (&said[..at], &said[at + 1..]);
    let with = |index: usize, term| [&said[..index], &[Term(term)], &said[index + 1..]].concat();
    let has_mover = has(before, &["PIECE", "castle", "SQUARE", "FILE"]) || has(after, &["with"]);
    let is_led = |pair: &[Token]| pair[0].is("to") && pair[1].is_any(&["SQUARE", "the", "rank"]);
    let is_carried = match after {
        [Term("fetch"), Term("to"), ..] => true,
        _ if has_mover => false,
        [Term("fetch"), ..] if has(after, &["out", "forward", "up", "towards"]) => true,
        _ => after.windows(2).any(is_led),
    };
    if is_carried {
        return vec![with(at, "move")];
    }
    let mut readings = vec![said.to_vec()];
    if !has_mover && has(after, &["out"]) {
        readings.push(with(at, "move"));
    }
    if let Some(back) = find(after, &["back"]).filter(|_| has_mover || has(after, &["SQUARE"])) {
        readings.push(with(at + 1 + back, "recapture"));
    }
    readings
}

/// Who goes, when all that is said in an exercise is a way: `up two`, `one more`.
fn unsaid_mover(position: &Position, context: &Context, said: &[Token]) -> Option<Token<'static>> {
    const AHEAD: &[&str] = &["forward", "up", "edge", "push", "step"];
    // `back` is missing because it wishes a move undone.
    const ASIDE: &[&str] = &["down", "left", "right", "diagonal", "sideways", "straight"];
    const SLIGHT: &[&str] =
        &["move", "adverb", "it", "to", "the", "NUMBER", "and", "then", "again", "more"];
    let is_way = |token: &Token| token.is_any(AHEAD) || token.is_any(ASIDE) || token.is_any(SLIGHT);
    // Alone, `right` may only agree.
    if !context.is_exercise
        || context.is_over
        || !said.iter().all(is_way)
        || said == [Term("right")]
    {
        return None;
    }
    // With only a king beside them, it is the pawns that go forward.
    let army = position.own_pieces() & !position.board().kings();
    let has_only_pawns = army.any() && army.is_subset(position.board().pawns());
    if has_only_pawns && !has(said, ASIDE) && (has(said, &["more"]) || has(said, AHEAD)) {
        return Some(Kind(Role::Pawn));
    }
    (has(said, AHEAD) || has(said, ASIDE)).then_some(Term("piece"))
}

/// The move in `play Nf3` or `Bb5 check`.
fn quoted_notation<'a>(mut tokens: &[Token<'a>]) -> Option<&'a str> {
    while let [Term("move" | "do" | "to" | "with"), rest @ ..] = tokens {
        tokens = rest;
    }
    match tokens {
        [Token::Notation(text)]
        | [Token::Notation(text), Term("check" | "checkmate" | "en-passant")] => Some(text),
        _ => None,
    }
}

/// The plain move for `my horse takes f3` with nothing there, which may have the wrong square.
fn without_capture(position: &Position, context: &Context, said: &[Token]) -> Option<Move> {
    let at = find(said, &["take"])?;
    let target = &said[at + 1 + usize::from(has(said, &["fetch"]))..];
    if !matches!(target, [Token::Square(_), ..] | [Term("on"), Token::Square(_), ..]) {
        return None;
    }
    described_move(position, context, &[&said[..at], &[Term("to")], target].concat())?.ok()
}

/// The recapture for `take the pawn back`, which may as well wish the last capture undone.
fn taking_back(position: &Position, context: &Context, said: &[Token]) -> Option<Move> {
    let mut said = said.to_vec();
    let back =
        find(&said, &["back"]).filter(|_| has(&said, &["take"]) && has(&said, &["PIECE"]))?;
    said[back] = Term("recapture");
    described_move(position, context, &said)?.ok()
}

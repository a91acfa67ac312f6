//! The words around a move, which say whether it is ordered, asked about or put in place of another.

use super::tokens::Token::{self, Number, Term};
use super::tokens::{find, has};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    Order,
    /// `actually d4`
    Correction,
    /// `can I castle`, `knight f3?`
    Allowed,
    /// `is d4 good`, `should I castle`, `what if I play Nf3`
    Verdict,
}

const CORRECTING: &[&str] = &["instead", "meant", "oops", "mistake", "wait"];
/// Terms that may start or end a question about a move.
const ASKING: &[&str] = &[
    "ask", "is", "can", "should", "good", "bad", "oops", "mistake", "know", "yes", "assent", "a",
    "the", "move", "not", "danger", "lost", "explain",
];
/// Terms that may only start one.
const LEADING: &[&str] =
    &["it", "i", "we", "to", "what", "how", "if", "why", "why-not", "and", "then"];

/// A sentence's frame, and the words of its move.
pub(super) fn split<'a>(tokens: &[Token<'a>]) -> (Frame, Vec<Token<'a>>) {
    if let Some(question) = question(tokens) {
        return question;
    }
    if has(tokens, CORRECTING) {
        let mut said = tokens.to_vec();
        said.retain(|token| !token.is_any(CORRECTING) && !token.is("no"));
        return (Frame::Correction, move_words(&said));
    }
    (Frame::Order, move_words(tokens))
}

fn question<'a>(tokens: &[Token<'a>]) -> Option<(Frame, Vec<Token<'a>>)> {
    let tokens = without_courtesy(tokens);
    let start = tokens.iter().position(|token| !token.is_any(ASKING) && !token.is_any(LEADING))?;
    let end = tokens.iter().rposition(|token| !token.is_any(ASKING))? + 1;
    let around = [&tokens[..start], &tokens[end..]].concat();
    let says = |terms: &[&str]| has(&around, terms);
    // `what can I take` asks for a move, and `I should not castle` asks nothing.
    let needs = |term, others: &[&str]| says(&[term]) && !says(others);
    if needs("what", &["if"])
        || needs("how", &["good", "bad"])
        || needs("not", &["can", "ask", "why"])
    {
        return None;
    }
    let asked = move_words(&tokens[start..end]);
    let frame = if says(&["danger"]) {
        // `is e4 safe` is about the square.
        let is_move =
            has(&asked, &["take", "NOTATION"]) || has(&asked, &["to"]) && has(&asked, &["PIECE"]);
        is_move.then_some(Frame::Verdict)?
    } else if says(&["can"]) && !says(&["good", "bad"]) {
        Frame::Allowed
    } else if says(&["should", "if", "why", "why-not"])
        || (says(&["is", "ask"]) && says(&["good", "bad", "oops", "lost", "explain"]))
        || (says(&["is"]) && says(&["assent"]))
        || around.starts_with(&[Term("ask"), Term("i")])
    {
        Frame::Verdict
    } else if says(&["ask"]) {
        Frame::Allowed
    } else {
        return None;
    };
    // `can a pawn go back` is about the rules.
    let is_particular = says(&["i", "we"]) || has(&asked, &["my", "SQUARE", "NOTATION", "NAME"]);
    let is_general =
        start > 0 && says(&["can", "ask"]) && !says(&["good", "bad"]) && !is_particular;
    (!is_general && !has(tokens, &["anything"]) && is_one_move(&asked)).then_some((frame, asked))
}

/// `can I move my rook` and `can e2 move` are about no one move.
fn is_one_move(asked: &[Token]) -> bool {
    let ways = ["forward", "back", "backward", "up", "down", "diagonal", "sideways", "edge"];
    has(asked, &ways)
        || has(asked, &["NUMBER", "push", "take", "to", "NOTATION", "en-passant", "promote"])
        || has(asked, &["castling"])
        || (has(asked, &["castle"]) && !has(asked, &["my", "the"]))
        || asked.last().is_some_and(|last| last.is_any(&["left", "right"]))
        || asked.last().is_some_and(|last| last.is("SQUARE") && !has(asked, &["on"]))
        || (has(asked, &["SQUARE"]) && has(asked, &["put"]))
}

/// `can you move my knight to f3` is a polite order, unlike `can I` and `can you castle`.
fn without_courtesy<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    match tokens {
        [Term("can"), Term("you"), order @ ..]
            if matches!(order, [Term("move" | "push"), ..]) && has(order, &["SQUARE", "my"]) =>
        {
            order
        }
        _ => tokens,
    }
}

/// Drops the words that say nothing about the move.
fn move_words<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let start = tokens.iter().take_while(|token| token.is_any(&["yes", "assent", "and", "then"]));
    let tokens = match without_courtesy(&tokens[start.count()..]) {
        [Term("my"), Term("turn"), rest @ ..] => rest,
        tokens => tokens,
    };
    let mut said = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        let before = |terms| at > 0 && tokens[at - 1].is_any(terms);
        match tokens[at..] {
            [Term("i"), Term("win")] => return [said, vec![Term("checkmate")]].concat(),
            [Term("i" | "want" | "this" | "jump"), ..] | [Term("then")] => {}
            // `I am taking the pawn`, but not `I am a pawn up`.
            [Term("is"), Term("move" | "take" | "push" | "castling" | "promote"), ..]
                if before(&["i", "PIECE"]) => {}
            // `put the queen down on c2`
            [Term("down"), Term("on"), ..] if has(tokens, &["put"]) => {}
            [Term("yes" | "assent")] => said.push(Term("vague")),
            // `queen 2 h5`
            [Number(2), Token::Square(_), ..]
                if before(&["PIECE", "castle", "SQUARE", "move", "moves"]) =>
            {
                said.push(Term("to"));
            }
            [Term("anything"), ..] if before(&["take", "fetch"]) => said.push(Term("piece")),
            _ => said.push(token),
        }
    }
    with_verb_first(said)
}

/// `die Dame schlagen` takes the queen: with a `fronted` verb, a piece before it is the victim.
fn with_verb_first(mut said: Vec<Token<'_>>) -> Vec<Token<'_>> {
    if let Some(at) = said.windows(2).position(|pair| pair == [Term("take"), Term("fronted")]) {
        said.drain(at..at + 2);
        let instrument = find(&said[..at], &["PIECE"]).filter(|_| said[0].is("with"));
        said.insert(instrument.map_or(0, |piece| piece + 1), Term("take"));
    }
    said
}

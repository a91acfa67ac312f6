//! Questions, wishes, yes and no, each known by the key terms of a row in a table.

use super::context::Context;
use super::meaning::{Invocation, Meaning, Query};
use super::slots::Slots;
use super::tokens::Token::{self, Term};
use super::tokens::has;
use super::{lexicon, viewpoint};
use crate::rules::Position;

const TABLE: &str = include_str!("../../assets/words/requests.txt");

/// Terms that say too little to count against a row that starts with `only`.
const SLIGHT: &[&str] = &[
    "moves",
    "put",
    "the",
    "a",
    "i",
    "my",
    "we",
    "you",
    "it",
    "this",
    "is",
    "to",
    "do",
    "want",
    "and",
    "ask",
    "jump",
    "more",
    "past",
    "passive",
    "own",
    "fetch",
    "if",
    "mistake",
    "computer",
    "recapture",
    "fronted",
];

/// Terms that matter only to a move.
const IGNORED: &[&str] =
    &["vague", "out", "there", "then", "of", "by", "instead", "straight", "so", "each"];

/// A sentence may have one unknown word for every so many words.
const WORDS_PER_UNKNOWN: usize = 4;

/// Each pattern with its answer, in the order that they are tried.
pub(super) fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    lexicon::rows(TABLE, " = ")
}

pub(super) fn read(
    position: &Position,
    context: &Context,
    tokens: &[Token],
    word_count: usize,
) -> Option<Meaning> {
    let is_unknown = |token: &&Token| matches!(token, Token::Unknown(_) | Token::OffBoard);
    // After `the` comes what the sentence is about, so that word has to be known.
    let hides_subject =
        |pair: &[Token]| pair[0].is_any(&["the", "a", "my", "their"]) && is_unknown(&&pair[1]);
    if tokens.iter().filter(is_unknown).count() > word_count / WORDS_PER_UNKNOWN
        || tokens.windows(2).any(hides_subject)
    {
        return None;
    }
    let mut tokens = viewpoint::as_mover(tokens);
    tokens.retain(|token| !token.is_any(IGNORED));
    // It is not known which is `my left knight` then, so the answer is for both.
    if context.viewer != position.mover() && has(&tokens, &["PIECE", "castle"]) {
        tokens.retain(|token| !token.is_any(&["left", "right"]));
    }
    let circumstances = context.terms().into_iter().filter(|&(_, holds)| holds);
    let all: Vec<Token> =
        tokens.iter().copied().chain(circumstances.map(|(term, _)| Term(term))).collect();
    let (_, answer) = rows().find(|(pattern, _)| matches(pattern, &tokens, &all))?;
    let slots = Slots { position, context, tokens: &tokens };
    let about = |query: fn(_) -> Query, slot| {
        let squares = slots.squares(slot)?;
        // The sentence speaks of a piece that has been taken.
        let query = if squares.any() {
            query(squares)
        } else {
            Query::Command(Invocation::bare("captured"))
        };
        Some(Meaning::Query(query))
    };
    match answer.split_once(' ').unwrap_or((answer, "")) {
        ("run", command) => Some(Meaning::Query(Query::Command(slots.fill(command)?))),
        ("moves", slot) => about(Query::Moves, slot),
        ("where", slot) => about(Query::Where, slot),
        ("attackers", slot) => about(Query::Attackers, slot),
        ("captures", _) => Some(Meaning::Query(Query::Captures)),
        ("suggest", commands) => {
            let wishes = commands.split(", ").map(|command| slots.fill(command));
            let wishes = wishes.collect::<Option<_>>()?;
            Some(Meaning::Wish(if context.is_exercise { in_exercise(wishes) } else { wishes }))
        }
        ("yes", _) => Some(Meaning::Yes),
        ("assent", _) => Some(Meaning::Assent),
        ("no", _) => Some(Meaning::No),
        _ => None,
    }
}

/// A wish that is made in an exercise must not end the program, or the game that was set aside.
fn in_exercise(mut wishes: Vec<Invocation>) -> Vec<Invocation> {
    for wish in &mut wishes {
        if matches!(wish.word, "quit" | "new" | "rematch" | "resign" | "resume") {
            wish.word = "done";
        }
    }
    wishes.dedup();
    wishes
}

/// The terms that a pattern mentions.
pub(super) fn terms(pattern: &str) -> impl Iterator<Item = &str> {
    let parts = pattern.split([' ', '/', '>', '!', '(', ')']);
    parts.filter(|term| !matches!(*term, "" | "only"))
}

/// `tokens` are those that were `said`, and then the circumstances.
fn matches(pattern: &str, said: &[Token], tokens: &[Token]) -> bool {
    let is_mentioned = |token: &Token| terms(pattern).any(|term| token.is(term));
    let holds = |part: &str| match part.strip_prefix('!') {
        Some(unwanted) => !has_in_order(unwanted, tokens),
        None if part == "only" => {
            said.iter().all(|token| token.is_any(SLIGHT) || is_mentioned(token))
        }
        None => part.starts_with('(') || has_in_order(part, tokens),
    };
    // `not` turns a sentence round, so it fits only the rows that expect it.
    pattern.split_whitespace().all(holds)
        && (!tokens.contains(&Term("not")) || is_mentioned(&Term("not")))
}

fn has_in_order(part: &str, tokens: &[Token]) -> bool {
    let mut rest = tokens.iter();
    part.split('>').all(|choices| rest.any(|token| choices.split('/').any(|term| token.is(term))))
}

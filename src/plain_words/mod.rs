//! Lines in a newcomer's own words: `horsey to f3`, `whose turn is it`, `oops`.
//!
//! The vocabulary turns words into terms. A move must account for every term by the grammar, while
//! a question or a wish, which plays nothing, is known by its key terms.

mod castling;
mod course;
mod description;
mod fit;
mod meaning;
mod pieces;
mod requests;
#[cfg(test)]
mod tests;
mod tokens;
mod vocabulary;

use shakmaty::Move;

use crate::notation::moves;
use crate::rules::{Position, Refusal};
pub(crate) use meaning::Meaning;
use tokens::Token::{self, Term};
use tokens::Word;

/// Nobody types more as one sentence, and the grammar's work is bounded by it.
const MOST_WORDS: usize = 40;

/// What `line` means, or `None` if that would be a guess. Whether the game is over is for the
/// caller to ask.
pub(crate) fn understand(position: &Position, line: &str) -> Option<Meaning> {
    let words: Vec<Word> = tokens::words(position, line);
    if words.len() > MOST_WORDS {
        return None;
    }
    let mut tokens: Vec<Token> = tokens::read(position, &words);
    if may_be_a_slip(&words, &tokens) {
        return None;
    }
    tokens.retain(|token: &Token| !token.is("filler"));
    if line.contains(['?', '？', '¿']) {
        tokens.push(Term("ask"));
    }
    match described_move(position, &tokens) {
        Some(reading) => Some(Meaning::Move(reading)),
        None => requests::read(position, &tokens, words.len()),
    }
}

/// The first word that is not in the vocabulary, and is no name, square or number.
pub(crate) fn unknown_word<'a>(position: &Position, line: &'a str) -> Option<&'a str> {
    let words: Vec<Word<'a>> = tokens::words(position, line);
    tokens::read(position, &words).into_iter().find_map(|token: Token<'a>| match token {
        Token::Unknown(word) => Some(word),
        _ => None,
    })
}

fn described_move(position: &Position, tokens: &[Token]) -> Option<Result<Move, Refusal>> {
    let mut said: Vec<Token> = tokens.to_vec();
    said.retain(|token: &Token| !token.is_any(&["i", "want", "yes", "and", "this"]));
    let is_definite: bool = said.iter().any(|token: &Token| token.is_any(&["SQUARE", "my"]));
    match said[..] {
        [Term("my"), Term("turn"), _, ..] => {
            said.drain(..2);
        }
        // `can you move my knight to f3?` is a polite order, unlike `can I` and `can you castle`.
        [Term("can"), Term("you"), Term("move" | "push"), ..] if is_definite => {
            said.drain(..2);
            said.pop_if(|last: &mut Token| last.is("ask"));
        }
        _ => {}
    }
    if let Some(text) = quoted_notation(&said) {
        return Some(moves::read(position, text));
    }
    if castling::is_meant(&said) {
        return castling::read(position, &said);
    }
    fit::only_move(position, &description::read(position, &said)?)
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

/// Whether the line is as terse as `Q H5` or `PE E4`. One wrong key turns those into `I H5` and
/// `PE 4`, which are not English.
fn may_be_a_slip(words: &[Word], tokens: &[Token]) -> bool {
    let is_short = |word: &Word| word.key.chars().filter(char::is_ascii_alphabetic).count() <= 2;
    let is_square = |token: &Token| matches!(token, Token::Square(_));
    let is_term = |token: &Token| matches!(token, Term(_));
    let has_verb: bool = tokens.first().is_some_and(|first: &Token| first.is_any(&["move", "do"]));
    let has_way: bool = tokens.iter().any(|token: &Token| token.is_any(&["to", "forward"]));
    words.iter().all(is_short)
        && !(has_verb || has_way || tokens.iter().all(is_square) || tokens.iter().all(is_term))
}

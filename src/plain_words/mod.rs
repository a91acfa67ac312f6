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
mod sentence;
mod setting;
#[cfg(test)]
mod tests;
mod tokens;
mod viewpoint;
mod vocabulary;

use crate::rules::Position;
pub(crate) use meaning::Meaning;
pub(crate) use setting::Setting;
use tokens::Token::{self, Term};
use tokens::Word;

/// Nobody types more as one sentence, and the grammar's work is bounded by it.
const MOST_WORDS: usize = 40;

/// What `line` means, or `None` if that would be a guess. Whether the game is over is for the
/// caller to ask.
pub(crate) fn understand(position: &Position, setting: Setting, line: &str) -> Option<Meaning> {
    let words = tokens::words(position, line);
    if words.len() > MOST_WORDS {
        return None;
    }
    let mut tokens = tokens::read(position, &words);
    if may_be_a_slip(&words, &tokens) {
        return None;
    }
    tokens.retain(|token| !token.is("filler"));
    // A greeting counts only when it is all that was said.
    if !tokens.iter().all(|token| token.is("greeting")) {
        tokens.retain(|token| !token.is("greeting"));
    }
    if line.contains(['?', '？', '¿']) {
        tokens.push(Term("ask"));
    }
    sentence::read(position, setting, &tokens)
        .or_else(|| requests::read(position, setting, &tokens, words.len()))
}

/// The first word that is not in the vocabulary, and is no name, square or number.
pub(crate) fn unknown_word<'a>(position: &Position, line: &'a str) -> Option<&'a str> {
    let words = tokens::words(position, line);
    tokens::read(position, &words).into_iter().find_map(|token| match token {
        Token::Unknown(word) => Some(word),
        _ => None,
    })
}

/// Whether the line is as terse as `Q H5` or `PE E4`. One wrong key turns those into `I H5` and
/// `PE 4`, which are not English.
fn may_be_a_slip(words: &[Word], tokens: &[Token]) -> bool {
    let is_short = |word: &Word| word.key.chars().filter(char::is_ascii_alphabetic).count() <= 2;
    let is_square = |token: &Token| matches!(token, Token::Square(_));
    let is_term = |token: &Token| matches!(token, Term(_));
    let has_verb = tokens.first().is_some_and(|first| first.is_any(&["move", "do"]));
    let has_way = tokens::has(tokens, &["to", "forward", "up"]);
    words.iter().all(is_short)
        && !(has_verb || has_way || tokens.iter().all(is_square) || tokens.iter().all(is_term))
}

//! Lines in a newcomer's own words: `horsey to f3`, `whose turn is it`, `Springer nach f3`.
//!
//! ```text
//! line ─► words ─► tokens ─┬─► sentence ─► grammar ─► fit ─► a move, or its refusal
//!            (lexicon)     └─► requests ─► a query, a wish, yes or no
//! ```
//!
//! A move must account for every token by the grammar. A query or a wish plays nothing, so its key
//! terms are enough.

mod castling;
mod commands;
mod context;
mod course;
mod description;
mod doubt;
mod effect;
mod fit;
mod frame;
mod grammar;
mod lexicon;
mod meaning;
mod pieces;
mod requests;
mod sentence;
mod slots;
#[cfg(test)]
mod tests;
mod tokens;
mod viewpoint;

pub(crate) use commands::{argument, command, command_words, local_line, starts};
pub(crate) use context::Context;
pub(crate) use meaning::{Fit, Invocation, Meaning, Query};
use tokens::Token::{self, Term};
use tokens::Word;

use crate::catalogue::Language;
use crate::rules::Position;

/// Nobody types more as one sentence, and the grammar's work is bounded by it.
const MOST_WORDS: usize = 40;

/// What `line` means, or `None` if that would be a guess. Whether the game is over is for the
/// caller to ask.
pub(crate) fn understand(position: &Position, context: &Context, line: &str) -> Option<Meaning> {
    let words = tokens::words(position, line);
    if words.len() > MOST_WORDS {
        return None;
    }
    languages(context.language).find_map(|language| {
        let mut tokens = tokens::read(position, language, &words);
        if may_be_a_slip(language, &words, &tokens) {
            return None;
        }
        tokens.retain(|token| !token.is("filler"));
        // A greeting counts only when it is all that was said.
        if !tokens.iter().all(|token| token.is("greeting")) {
            tokens.retain(|token| !token.is("greeting"));
        }
        let said = tokens.clone();
        tokens.retain(|token| !token.is_any(doubt::MARKERS));
        if line.contains(['?', '？', '¿']) {
            tokens.push(Term("ask"));
        }
        match sentence::read(position, context, &tokens) {
            Some(Meaning::Move(Ok(mv))) if doubt::may_be_talk(context, line, &said, mv) => {
                Some(Meaning::Doubtful(mv))
            }
            Some(meaning) => Some(meaning),
            None => requests::read(position, context, &tokens, words.len()),
        }
    })
}

/// The words that are in no lexicon and are no name, square or number, for the language that
/// knows most of the line.
pub(crate) fn unknown_words<'a>(
    position: &Position,
    language: Language,
    line: &'a str,
) -> Vec<&'a str> {
    let words = tokens::words(position, line);
    let unknown = |language| {
        let tokens = tokens::read(position, language, &words).into_iter();
        tokens.filter_map(|token| if let Token::Unknown(word) = token { Some(word) } else { None })
    };
    languages(language)
        .map(|language| unknown(language).collect())
        .min_by_key(Vec::len)
        .unwrap_or_default()
}

/// Whether `line` is three or more words in a row out of `text`.
pub(crate) fn quotes(position: &Position, line: &str, text: &str) -> bool {
    let keys = |text| tokens::words(position, text).into_iter().map(|word| word.key).collect();
    let (line, text): (Vec<_>, Vec<_>) = (keys(line), keys(text));
    line.len() >= 3 && text.windows(line.len()).any(|window| window == line)
}

/// A line is read wholly in one language, because `pon`, `on` and `also` differ between them.
fn languages(chosen: Language) -> impl Iterator<Item = Language> {
    let english = Language::english();
    (chosen != english).then_some(chosen).into_iter().chain([english])
}

/// Whether the line is as terse as `Q H5` or `PE E4`. One wrong key turns those into `I H5` and
/// `PE 4`, which are not sentences.
fn may_be_a_slip(language: Language, words: &[Word], tokens: &[Token]) -> bool {
    let is_short = |word: &Word| word.key.chars().filter(char::is_ascii_alphabetic).count() <= 2;
    let is_square = |token: &Token| matches!(token, Token::Square(_));
    let is_term = |token: &Token| matches!(token, Term(_));
    let has_verb = tokens.first().is_some_and(|first| first.is_any(&["move", "do", "is"]));
    // The Spanish and French `a` is one key from `Q`.
    let has_way = tokens::has(tokens, &["to", "forward", "up"]) && words[0].key != "a";
    // `kG en F3`
    let has_place = !language.is_english() && matches!(tokens, [Token::Name(_), Term("on"), _]);
    words.iter().all(is_short)
        && !(has_verb
            || has_way
            || has_place
            || tokens.iter().all(is_square)
            || tokens.iter().all(is_term))
}

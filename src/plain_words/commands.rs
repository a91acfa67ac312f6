//! A language's own words for commands and their arguments: `hilfe springer`, `wo eva 4`.

use super::lexicon::{self, LONGEST_PHRASE, Lexicon};
use super::meaning::Invocation;
use super::tokens::{self, Token};
use crate::catalogue::Language;
use crate::rules::{Position, words};

/// The command that a line starts with in `language`, and the rest of the line as it is.
pub(crate) fn command(language: Language, line: &str) -> Option<Invocation> {
    let parts = || line.split_inclusive(char::is_whitespace).filter(|part| !part.trim().is_empty());
    let key = |part: &str| lexicon::key(part.trim().trim_matches(['!', '¡', '.']));
    let keys: Vec<String> = parts().take(LONGEST_PHRASE).map(key).collect();
    let commands = &Lexicon::of(language).commands;
    let (length, word) = commands.prefixes(keys.iter().map(String::as_str)).last()?;
    Some(Invocation { word, argument: parts().skip(length).collect() })
}

/// The phrases that `language` has for commands, each with the command's English word.
pub(crate) fn command_words(
    language: Language,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    lexicon::entries(language.own_file("commands.txt").unwrap_or_default())
}

/// An argument such as `Springer`, `alles` or `eva 4`, as the English commands take it.
pub(crate) fn argument(position: &Position, language: Language, text: &str) -> Option<String> {
    let english = |token: &Token| match *token {
        Token::Square(square) => Some(square.to_string()),
        Token::File(file) => Some(file.to_string()),
        Token::Number(number) => Some(number.to_string()),
        Token::Kind(role) => Some(words::kind(role).to_owned()),
        Token::Name(text) | Token::Notation(text) | Token::Term(text) | Token::Unknown(text) => {
            Some(text.to_owned())
        }
        Token::OffBoard | Token::Text(_) => None,
    };
    let tokens = tokens::read(position, language, &tokens::words(position, text));
    let said = tokens.iter().filter(|token| !token.is_any(&["filler", "the", "a"]));
    let words: Vec<String> = said.map(english).collect::<Option<_>>()?;
    (!words.is_empty() && !text.contains('?')).then(|| words.join(" "))
}

/// Whether `typed` is the start of `phrase`, with or without its accents.
pub(crate) fn starts(phrase: &str, typed: &str) -> bool {
    lexicon::key(phrase).starts_with(&lexicon::key(typed))
}

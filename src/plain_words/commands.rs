//! A language's own words for commands and their arguments: `hilfe springer`, `wo eva 4`.

use super::lexicon::{self, LONGEST_PHRASE, Lexicon};
use super::meaning::Invocation;
use super::tokens::{self, Token};
use crate::catalogue::Language;
use crate::rules::{Position, words};

/// The arguments that are shown in a language's own words, because every command reads those.
const SHOWN_ARGUMENTS: [&str; 8] =
    ["white", "black", "both", "off", "all", "mistake", "start", "end"];

/// The English words for the phrase that a line starts with, and the rest of the line as it is.
pub(crate) fn command(language: Language, line: &str) -> Option<Invocation> {
    let parts = || line.split_inclusive(char::is_whitespace).filter(|part| !part.trim().is_empty());
    let key = |part: &str| lexicon::key(part.trim().trim_matches(['!', '¡', '.']));
    let keys: Vec<String> = parts().take(LONGEST_PHRASE).map(key).collect();
    let commands = &Lexicon::of(language).commands;
    let (length, word) = commands.prefixes(keys.iter().map(String::as_str)).last()?;
    Some(Invocation { word, argument: parts().skip(length).collect() })
}

/// The phrases that `language` has for commands, each with the English words that it stands for.
pub(crate) fn command_words(
    language: Language,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    lexicon::entries(language.own_file("commands.txt").unwrap_or_default())
}

/// An English line as it is typed in `language`: `undo all` is `zurück alle`.
pub(crate) fn local_line(language: Language, line: &str) -> String {
    let translated = command_words(language).filter_map(|(phrase, english)| {
        let rest = line.strip_prefix(english)?;
        (rest.is_empty() || rest.starts_with(' ')).then_some((phrase, rest))
    });
    let (start, rest) = translated
        .min_by_key(|(_, rest)| rest.len())
        .unwrap_or_else(|| line.split_at(line.find(' ').unwrap_or(line.len())));
    format!("{start}{}", local_arguments(language, rest))
}

/// Unless all of its words can be shown in `language`, the text stays English.
fn local_arguments(language: Language, text: &str) -> String {
    let words = lexicon::entries(language.own_file("words.txt").unwrap_or_default());
    let phrases: Vec<_> = words.filter(|(_, term)| SHOWN_ARGUMENTS.contains(term)).collect();
    let is_break = |c: char| !c.is_ascii_lowercase();
    let translate = |part: &str| {
        let word = part.trim_end_matches(is_break);
        if word.is_empty() {
            return Some(part.to_owned());
        }
        let (phrase, _) = phrases.iter().find(|(_, term)| *term == word)?;
        Some(part.replacen(word, phrase, 1))
    };
    let translated: Option<String> = text.split_inclusive(is_break).map(translate).collect();
    translated.filter(|_| !language.is_english()).unwrap_or_else(|| text.to_owned())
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
    let said = tokens.iter().filter(|token| !token.is_any(&["filler", "the", "your", "a"]));
    let words: Vec<String> = said.map(english).collect::<Option<_>>()?;
    (!words.is_empty() && !text.contains('?')).then(|| words.join(" "))
}

/// Whether `typed` is the start of `phrase`, with or without its accents.
pub(crate) fn starts(phrase: &str, typed: &str) -> bool {
    lexicon::key(phrase).starts_with(&lexicon::key(typed))
}

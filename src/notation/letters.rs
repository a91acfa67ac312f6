//! The piece letters of algebraic notation in other languages.

use std::borrow::Cow;
use std::fmt;

use shakmaty::Role;

use crate::catalogue::{Localise, Message, word};

/// The order in which [`LANGUAGES`] gives the letters.
const ROLES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// One set of letters, and the languages that use it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Letters {
    pub(crate) codes: &'static [&'static str],
    letters: [&'static str; 5],
}

pub(crate) static LANGUAGES: [Letters; 9] = [
    Letters { codes: &["en"], letters: ["K", "Q", "R", "B", "N"] },
    Letters { codes: &["de", "sv", "da", "no"], letters: ["K", "D", "T", "L", "S"] },
    Letters { codes: &["nl"], letters: ["K", "D", "T", "L", "P"] },
    Letters { codes: &["fr"], letters: ["R", "D", "T", "F", "C"] },
    Letters { codes: &["es", "it"], letters: ["R", "D", "T", "A", "C"] },
    Letters { codes: &["pt"], letters: ["R", "D", "T", "B", "C"] },
    Letters { codes: &["pl"], letters: ["K", "H", "W", "G", "S"] },
    Letters { codes: &["cs"], letters: ["K", "D", "V", "S", "J"] },
    Letters { codes: &["ru"], letters: ["Кр", "Ф", "Л", "С", "К"] },
];

pub(crate) static ENGLISH: &Letters = &LANGUAGES[0];

/// The name of the language.
impl Localise for Letters {
    fn message(&self) -> Message {
        word::letters(self.codes[0])
    }
}

impl Letters {
    pub(crate) fn named(code: &str) -> Option<&'static Self> {
        let has_code =
            |letters: &&Self| letters.codes.iter().any(|known| known.eq_ignore_ascii_case(code));
        LANGUAGES.iter().find(has_code)
    }

    pub(crate) fn codes() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().flat_map(|letters| letters.codes).copied()
    }

    pub(crate) fn is_english(&self) -> bool {
        std::ptr::eq(self, ENGLISH)
    }

    /// The kind whose letter starts `text`, and the text after it.
    pub(crate) fn split_piece<'a>(&self, text: &'a str) -> Option<(Role, &'a str)> {
        // The king comes first, because in Russian the knight's letter is the start of his.
        let mut pairs = ROLES.into_iter().zip(self.letters);
        pairs.find_map(|(role, letter)| Some((role, text.strip_prefix(letter)?)))
    }

    /// One word of algebraic notation with this language's capitals made English. Whatever is not
    /// a piece letter stays, so a capital that the language lacks keeps its English meaning.
    pub(crate) fn to_english<'a>(&self, word: &'a str) -> Cow<'a, str> {
        let mut english = String::with_capacity(word.len());
        let mut rest = word;
        while let Some(next) = rest.chars().next() {
            // A piece is named before the move, or after its last square.
            let may_name_piece = english.is_empty() || english.ends_with(['1', '8', '=', '(', '/']);
            match self
                .split_piece(rest)
                .filter(|&(_, after)| may_name_piece && !starts_with_rank(after, &english))
            {
                Some((role, after)) => {
                    english.push(role.upper_char());
                    rest = after;
                }
                None => {
                    english.push(latin_twin(next));
                    rest = &rest[next.len_utf8()..];
                }
            }
        }
        if english == word { Cow::Borrowed(word) } else { Cow::Owned(english) }
    }

    /// English algebraic notation in this language.
    pub(crate) fn spell(&self, san: impl fmt::Display) -> String {
        let mut spelt = String::new();
        for character in san.to_string().chars() {
            match ROLES.iter().position(|role| role.upper_char() == character) {
                Some(index) => spelt.push_str(self.letters[index]),
                None => spelt.push(character),
            }
        }
        spelt
    }

    /// Each kind with its letter.
    pub(crate) fn table(&self) -> impl Iterator<Item = (Role, &'static str)> {
        ROLES.into_iter().zip(self.letters)
    }
}

/// Whether the capital before `after` is a file, as in `D4` or `G1F3`, and not a piece, as in `T1d2`.
fn starts_with_rank(after: &str, before: &str) -> bool {
    let mut characters = after.chars();
    let ranked = characters.next().is_some_and(|c| c.is_ascii_digit());
    ranked && (!before.is_empty() || !characters.next().is_some_and(char::is_lowercase))
}

/// On a Russian keyboard, these files and the capture sign are typed with Cyrillic look-alikes.
fn latin_twin(character: char) -> char {
    match character {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        other => other,
    }
}

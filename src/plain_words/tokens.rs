//! Cuts a line into words, and finds what each word or phrase stands for.

use shakmaty::{Color, File, Rank, Role, Square};

use super::vocabulary::{self, LONGEST_PHRASE};
use crate::notation::spelling;
use crate::rules::{Intent, Mover, Position, words};
use crate::text::typography::{is_dash, is_quote, is_space, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Square(Square),
    /// A letter and a number that are no square.
    OffBoard,
    File(File),
    Number(u8),
    Kind(Role),
    Name(&'a str),
    /// A whole move in one word, such as `Nf3`.
    Notation(&'a str),
    /// A heading of the vocabulary.
    Term(&'static str),
    Unknown(&'a str),
}

impl Token<'_> {
    /// Whether the tables call this token `term`.
    pub(super) fn is(&self, term: &str) -> bool {
        match *self {
            Self::Square(_) => term == "SQUARE",
            Self::File(_) => term == "FILE",
            Self::Number(_) => term == "NUMBER",
            Self::Kind(role) => matches!(term, "KIND" | "PIECE") || term == words::kind(role),
            Self::Name(_) => matches!(term, "NAME" | "PIECE"),
            Self::Notation(_) => term == "NOTATION",
            Self::Term(own) => own == term,
            Self::OffBoard | Self::Unknown(_) => false,
        }
    }

    pub(super) fn is_any(&self, terms: &[&str]) -> bool {
        terms.iter().any(|term| self.is(term))
    }
}

/// Whether any of the tokens is one of the terms.
pub(super) fn has(tokens: &[Token], terms: &[&str]) -> bool {
    tokens.iter().any(|token| token.is_any(terms))
}

pub(super) struct Word<'a> {
    text: &'a str,
    /// As the vocabulary spells it: in lower case, without apostrophes.
    pub(super) key: String,
    hyphenated: bool,
}

pub(super) fn words<'a>(position: &Position, line: &'a str) -> Vec<Word<'a>> {
    let divides = |c: char| is_space(c) || ",.;:!?？¿…()+#/>→".contains(c);
    let mut words = Vec::new();
    for chunk in line.split(divides) {
        let chunk = chunk.trim_matches(is_quote);
        let is_whole = is_name(position, chunk) || is_notation(chunk);
        for text in chunk.split(|c| !is_whole && (is_dash(c) || c == '=')) {
            let key = plain(text).to_lowercase().replace(is_quote, "");
            if !key.is_empty() {
                words.push(Word { text, key, hyphenated: text.len() < chunk.len() });
            }
        }
    }
    words
}

pub(super) fn read<'a>(position: &Position, words: &[Word<'a>]) -> Vec<Token<'a>> {
    let names_a_square = words.iter().any(|word| spelling::square(&word.key).is_some());
    let mut tokens = Vec::new();
    let mut rest = words;
    while let Some(word) = rest.first() {
        // In Chess960 a bishop can be called BE, and then capitals tell it from the word.
        let shouted = word.text.chars().skip(1).any(char::is_uppercase);
        let phrase = longest_phrase(rest).filter(|_| !(shouted && is_name(position, word.text)));
        let mut length = 1;
        if let Some((count, terms)) = phrase {
            tokens.extend(terms.split(' ').map(from_term));
            length = count;
        } else if word.key == "a" {
            let is_file = match tokens.last() {
                Some(before) => before.is_any(&["the", "my", "their", "white", "black"]),
                None => !names_a_square && rest.get(1).is_some_and(|next| next.key == "pawn"),
            };
            let is_file = is_file || word.hyphenated;
            tokens.push(if is_file { Token::File(File::A) } else { Token::Term("a") });
        } else if let Some((from, to)) = coordinates(&word.key) {
            tokens.extend([Token::Square(from), Token::Square(to)]);
        } else {
            tokens.push(from_shape(position, word));
        }
        rest = &rest[length..];
    }
    join_squares(&tokens)
}

/// How many of the first words make a phrase of the vocabulary, and its terms.
fn longest_phrase(words: &[Word]) -> Option<(usize, &'static str)> {
    let mut phrase = String::new();
    let mut longest = None;
    for (count, word) in (1..=LONGEST_PHRASE).zip(words) {
        phrase.push_str(&word.key);
        if let Some(terms) = vocabulary::terms(&phrase) {
            longest = Some((count, terms));
        }
        phrase.push(' ');
    }
    longest
}

fn from_term<'a>(term: &'static str) -> Token<'a> {
    if let Ok(number) = term.parse() {
        return Token::Number(number);
    }
    spelling::kind(term).filter(|_| term.len() > 1).map_or(Token::Term(term), Token::Kind)
}

fn from_shape<'a>(position: &Position, word: &Word<'a>) -> Token<'a> {
    if let Some(square) = spelling::square(&word.key) {
        return Token::Square(square);
    }
    if let Ok(number) = word.key.parse() {
        return Token::Number(number);
    }
    match *word.key.as_bytes() {
        [letter @ b'a'..=b'h'] => Token::File(File::new(u32::from(letter - b'a'))),
        [b'a'..=b'z', b'0'..=b'9'] | [b'a'..=b'h', b'0'..=b'9', b'0'..=b'9'] => Token::OffBoard,
        _ if is_name(position, word.text) => Token::Name(word.text),
        _ if is_notation(word.text) => Token::Notation(word.text),
        _ => Token::Unknown(word.text),
    }
}

/// Makes `e 4` a square, but not the same words in `pawn e 2 forward`.
fn join_squares<'a>(mut rest: &[Token<'a>]) -> Vec<Token<'a>> {
    let counts =
        |next: &Token| next.is_any(&["step", "forward", "back", "up", "down", "left", "right"]);
    let mut tokens = Vec::new();
    while let [first, after @ ..] = rest {
        let file = match *first {
            Token::File(file) => Some(file),
            Token::Term("a") => Some(File::A),
            _ => None,
        };
        if let (Some(file), [Token::Number(rank @ 1..=8), after @ ..]) = (file, after)
            && !after.first().is_some_and(counts)
        {
            tokens.push(Token::Square(Square::from_coords(file, Rank::new(u32::from(rank - 1)))));
            rest = after;
        } else {
            tokens.push(*first);
            rest = after;
        }
    }
    tokens
}

fn is_name(position: &Position, word: &str) -> bool {
    let (_, name) = spelling::side_and_name(word);
    // A small k is a knight on the board, so it does not name the king.
    let is_had_by = |side: Color| position.locate(Some(side), name).is_some();
    word != "k" && name.len() <= "QPA".len() && Color::ALL.into_iter().any(is_had_by)
}

/// Whether `word` is a move in algebraic notation, forgiving a small letter for the piece.
fn is_notation(word: &str) -> bool {
    let mut letters = word.to_ascii_lowercase().into_bytes();
    if let Some(letter @ (b'k' | b'q' | b'r' | b'n')) = letters.first_mut() {
        letter.make_ascii_uppercase();
    }
    let is_move = |text: &[u8]| matches!(spelling::strict(text), Some(Intent::Go { .. }));
    is_move(plain(word).as_bytes()) || is_move(&letters)
}

fn coordinates(key: &str) -> Option<(Square, Square)> {
    match spelling::strict(key.as_bytes())? {
        Intent::Go { mover: Mover::On(from), to, promotion: None } => Some((from, to)),
        _ => None,
    }
}

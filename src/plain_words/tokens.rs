//! Cuts a line into words, and finds what each word or phrase stands for.

use shakmaty::{Color, File, Rank, Role, Square};

use super::lexicon::{self, Lexicon};
use crate::catalogue::Language;
use crate::notation::spelling;
use crate::rules::{Intent, Mover, Position, words};
use crate::text::typography::{is_dash, is_quote, is_space, plain};
use Token::Term;

/// Terms that may stand before a sentence proper.
const OPENING: &[&str] = &["filler", "greeting", "yes", "assent", "no", "good", "then"];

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
    /// A heading of the lexicon.
    Term(&'static str),
    /// A word of a person's name.
    Text(&'a str),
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
            Self::Text(_) => term == "TEXT",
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

/// Where the first token that is one of the terms stands.
pub(super) fn find(tokens: &[Token], terms: &[&str]) -> Option<usize> {
    tokens.iter().position(|token| token.is_any(terms))
}

pub(super) struct Word<'a> {
    text: &'a str,
    /// As the lexicon compares it.
    pub(super) key: String,
    /// The word with those that are hyphenated to it.
    compound: &'a str,
    is_before_comma: bool,
}

pub(super) fn words<'a>(position: &Position, line: &'a str) -> Vec<Word<'a>> {
    let divides = |c: char| is_space(c) || ",.;:!¡?？¿…()+#/>→".contains(c);
    let mut words = Vec::new();
    for chunk in line.split_inclusive(divides) {
        let is_before_comma = chunk.ends_with([',', '.', ';', '!', '…']);
        let compound = chunk.trim_end_matches(divides).trim_matches(is_quote);
        let is_whole = is_name(position, compound) || is_notation(compound);
        for text in compound.split(|c| !is_whole && (is_dash(c) || c == '=')) {
            let key = lexicon::key(text);
            if !key.is_empty() {
                words.push(Word { text, key, compound, is_before_comma });
            }
        }
    }
    words
}

pub(super) fn read<'a>(
    position: &Position,
    language: Language,
    words: &[Word<'a>],
) -> Vec<Token<'a>> {
    let table = &Lexicon::of(language).words;
    let mut tokens = Vec::new();
    // Where the words stand that may be the letter of a file.
    let mut letters = Vec::new();
    let mut rest = words;
    while let Some(word) = rest.first() {
        if tokens.last() == Some(&Term("named")) {
            tokens.extend(persons_name(rest, |key| table.heading(key) == Some("and")));
            break;
        }
        // Inside a sentence, `go on` and `all right` are words of the move.
        let is_opening = tokens.iter().all(|token: &Token| token.is_any(OPENING));
        let phrase = table
            .prefixes(rest.iter().map(|word| word.key.as_str()))
            .filter(|&(count, terms)| is_opening || count == 1 || terms != "assent")
            .last();
        // In Chess960 a bishop can be called BE, and then capitals tell it from the word.
        let is_shouted = word.text.chars().skip(1).any(char::is_uppercase);
        let phrase = phrase.filter(|_| !(is_shouted && is_name(position, word.text)));
        let length = phrase.map_or(1, |(count, _)| count);
        if length == 1 && word.key == "a" {
            letters.push((tokens.len(), word.compound.len() > word.text.len()));
        }
        match (phrase, coordinates(&word.key)) {
            // `right, knight to f3` and `knight to f3, right`
            (Some((1, "right")), _) if is_aside(words, words.len() - rest.len()) => {
                tokens.push(Term(if is_opening { "assent" } else { "ask" }));
            }
            (Some((_, terms)), _) => tokens.extend(terms.split(' ').map(from_term)),
            (None, Some((from, to))) => tokens.extend([Token::Square(from), Token::Square(to)]),
            (None, None) => tokens.push(from_shape(position, word)),
        }
        rest = &rest[length..];
    }
    for (at, is_hyphenated) in letters {
        if is_hyphenated || is_file_a(&tokens, at) {
            tokens[at] = Token::File(File::A);
        }
    }
    read_spoken_files(&mut tokens);
    // `I am Mia`, `black is Tom`
    if let [.., Term("i" | "white" | "black"), Term("is"), last] = &mut tokens[..]
        && let Token::Unknown(word) = *last
        && word.starts_with(char::is_uppercase)
    {
        *last = Token::Text(word);
    }
    join_squares(&tokens)
}

/// Whether a word opens or closes the sentence, and is set off by a comma.
fn is_aside(words: &[Word], at: usize) -> bool {
    let is_last = at + 1 == words.len();
    match at.checked_sub(1) {
        None => words[at].is_before_comma && !is_last,
        Some(before) => words[before].is_before_comma && (is_last || words[at].is_before_comma),
    }
}

fn persons_name<'a>(words: &[Word<'a>], is_and: impl Fn(&str) -> bool) -> Vec<Token<'a>> {
    let mut name = Vec::new();
    for word in words.iter().take_while(|word| !is_and(&word.key)) {
        name.push(Token::Text(word.compound));
        if word.is_before_comma && word.compound.ends_with(word.text) {
            break;
        }
    }
    name.dedup();
    name
}

/// Whether the `a` at `at` is the file, and not the English article or the Spanish and French `to`.
fn is_file_a(tokens: &[Token], at: usize) -> bool {
    let before = |terms| at.checked_sub(1).is_some_and(|before| tokens[before].is_any(terms));
    let after = |terms| tokens.get(at + 1).is_some_and(|after| after.is_any(terms));
    let is_article = tokens[at].is("a");
    before(&["the", "your", "my", "their", "white", "black", "file"])
        || after(&["take", "file"])
        || (before(&["PIECE", "castle"]) && after(&["to", "from", "move", "forward", "up"]))
        || (is_article && before(&["PIECE", "castle"]) && after(&["SQUARE"]))
        || (!is_article && after(&["NUMBER"]))
        || (is_article && at == 0 && after(&["pawn"]) && !has(tokens, &["SQUARE"]))
}

/// Anna and David may be the players, so they are files only where a square or a pawn is spoken of.
fn read_spoken_files(tokens: &mut [Token]) {
    let file = |token: &Token| match token {
        Token::Unknown(word) => lexicon::spoken_file(&lexicon::key(word)),
        _ => None,
    };
    let is_place =
        |pair: &[Token]| file(&pair[0]).is_some() && pair[1].is_any(&["NUMBER", "pawn", "file"]);
    if tokens.windows(2).any(is_place) {
        for token in tokens {
            *token = file(token).map_or(*token, Token::File);
        }
    }
}

fn from_term<'a>(term: &'static str) -> Token<'a> {
    if let Ok(number) = term.parse() {
        return Token::Number(number);
    }
    spelling::kind(term).filter(|_| term.len() > 1).map_or(Term(term), Token::Kind)
}

fn from_shape<'a>(position: &Position, word: &Word<'a>) -> Token<'a> {
    if let Some(square) = spelling::square(&word.key).or_else(|| spoken_square(&word.key)) {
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

/// `eva4`
fn spoken_square(key: &str) -> Option<Square> {
    let (file, rank) = key.split_at_checked(key.len() - 1)?;
    let rank = Rank::from_char(rank.parse().ok()?)?;
    Some(Square::from_coords(lexicon::spoken_file(file)?, rank))
}

/// Makes `e 4` a square, but not the same words in `pawn e 2 forward` or `push d two`.
fn join_squares<'a>(mut rest: &[Token<'a>]) -> Vec<Token<'a>> {
    let ways = ["step", "forward", "back", "backward", "up", "down", "left", "right", "minutes"];
    let counts = |next: &Token| next.is_any(&ways);
    let mut tokens = Vec::new();
    while let [first, after @ ..] = rest {
        let file = match *first {
            Token::File(file) => Some(file),
            Term("a") => Some(File::A),
            _ => None,
        };
        if let (Some(file), [Token::Number(rank @ 1..=8), after @ ..]) = (file, after)
            && !after.first().map_or(*rank <= 2 && has(&tokens, &["push"]), counts)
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

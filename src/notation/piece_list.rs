//! A position as books list it: `White: Kg1, Qd1, a2, b2; Black: Kg8, f7; Black to move`.

use shakmaty::{Bitboard, Color, Role, Square};

use super::letters::Letters;
use super::spelling::{colour, kind, side_and_name, square};
use crate::catalogue::{Localise, Message, display_in_english, message};
use crate::rules::Arrangement;
use crate::text::typography::{excerpt, plain};

/// Words that add nothing to a list.
const FILLER: [&str; 6] = ["and", "on", "at", "has", "with", "pieces"];

/// Each holds the word that is wrong, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListError {
    Unknown(String),
    NoSide(String),
    NoSquare(String),
    /// The list has used this word's square already.
    Taken(String),
    /// There is nothing there to remove.
    Absent(String),
}

impl Localise for ListError {
    fn message(&self) -> Message {
        match self {
            Self::Unknown(word) => message!("editor-unknown-word", word = excerpt(word)),
            Self::NoSide(word) => message!("editor-no-side", word = excerpt(word)),
            Self::NoSquare(word) => message!("editor-no-square", word = excerpt(word)),
            Self::Taken(word) => message!("editor-square-taken", word = excerpt(word)),
            Self::Absent(word) => message!("editor-absent", word = excerpt(word)),
        }
    }
}

display_in_english!(ListError);

/// Whether the text is meant as a list and not as a FEN.
pub(crate) fn is_list(text: &str, letters: &Letters) -> bool {
    let is_side = |word: &&str| word.len() > 1 && colour(word.trim_end_matches(':')).is_some();
    let starts_list = |word: &&str| placed(word, letters).is_some();
    let words = words(text);
    let has_ranks = text.matches(['/', '\\', '%']).count() > 4;
    // No FEN has a word with a colon, so `Weiß: Kg1` is told which word is wrong.
    let has_heading = text.split_whitespace().next().is_some_and(|word| word.ends_with(':'));
    !has_ranks
        && (has_heading || words.first().is_some_and(starts_list) || words.iter().any(is_side))
}

/// `before`, with the listed pieces put on it and any side to move.
pub(crate) fn add(
    before: &Arrangement,
    text: &str,
    letters: &Letters,
) -> Result<Arrangement, ListError> {
    let mut after = before.clone();
    let mut side = None;
    // The kind of the next bare square, and whether it holds for those after it too.
    let mut named: Option<(Role, bool)> = None;
    // A side or a kind that has not had a square yet.
    let mut waiting = None;
    let mut listed = Bitboard::EMPTY;
    let words = words(text);
    let mut rest = &words[..];
    while let [typed, following @ ..] = rest {
        let word = typed.trim_end_matches(':');
        // `B:` is Black in a list that has `W:`, and otherwise `B` is a bishop.
        let is_letter = piece_letter(word, letters).is_some()
            && !(typed.ends_with(':') && words.iter().any(|it| it.eq_ignore_ascii_case("w:")));
        let heading = colour(word).filter(|_| !is_letter);
        if let Some((mover, length)) = colour(word).zip(to_move(following)) {
            after.mover = mover;
            rest = &following[length..];
            // In `White to move: Kg1`, the list is White's too.
            side = following[length - 1].ends_with(':').then_some(mover).or(side);
            continue;
        } else if word.eq_ignore_ascii_case("no") && starts_with(following, &["castling"]) {
            after.allows_castling = false;
            rest = &following[1..];
            continue;
        } else if let Some((own_side, role, at)) = placed(word, letters) {
            let side = own_side.or(side).ok_or_else(|| ListError::NoSide(word.to_owned()))?;
            if !listed.insert(at) {
                return Err(ListError::Taken(word.to_owned()));
            }
            let bare_kind = named.take().filter(|_| role.is_none());
            named = bare_kind.filter(|&(_, is_plural)| is_plural);
            let role = role.or(bare_kind.map(|(role, _)| role)).unwrap_or(Role::Pawn);
            after.board.set_piece_at(at, role.of(side));
            waiting = None;
        } else if heading.is_some() || kind_word(word, letters).is_some() {
            if let Some(kind) = waiting.filter(|_| named.is_some()) {
                return Err(ListError::NoSquare(String::from(kind)));
            }
            named = kind_word(word, letters).filter(|_| heading.is_none());
            side = heading.or(side);
            waiting = Some(word);
        } else {
            return Err(ListError::Unknown(word.to_owned()));
        }
        rest = following;
    }
    waiting.map_or(Ok(after), |word| Err(ListError::NoSquare(word.to_owned())))
}

/// `before`, without the listed pieces: `e4 Qd1`.
pub(crate) fn remove(
    before: &Arrangement,
    text: &str,
    letters: &Letters,
) -> Result<Arrangement, ListError> {
    let mut after = before.clone();
    for word in words(text) {
        let (_, role, at) =
            placed(word, letters).ok_or_else(|| ListError::Unknown(word.to_owned()))?;
        let removed = after.board.remove_piece_at(at);
        if removed.is_none_or(|piece| role.is_some_and(|role| role != piece.role)) {
            return Err(ListError::Absent(word.to_owned()));
        }
    }
    Ok(after)
}

/// Without filler, counts such as `(5+3)`, and any punctuation but a closing colon.
fn words(text: &str) -> Vec<&str> {
    let is_count = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_digit())
            && (text.contains(&format!("({word}")) || text.contains(&format!("{word})")))
    };
    let is_filler = |word: &str| FILLER.iter().any(|filler| filler.eq_ignore_ascii_case(word));
    let is_gap = |c: char| !c.is_alphanumeric() && !matches!(c, '-' | ':') && !is_figurine(c);
    text.split_inclusive(':')
        .flat_map(|part| part.split(is_gap))
        .map(|word| word.trim_matches('-'))
        .filter(|word| !matches!(*word, "" | ":") && !is_filler(word) && !is_count(word))
        .collect()
}

fn is_figurine(c: char) -> bool {
    ('♔'..='♟').contains(&c)
}

fn starts_with(words: &[&str], wanted: &[&str]) -> bool {
    words.len() >= wanted.len()
        && wanted.iter().zip(words).all(|(a, b)| a.eq_ignore_ascii_case(b.trim_end_matches(':')))
}

/// How many of the words after a side say that it is to move.
fn to_move(words: &[&str]) -> Option<usize> {
    const PHRASES: [&[&str]; 5] =
        [&["to", "move"], &["to", "play"], &["moves"], &["plays"], &["move"]];
    let length = PHRASES.iter().find(|phrase| starts_with(words, phrase))?.len();
    let has_aim =
        ["win", "wins", "draw", "draws"].iter().any(|aim| starts_with(&words[length..], &[aim]));
    Some(length + usize::from(has_aim))
}

/// `N`, `knight` or `knights`, and whether it is a plural.
fn kind_word(word: &str, letters: &Letters) -> Option<(Role, bool)> {
    let plural = word.strip_suffix(['s', 'S']).filter(|stem| stem.len() > 1).and_then(kind);
    let singular = || piece_letter(word, letters).or_else(|| kind(word));
    plural.map(|role| (role, true)).or_else(|| Some((singular()?, false)))
}

fn piece_letter(letter: &str, letters: &Letters) -> Option<Role> {
    if letter.starts_with(is_figurine) {
        return kind(&plain(letter));
    }
    let own = letters.table().find(|(_, own)| own.to_lowercase() == letter.to_lowercase());
    own.map(|(role, _)| role).or_else(|| kind(letter).filter(|_| letter.len() == 1))
}

/// `e4`, `Ke1`, or with a side of its own: `wKe1`, `W-Ke1`.
fn placed(word: &str, letters: &Letters) -> Option<(Option<Color>, Option<Role>, Square)> {
    let (side, word) = side_and_name(word);
    let (piece, at) = word.split_at(word.char_indices().nth_back(1)?.0);
    let at = square(&letters.to_english(at))?;
    if piece.is_empty() {
        return Some((side, None, at));
    }
    if let Some(role) = piece_letter(piece, letters) {
        return Some((side, Some(role), at));
    }
    let (side, piece) = piece.split_at_checked(1)?;
    Some((Some(colour(side)?), Some(piece_letter(piece, letters)?), at))
}

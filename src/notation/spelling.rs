//! Takes a typed move apart, without looking at the position.

use shakmaty::{CastlingSide, Color, File, Move, Rank, Role, Square};

use crate::rules::{Intent, Mover, words};

/// Reads algebraic notation and coordinates as the standards write them.
#[inline(always)]
pub(crate) fn strict(mut text: &[u8]) -> Option<Intent> {
    while let [rest @ .., b'+' | b'#' | b'!' | b'?'] = text {
        text = rest;
    }
    let (role, text) = match text {
        b"O-O" => return Some(Intent::Castle(CastlingSide::KingSide)),
        b"O-O-O" => return Some(Intent::Castle(CastlingSide::QueenSide)),
        [letter @ (b'K' | b'Q' | b'R' | b'B' | b'N'), rest @ ..] => (role_of(*letter), rest),
        _ => (None, text),
    };
    let (promotion, text) = match text {
        [rest @ .., letter @ (b'Q' | b'R' | b'B' | b'N' | b'q' | b'r' | b'b' | b'n')] => {
            (role_of(*letter), rest.strip_suffix(b"=").unwrap_or(rest))
        }
        _ => (None, text),
    };
    let (head, to) = text.split_last_chunk::<2>()?;
    let (origin, linked) = match head {
        [origin @ .., b'x' | b'-'] => (origin, true),
        _ => (head, false),
    };
    let (file, rank) = match *origin {
        [] => (None, None),
        [rank @ b'1'..=b'8'] => (None, Rank::from_char(rank.into())),
        [file] => (Some(File::from_char(file.into())?), None),
        [file, rank] => (Some(File::from_char(file.into())?), Some(Rank::from_char(rank.into())?)),
        _ => return None,
    };
    let mover = match (role, file, rank) {
        (Some(role), ..) => Mover::Kind { role, file, rank },
        (None, Some(file), Some(rank)) => Mover::On(Square::from_coords(file, rank)),
        (None, Some(_), None) if head.ends_with(b"x") => {
            Mover::Kind { role: Role::Pawn, file, rank }
        }
        (None, None, None) if !linked => Mover::Unsaid,
        _ => return None,
    };
    Some(Intent::Go { mover, to: Square::from_ascii(to).ok()?, promotion })
}

fn role_of(letter: u8) -> Option<Role> {
    Role::from_char(letter.into())
}

/// A kind by its word or its algebraic letter, in any letter case.
pub(crate) fn kind(word: &str) -> Option<Role> {
    match word.as_bytes() {
        [letter] => role_of(*letter),
        _ => Role::ALL.into_iter().find(|&role| words::kind(role).eq_ignore_ascii_case(word)),
    }
}

/// The proper word for a kind that children call by its looks, or else the word as it is.
pub(crate) fn proper_kind(word: &str) -> &str {
    let nicknames = [("horse", Role::Knight), ("tower", Role::Rook)];
    let found = nicknames.into_iter().find(|(nickname, _)| nickname.eq_ignore_ascii_case(word));
    found.map_or(word, |(_, role)| words::kind(role))
}

/// What a pawn is to become. As on the board, a small `k` is a knight.
pub(crate) fn promotion(word: &str) -> Option<Role> {
    if word == "k" { Some(Role::Knight) } else { kind(word) }
}

/// A side by its word or its first letter, in any letter case.
pub(crate) fn colour(word: &str) -> Option<Color> {
    match word.to_ascii_lowercase().as_str() {
        "white" | "w" => Some(Color::White),
        "black" | "b" => Some(Color::Black),
        _ => None,
    }
}

/// Splits `W-` or `B-` off a name.
pub(crate) fn side_and_name(word: &str) -> (Option<Color>, &str) {
    match word.split_once('-') {
        Some(("W" | "w", name)) => (Some(Color::White), name),
        Some(("B" | "b", name)) => (Some(Color::Black), name),
        _ => (None, word),
    }
}

pub(crate) fn castling(text: &str) -> Option<CastlingSide> {
    let mut letters = text.to_ascii_lowercase();
    letters.retain(|c| !matches!(c, ' ' | '-'));
    let wing = ["castling", "castles", "castle"]
        .into_iter()
        .filter_map(|verb| letters.strip_prefix(verb))
        .find_map(|wing| match wing {
            "short" | "kingside" => Some(CastlingSide::KingSide),
            "long" | "queenside" => Some(CastlingSide::QueenSide),
            _ => None,
        });
    wing.or(match letters.replace('0', "o").as_str() {
        "oo" => Some(CastlingSide::KingSide),
        "ooo" => Some(CastlingSide::QueenSide),
        _ => None,
    })
}

/// A check sign, a judgement or an evaluation symbol, or a part of one.
pub(crate) fn is_mark(c: char) -> bool {
    matches!(c, '+' | '#' | '!' | '?' | '=' | '-' | '/' | '~')
        || (!c.is_ascii() && "±∓⩲⩱∞□⨀⊙○⟳↑→⇆⇄∆Δ∇⌓≤⊕⨁".contains(c))
}

/// The move without the signs after it, which say nothing that the position does not.
pub(crate) fn unmarked(text: &str) -> &str {
    let trim = |text| str::trim_end_matches(text, |c| is_mark(c) || matches!(c, ' ' | '.'));
    let text = trim(text);
    let before_en_passant = ["e.p", "ep", "e. p", "E.P", "EP"]
        .into_iter()
        .find_map(|suffix| text.strip_suffix(suffix).map(trim));
    before_en_passant.filter(|rest| rest.ends_with(['3', '6'])).unwrap_or(text)
}

/// A move in any looser spelling, cut into its parts.
pub(crate) struct Parts<'a> {
    /// Whatever points out the piece. It may be empty.
    pub(crate) head: &'a str,
    /// Whether the head is a word of its own.
    pub(crate) spaced: bool,
    /// `None` for a letter and a number that are no square.
    pub(crate) to: Option<Square>,
    pub(crate) promotion: Option<Role>,
    /// Whether head and square are two squares in one letter case, as in `B1G5`.
    pub(crate) is_coordinates: bool,
}

pub(crate) fn parts(text: &str) -> Option<Parts<'_>> {
    let (body, tail) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let promotion = match tail.trim_matches([' ', '=', '/', '(', ')']) {
        "" if tail.is_empty() => None,
        word => Some(promotion(word)?),
    };
    let before_digits = body.trim_end_matches(|c: char| c.is_ascii_digit());
    let before = before_digits.strip_suffix(|c: char| c.is_ascii_alphabetic())?;
    let to = square(&body[before.len()..]);

    let unlinked = before.strip_suffix(['x', 'X', '-', ':']).unwrap_or(before);
    let mut words = unlinked.split_ascii_whitespace();
    let head = words.next().unwrap_or_default();
    let is_link =
        |word: &str| ["to", "takes", "x", "-"].iter().any(|l| word.eq_ignore_ascii_case(l));
    if !words.next().is_none_or(is_link) || words.next().is_some() {
        return None;
    }
    let spaced = unlinked.ends_with(' ');
    let head = if spaced { head.strip_suffix(['-', ':']).unwrap_or(head) } else { head };
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let is_coordinates =
        square(head).is_some() && is_capital(head) == is_capital(&body[before.len()..]);
    let parts = Parts { head, spaced, to, promotion, is_coordinates };
    (head.is_empty() == before.is_empty()).then_some(parts)
}

/// A capture that leaves out more than algebraic notation allows.
#[derive(Clone, Copy)]
pub(crate) enum ShortCapture {
    /// `xe5`
    On(Square, Option<Role>),
    /// `cd` or `cxd`
    Files(File, File, Option<Role>),
    /// `g6`
    EnPassant(Square),
}

impl ShortCapture {
    pub(crate) fn fits(self, mv: Move) -> bool {
        match self {
            Self::On(to, promotion) => {
                mv.is_capture() && mv.to() == to && mv.promotion() == promotion
            }
            Self::Files(from, to, promotion) => {
                mv.role() == Role::Pawn
                    && mv.is_capture()
                    && (mv.from().map(Square::file), mv.to().file()) == (Some(from), to)
                    && mv.promotion() == promotion
            }
            Self::EnPassant(to) => mv.is_en_passant() && mv.to() == to,
        }
    }
}

pub(crate) fn short_capture(text: &str) -> Option<ShortCapture> {
    let (promotion, text) = match text.as_bytes() {
        [rest @ .., letter @ (b'Q' | b'R' | b'B' | b'N')] => {
            (role_of(*letter), rest.strip_suffix(b"=").unwrap_or(rest))
        }
        all => (None, all),
    };
    let file = |letter: u8| File::from_char(letter.into());
    Some(match *text {
        [b'x' | b':', _, _] => ShortCapture::On(Square::from_ascii(&text[1..]).ok()?, promotion),
        [_, b'1'..=b'8'] if promotion.is_none() => {
            ShortCapture::EnPassant(Square::from_ascii(text).ok()?)
        }
        [from, to] | [from, b'x' | b':', to] => {
            ShortCapture::Files(file(from)?, file(to)?, promotion)
        }
        _ => return None,
    })
}

/// A square in any letter case.
pub(crate) fn square(word: &str) -> Option<Square> {
    let [file, rank] = *word.as_bytes() else { return None };
    Square::from_ascii(&[file.to_ascii_lowercase(), rank]).ok()
}

/// Whether a word has the look of a move in some language, legal or not.
pub(crate) fn resembles_move(word: &str) -> bool {
    let word = crate::text::typography::plain(word);
    let word = unmarked(&word);
    let has_square = word.as_bytes().windows(2).any(|pair| Square::from_ascii(pair).is_ok());
    word.len() <= "Qa1xb2=Q".len() && (has_square || castling(word).is_some())
}

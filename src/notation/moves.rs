//! The one move reader, for the prompt and for PGN. It never guesses.

use shakmaty::{File, Move, Rank, Role, Square};

use super::spelling::{self, Parts};
pub(crate) use super::spelling::{colour, kind, promotion, proper_kind, square};
use crate::rules::{Intent, Mover, Name, Position, Reach, Refusal, words};
use crate::text::typography::{excerpt, plain};

const MOST_NAMES_OFFERED: usize = 3;

/// The legal move that `text` means. Whether the game is over is for the caller to ask.
pub(crate) fn read(position: &Position, text: &str) -> Result<Move, Refusal> {
    match spelling::strict(text.as_bytes()) {
        Some(intent) => position.resolve(intent),
        None => read_loosely(position, spelling::unmarked(plain(text).trim())),
    }
}

fn read_loosely(position: &Position, text: &str) -> Result<Move, Refusal> {
    if let Some(intent) = spelling::strict(text.as_bytes()) {
        return position.resolve(intent);
    }
    let Some(Parts { head, spaced, to, promotion, is_coordinates }) = spelling::parts(text) else {
        return position
            .resolve(Intent::Castle(spelling::castling(text).ok_or(Refusal::Unreadable)?));
    };
    let go = |mover: Mover| {
        if let Mover::On(from) = mover {
            position.own_role(from).map_err(|refusal| match refusal {
                Refusal::EmptySquare(_) if to.is_none() => Refusal::OutOfBounds,
                refusal => refusal,
            })?;
        }
        position.resolve(Intent::Go { mover, to: to.ok_or(Refusal::OutOfBounds)?, promotion })
    };
    if let Some(from) = square(head).filter(|_| is_coordinates) {
        return go(Mover::On(from));
    }
    // Joined to its square, a name is only one of the readings: RAD1 may also be Rad1.
    let named = named_piece(position, head).filter(|found| {
        spaced
            || head.contains('-')
            || !found.as_ref().is_ok_and(|&at| position.own_role(at).is_err())
    });
    let by_name = named.map(|found| go(Mover::On(found?)));
    if spaced && let Some(reading) = by_name {
        return reading;
    }
    let readings: Vec<_> = by_name.into_iter().chain(movers(head, spaced, to).map(go)).collect();
    if readings.is_empty() {
        return Err(no_reading(position, head, spaced, to));
    }
    only_legal(position, readings)
}

/// The one legal move that fits a capture written too shortly for [`read`]: `xe5`, `cd`, or the bare
/// square of a capture en passant.
pub(crate) fn repaired(position: &Position, text: &str) -> Option<Move> {
    let text = plain(text);
    let capture = spelling::short_capture(spelling::unmarked(text.trim()))?;
    let mut fitting = position.legal_moves().into_iter().filter(|&mv| capture.fits(mv));
    fitting.next().filter(|_| fitting.next().is_none())
}

/// The square of the piece that `word` names, or `None` if it names no piece of this game.
pub(crate) fn named_piece(position: &Position, word: &str) -> Option<Result<Square, Refusal>> {
    let (side, name) = spelling::side_and_name(word);
    // The board teaches that a small k is a knight, so it cannot stand for the king by itself.
    if name == "k" && side.is_none() {
        return None;
    }
    let found = position.locate(side, name)?;
    // A lone Q is also a kind, so it does not point to the opponent's queen.
    let theirs = found.as_ref().is_ok_and(|&square| position.own_role(square).is_err());
    (side.is_some() || name.len() > 1 || !theirs).then_some(found)
}

/// Every way to read `head` as a kind of piece, a square, or both.
fn movers(head: &str, spaced: bool, to: Option<Square>) -> impl Iterator<Item = Mover> {
    let (first, rest) = head.split_at_checked(1).unwrap_or_default();
    // A word of two letters before a space is a name, even if it is nobody's.
    let area = area(rest).filter(|(file, rank)| !spaced || file.is_some() == rank.is_some());
    let roles = [(first == "k").then_some(Role::Knight), kind(first)];
    let by_letter = roles
        .into_iter()
        .flatten()
        .filter_map(move |role| area.map(|(file, rank)| Mover::Kind { role, file, rank }));
    let by_word = kind(head).filter(|_| head.len() > 1).map(Mover::any);
    let capturing_pawn = area_file(head)
        .filter(|&file| to.is_none_or(|to| to.file().distance(file) == 1))
        .filter(|_| !spaced || head.starts_with(|c: char| c.is_ascii_lowercase()))
        .map(|file| Mover::Kind { role: Role::Pawn, file: Some(file), rank: None });
    let others = [by_word, capturing_pawn, head.is_empty().then_some(Mover::Unsaid)];
    square(head).map(Mover::On).into_iter().chain(by_letter).chain(others.into_iter().flatten())
}

/// A file, a rank, both or neither.
fn area(text: &str) -> Option<(Option<File>, Option<Rank>)> {
    match *text.as_bytes() {
        [] => Some((None, None)),
        [rank @ b'1'..=b'8'] => Some((None, Rank::from_char(rank.into()))),
        [file] => Some((Some(File::from_char(file.to_ascii_lowercase().into())?), None)),
        _ => square(text).map(|square| (Some(square.file()), Some(square.rank()))),
    }
}

fn area_file(text: &str) -> Option<File> {
    area(text).and_then(|(file, rank)| file.filter(|_| rank.is_none()))
}

fn only_legal(position: &Position, readings: Vec<Result<Move, Refusal>>) -> Result<Move, Refusal> {
    let mut legal = Vec::new();
    for reading in &readings {
        let orders = match reading {
            Ok(mv) => &[position.named(*mv)][..],
            Err(Refusal::Ambiguous(orders)) => orders,
            Err(Refusal::PromotionNeeded(choices)) => &choices[..1],
            Err(_) => &[],
        };
        for order in orders {
            if !legal.contains(order) {
                legal.push(*order);
            }
        }
    }
    if legal.len() > 1 {
        return Err(Refusal::Ambiguous(legal));
    }
    match readings.iter().flatten().next() {
        Some(&mv) => Ok(mv),
        None => {
            let refusals = readings.into_iter().filter_map(Result::err);
            Err(Refusal::closest(refusals).unwrap_or(Refusal::Unreadable))
        }
    }
}

fn no_reading(position: &Position, head: &str, spaced: bool, to: Option<Square>) -> Refusal {
    let off_the_board = matches!(head.as_bytes(), [letter, digits @ ..]
        if letter.is_ascii_alphabetic()
            && !b"KQRNP".contains(&letter.to_ascii_uppercase())
            && !digits.is_empty()
            && digits.iter().all(u8::is_ascii_digit));
    if off_the_board {
        Refusal::OutOfBounds
    } else if spaced {
        unknown_piece(position, head, to)
    } else {
        Refusal::Unreadable
    }
}

/// Offers the living names most like `word`. Of too many, it keeps those that can go to `to`.
pub(crate) fn unknown_piece(position: &Position, word: &str, to: Option<Square>) -> Refusal {
    let typed = excerpt(word);
    let wanted = proper_kind(spelling::side_and_name(&typed).1).to_lowercase();
    let unlikeness = |piece: Name| {
        let name = piece.short().to_string().to_lowercase();
        let alike = name.len() == wanted.chars().count() && wanted.starts_with(&name[..1]);
        let from_kind = strsim::osa_distance(&wanted, words::kind(piece.role()));
        let distance = strsim::osa_distance(&wanted, &name);
        if alike { 0 } else { 1 + if from_kind <= 1 { 0 } else { distance } }
    };
    let mut nearest = position.reaches(position.own_pieces());
    let least = nearest.iter().map(|reach| unlikeness(reach.piece)).min();
    nearest.retain(|reach| Some(unlikeness(reach.piece)) == least);
    let can_go = |reach: &Reach| to.is_some_and(|to| reach.squares.contains(to));
    if nearest.len() > MOST_NAMES_OFFERED && nearest.iter().any(can_go) {
        nearest.retain(can_go);
    }
    let nearest = nearest.iter().map(|reach| reach.piece).take(MOST_NAMES_OFFERED).collect();
    Refusal::UnknownPiece { typed, nearest }
}

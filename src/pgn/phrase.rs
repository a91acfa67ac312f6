//! Finds how many words of running text make up one move: `e4`, `kG to F3`, `castling long`.

use shakmaty::Move;

use super::shapes::word_length;
use crate::notation::moves;
use crate::notation::typography::is_space;
use crate::rules::{Position, Refusal};

/// As in `PA to A8 = Q`.
const MOST_WORDS: usize = 5;

pub(super) struct Phrase {
    pub(super) length: usize,
    pub(super) reading: Result<Move, Refusal>,
}

/// Reads the move at the start of `text`. It is the first word if that is a legal move, and
/// otherwise the most words that make one.
pub(super) fn read(position: &Position, text: &str) -> Phrase {
    let phrase = |length: usize| {
        let words = text[..length].replace(char::is_whitespace, " ");
        Phrase { length, reading: moves::read(position, &words) }
    };
    let mut ends = vec![word_length(text).max(text.ceil_char_boundary(1))];
    let first = phrase(ends[0]);
    if first.reading.is_ok() {
        return first;
    }
    while let Some(&end) = ends.last().filter(|_| ends.len() < MOST_WORDS) {
        let rest = text[end..].trim_start_matches(is_space);
        if word_length(rest) == 0 || rest.starts_with(|c: char| c.is_ascii_digit()) {
            break;
        }
        ends.push(text.len() - rest.len() + word_length(rest));
    }
    let mut longer: Vec<Phrase> = ends[1..].iter().map(|&end| phrase(end)).collect();
    if let Some(legal) = longer.iter().rposition(|phrase| phrase.reading.is_ok()) {
        return longer.swap_remove(legal);
    }
    // Any word before a pawn's move reads as an unknown piece, so it must look like a name.
    let explained = longer.into_iter().find(|phrase| match phrase.reading {
        Err(Refusal::UnknownPiece { .. }) => ends[0] == 2 && text.starts_with(['P', 'R', 'k', 'B']),
        _ => phrase.reading != Err(Refusal::Unreadable),
    });
    explained.filter(|_| first.reading == Err(Refusal::Unreadable)).unwrap_or(first)
}

//! Finds how many words of running text make up one move: `e4`, `kG to F3`, `castling long`.

use shakmaty::Move;

use super::shapes::word_length;
use crate::rules::Refusal;
use crate::text::typography::is_space;

/// As in `PA to A8 = Q`.
const MOST_WORDS: usize = 5;

pub(crate) struct Phrase {
    pub(crate) length: usize,
    pub(crate) parsed: Result<Move, Refusal>,
}

/// Finds the move at the start of `text`. It is the first word if `read` takes that for a legal
/// move, and otherwise the most words that make one.
pub(crate) fn find(text: &str, read: impl Fn(&str) -> Result<Move, Refusal>) -> Phrase {
    let phrase = |length: usize| Phrase {
        length,
        parsed: read(&text[..length].replace(char::is_whitespace, " ")),
    };
    let first = phrase(word_length(text).max(text.ceil_char_boundary(1)));
    if first.parsed.is_ok() {
        return first;
    }
    let mut longer = Vec::new();
    let mut end = first.length;
    for _ in 1..MOST_WORDS {
        let rest = text[end..].trim_start_matches(is_space);
        if word_length(rest) == 0 || rest.starts_with(|c: char| c.is_ascii_digit()) {
            break;
        }
        end = text.len() - rest.len() + word_length(rest);
        longer.push(phrase(end));
    }
    if let Some(legal) = longer.iter().rposition(|phrase| phrase.parsed.is_ok()) {
        return longer.swap_remove(legal);
    }
    // Any word before a pawn's move reads as an unknown piece, so it must look like a name.
    let looks_like_name = first.length == 2 && text.starts_with(['P', 'R', 'k', 'B']);
    let explained = longer.into_iter().find(|phrase| match phrase.parsed {
        Err(Refusal::UnknownPiece { .. }) => looks_like_name,
        _ => phrase.parsed != Err(Refusal::Unreadable),
    });
    explained.filter(|_| first.parsed == Err(Refusal::Unreadable)).unwrap_or(first)
}

//! Text for screen readers, which say neither letter case nor punctuation.

use shakmaty::{Color, Role};

use crate::rules::Position;
use crate::rules::words::{self, Upper, side};

/// The position as a list, a line for each kind of piece.
pub(super) fn position(position: &Position) -> Vec<String> {
    let mut lines = Vec::new();
    for colour in Color::ALL {
        for role in Role::ALL.into_iter().rev() {
            let pieces = position.roll_call(position.board().by_piece(role.of(colour)));
            let placed = pieces
                .iter()
                .map(|&(square, name)| format!("{} on {}", name.short(), Upper(square)));
            if !pieces.is_empty() {
                let plural = if pieces.len() > 1 { "s" } else { "" };
                lines.push(format!(
                    "{} {}{plural}: {}.",
                    side(colour),
                    words::kind(role),
                    words::joined(placed, ", ")
                ));
            }
        }
    }
    lines
}

/// Spells out the side and kind in every full name: `W-kG` becomes `White knight kG`.
pub(super) fn expand_names(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '!' | ':');
    let expand = |piece: &str| {
        let word = piece.trim_end_matches(|c| is_gap(c) || c == '.');
        spell(word).map_or_else(|| piece.to_owned(), |spelt| spelt + &piece[word.len()..])
    };
    text.split_inclusive(is_gap).map(expand).collect()
}

fn spell(word: &str) -> Option<String> {
    let (colour, name) = match word.split_once('-')? {
        ("W", name) => (Color::White, name),
        ("B", name) => (Color::Black, name),
        _ => return None,
    };
    let (role, file_or_pawn) = match name.as_bytes() {
        [b'k', rest @ ..] => (Role::Knight, rest),
        [letter @ b'A'..=b'Z', rest @ ..] => (Role::from_char((*letter).into())?, rest),
        _ => return None,
    };
    let (who, kind) = (side(colour), words::kind(role));
    match file_or_pawn {
        [] => Some(format!("{who} {kind}")),
        [b'A'..=b'H'] | [b'P', b'A'..=b'H'] => Some(format!("{who} {kind} {name}")),
        _ => None,
    }
}

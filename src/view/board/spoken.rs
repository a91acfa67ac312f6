//! The board for screen readers.

use shakmaty::{Color, Role};

use crate::rules::Position;
use crate::rules::words::{self, Upper, side};

/// The position as a list, a line for each kind of piece.
pub(crate) fn position(position: &Position) -> Vec<String> {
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

//! The board for screen readers.

use shakmaty::{Color, Role, Square};

use crate::catalogue::{Argument, Locale, message, word};
use crate::rules::{Name, Position};

/// The position as a list, a line for each kind of piece.
pub(crate) fn position(locale: Locale, position: &Position) -> Vec<String> {
    let placed = |(square, name): (Square, Name)| match locale.algebraic {
        true => Argument::from(square),
        false => word::placed(name.short().to_string(), square).into(),
    };
    let mut lines = Vec::new();
    for colour in Color::ALL {
        for kind in Role::ALL.into_iter().rev() {
            let pieces = position.roll_call(position.board().by_piece(kind.of(colour)));
            let (side, count) = (word::side(colour), pieces.len());
            if count > 0 {
                let pieces = Argument::joined(pieces.into_iter().map(placed), ", ");
                lines.push(locale.say(message!("list-board", side, kind, count, pieces)));
            }
        }
    }
    lines
}

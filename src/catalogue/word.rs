//! Phrases that many messages take as arguments.

use std::io;

use shakmaty::{Color, Role, Square};

use super::{Argument, Message, message};

/// `White`
pub(crate) fn side(side: Color) -> Message {
    message!("word-side", side)
}

/// `knight`
pub(crate) fn kind(kind: Role) -> Message {
    message!("word-kind", kind)
}

/// `W-kG on F3`
pub(crate) fn placed(piece: impl Into<Argument>, square: Square) -> Message {
    message!("word-placed", piece = piece.into(), square)
}

/// A player's name. Those that a game stores for players who have given none are translated.
pub(crate) fn player(name: &str) -> Argument {
    match name {
        "Player 1" => message!("word-player", number = 1).into(),
        "Player 2" => message!("word-player", number = 2).into(),
        "Computer" => message!("word-computer").into(),
        _ => name.into(),
    }
}

/// The languages that use a set of piece letters, from the code of the first.
pub(crate) fn letters(code: &str) -> Message {
    message!("word-letters", code)
}

pub(crate) fn did_you_mean(choices: impl IntoIterator<Item: Into<Argument>>) -> Message {
    message!("word-did-you-mean", choices = Argument::or(choices))
}

/// What the system says of an error, without its number.
pub(crate) fn cause(error: &io::Error) -> Message {
    let text = error.to_string();
    let text = text.split(" (os error").next().unwrap_or_default().to_lowercase();
    message!("system-error", kind = format!("{:?}", error.kind()), text)
}

//! Phrases that many messages take as arguments.

use shakmaty::{Color, Role};

use super::{Argument, Message, message};

/// `White`
pub(crate) fn side(side: Color) -> Message {
    message!("word-side", side)
}

/// `knight`
pub(crate) fn kind(kind: Role) -> Message {
    message!("word-kind", kind)
}

pub(crate) fn did_you_mean(choices: impl IntoIterator<Item: Into<Argument>>) -> Message {
    message!("word-did-you-mean", choices = Argument::or(choices))
}

//! What a line in plain words comes to.

use shakmaty::Move;

use crate::rules::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// The one legal move that fits, or why there is not exactly one.
    Move(Result<Move, Refusal>),
    /// The same, for a move that is only asked about.
    Allowed(Result<Move, Refusal>),
    /// `what can I take`
    Captures,
    /// A command line that only looks, and so can be run at once.
    Question(String),
    /// Command lines that would change things, best first. They are only ever suggested.
    Wish(Vec<String>),
    Yes,
    No,
}

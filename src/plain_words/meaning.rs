//! What a sentence means.

use std::fmt;

use shakmaty::{Bitboard, Move};

use crate::rules::Refusal;

/// The one legal move that fits a description, or why there is not exactly one.
pub(crate) type Fit = Result<Move, Refusal>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Move(Fit),
    /// One move fits, but a word leaves room for doubt, so it is only suggested.
    Doubtful(Move),
    /// `actually d4`: a wish to undo the last move, or else this move.
    Correction(Option<Move>),
    /// `can I castle`
    Allowed(Fit),
    /// `is d4 good`
    Verdict(Fit),
    Query(Query),
    /// Commands that would change something, best first. They are only ever suggested.
    Wish(Vec<Invocation>),
    /// `yes`, `I accept`
    Yes,
    /// `ok`, `go on`: too loose to answer anything but "Did you mean ...?".
    Assent,
    No,
}

/// A question that changes nothing, and so is answered at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    /// `what can I take`
    Captures,
    /// Where the pieces on these squares can go.
    Moves(Bitboard),
    /// What stands on these squares.
    Where(Bitboard),
    /// What attacks and defends these squares.
    Attackers(Bitboard),
    Command(Invocation),
}

/// A command, by its English word, with its argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invocation {
    pub(crate) word: &'static str,
    pub(crate) argument: String,
}

impl Invocation {
    pub(crate) fn bare(word: &'static str) -> Self {
        Self { word, argument: String::new() }
    }
}

/// As it is typed.
impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let space = if self.argument.is_empty() { "" } else { " " };
        write!(f, "{}{space}{}", self.word, self.argument)
    }
}

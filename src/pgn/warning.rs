//! What was skipped, assumed or repaired in a text that was read all the same.

use std::mem::discriminant;

use crate::notation::{fen, san};

/// Displays without its line, which goes with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub(crate) struct Warning {
    pub(crate) line: u64,
    pub(super) kind: WarningKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum WarningKind {
    #[error("Skipped text that is not part of a game.")]
    Prose,
    #[error("This text is not Unicode. It is read as {0}; --encoding names another.")]
    Encoding(&'static str),
    #[error("Skipped the marker {0}.")]
    Marker(String),
    #[error("The tag {written} is damaged. It is read as [{name} \"{value}\"].")]
    DamagedTag { written: String, name: String, value: String },
    #[error("The tag {written} is read as {name}, a name that other programs accept.")]
    TagName { written: String, name: String },
    #[error("The {0} tag is given twice. The later one counts.")]
    RepeatedTag(String),
    #[error(transparent)]
    Fen(fen::Repair),
    #[error("The piece letters are read as {0}.")]
    Letters(&'static str),
    #[error("The moves are numbered from 0. They are counted from {0}.")]
    NumberedFromZero(u32),
    #[error(
        "The move numbered {written} is move {counted} of the game. Is one missing or repeated?"
    )]
    Numbering { written: u32, counted: u32 },
    #[error("A semicolon starts a comment, so the moves after it on this line were not played.")]
    Semicolon,
    #[error("Skipped a {0} that closes nothing.")]
    StrayCloser(String),
    #[error("The main line has a pass, {} --. It is kept, though the rules allow none.", san::number(*.0))]
    Pass(u64),
    #[error("{written} is not standard notation. It is read as {} {san}.", san::number(*.turn))]
    LooseMove { written: String, turn: u64, san: String },
    #[error("{written} does not say which piece moves. Only {} {san} fits.", san::number(*.turn))]
    ShortMove { written: String, turn: u64, san: String },
    #[error("{written} at move {move_number} marks {claim}, but there is none.")]
    UntrueMark { written: String, move_number: u64, claim: &'static str },
    #[error("Skipped the unknown symbols in {0}.")]
    UnknownSymbols(String),
    #[error("The N that stands alone is read as the mark of a new move, and not as a knight.")]
    LoneN,
    #[error(
        "A variation cannot be played from {word} on, at {}'s move {}. That part is kept as written.",
        if .turn % 2 == 1 { "White" } else { "Black" },
        .turn.div_ceil(2)
    )]
    UnreadVariation { turn: u64, word: String },
    #[error("The text in brackets is no alternative to a move. It is kept as a comment.")]
    Aside,
    #[error("The result is joined to the last move. They are read apart.")]
    JoinedResult,
    #[error("The result 0-0 means that both players lost. It is read as *.")]
    DoubleForfeit,
    #[error("The results given for this game differ. It is read as {0}.")]
    Results(&'static str),
}

impl WarningKind {
    /// How many of its kind one game gets. A habit is told once, and no text makes warnings pile up.
    fn allowance(&self) -> usize {
        match self {
            Self::DamagedTag { .. }
            | Self::Fen(_)
            | Self::Semicolon
            | Self::StrayCloser(_)
            | Self::ShortMove { .. }
            | Self::UntrueMark { .. }
            | Self::UnreadVariation { .. } => 10,
            Self::LooseMove { .. } | Self::LoneN => 3,
            _ => 1,
        }
    }
}

/// The warnings on one game, each with its place in the game's text.
#[derive(Default)]
pub(super) struct Warnings(Vec<(usize, WarningKind)>);

impl Warnings {
    pub(super) fn add(&mut self, at: usize, kind: WarningKind) {
        let alike = |(_, other): &&(usize, WarningKind)| discriminant(other) == discriminant(&kind);
        if self.0.iter().filter(alike).count() < kind.allowance() {
            self.0.push((at, kind));
        }
    }

    pub(super) fn into_places(self) -> Vec<(usize, WarningKind)> {
        self.0
    }
}

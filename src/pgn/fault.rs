//! What can be wrong with a PGN text, and what is only worth a remark.

use std::io;

use super::{DEEPEST_VARIATION, LARGEST_GAME};
use crate::notation::{fen, san};
use crate::rules::Refusal;
use crate::rules::words::counted;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {}: {}", .0.line, .0)]
    Fault(#[from] Box<Fault>),
    #[error("it holds no game")]
    Empty,
    #[error("there is no game {wanted}: it holds {}", counted(*.found, "game"))]
    NoSuchGame { wanted: usize, found: usize },
}

/// The first fault of a game. Displays without its line, which goes with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}, {flaw}")]
pub(crate) struct Fault {
    pub(crate) line: u64,
    pub(super) game: usize,
    pub(super) flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Flaw {
    #[error("move {} {word}: {}", san::number(*.turn), explain(.word, .refusal))]
    Move { turn: u64, word: String, refusal: Refusal },
    #[error("{0}: a tag is written [Name \"value\"], with both quotes and both brackets.")]
    BadTag(String),
    #[error("{0}: this is neither a tag, [Name \"value\"], nor a comment, {{text}}.")]
    StrayBracket(String),
    #[error("{0}: nothing was opened that this could close.")]
    StrayCloser(char),
    #[error("comment: the {{ on this line is never closed.")]
    UnclosedComment,
    #[error("variation: the ( on this line is never closed.")]
    UnclosedVariation,
    #[error("after the result: more moves follow it.")]
    MovesAfterResult,
    #[error("FEN tag: {0}.")]
    Fen(fen::Error),
    #[error("Variant tag: {0} is not supported; Standard, Chess960 and King-capture are.")]
    Variant(String),
    #[error("{name} tag: \"{value}\" does not fit this game.")]
    TagValue { name: &'static str, value: String },
    #[error(
        "size: a game may hold {} MiB, and this one, or an unclosed comment in it, is larger.",
        LARGEST_GAME >> 20
    )]
    TooLarge,
    #[error("variation: they may nest {DEEPEST_VARIATION} deep, and this one is deeper.")]
    TooDeep,
}

/// The game's own explanation on one line, or a hint at what an unreadable word may be.
fn explain(word: &str, refusal: &Refusal) -> String {
    let foreign = word.starts_with(char::is_uppercase)
        && !word.starts_with(['K', 'Q', 'R', 'B', 'N'])
        && crate::notation::spelling::resembles_move(word);
    match refusal {
        Refusal::Unreadable if matches!(word, "--" | "Z0" | "0000" | "@@@@" | "–" | "—") => {
            "A player cannot pass. Null moves are only kept in variations.".to_owned()
        }
        Refusal::Unreadable if foreign => {
            "This is not a move. Piece letters must be the English K, Q, R, B and N.".to_owned()
        }
        Refusal::Unreadable => {
            "This is not a move. Text among the moves goes in {braces}.".to_owned()
        }
        Refusal::PromotionNeeded(_) => {
            "Which piece should the pawn become? Add =Q, =R, =B or =N.".to_owned()
        }
        Refusal::GameOver(_) => refusal.to_string().lines().take(1).collect(),
        refusal => refusal.to_string().replace('\n', " "),
    }
}

/// Something that was skipped, assumed or looks odd, in a text that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub(crate) struct Remark {
    pub(crate) line: u64,
    pub(super) kind: RemarkKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum RemarkKind {
    #[error("Skipped text that is not part of a game.")]
    Prose,
    #[error(transparent)]
    Fen(fen::Repair),
    #[error(
        "The move numbered {written} is move {counted} of the game. Is one missing or repeated?"
    )]
    Numbering { written: u32, counted: u32 },
    #[error("A semicolon starts a comment, so the moves after it on this line were not played.")]
    Semicolon,
    #[error("The results given for this game differ. It is read as {0}.")]
    Results(&'static str),
}

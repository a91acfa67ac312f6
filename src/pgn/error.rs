//! What can be wrong with a PGN text.

use std::io;

use super::DEEPEST_VARIATION;
use super::LARGEST_GAME;
use crate::notation::spelling::resembles_move;
use crate::notation::{fen, san};
use crate::rules::Refusal;
use crate::rules::words::counted;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {}: {}", .0.line, .0)]
    Fault(#[from] Box<GameError>),
    #[error("it holds no game")]
    Empty,
    #[error("there is no game {wanted}: it holds {}", counted(*.found, "game"))]
    NoSuchGame { wanted: usize, found: usize },
}

/// The first fault of a game. Displays without its line, which goes with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}, {kind}")]
pub(crate) struct GameError {
    pub(crate) line: u64,
    pub(super) game: usize,
    /// Where it is in the game's text.
    pub(super) at: usize,
    pub(super) kind: ErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ErrorKind {
    #[error("move {} {word}: {}", san::number(*.turn), explain(.word, .refusal))]
    Move { turn: u64, word: String, refusal: Refusal },
    #[error("move {} {word}: A player who is in check cannot pass.", san::number(*.turn))]
    PassInCheck { turn: u64, word: String },
    #[error(
        "piece letters: they give one game in {0} and another in {1}. Write them in English: \
         K, Q, R, B and N, with files in lower case."
    )]
    Languages(&'static str, &'static str),
    #[error("{0}: a tag is written [Name \"value\"], with both quotes and both brackets.")]
    DamagedTag(String),
    #[error("{0}: this is neither a tag, [Name \"value\"], nor a comment, {{text}}.")]
    Bracketed(String),
    #[error("{0}: nothing was opened that this could close.")]
    StrayCloser(String),
    #[error("comment: the {{ on this line is never closed.")]
    UnclosedComment,
    #[error(
        "comment: the {{ on this line is never closed before the next {{. Comments do not nest: \
         the first }} ends them."
    )]
    RunawayComment,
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
    match refusal {
        Refusal::Unreadable if word.starts_with(char::is_uppercase) && resembles_move(word) => {
            "This is not a move. Piece letters must be those of one language throughout, such as \
             the English K, Q, R, B and N."
                .to_owned()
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

//! What can be wrong with a PGN text.

use std::io;

use super::DEEPEST_VARIATION;
use super::LARGEST_GAME;
use crate::catalogue::{Argument, Localise, Message, display_in_english, message};
use crate::notation::letters::Letters;
use crate::notation::spelling::resembles_move;
use crate::notation::{fen, san};
use crate::rules::Refusal;

#[derive(Debug)]
pub(crate) enum ReadError {
    Io(io::Error),
    Game(Box<GameError>),
    Empty,
    NoSuchGame { wanted: usize, found: usize },
}

/// The first error in a game. Its message leaves out the line, which is shown with the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameError {
    pub(crate) line: u64,
    pub(super) game: usize,
    /// Where it is in the game's text.
    pub(super) at: usize,
    pub(super) kind: ErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ErrorKind {
    Move { turn: u64, word: String, refusal: Refusal },
    PassInCheck { turn: u64, word: String },
    Languages(&'static Letters, &'static Letters),
    DamagedTag(String),
    Bracketed(String),
    StrayCloser(String),
    UnclosedComment,
    RunawayComment,
    UnclosedVariation,
    MovesAfterResult,
    Fen(fen::Error),
    Variant(String),
    TagValue { name: &'static str, value: String },
    TooLarge,
    TooDeep,
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Box<GameError>> for ReadError {
    fn from(error: Box<GameError>) -> Self {
        Self::Game(error)
    }
}

display_in_english!(ReadError, GameError);

impl std::error::Error for GameError {}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Self::Game(error) = self { Some(error) } else { None }
    }
}

impl Localise for ReadError {
    fn message(&self) -> Message {
        match *self {
            Self::Io(ref error) => message!("word-text", text = error.to_string()),
            Self::Game(ref error) => message!("pgn-at-line", line = error.line, error = &**error),
            Self::Empty => message!("pgn-empty"),
            Self::NoSuchGame { wanted, found } => message!("pgn-no-such-game", wanted, found),
        }
    }
}

impl GameError {
    /// What is wrong, without the number of the game.
    pub(crate) fn cause(&self) -> Message {
        self.kind.message()
    }
}

impl Localise for GameError {
    fn message(&self) -> Message {
        message!("pgn-in-game", game = self.game, error = self.cause())
    }
}

impl Localise for ErrorKind {
    fn message(&self) -> Message {
        match self {
            Self::Move { turn, word, refusal } => {
                message!("pgn-move", mv = numbered(*turn, word), reason = explain(word, refusal))
            }
            Self::PassInCheck { turn, word } => {
                let reason = message!("pgn-pass-in-check");
                message!("pgn-move", mv = numbered(*turn, word), reason)
            }
            Self::Languages(one, other) => message!("pgn-languages", one = *one, other = *other),
            Self::DamagedTag(text) => message!("pgn-unreadable-tag", text),
            Self::Bracketed(text) => message!("pgn-bracketed", text),
            Self::StrayCloser(text) => message!("pgn-nothing-to-close", text),
            Self::UnclosedComment => message!("pgn-unclosed-comment"),
            Self::RunawayComment => message!("pgn-runaway-comment"),
            Self::UnclosedVariation => message!("pgn-unclosed-variation"),
            Self::MovesAfterResult => message!("pgn-moves-after-result"),
            Self::Fen(error) => message!("pgn-fen", error),
            Self::Variant(text) => message!("pgn-variant", text),
            Self::TagValue { name, value } => message!("pgn-tag-value", name = *name, value),
            Self::TooLarge => message!("pgn-too-large", mebibytes = LARGEST_GAME >> 20),
            Self::TooDeep => message!("pgn-too-deep", depth = DEEPEST_VARIATION),
        }
    }
}

/// `3... Nd2`
pub(super) fn numbered(turn: u64, word: &str) -> String {
    format!("{} {word}", san::number(turn))
}

/// The refusal on one line, or a hint at what an unreadable word may be.
fn explain(word: &str, refusal: &Refusal) -> Argument {
    match refusal {
        Refusal::Unreadable if word.starts_with(char::is_uppercase) && resembles_move(word) => {
            message!("pgn-mixed-letters").into()
        }
        Refusal::Unreadable => message!("pgn-not-a-move").into(),
        Refusal::PromotionNeeded(_) => message!("pgn-promotion-needed").into(),
        Refusal::GameOver(outcome) => {
            message!("pgn-game-over", result = outcome.to_string(), ending = &outcome.termination)
                .into()
        }
        refusal => Argument::OneLine(Box::new(refusal.into())),
    }
}

//! Why a line was refused.

use std::path::PathBuf;

use super::commands::exercises::WrongAnswer;
use super::commands::learning::TrainingProblem;
use super::commands::manual::About;
use super::commands::mistakes::Direction;
use super::settings::SettingError;
use crate::notation::date::DateError;
use crate::notation::odds::OddsError;
use crate::notation::piece_list::ListError;
use crate::notation::{fen, time};
use crate::pgn;
use crate::rules::NamedMove;
use crate::rules::Refusal;
use crate::{archive, coach};

#[derive(Debug)]
pub(crate) enum Problem {
    Move(Refusal),
    /// What follows a command's word cannot be read. It becomes `Usage` once the command is known.
    Misused,
    Usage(&'static About),
    UnknownWord(String),
    /// An unknown word where a piece's name would stand.
    UnknownName(String),
    /// Plain words ask for a command that changes something, which is only ever suggested.
    Wish,
    PgnTag,
    Paste(pgn::ReadError),
    /// The line holds a terminal's escape codes.
    ColourCodes,
    /// `ok` or `go on`, where only a plain yes will do.
    LooseAssent {
        is_draw: bool,
    },
    /// The line repeats an exercise's task, and names no move.
    RepeatedTask,
    UnknownPlace,
    UnknownTopic,
    UnknownLetters(String),
    UnknownMark,
    TooLong,
    Fen(fen::Error),
    Setting(SettingError),
    NoSuchLevel,
    NoScreen,
    PieceList(ListError),
    NoQuestion,
    NothingToUndo,
    NothingToRedo,
    NoSuchTurn {
        first: u64,
        last: u64,
    },
    NoSuchMove {
        first: u64,
        last: u64,
    },
    EndOfLine,
    StartOfGame,
    /// The command needs a move that led here.
    NoMoveYet,
    /// Why a move cannot be put in place of another.
    Replacement(Refusal),
    SameMove,
    /// The command is for a variation.
    MainLine,
    /// The command is for the main line.
    Variation,
    Studying,
    Editing,
    NotStudying,
    Exercising,
    NotExercising,
    Training(TrainingProblem),
    TryAgain(WrongAnswer),
    /// The exercise waits for the learner to go on.
    Solved,
    NoMoreGames,
    Paused,
    NoClock,
    ClockTooLate,
    Control(time::ControlError),
    BadCorrection,
    Odds(OddsError),
    OddsTooLate,
    Tag(TagProblem),
    ComputerMakesNoOffer,
    Archive(Box<archive::Error>),
    /// A file is in the way, and this command would replace it.
    Exists {
        path: PathBuf,
        forcing: &'static str,
    },
    /// The game has a fault, and `load!` would open it as far as it goes.
    Faulty {
        error: Box<archive::Error>,
        typed: String,
    },
    /// With the damaged files that were passed over.
    NothingToResume(Vec<archive::Error>),
    /// A blunder is held back.
    Warned(Box<coach::Judgement>),
    /// `why MOVE` fits all of these.
    WhichMove(Vec<NamedMove>),
    /// There is none in this direction, or none at all.
    NoMistake(Option<Direction>),
    Coach(coach::Error),
    Computer(coach::Error),
}

#[derive(Debug)]
pub(crate) enum TagProblem {
    BadName(String),
    Owned(String),
    Absent(String),
    Date(DateError),
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Move(refusal)
    }
}

impl From<archive::Error> for Problem {
    fn from(error: archive::Error) -> Self {
        Self::Archive(Box::new(error))
    }
}

impl From<SettingError> for Problem {
    fn from(error: SettingError) -> Self {
        Self::Setting(error)
    }
}

impl From<coach::Error> for Problem {
    fn from(error: coach::Error) -> Self {
        Self::Coach(error)
    }
}

impl Problem {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Move(refusal) | Self::Replacement(refusal) => refusal.code(),
            Self::UnknownName(_) => "unknown-piece",
            Self::Misused
            | Self::Usage(_)
            | Self::UnknownWord(_)
            | Self::RepeatedTask
            | Self::Wish
            | Self::PgnTag
            | Self::ColourCodes
            | Self::UnknownPlace
            | Self::UnknownTopic
            | Self::NoSuchLevel
            | Self::SameMove
            | Self::ComputerMakesNoOffer => "invalid-command",
            Self::UnknownLetters(_) => "bad-letters",
            Self::UnknownMark => "bad-mark",
            Self::Paste(_) => "bad-pgn",
            Self::TooLong => "too-long",
            Self::Fen(_) | Self::PieceList(_) => "bad-fen",
            Self::Setting(_) => "bad-setting",
            Self::NoScreen => "no-screen",
            Self::NoQuestion | Self::LooseAssent { .. } => "no-question",
            Self::NothingToUndo => "nothing-to-undo",
            Self::NothingToRedo => "nothing-to-redo",
            Self::NoSuchTurn { .. }
            | Self::NoSuchMove { .. }
            | Self::NoMistake(_)
            | Self::EndOfLine
            | Self::StartOfGame
            | Self::NoMoveYet => "no-such-turn",
            Self::MainLine => "main-line",
            Self::Variation => "variation",
            Self::Training(problem) => problem.code(),
            Self::TryAgain(_) => "try-again",
            Self::Studying
            | Self::Editing
            | Self::NotStudying
            | Self::Exercising
            | Self::NotExercising
            | Self::Solved => "wrong-mode",
            Self::Paused => "paused",
            Self::NoClock => "no-clock",
            Self::ClockTooLate => "clock-too-late",
            Self::Control(_) | Self::BadCorrection => "bad-clock",
            Self::Odds(_) | Self::OddsTooLate => "bad-odds",
            Self::Tag(_) => "bad-tag",
            Self::Exists { .. } => "file-exists",
            Self::NothingToResume(_) | Self::NoMoreGames => "no-such-game",
            Self::Archive(error) | Self::Faulty { error, .. } => error.code(),
            Self::Warned(_) => "warned",
            Self::WhichMove(_) => "ambiguous",
            Self::Coach(error) | Self::Computer(error) => error.code(),
        }
    }

    /// Whether the line could not be read, so that the nearest lines are offered in its place.
    pub(crate) fn is_unreadable(&self) -> bool {
        matches!(
            self,
            Self::Move(Refusal::Unreadable)
                | Self::Usage(_)
                | Self::UnknownWord(_)
                | Self::UnknownPlace
                | Self::UnknownTopic
                | Self::Setting(_)
                | Self::Training(TrainingProblem::UnknownLesson | TrainingProblem::UnknownTheme)
        )
    }
}

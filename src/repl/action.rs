//! What a line asks for, once it has been read and nothing speaks against it.

use std::path::PathBuf;
use std::time::Duration;

use shakmaty::{Color, Move};

use super::problem::Problem;
use super::reply::{Answer, Declaration};
use super::state::settings::DisplayOptions;
use crate::archive::{Overwrite, Search, Source};
use crate::game::{NodeId, Odds, TimeControl};
use crate::notation::fen;
use crate::pgn::Loaded;
use crate::rules::{NamedMove, Outcome};
use crate::training::Lesson;

/// A line as it was read.
pub(crate) type Reading = Result<Action, Problem>;
/// An action as it was carried out.
pub(crate) type Attempt = Result<Answer, Problem>;

pub(crate) enum Action {
    /// Reading the line was all that there was to do.
    Tell(Answer),
    Restyle(DisplayOptions, Answer),
    AskWho(Declaration),

    Move {
        mv: Move,
        offers_draw: bool,
    },
    /// `undo` or `redo`.
    GoTo(NodeId),
    Declare(Outcome),
    RecordResult(Outcome),
    OfferDraw(Color),
    DeclineDraw,
    Name(Color, String),
    Tag {
        name: String,
        value: Option<String>,
    },

    SetClock(Option<TimeControl>),
    CorrectClock(Color, Correction),
    Pause,
    Continue,

    /// Goes to a node for study, opening it if need be.
    Visit(NodeId),
    Comment(String),
    Mark(u16),
    Uncomment,
    PromoteLine,
    DeleteLine,
    Replace(Move),
    PlayHere,
    Done,
    NameOpening,

    Hint,
    Threats,
    Evaluate,
    ExplainMove,
    Review,
    Learn(&'static Lesson),
    Practise(Option<Color>),
    Skip,

    New,
    Rematch,
    SetUp(Box<fen::Reading>),
    SetOdds(Option<Box<Odds>>),
    Open(Source, Box<Loaded>),
    Resume(Option<u32>),
    Save(PathBuf, Overwrite),
    Export(PathBuf, Overwrite),
    List(Listing),
    Score,
    Quit,
}

#[derive(Clone, Copy)]
pub(crate) enum Correction {
    Add(Duration),
    Set(Duration),
}

/// A list of games, from the first that has not been shown.
#[derive(Clone)]
pub(crate) struct Listing {
    /// `None` for the saved games.
    pub(crate) source: Option<Source>,
    pub(crate) search: Search,
    pub(crate) shown: usize,
}

impl Action {
    pub(crate) fn play(mv: Move) -> Self {
        Self::Move { mv, offers_draw: false }
    }

    /// Whether the game in hand is gone afterwards.
    pub(crate) fn leaves_game(&self) -> bool {
        matches!(
            self,
            Self::New
                | Self::Rematch
                | Self::SetUp(_)
                | Self::Open(..)
                | Self::Resume(_)
                | Self::Quit
        )
    }
}

/// A line that would work now.
pub(crate) struct Suggestion {
    pub(crate) line: String,
    pub(crate) action: Action,
}

impl From<NamedMove> for Suggestion {
    fn from(named: NamedMove) -> Self {
        Self { line: named.to_string(), action: Action::play(named.mv) }
    }
}

/// What the next line may be the answer to. Any line that changes the table withdraws it, so the
/// actions in it stay good.
pub(crate) enum Question {
    /// The four promotions.
    Promotion(Vec<NamedMove>),
    Suggestion(Suggestion),
    Who(Declaration),
    /// Whether to drop unsaved moves for this.
    Discard(Action),
}

//! A request that has been read and found possible, and what performing it leads to.

use std::path::PathBuf;
use std::time::Duration;

use shakmaty::{Color, Move};

use super::commands::editor::EditorAction;
use super::commands::exercises::ExerciseAction;
use super::commands::mistakes::Direction;
use super::commands::score_sheet::Sheet;
use super::commands::settings::Choice;
use super::problem::Problem;
use super::reply::{Answer, Declaration};
use super::state::config::DisplayOptions;
use crate::archive::{Overwrite, Search, Source};
use crate::game::Warned;
use crate::game::{Computer, NodeId, Odds, TimeControl};
use crate::notation::fen;
use crate::pgn::Loaded;
use crate::rules::{NamedMove, Outcome};

/// The result of reading a request.
pub(crate) type Reading = Result<Action, Problem>;
/// The result of an action that asks nothing and leads to nothing more.
pub(crate) type Attempt = Result<Answer, Problem>;

pub(crate) enum Action {
    /// Gives an answer and changes nothing.
    Tell(Answer),
    /// Gives an answer that names a move, which `yes` then plays.
    Advise(Answer, NamedMove),
    Restyle(DisplayOptions, Answer),
    Set(Box<Choice>),
    SetComputer(Option<Computer>),
    AskWho(Declaration),

    Move {
        mv: Move,
        offers_draw: bool,
    },
    /// A move that the player has been warned of.
    MoveAnyway {
        mv: Move,
        offers_draw: bool,
    },
    Sheet(Box<Sheet>),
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
    BestLines(usize),
    /// `eval on` or `eval off`.
    ShowEval(bool),
    /// The verdict on the move that leads to a node.
    ExplainMove(NodeId),
    /// The verdict on a move that is not played.
    Judge(Move),
    Warn(Warned),
    SeekMistake(Direction),
    Review,
    Exercise(ExerciseAction),

    New,
    Editor(EditorAction),
    Rematch,
    SetUp(Box<fen::Parsed>),
    SetOdds(Option<Box<Odds>>),
    Open(Source, Box<Loaded>),
    /// The first of so many games.
    Paste {
        loaded: Box<Loaded>,
        games: usize,
    },
    Resume(Option<u32>),
    Append(PathBuf),
    /// A file, or else the saved games.
    Explore(Option<Source>),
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
    pub(crate) fn may_end_game(&self) -> bool {
        matches!(self, Self::Declare(_) | Self::OfferDraw(_))
    }

    pub(crate) fn play(mv: Move) -> Self {
        Self::Move { mv, offers_draw: false }
    }

    /// Whether it closes the current game.
    pub(crate) fn leaves_game(&self) -> bool {
        matches!(
            self,
            Self::New
                | Self::Editor(EditorAction::Start(_))
                | Self::Rematch
                | Self::SetUp(_)
                | Self::Open(..)
                | Self::Paste { .. }
                | Self::Resume(_)
                | Self::Quit
        )
    }
}

pub(crate) struct Performed {
    pub(crate) answer: Answer,
    pub(crate) question: Option<Question>,
    pub(crate) next: Next,
}

/// What follows an answer.
#[derive(Default)]
pub(crate) enum Next {
    #[default]
    Input,
    /// The computer's move, if it is its turn.
    Computer,
    Perform(Box<Action>),
}

impl Next {
    pub(crate) fn perform(action: Action) -> Self {
        Self::Perform(Box::new(action))
    }
}

impl From<Answer> for Performed {
    fn from(answer: Answer) -> Self {
        Self { answer, question: None, next: Next::Input }
    }
}

impl Performed {
    pub(crate) fn asking(answer: Answer, question: Question) -> Self {
        Self { question: Some(question), ..answer.into() }
    }

    /// For an action after which it may be the computer's turn.
    pub(crate) fn resuming_play(answer: Answer) -> Self {
        Self { next: Next::Computer, ..answer.into() }
    }

    pub(crate) fn then(self, next: Next) -> Self {
        Self { next, ..self }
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

/// What the next line may be the answer to. Any request that changes the state withdraws it, so
/// its actions stay valid.
pub(crate) enum Question {
    /// The four promotions.
    Promotion(Vec<NamedMove>),
    /// "Did you mean ...?"
    Suggestion(Suggestion),
    /// Something that an answer offered unasked, such as a hinted move.
    Advice(Suggestion),
    Who(Declaration),
    /// Whether to drop unsaved moves for this.
    Discard(Action),
}

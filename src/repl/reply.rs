//! What a line is answered with. The view turns it into text or JSON.

use std::path::PathBuf;
use std::sync::Arc;

use shakmaty::{Bitboard, ByColor, Color};

use super::commands::editor::EditorAnswer;
use super::commands::exercises::Finish;
use super::commands::learning::TrainingNotice;
use super::commands::manual::Page;
use super::commands::score_sheet::SheetNotice;
use super::commands::settings::SettingList;
use super::problem::Problem;
use super::settings::FileError;
use crate::archive;
use crate::coach::{
    self, Ending, Evaluation, Finding, Hint, Judgement, OpeningName, Review, Threats, Variation,
    Warning,
};
use crate::game::{NodeId, Replacement, Tags, Tally};
use crate::notation::fen::Repair;
use crate::notation::letters::Letters;
use crate::notation::san::WrittenMove;
use crate::pgn;
use crate::rules::{NamedMove, Outcome, Played, Reach, Refusal};
use crate::training::Progress;

/// It is to be shown with the scene as it stands straight afterwards.
#[derive(Debug)]
pub(crate) struct Reply {
    /// A flag that had fallen before the line was carried out.
    pub(crate) flag: Option<Box<Flag>>,
    pub(crate) body: Result<Answer, Problem>,
    pub(crate) notices: Box<[Notice]>,
    /// Whole lines that would work now.
    pub(crate) suggestions: Box<[String]>,
    /// Whether the same line has a further answer.
    pub(crate) more: bool,
    pub(crate) is_computers_move: bool,
}

/// It names its own players, because the line that follows it may start another game.
#[derive(Debug)]
pub(crate) struct Flag {
    pub(crate) outcome: Outcome,
    pub(crate) mover: Color,
    pub(crate) players: ByColor<String>,
}

/// Something that either player may do at any time, so that it has to be asked who does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Declaration {
    Resign,
    OfferDraw,
}

#[derive(Debug)]
pub(crate) enum Answer {
    Started(Start),
    Moved(Played),
    /// The game went from this node to the one where it now stands.
    Stepped {
        from: NodeId,
    },
    Ended,
    DrawOffered(Color),
    DrawDeclined,
    Who(Declaration),
    ConfirmDiscard,
    /// Asks whether the button with this command was meant.
    Confirm(&'static str),
    Withdrawn,
    Named(Color),
    Clock,
    /// A new time control was set.
    ClockSet,
    Odds,
    OddsSet,
    Board,
    EarlierBoard(NodeId),
    Notation,
    Letters,
    AllMoves(Vec<Reach>),
    Reaches(Vec<Reach>),
    /// The pieces on these squares.
    Located(Bitboard),
    /// What attacks and defends each of these squares.
    Attackers(Bitboard),
    /// Whether a move that was asked about may be played.
    Allowed(Box<Result<WrittenMove, Refusal>>),
    /// The legal moves that take a piece.
    Captures,
    Turn,
    Last,
    History,
    Captured,
    Fen,
    Pgn(String),
    /// Study has come to another place. A move that was tried there is given.
    Arrived(Option<Played>),
    Lines,
    Edited(Edit),
    /// The game in hand is back, after study or an exercise.
    Returned,
    /// The game goes on from the position that study had reached.
    PlayingOn,
    Opening(Option<OpeningName>),
    Tags,
    /// This tag was set or removed.
    Tagged(String),
    Saved(PathBuf),
    Exported {
        path: PathBuf,
        games: usize,
    },
    /// The game has this number in the file.
    Appended {
        path: PathBuf,
        number: usize,
    },
    Games(Box<GameList>),
    Explored(Box<Explored>),
    /// With the first player's saved games against the second, if both are named.
    Score(Option<Tally>),
    Hint(Arc<Hint>),
    WhyHint(Arc<Hint>),
    WhyMove(Box<Judgement>),
    /// On a move that has not been played. If it is offered, `yes` plays it.
    Verdict {
        judgement: Box<Judgement>,
        is_offered: bool,
    },
    WhyEnded(Box<Ending>),
    /// Study has come to the position before it.
    Mistake(Box<Finding>),
    WhyMistake(Box<Finding>),
    /// Who is warned of blunders.
    Warned,
    WhyRefused(Refusal),
    Evaluation(Box<Evaluation>),
    BestLines(Vec<Variation>),
    /// Whether each step in study now shows the score.
    EvalShown(bool),
    Lessons(Box<Progress>),
    /// An exercise has been set.
    Task,
    /// What the exercise asks, once more.
    Reminder,
    /// A right move in an exercise, as a hint.
    Solution(Box<WrittenMove>),
    Right(Played, Option<Box<Judgement>>),
    /// The other side's reply in an exercise.
    Countered(Played),
    /// The last task of an exercise is over.
    Finished(Box<Finish>),
    NothingToPractise(Option<Color>),
    Threats(Box<Threats>),
    Review {
        review: Arc<Review>,
        opening: Option<OpeningName>,
    },
    Settings(Box<SettingList>),
    /// The computer has joined, changed or left.
    Computer,
    Editor(EditorAnswer),
    Help(Page),
    /// There is nothing to say beyond the reply's flag or notices.
    Nothing,
    Quit,
}

/// A change to the notes or lines of a game.
#[derive(Debug)]
pub(crate) enum Edit {
    Noted,
    Cleared,
    Promoted,
    Deleted(NodeId),
    Replaced { old: NodeId, replacement: Replacement },
}

#[derive(Debug)]
pub(crate) enum Start {
    /// The program's first game.
    First,
    New,
    Loaded {
        number: usize,
        /// How many games the file holds, if they could be counted.
        total: Option<usize>,
    },
    Resumed(u32),
}

/// Something to be told besides the answer.
#[derive(Debug)]
pub(crate) enum Notice {
    Fen(Repair),
    Pgn(pgn::Warning),
    Sheet(SheetNotice),
    NoResult,
    /// The game was opened only as far as this fault.
    CutAtFault(archive::Error),
    Damaged(archive::Error),
    Unfinished {
        players: ByColor<String>,
        turn: u64,
    },
    OpenElsewhere,
    AutosaveFailed(archive::Error),
    AutosaveRecovered,
    AutosaveMoved(u32),
    Coach(Warning),
    Training(TrainingNotice),
    /// The score and the best line, under `eval on`.
    Glance(Result<Variation, coach::Error>),
    /// Stockfish is installed, but not in use.
    Stockfish,
    /// The settings file has a fault.
    SettingsFile(FileError),
    NotRemembered(FileError),
    /// The program ends, and the game is autosaved under this number.
    Left(u32),
    /// The position was set up without castling rights, so they follow from its pieces.
    CastlingAssumed,
    HowToQuit,
    /// The move has a sign for a `capture`, a `check` or a `checkmate` that it is not.
    UntrueMark {
        typed: String,
        mark: &'static str,
    },
    StudyOpened,
    /// The main line has changed, and no longer ends in this.
    ResultDropped(Outcome),
    DrawOffered(Color),
    DrawDeclined,
    /// A refused pawn's capture would be this bishop's, with a capital letter.
    SmallB(NamedMove),
    /// The refused move lacks a part, and would be this one with it.
    Incomplete(NamedMove),
    /// With these piece letters, the line would be this move.
    OtherLetters(&'static Letters, NamedMove),
    /// This move of a score sheet was refused, and any that follow were not tried.
    SheetStopped {
        typed: String,
        has_rest: bool,
    },
    Misnumbered {
        written: u32,
        actual: u32,
    },
}

/// Some of the games of a file or of the folder of saved games.
#[derive(Debug)]
pub(crate) struct GameList {
    pub(crate) path: PathBuf,
    pub(crate) is_folder: bool,
    pub(crate) games: Vec<Listed>,
    /// How many games there are in all, how many were found, and how many of those are still to
    /// be shown.
    pub(crate) total: usize,
    pub(crate) found: usize,
    pub(crate) unseen: usize,
}

/// What was played from a position. The list has the games themselves if they are few.
#[derive(Debug)]
pub(crate) struct Explored {
    pub(crate) moves: Vec<archive::Continuation>,
    pub(crate) list: GameList,
}

#[derive(Debug)]
pub(crate) struct Listed {
    pub(crate) number: Option<usize>,
    pub(crate) tags: Tags,
    pub(crate) standing: Standing,
}

/// What is known of a listed game beyond its tags.
#[derive(Debug)]
pub(crate) enum Standing {
    Unread,
    Unfinished {
        turn: u64,
    },
    Finished(Outcome),
    Damaged(archive::Error),
    /// A sound file in the folder whose name is no number.
    Stray(PathBuf),
}

impl Reply {
    pub(crate) fn of(answer: Answer) -> Self {
        let (notices, suggestions) = Default::default();
        Self {
            flag: None,
            body: Ok(answer),
            notices,
            suggestions,
            more: false,
            is_computers_move: false,
        }
    }

    /// The destinations that are listed for a single piece.
    pub(crate) fn destinations(&self) -> Option<Bitboard> {
        match &self.body {
            Ok(Answer::Reaches(reaches) | Answer::AllMoves(reaches)) if reaches.len() == 1 => {
                Some(reaches[0].squares)
            }
            Err(Problem::Move(refusal)) => refusal.destinations(),
            _ => None,
        }
    }

    /// The squares to mark on a board.
    pub(crate) fn marked_squares(&self) -> Bitboard {
        match &self.body {
            Ok(Answer::Reaches(reaches)) => {
                reaches.iter().flat_map(|reach| reach.squares).collect()
            }
            _ => self.destinations().unwrap_or_default(),
        }
    }

    /// Whether another position is in sight after it.
    pub(crate) fn changes_position(&self) -> bool {
        matches!(
            self.body,
            Ok(Answer::Started(_)
                | Answer::Moved(_)
                | Answer::Stepped { .. }
                | Answer::Editor(_)
                | Answer::OddsSet
                | Answer::Arrived(_)
                | Answer::Mistake(_)
                | Answer::Returned
                | Answer::PlayingOn
                | Answer::Task
                | Answer::Right(..)
                | Answer::Countered(_)
                | Answer::Finished(_)
                | Answer::Edited(Edit::Promoted | Edit::Deleted(_) | Edit::Replaced { .. }))
        )
    }

    pub(crate) fn played(&self) -> Option<Played> {
        match self.body {
            Ok(
                Answer::Moved(played)
                | Answer::Arrived(Some(played))
                | Answer::Right(played, _)
                | Answer::Countered(played),
            ) => Some(played),
            _ => None,
        }
    }
}

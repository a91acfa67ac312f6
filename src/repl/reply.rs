//! What a line is answered with. The view turns it into text or JSON.

use std::path::PathBuf;

use shakmaty::{Bitboard, ByColor, Color};

use super::{Page, Problem};
use crate::archive;
use crate::coach::{Hint, Review, Threats};
use crate::notation::fen::Repair;
use crate::pgn::Remark;
use crate::rules::{NamedMove, Outcome, Played, Reach};

/// It is to be shown with the game as it stands straight afterwards.
#[derive(Debug)]
pub(crate) struct Reply {
    /// A flag that had fallen before the line was carried out.
    pub(crate) flag: Option<Box<Flag>>,
    pub(crate) body: Result<Answer, Problem>,
    pub(crate) notices: Vec<Notice>,
    /// Whole lines that would work now.
    pub(crate) suggestions: Vec<String>,
    /// Whether the same line has a further answer.
    pub(crate) more: bool,
}

/// It names its own players, because the line that follows it may start another game.
#[derive(Debug)]
pub(crate) struct Flag {
    pub(crate) outcome: Outcome,
    pub(crate) mover: Color,
    pub(crate) players: ByColor<String>,
}

#[derive(Debug)]
pub(crate) enum Answer {
    Started(Start),
    Moved(Played),
    /// The game went from this step to the one where it now stands.
    Stepped {
        from: usize,
    },
    Ended,
    DrawOffered(Color),
    DrawDeclined,
    WhoResigns,
    ConfirmDiscard,
    Withdrawn,
    Named(Color),
    Board,
    EarlierBoard {
        ply: usize,
    },
    Reaches(Vec<Reach>),
    /// The pieces on these squares.
    Located(Bitboard),
    Last,
    History,
    Captured,
    Fen,
    Pgn,
    Saved(PathBuf),
    Games {
        folder: PathBuf,
        games: Vec<Listed>,
    },
    Clock,
    Hint(Hint),
    Threats(Threats),
    Review(Box<Review>),
    Help(Page),
    /// There is nothing to say beyond the reply's flag or notices.
    Nothing,
    Quit,
}

#[derive(Debug)]
pub(crate) enum Start {
    /// The program's first game.
    First,
    New,
    Loaded {
        path: PathBuf,
        number: usize,
        has_more: bool,
    },
    Resumed(u32),
}

/// Something to be told besides the answer.
#[derive(Debug)]
pub(crate) enum Notice {
    Fen(Repair),
    Pgn(Remark),
    NoResult,
    Damaged(archive::Error),
    Unfinished(Summary),
    OpenElsewhere,
    AutosaveFailed(archive::Error),
    AutosaveRecovered,
    HowToQuit,
    /// A refused pawn's capture would be this bishop's, with a capital letter.
    SmallB(NamedMove),
    /// A name came too late for the finished game's file.
    NameNotSaved,
}

/// A file in the folder of saved games.
#[derive(Debug)]
pub(crate) struct Listed {
    pub(crate) number: Option<u32>,
    pub(crate) path: PathBuf,
    pub(crate) summary: Result<Summary, archive::Error>,
}

#[derive(Debug)]
pub(crate) struct Summary {
    pub(crate) date: String,
    pub(crate) players: ByColor<String>,
    pub(crate) turn: u64,
    pub(crate) outcome: Option<Outcome>,
}

impl Reply {
    /// The destinations that are listed for a single piece.
    pub(crate) fn destinations(&self) -> Option<Bitboard> {
        match &self.body {
            Ok(Answer::Reaches(reaches)) if reaches.len() == 1 => Some(reaches[0].squares),
            Err(Problem::Move(refusal)) => refusal.destinations(),
            _ => None,
        }
    }
}

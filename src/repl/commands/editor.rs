//! Setting up a position: `setup`, and the `edit` mode.

use shakmaty::Board;

use super::arguments::{only, required, split};
use super::games;
use crate::notation::fen;
use crate::notation::piece_list::{self, ListError};
use crate::plain_words;
use crate::repl::action::{Action, Performed, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::{Answer, Notice};
use crate::repl::request::{PointedMove, Request};
use crate::repl::state::config::Options;
use crate::repl::state::{Editor, Mode, State};
use crate::rules::{Arrangement, Position};

/// The commands that keep their meaning in the editor.
const COMMANDS: [&str; 17] = [
    "board",
    "visualize",
    "flip",
    "fen",
    "notation",
    "letters",
    "set",
    "screen",
    "help",
    "quit",
    "setup",
    "new",
    "load",
    "resume",
    "done",
    "undo",
    "edit",
];
/// The editor's own words, for completion.
pub(crate) const WORDS: [&str; 9] = [
    "white ",
    "black ",
    "white to move",
    "black to move",
    "remove ",
    "clear",
    "start",
    "no castling",
    "cancel",
];

pub(crate) enum EditorAction {
    Open,
    Change(Box<Arrangement>),
    Undo,
    /// Starts a game from a position whose castling rights were assumed.
    Start(Box<Position>),
}

#[derive(Debug)]
pub(crate) enum EditorAnswer {
    Opened,
    /// With the arrangement as it was.
    Changed(Box<Arrangement>),
}

pub(super) fn allows(command: &str) -> bool {
    COMMANDS.contains(&command)
}

pub(crate) fn read_setup(state: &State, text: &str) -> Reading {
    let start = state.record.game().start();
    if !piece_list::is_list(required(text)?, state.display.letters) {
        return Ok(Action::SetUp(Box::new(fen::read(text, start.rules()).map_err(Problem::Fen)?)));
    }
    let listed = piece_list::add(&Arrangement::empty(start), text, state.display.letters);
    start_from(&listed.map_err(Problem::PieceList)?)
}

pub(crate) fn read_done(state: &State) -> Reading {
    state.editor().map_or(Ok(Action::Done), |editor| start_from(&editor.arrangement))
}

pub(crate) fn read_undo(editor: &Editor, text: &str) -> Reading {
    only("1", text)?;
    let can_undo = !editor.history.is_empty();
    can_undo.then_some(Action::Editor(EditorAction::Undo)).ok_or(Problem::NothingToUndo)
}

fn start_from(arrangement: &Arrangement) -> Reading {
    let position =
        arrangement.to_position().map_err(|error| Problem::Fen(fen::Error::Setup(error)))?;
    Ok(Action::Editor(EditorAction::Start(Box::new(position))))
}

/// What a request means in the editor. `None` for a command that is read as anywhere else.
pub(crate) fn read(state: &State, editor: &Editor, request: Request<'_>) -> Option<Reading> {
    let now = &editor.arrangement;
    let change = |after| Action::Editor(EditorAction::Change(Box::new(after)));
    Some(match request {
        Request::Command(call) => match (call.command.word(), split(call.argument).0) {
            ("no", "castling") | ("delete", _) => {
                read_change(state, now, call.line).map(change).map_err(Problem::PieceList)
            }
            ("board" | "visualize", "turn") => Err(Problem::Editing),
            _ => return None,
        },
        Request::Text(line) if line.eq_ignore_ascii_case("cancel") => Ok(Action::Done),
        Request::Text(line) => {
            // Squares may be spoken, as in `white king eva 1`.
            let spoken = || plain_words::argument(state.position(), state.display.language, line);
            let respelt =
                |error| spoken().and_then(|line| read_change(state, now, &line).ok()).ok_or(error);
            read_change(state, now, line).or_else(respelt).map(change).map_err(Problem::PieceList)
        }
        Request::Move(PointedMove { from, to, .. }) => {
            let mut after = now.clone();
            if let Some(piece) = after.board.remove_piece_at(from) {
                after.board.set_piece_at(to, piece);
            }
            Ok(change(after))
        }
        Request::Pick(_) | Request::Visit(_) => Err(Problem::Editing),
    })
}

fn read_change(state: &State, now: &Arrangement, line: &str) -> Result<Arrangement, ListError> {
    let (word, rest) = split(line);
    let mut after = now.clone();
    match (word.to_ascii_lowercase().as_str(), rest) {
        ("clear", "" | "board") => after.board = Board::empty(),
        ("start", "") => {
            after = Arrangement::empty(state.record.game().start());
            after.board = after.home.clone();
        }
        ("remove" | "delete", "") => return Err(ListError::NoSquare(word.to_owned())),
        ("remove" | "delete", _) => return piece_list::remove(now, rest, state.display.letters),
        _ => return piece_list::add(now, line, state.display.letters),
    }
    Ok(after)
}

pub(crate) fn perform(state: &mut State, action: EditorAction) -> Performed {
    let answer = match (action, &mut state.mode) {
        (EditorAction::Start(position), _) => {
            state.notices.push(Notice::CastlingAssumed);
            let options = Options { start: Some(*position), odds: None, ..state.options.clone() };
            return Performed::resuming_play(games::begin(state, &options));
        }
        (EditorAction::Change(after), Mode::Editing(editor)) => {
            let before = std::mem::replace(&mut editor.arrangement, *after);
            editor.history.push(before.clone());
            EditorAnswer::Changed(Box::new(before))
        }
        (EditorAction::Undo, Mode::Editing(editor)) => {
            let earlier = editor.history.pop().unwrap_or_else(|| editor.arrangement.clone());
            EditorAnswer::Changed(Box::new(std::mem::replace(&mut editor.arrangement, earlier)))
        }
        (_, Mode::Editing(_)) => EditorAnswer::Opened,
        _ => {
            let mut arrangement = Arrangement::empty(state.tree().start());
            arrangement.board = state.position().board().clone();
            arrangement.mover = state.position().mover();
            state.enter(Mode::Editing(Box::new(Editor { arrangement, history: Vec::new() })));
            EditorAnswer::Opened
        }
    };
    Answer::Editor(answer).into()
}

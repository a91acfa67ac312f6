//! PGN that is pasted, and so spans several lines.
//!
//! A terminal may hand over a paste whole, or line by line as if it were typed.

use super::games;
use super::score_sheet::{self, SHORTEST_WRAPPED_LINE, SheetNotice};
use crate::archive::Change;
use crate::pgn::{self, GameReader, LARGEST_GAME, Loaded, ScoreSheet};
use crate::repl::action::{Action, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::{Answer, Notice, Start};
use crate::repl::request::Call;
use crate::repl::state::State;

/// Text that the next line may continue.
pub(crate) enum Unfinished {
    /// The comment or variation that a score sheet left open. If none, only its result may follow.
    Sheet(String),
    /// A game that began with tags.
    Game(String),
}

impl Unfinished {
    fn has_open_bracket(&self) -> bool {
        match self {
            Self::Sheet(open) => !open.is_empty(),
            Self::Game(text) => has_open_bracket(text),
        }
    }
}

fn has_open_bracket(text: &str) -> bool {
    text.rfind('{') > text.rfind('}') || text.rfind('(') > text.rfind(')')
}

pub(crate) enum Gathered {
    /// The line is no part of a longer text.
    Unrelated,
    Waiting,
    Read(Reading),
}

/// Whether a whole paste is to open as a file would.
pub(crate) fn is_game(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    text.starts_with('[') && pgn::starts_with_tag(text)
}

pub(crate) fn read(text: &str) -> Reading {
    let mut reader = GameReader::new(text.as_bytes(), None);
    let loaded = reader.game(1).and_then(Loaded::sound).map_err(Problem::Paste)?;
    Ok(Action::Paste { loaded: Box::new(loaded), games: reader.count().unwrap_or(1) })
}

pub(crate) fn open(state: &mut State, loaded: Loaded, games: usize) -> Answer {
    games::take_up_loaded(state, loaded);
    // It is in no file yet.
    state.changed(Change::Played);
    state.notices.extend((games > 1).then_some(Notice::Sheet(SheetNotice::SeveralGames(games))));
    Answer::Started(Start::Loaded { number: 1, total: Some(1) })
}

/// Joins a line to the text that the lines before it left unfinished.
pub(crate) fn gather(state: &mut State, line: &str) -> Gathered {
    let line = line.trim();
    let Some(unfinished) = state.store.unfinished.take() else {
        return begin(state, line);
    };
    let is_short = line.len() < SHORTEST_WRAPPED_LINE;
    let has_result = ScoreSheet::ends_with_result(line);
    let call = Call::of_line(line);
    // The rest of a wrapped comment may start like a command: `save the bishop} 4. Ba4`.
    let is_wrapped = unfinished.has_open_bracket() && (!is_short || line.contains(['}', ')']));
    match unfinished {
        _ if line.is_empty() => wait(state, unfinished),
        Unfinished::Sheet(start) if start.is_empty() && (call.is_some() || !has_result) => {
            begin(state, line)
        }
        _ if call.is_some() && !is_wrapped && !has_result => Gathered::Unrelated,
        Unfinished::Sheet(start) => Gathered::Read(Ok(score_sheet::continuing(&start, line))),
        Unfinished::Game(mut text) => {
            text.extend(["\n", line]);
            let seems_last = is_short && !is_game(line) && !has_open_bracket(&text);
            let is_complete = seems_last || (has_result && ScoreSheet::ends_with_result(&text));
            if is_complete || text.len() > LARGEST_GAME {
                Gathered::Read(read(&text))
            } else {
                wait(state, Unfinished::Game(text))
            }
        }
    }
}

fn begin(state: &mut State, line: &str) -> Gathered {
    if !state.environment.interactive || !is_game(line) {
        return Gathered::Unrelated;
    }
    if !line.ends_with(']') {
        return Gathered::Read(read(line));
    }
    state.store.unfinished = Some(Unfinished::Game(line.to_owned()));
    state.notices.push(Notice::Sheet(SheetNotice::AwaitingResult));
    Gathered::Read(Ok(Action::Tell(Answer::Nothing)))
}

fn wait(state: &mut State, unfinished: Unfinished) -> Gathered {
    state.store.unfinished = Some(unfinished);
    Gathered::Waiting
}

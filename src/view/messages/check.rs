//! What `hotseat check` says, in words and as JSON. Each text is one line, without its line end.

use serde::Serialize;

use crate::catalogue::message;
use crate::notation::fen;
use crate::pgn::{GameError, Summary, Warning};
use crate::rules::Outcome;

#[derive(Serialize)]
struct GameObject<'a> {
    game: usize,
    ok: bool,
    white: &'a str,
    black: &'a str,
    #[serde(flatten)]
    details: Details,
    file: &'a str,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Sound { plies: usize, result: &'static str, fen: String },
    Faulty { line: u64, message: String },
}

pub(crate) fn json(file: &str, summary: &Summary) -> String {
    let details = match &summary.error {
        Some(error) => Details::Faulty { line: error.line, message: error.to_string() },
        None => Details::Sound {
            plies: summary.plies,
            result: Outcome::score(summary.outcome),
            fen: fen::write(&summary.position),
        },
    };
    let object = GameObject {
        game: summary.number,
        ok: summary.error.is_none(),
        white: &summary.players.white,
        black: &summary.players.black,
        details,
        file,
    };
    serde_json::to_string(&object).expect("the object has only string keys")
}

pub(crate) fn error(file: &str, error: &GameError) -> String {
    format!("{file}:{}: {error}", error.line)
}

pub(crate) fn warning(file: &str, warning: &Warning) -> String {
    message!("pgn-check-note", file, line = warning.line, note = warning).to_string()
}

pub(crate) fn count(games: usize, faulty: usize, unread_files: usize) -> String {
    let count = message!("pgn-check-count", games, faulty);
    match unread_files {
        0 => count.to_string(),
        files => message!("pgn-check-unread", count, files).to_string(),
    }
}

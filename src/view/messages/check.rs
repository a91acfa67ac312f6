//! What `hotseat check` says, in words and as JSON. Each text is one line, without its line end.

use serde::Serialize;

use crate::notation::fen;
use crate::pgn::{Fault, Remark, Verdict};
use crate::rules::Outcome;
use crate::rules::words::counted;

#[derive(Serialize)]
struct GameObject<'a> {
    game: usize,
    ok: bool,
    white: &'a str,
    black: &'a str,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Sound { plies: usize, result: &'static str, fen: String },
    Faulty { line: u64, message: String },
}

pub(crate) fn json(verdict: &Verdict) -> String {
    let details = match &verdict.fault {
        Some(fault) => Details::Faulty { line: fault.line, message: fault.to_string() },
        None => Details::Sound {
            plies: verdict.plies,
            result: Outcome::score(verdict.outcome),
            fen: fen::write(&verdict.position),
        },
    };
    let object = GameObject {
        game: verdict.number,
        ok: verdict.fault.is_none(),
        white: &verdict.players.white,
        black: &verdict.players.black,
        details,
    };
    serde_json::to_string(&object).expect("the object has only string keys")
}

pub(crate) fn fault(file: &str, fault: &Fault) -> String {
    format!("{file}:{}: {fault}", fault.line)
}

pub(crate) fn note(file: &str, remark: &Remark) -> String {
    format!("{file}:{}: note: {remark}", remark.line)
}

pub(crate) fn count(games: usize, faulty: usize, unread_files: usize) -> String {
    let faults =
        if faulty == 0 { "no faults".to_owned() } else { format!("{faulty} with a fault") };
    let count = format!("{} checked, {faults}.", counted(games, "game"));
    if unread_files == 0 {
        return count;
    }
    format!("{count} {} could not be checked.", counted(unread_files, "file"))
}

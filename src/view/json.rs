//! Replies as JSON lines. `docs/scripting.md` describes every field.

use std::collections::BTreeMap;

use serde::Serialize;
use shakmaty::{Bitboard, Color};

use super::page::{position_at, requested_board};
use super::text;
use crate::game::Game;
use crate::notation::{fen, san};
use crate::repl::{Answer, Reply, Scene};
use crate::rules::words::in_reading_order;
use crate::rules::{Colour, Outcome, Played, landing};

#[derive(Serialize)]
struct ReplyObject<'a> {
    line: u64,
    ok: bool,
    text: Vec<&'a str>,
    fen: String,
    turn: u64,
    to_move: &'static str,
    check: bool,
    status: &'static str,
    result: &'static str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    more: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'static str>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    played: Option<MoveObject>,
    #[serde(skip_serializing_if = "<[String]>::is_empty")]
    suggestions: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    destinations: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<BTreeMap<String, String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<ClockObject>,
}

#[derive(Serialize)]
struct MoveObject {
    piece: String,
    from: String,
    to: String,
    san: String,
    uci: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    captured: Option<String>,
}

#[derive(Serialize)]
struct ClockObject {
    white: u128,
    black: u128,
}

/// The answer to input line `line`.
pub(crate) fn reply(line: u64, scene: Scene<'_>, reply: &Reply) -> String {
    let (game, position) = (scene.record.game(), scene.record.game().position());
    let mut words = String::new();
    text::write(&mut words, scene, reply);
    let pieces = requested_board(scene, reply).map(|ply| {
        let shown = position_at(scene, ply);
        shown
            .pieces(Bitboard::FULL)
            .map(|(square, name)| (square.to_string(), name.to_string()))
            .collect()
    });
    let clock = scene.record.clock().map(|clock| {
        let [white, black] = Color::ALL.map(|colour| clock.left(colour, scene.now).as_millis());
        ClockObject { white, black }
    });
    to_line(&ReplyObject {
        line,
        ok: reply.body.is_ok(),
        text: words.lines().collect(),
        fen: fen::write(position),
        turn: position.turn(),
        to_move: Colour::of(position.mover()).name(),
        check: position.checkers().any(),
        status: game.outcome().map_or("ongoing", |outcome| outcome.termination.code()),
        result: Outcome::score(game.outcome()),
        more: reply.more,
        error: reply.body.as_ref().err().map(|problem| problem.code()),
        played: if let Ok(Answer::Moved(played)) = reply.body {
            Some(describe(game, played))
        } else {
            None
        },
        suggestions: &reply.suggestions,
        destinations: reply
            .destinations()
            .map(|to| in_reading_order(to).map(|to| to.to_string()).collect()),
        claim: game.claim().map(|claim| claim.code()),
        pieces,
        clock,
    })
}

/// The move that has just been made.
fn describe(game: &Game, played: Played) -> MoveObject {
    let before =
        game.tree.position_at(game.tree[game.cursor().node].parent().unwrap_or(game.cursor().node));
    MoveObject {
        piece: played.piece.to_string(),
        from: played.from().to_string(),
        to: landing(played.mv).to_string(),
        san: san::san(&before, played.mv).to_string(),
        uci: san::uci(&before, played.mv).to_string(),
        captured: played.captured.map(|victim| victim.to_string()),
    }
}

fn to_line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("these objects have only string keys") + "\n"
}

//! Replies as JSON lines. `docs/scripting.md` describes every field.

pub(crate) mod coach_json;
mod training_json;

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value, json};
use shakmaty::{Bitboard, ByColor, Color, Square};

use super::layout::page::{position_at, requested_board};
use super::messages::editor;
use super::messages::{lists, text};
use crate::archive::Continuation;
use crate::coach::{self};
use crate::game::{Match, NodeId, Tags, Tally};
use crate::notation::san::{self, WrittenMove};
use crate::repl::{Activity, Answer, Listed, Problem, Reply, Scene, Standing};
use crate::rules::words::in_reading_order;
use crate::rules::{Colour, Name, Outcome, Reach, landing};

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
    /// The fields that few answers have.
    #[serde(flatten)]
    others: Map<String, Value>,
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

impl From<WrittenMove> for MoveObject {
    fn from(WrittenMove { played, san, uci, .. }: WrittenMove) -> Self {
        Self {
            piece: played.piece.to_string(),
            from: played.from().to_string(),
            to: landing(played.mv).to_string(),
            san: san.to_string(),
            uci: uci.to_string(),
            captured: played.captured.map(|victim| victim.to_string()),
        }
    }
}

/// The answer to input line `line`.
pub(crate) fn reply(line: u64, scene: Scene<'_>, reply: &Reply) -> String {
    reply_with(line, scene, reply, Vec::new())
}

/// One line of `hotseat review --all --json`. As in `check`, a game without a fault is `ok`, even
/// if it has nothing to review.
pub(crate) fn reviewed_game(number: usize, scene: Scene<'_>, reply: &Reply) -> String {
    let [white, black] =
        ["White", "Black"].map(|tag| scene.record.game().tags.get(tag).unwrap_or("?"));
    if reply.body.is_err() {
        return to_line(&json!({"game": number, "ok": true, "white": white, "black": black}));
    }
    let fields = vec![("game", json!(number)), ("white", json!(white)), ("black", json!(black))];
    reply_with(1, scene, reply, fields)
}

fn reply_with(line: u64, scene: Scene<'_>, reply: &Reply, fields: Vec<Field>) -> String {
    let position = &scene.cursor.position;
    // In study, the status and the result are those of the game and not of the place in sight.
    let judged = if scene.activity == Activity::Studying {
        scene.record.game().cursor()
    } else {
        scene.cursor
    };
    let edited = scene.arrangement;
    let mut words = String::new();
    text::write(&mut words, scene, reply);
    let answer_fields = reply.body.iter().flat_map(|answer| answer_field(scene, answer));
    let others = scene_fields(scene, reply)
        .into_iter()
        .flatten()
        .chain(answer_fields)
        .chain(coach_json::fields(reply))
        .chain(training_json::fields(reply))
        .chain(fields);
    to_line(&ReplyObject {
        line,
        ok: reply.body.is_ok(),
        text: words.lines().collect(),
        fen: editor::fen_in_sight(scene),
        turn: edited.map_or(position.turn(), |board| board.mover.fold_wb(1, 2)),
        to_move: Colour::of(edited.map_or(position.mover(), |board| board.mover)).name(),
        check: edited.is_none() && position.checkers().any(),
        status: judged.outcome.map_or("ongoing", |outcome| outcome.termination.code()),
        result: Outcome::score(judged.outcome),
        more: reply.more,
        error: reply.body.as_ref().err().map(Problem::code),
        played: reply
            .played()
            .and_then(|_| san::written_move(scene.tree, scene.cursor.last_ply(scene.tree)))
            .map(MoveObject::from),
        suggestions: &reply.suggestions,
        others: others.map(|(name, value)| (name.to_owned(), value)).collect(),
    })
}

type Field = (&'static str, Value);

fn scene_fields(scene: Scene<'_>, reply: &Reply) -> [Option<Field>; 11] {
    let pieces = |node: NodeId| -> BTreeMap<String, String> {
        position_at(scene, node)
            .pieces(Bitboard::FULL)
            .map(|(square, name)| (square.to_string(), name.to_string()))
            .collect()
    };
    let is_playing = scene.activity == Activity::Playing;
    [
        reply.destinations().map(|destinations| ("destinations", squares(destinations))),
        scene
            .cursor
            .claim(scene.tree)
            .filter(|_| is_playing)
            .map(|claim| ("claim", json!(claim.code()))),
        matches!(reply.body, Ok(Answer::AllMoves(_))).then(|| ("legal", legal_moves(scene))),
        scene.record.offer.map(|maker| ("offer", json!(Colour::of(maker).name()))),
        scene.arrangement.map(|_| ("editing", json!(true))),
        // The pieces have no names until the position is set up.
        requested_board(scene, reply)
            .filter(|_| scene.arrangement.is_none())
            .map(|node| ("pieces", json!(pieces(node)))),
        scene.record.clock().map(|clock| {
            ("clock", by_colour(|colour| json!(clock.left(colour, scene.now).as_millis() as u64)))
        }),
        (scene.activity == Activity::Studying).then(|| ("study", study(scene))),
        scene.exercise.map(|set| ("exercise", training_json::exercise(set))),
        match reply.body {
            Ok(Answer::Score(Some(tally))) => Some(("record", match_score(scene.the_match, tally))),
            _ => None,
        },
        opening(reply)
            .map(|opening| ("opening", json!({"eco": opening.eco, "name": opening.name}))),
    ]
}

fn answer_field(scene: Scene<'_>, answer: &Answer) -> Option<Field> {
    let position = &scene.cursor.position;
    Some(match answer {
        Answer::AllMoves(reaches) | Answer::Reaches(reaches) => {
            let entry = |reach: &Reach| (reach.piece.to_string(), squares(reach.squares));
            ("moves", Value::Object(reaches.iter().map(entry).collect()))
        }
        Answer::Attackers(targets) => {
            let names = |names: Vec<Name>| -> Value { names.iter().map(Name::to_string).collect() };
            let entry = |square: Square| {
                (square.to_string(), by_colour(|colour| names(position.attackers(square, colour))))
            };
            ("attackers", Value::Object(targets.into_iter().map(entry).collect()))
        }
        Answer::History => {
            let moves = lists::written_moves(scene.tree, scene.cursor.node).into_iter();
            let pass = || json!({"san": san::PASS, "uci": "0000"});
            (
                "history",
                moves
                    .map(|(_, mv)| mv.map_or_else(pass, |mv| json!(MoveObject::from(mv))))
                    .collect(),
            )
        }
        Answer::Lines => ("lines", continuations(scene)),
        Answer::Tags | Answer::Tagged(_) => ("tags", tags(&scene.tags())),
        Answer::Pgn(text) => ("pgn", json!(text)),
        Answer::Explored(explored) => {
            let entry = |&Continuation { mv, games, white, draws, black }: &Continuation| {
                let san = san::san(position, mv).to_string();
                json!({"san": san, "games": games, "white": white, "draws": draws, "black": black})
            };
            ("explore", explored.moves.iter().map(entry).collect())
        }
        Answer::Settings(list) => (
            "settings",
            list.values.iter().map(|(setting, value)| (setting.name, value.as_str())).collect(),
        ),
        Answer::Games(list) => ("games", list.games.iter().map(listed).collect()),
        Answer::Score(_) => ("match", match_score(scene.the_match, scene.the_match.tally())),
        _ => return None,
    })
}

fn opening(reply: &Reply) -> Option<&coach::OpeningName> {
    match &reply.body {
        Ok(Answer::Opening(opening) | Answer::Review { opening, .. }) => opening.as_ref(),
        _ => None,
    }
}

fn legal_moves(scene: Scene<'_>) -> Value {
    let position = &scene.cursor.position;
    let written = position.legal_moves().into_iter().map(|mv| WrittenMove::new(position, mv));
    written.map(|mv| json!(MoveObject::from(mv))).collect()
}

fn squares(squares: Bitboard) -> Value {
    in_reading_order(squares).map(|square| square.to_string()).collect()
}

fn by_colour(value: impl FnMut(Color) -> Value) -> Value {
    let ByColor { white, black } = ByColor::new_with(value);
    json!({"white": white, "black": black})
}

fn study(scene: Scene<'_>) -> Value {
    let notes = scene.tree[scene.cursor.node].notes();
    json!({
        "main": scene.tree.is_main(scene.cursor.node),
        "lines": continuations(scene),
        "comments": notes.all_comments().collect::<Vec<&str>>(),
        "glyphs": notes.glyphs.as_slice(),
    })
}

fn continuations(scene: Scene<'_>) -> Value {
    let tree = scene.tree;
    let spell = |node: NodeId| {
        tree[node].played().map_or(san::PASS.to_owned(), |played| {
            san::san(&scene.cursor.position, played.mv).to_string()
        })
    };
    tree.continuations(scene.cursor.last_ply(tree)).map(spell).collect()
}

fn tags(tags: &Tags) -> Value {
    Value::Object(tags.iter().map(|(name, value)| (name.to_owned(), json!(value))).collect())
}

fn match_score(the_match: Match<'_>, tally: Tally) -> Value {
    let [first, second] = the_match.players();
    let second = if first == second { format!("{second} (2)") } else { second };
    json!({"games": tally.games(), "points": {first: tally.points(), second: tally.of_opponent().points()}})
}

fn listed(game: &Listed) -> Value {
    let tag = |name: &str, unknown: &'static str| json!(game.tags.get(name).unwrap_or(unknown));
    let mut object = json!({"game": game.number, "white": tag("White", "?"), "black": tag("Black", "?"), "result": tag("Result", "*"), "tags": tags(&game.tags)});
    if let Standing::Damaged(error) = &game.standing {
        object["message"] = json!(error.to_string());
    }
    object
}

/// One line of `hotseat games --json`.
pub(crate) fn listed_game(game: &Listed) -> String {
    to_line(&listed(game))
}

fn to_line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("these objects have only string keys") + "\n"
}

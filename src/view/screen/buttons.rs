//! The commands that matter now, and the answers to an open question.

use crate::catalogue::message;
use crate::repl::{Activity, Question, Scene};
use crate::view::messages::voice::Voice;

#[derive(Clone)]
pub(crate) struct Button {
    /// What a player would type, in their language.
    pub(crate) label: String,
    /// The same in English.
    pub(crate) line: &'static str,
    /// It answers the open question, so it is not asked about in turn.
    pub(crate) is_answer: bool,
}

/// The most important first, because a narrow window leaves out the last.
pub(super) fn commands(scene: Scene<'_>) -> Vec<Button> {
    let has_mistakes = scene.review.is_some_and(|review| !review.findings.is_empty());
    let is_whites_move = scene.arrangement.is_some_and(|arrangement| arrangement.mover.is_white());
    let is_paused = scene.record.is_paused();
    let lines: &[(&str, bool)] = match (scene.activity, scene.exercise) {
        (_, Some(exercise)) if exercise.is_over() => &[("next", true), ("done", true)],
        (_, Some(_)) => &[("hint", true), ("skip", true), ("done", true)],
        (Activity::Editing, _) => &[
            ("done", true),
            ("cancel", true),
            ("clear", true),
            ("start", true),
            ("white to move", !is_whites_move),
            ("black to move", is_whites_move),
            ("undo", true),
            ("flip", true),
        ],
        (Activity::Studying, _) => &[
            ("prev", true),
            ("next", true),
            ("done", true),
            ("review", scene.review.is_none()),
            ("next mistake", has_mistakes),
            ("practice", has_mistakes),
            ("eval on", !scene.shows_eval),
            ("eval off", scene.shows_eval),
            ("mainline", !scene.tree.is_main(scene.cursor.node)),
            ("flip", true),
        ],
        _ if scene.cursor.outcome.is_some() => &[
            ("rematch", true),
            ("study", true),
            ("review", scene.review.is_none()),
            ("next mistake", has_mistakes),
            ("practice", has_mistakes),
            ("undo", true),
            ("new", true),
        ],
        _ => &[
            ("undo", true),
            ("hint", true),
            ("draw", true),
            ("resign", true),
            ("pause", scene.record.clock().is_some() && !is_paused),
            ("continue", is_paused),
            ("practice", has_mistakes),
            ("flip", true),
        ],
    };
    let shown = lines.iter().filter(|(_, is_shown)| *is_shown).map(|&(line, _)| line);
    shown.chain(["help"]).map(|line| button(scene, line, false)).collect()
}

pub(super) fn answers(scene: Scene<'_>, question: Option<&Question>) -> Vec<Button> {
    let lines: &[&str] = match question {
        Some(Question::Promotion(_)) => &["queen", "rook", "bishop", "knight"],
        Some(Question::Who(_)) => &["white", "black", "no"],
        Some(_) => &["yes", "no"],
        None if scene.activity == Activity::Playing && scene.record.offer.is_some() => {
            &["yes", "no"]
        }
        None => &[],
    };
    lines.iter().map(|line| button(scene, line, true)).collect()
}

fn button(scene: Scene<'_>, line: &'static str, is_answer: bool) -> Button {
    let voice = Voice::of(scene.display);
    let label = message!("screen-button", key = line, command = voice.command(line));
    Button { label: voice.say(label), line, is_answer }
}

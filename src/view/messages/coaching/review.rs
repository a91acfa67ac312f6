//! A review of a whole game, and the comments that it leaves in a saved one.

use shakmaty::Color;

use super::Viewport;
use super::narrator::Narrator;
use super::verdict::{allows, better, graded, shift};
use crate::catalogue::{Argument, Message, message, word};
use crate::coach::{Finding, Grade, OpeningName, Review};
use crate::repl::{Direction, Scene};
use crate::text::typography::printable;
use crate::view::layout::graph::Graph;
use crate::view::layout::wrap::wrap;
use crate::view::messages::voice::Voice;

/// The graph's most rows above its middle line, and below it.
const GRAPH_REACH: usize = 4;
const LEAST_GRAPH_REACH: usize = 2;
/// The graph's heading, middle line and turns, the opening, what to do next, and the prompt.
const OTHER_ROWS: usize = 7;
/// The most half-moves that a finding tells in words.
const PLIES_TOLD: usize = 2;
const LONGEST_NAME: usize = 40;

/// The findings, the graph, and last the summary, so that a long list cannot scroll it away.
pub(crate) fn review(
    out: &mut String,
    scene: Scene<'_>,
    review: &Review,
    opening: Option<&OpeningName>,
    room: Viewport,
) {
    let (voice, players) = (Voice::of(scene.display), scene.record.players());
    let first = scene.record.computer.map_or(Color::White, |computer| !computer.colour);
    if let Some(opening) = opening {
        voice.tell(out, format!("{} {}", opening.eco, opening.name));
    }
    // A screen reader would pause at every break, so it gets only those that its window needs.
    let columns = if voice.is_spoken() { usize::MAX } else { room.columns };
    let paragraph = |out: &mut String, what: Argument, indent: usize| {
        write_wrapped(out, &voice.say(what), indent, columns);
    };
    let mut summary = String::new();
    let start = out.len();
    for colour in [first, !first] {
        let Some(accuracy) = review.accuracy[colour] else { continue };
        let name: String = printable(&players[colour]).chars().take(LONGEST_NAME).collect();
        let side = || word::side(colour);
        let mut findings: Vec<&Finding> = review.findings.iter().collect();
        findings.retain(|finding| finding.played.played.piece.colour == colour);
        if !findings.is_empty() {
            paragraph(
                out,
                message!("review-player", player = word::player(&name), side = side()).into(),
                0,
            );
        }
        for finding in &findings {
            paragraph(out, criticism(voice, finding), 2);
        }
        let percent = accuracy.round() as u32;
        let accuracy =
            message!("review-accuracy", player = word::player(&name), side = side(), percent);
        paragraph(&mut summary, accuracy.into(), 0);
        paragraph(&mut summary, counts(&findings).into(), 2);
    }
    let graph = Graph {
        chances: &review.chances,
        first_turn: review.first_turn,
        by_move: voice.is_algebraic(),
    };
    let spare_rows = room.rows.saturating_sub(summary.lines().count() + OTHER_ROWS);
    // The graph gives up rows to keep the findings in sight, but not all of them.
    let beside_findings = spare_rows.saturating_sub(out[start..].lines().count()) / 2;
    let reach = beside_findings.clamp(LEAST_GRAPH_REACH, GRAPH_REACH).min(spare_rows / 2);
    let unit = if graph.by_move { "move" } else { "turn" };
    if voice.is_spoken() {
        voice.tell(out, message!("review-graph", unit));
        for (number, percent) in graph.shifts() {
            voice.tell(out, message!("review-chances", unit, number, percent));
        }
        voice.tell(out, message!("review-last-chances", percent = graph.last()));
    } else if reach > 0 {
        paragraph(out, message!("review-graph", unit).into(), 0);
        out.push_str(&graph.draw(room.columns, reach as i32, room.unicode));
    }
    out.push_str(&summary);
    let has_mistakes = review.findings.iter().any(|found| found.grade >= Grade::Mistake);
    if has_mistakes && scene.is_interactive && room.is_window() {
        voice.tell(out, message!("review-what-next"));
    }
}

/// There is no mistake in that direction, or none at all.
pub(crate) fn no_mistake(direction: Option<Direction>) -> Message {
    match direction {
        Some(Direction::Next) => message!("review-no-later-mistake"),
        Some(Direction::Previous) => message!("review-no-earlier-mistake"),
        None => message!("review-no-mistake"),
    }
}

pub(crate) fn criticism(voice: Voice, finding: &Finding) -> Argument {
    let narrator = Narrator::neutral(voice);
    let (mv, grade) = (narrator.at_turn(&finding.played), finding.grade.noun());
    // The list of chances follows, so a screen reader is spared the brackets.
    let grade = match shift(finding).filter(|_| !voice.is_spoken()) {
        Some((before, after)) => message!("verdict-bad-with-chances", mv, grade, before, after),
        None => graded(finding, mv),
    };
    with_reasons(narrator, grade, finding)
}

fn with_reasons(narrator: Narrator, grade: Message, finding: &Finding) -> Argument {
    let harm = allows(narrator, finding, PLIES_TOLD);
    let sentences = [Some(grade), harm, Some(better(narrator, finding, PLIES_TOLD))];
    Argument::joined(sentences.into_iter().flatten(), " ")
}

fn counts(findings: &[&Finding]) -> Message {
    let [inaccuracies, mistakes, blunders] =
        Grade::ALL.map(|grade| findings.iter().filter(|found| found.grade == grade).count());
    message!("review-counts", inaccuracies, mistakes, blunders)
}

/// The lines after the first are indented twice as far.
fn write_wrapped(out: &mut String, text: &str, indent: usize, columns: usize) {
    let width = columns.saturating_sub(2 * indent).max(1);
    for (index, line) in wrap(text, width).enumerate() {
        let indent = if index == 0 { indent } else { 2 * indent };
        out.push_str(&format!("{:indent$}{line}\n", ""));
    }
}

/// The comment that a saved game gets for a finding. It is in English and in algebraic notation,
/// like the rest of the file.
pub(crate) fn annotation(finding: &Finding) -> String {
    let voice = Voice::for_files();
    let grade = finding.grade.noun();
    let grade = match shift(finding) {
        Some((before, after)) => message!("review-comment", grade, before, after),
        None => message!("review-comment-lopsided", grade),
    };
    voice.say(with_reasons(Narrator::neutral(voice), grade, finding))
}

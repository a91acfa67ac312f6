//! A place in a game that is being studied: the move, its notes, and the ways on.

use std::time::Duration;

use super::voice::Voice;
use super::{announce, clocks, coaching};
use crate::catalogue::{Argument, Message, message, word};
use crate::game::{Comment, NodeId, Notes, REVIEW_SIGNATURE, Replacement};
use crate::notation::time;
use crate::pgn::nag;
use crate::repl::{Activity, Edit, Scene};
use crate::text::typography::printable;

/// Adding a note shows only the latest comments, so that adding many does not take quadratic time.
const COMMENTS_REPEATED: usize = 10;

/// A move's comments, with the commands in them taken apart from the words.
#[derive(Default)]
struct Remarks {
    comments: Vec<String>,
    clock: Option<Duration>,
    score: Option<Message>,
}

impl Remarks {
    /// Of the `most` latest comments. With `criticism`, that stands for a review's comment.
    fn of(notes: &Notes, most: usize, criticism: Option<&str>) -> Self {
        let mut remarks = Self { clock: notes.clock, ..Self::default() };
        let latest: Vec<&str> = notes.all_comments().rev().take(most).collect();
        for comment in latest.into_iter().rev() {
            let reviewed =
                comment.strip_suffix(REVIEW_SIGNATURE).map(|own| criticism.unwrap_or(own));
            let Comment { words, commands } = Comment::of(reviewed.unwrap_or(comment));
            for command in commands {
                remarks.read_command(command);
            }
            remarks.comments.extend((!words.is_empty()).then(|| words.join(" ")));
        }
        remarks
    }

    /// Others, such as arrows for a graphical board, have nothing to show here.
    fn read_command(&mut self, command: &str) {
        match command.split_once(' ') {
            Some(("clk", reading)) => {
                self.clock = time::read_reading(reading.trim()).or(self.clock)
            }
            Some(("eval", score)) => self.score = score_in_words(score),
            _ => {}
        }
    }
}

/// A depth may follow the score. With one, a whole number is in centipawns, as ChessBase writes it.
fn score_in_words(command: &str) -> Option<Message> {
    let score = command.split(',').next().unwrap_or(command).trim();
    let unit = if command.contains(',') && score.parse::<i32>().is_ok() { 100.0 } else { 1.0 };
    if let Some(moves) = score.strip_prefix('#') {
        let moves: i32 = moves.parse().ok()?;
        let side = word::side(shakmaty::Color::from_white(moves >= 0));
        return Some(message!("study-mates", side, moves = moves.unsigned_abs()));
    }
    let pawns = score.parse::<f64>().ok().filter(|pawns| pawns.is_finite())? / unit;
    Some(message!("study-score", pawns = format!("{pawns:+.2}")))
}

/// A move's mark and other glyphs, to follow it directly.
pub(crate) fn glyphs(voice: Voice, notes: &Notes) -> String {
    let mut text = String::new();
    for &glyph in &notes.glyphs {
        match (nag::symbol(glyph).filter(|_| !voice.is_spoken()), nag::meaning(glyph)) {
            (Some(symbol), _)
                if notes.mark() == Some(glyph) && voice.spells_san() && text.is_empty() =>
            {
                text.push_str(symbol)
            }
            (Some(symbol), _) => text.extend([" ", symbol]),
            (None, Some(meaning)) => text.extend([" (", &voice.say(meaning), ")"]),
            (None, None) => text.push_str(&format!(" ${glyph}")),
        }
    }
    text
}

pub(crate) fn arrival(out: &mut String, scene: Scene<'_>) {
    place(out, scene, usize::MAX);
    announce::situation(out, scene);
    ways_on(out, scene);
}

/// The move that led here, with its notes.
fn place(out: &mut String, scene: Scene<'_>, most_comments: usize) {
    let (voice, tree) = (Voice::of(scene.display), scene.tree);
    let node = scene.cursor.last_ply(tree);
    let mut line = match node {
        NodeId::ROOT => voice.say(message!("study-start")),
        _ if voice.is_spoken() => {
            announce::numbered_sentence(voice, tree, node).trim_end_matches('.').to_owned()
        }
        _ => voice.numbered_ply(tree, node),
    };
    line += &glyphs(voice, tree[node].notes());
    let remarks = Remarks::of(tree[node].notes(), most_comments, criticism(scene, node).as_deref());
    let clock = remarks.clock.map(|time| {
        let time = Argument::either(clocks::face(time), clocks::in_words(time));
        message!("study-time-left", time)
    });
    let variation = (!tree.is_main(node)).then(|| message!("study-in-variation"));
    let facts: Vec<Message> = [variation, clock, remarks.score].into_iter().flatten().collect();
    if !facts.is_empty() {
        line += &format!(" ({})", voice.say(Argument::joined(facts, ", ")));
    }
    if voice.is_spoken() || node == NodeId::ROOT {
        line.push('.');
    }
    voice.tell(out, line);
    remarks.comments.iter().for_each(|comment| voice.tell(out, printable(comment)));
}

/// The review's finding on a move in the players' own words, where its comment is English and algebraic.
fn criticism(scene: Scene<'_>, node: NodeId) -> Option<String> {
    let voice = Voice::of(scene.display);
    let review = scene.review.filter(|_| scene.exercise.is_none() && scene.tree.is_main(node))?;
    let finding = review.findings.iter().find(|found| found.ply + 1 == scene.tree[node].ply())?;
    Some(voice.say(coaching::criticism(voice, finding)))
}

/// The continuations from the place in sight, each with its mark.
pub(crate) fn continuations(scene: Scene<'_>) -> Vec<String> {
    let voice = Voice::of(scene.display);
    let marked =
        |child: NodeId| voice.ply(scene.tree, child) + &glyphs(voice, scene.tree[child].notes());
    let mut ways = Vec::new();
    for way in scene.tree.continuations(scene.cursor.last_ply(scene.tree)) {
        // A move that is repeated in order to go on past the game's end is no alternative.
        if ways.iter().all(|&known| scene.tree[known].step() != scene.tree[way].step()) {
            ways.push(way);
        }
    }
    ways.into_iter().map(marked).collect()
}

fn ways_on(out: &mut String, scene: Scene<'_>) {
    let (voice, tree) = (Voice::of(scene.display), scene.tree);
    let here = scene.cursor.last_ply(tree);
    let is_last = here == tree.last_ply();
    match continuations(scene).split_first().filter(|_| !is_last) {
        Some((mv, [])) => voice.tell(out, message!("study-next", mv)),
        Some((mv, others)) => {
            voice.tell(out, message!("study-next-or", mv, others = Argument::or(others)));
        }
        None if !is_last => voice.tell(out, message!("study-variation-ends")),
        None => {
            if let Some(outcome) = tree[tree.end()].declared() {
                let mover = scene.cursor.position.mover();
                voice.tell(out, announce::ending(&scene.record.players(), outcome, mover));
            } else if scene.cursor.outcome.is_none() {
                voice.tell(out, message!("study-game-ends"));
            }
            let mut parents = [here].into_iter().chain(tree.repeats(here));
            if parents.any(|parent| tree.continuations(parent).next().is_some()) {
                voice.tell(out, message!("study-variation-follows"));
            }
        }
    }
}

/// How each continuation begins.
pub(crate) fn lines(out: &mut String, scene: Scene<'_>) {
    const SHOWN_PLIES: usize = 5;
    let (voice, tree) = (Voice::of(scene.display), scene.tree);
    let here = scene.cursor.last_ply(tree);
    let parents = [here].into_iter().chain(tree.repeats(here));
    let firsts: Vec<NodeId> = parents.flat_map(|node| tree[node].children()).copied().collect();
    if firsts.is_empty() {
        voice.tell(out, message!("study-no-lines"));
    }
    let marked = |node: NodeId| {
        (tree.turn_at(node) - 1, voice.ply(tree, node) + &glyphs(voice, tree[node].notes()))
    };
    for first in firsts {
        if let Some(text) = tree[first].unread() {
            voice.tell(out, message!("study-unplayable", text = printable(text)));
            continue;
        }
        let mut plies = tree.line_from(first).filter(|&node| tree[node].is_ply());
        let mut moves = voice.sequence(plies.by_ref().take(SHOWN_PLIES).map(marked));
        if plies.next().is_some() {
            moves = voice.say(message!("study-and-more", moves));
        }
        if tree.is_main(first) {
            voice.tell(out, message!("study-main-line", moves));
        } else {
            voice.tell(out, message!("study-variation", moves));
        }
    }
}

pub(crate) fn edit(out: &mut String, scene: Scene<'_>, edit: &Edit) {
    let (voice, tree) = (Voice::of(scene.display), scene.tree);
    match *edit {
        Edit::Noted => return place(out, scene, COMMENTS_REPEATED),
        Edit::Cleared => return voice.tell(out, message!("study-cleared")),
        Edit::Promoted => voice.tell(out, message!("study-promoted")),
        Edit::Deleted(node) => {
            voice.tell(out, message!("study-deleted", mv = voice.numbered_ply(tree, node)));
        }
        Edit::Replaced { old, replacement: Replacement { node, kept, dropped } } => {
            let (mv, old) = (voice.numbered_ply(tree, node), voice.ply(tree, old));
            voice.tell(out, message!("study-replaced", mv, old, kept));
            if let Some(mv) = dropped.map(|node| voice.numbered_ply(tree, node)) {
                voice.tell(out, message!("study-cut-short", mv));
            }
        }
    }
    match scene.activity {
        Activity::Studying => ways_on(out, scene),
        _ => announce::situation(out, scene),
    }
}

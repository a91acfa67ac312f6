//! A place in a game that is being studied: the move, its notes, and the ways on.

use std::fmt::{self, Write};
use std::time::Duration;

use super::span::{Span, Voice};
use super::{announce, clocks};
use crate::game::{Comment, NodeId, Notes, REVIEW_SIGNATURE, Replacement, Step};
use crate::notation::time;
use crate::pgn::nag;
use crate::repl::{Activity, Edit, Scene};
use crate::rules::words::{counted, joined, side};

/// A move's comments, with the commands in them taken apart from the words.
#[derive(Default)]
struct Remarks {
    comments: Vec<String>,
    clock: Option<Duration>,
    score: Option<String>,
}

impl Remarks {
    fn of(notes: &Notes) -> Self {
        let mut remarks = Self { clock: notes.clock, ..Self::default() };
        for comment in notes.all_comments() {
            let Comment { words, commands } =
                Comment::of(comment.strip_suffix(REVIEW_SIGNATURE).unwrap_or(comment));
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
            Some(("eval", score)) => {
                self.score = score_in_words(score.split(',').next().unwrap_or(score).trim())
            }
            _ => {}
        }
    }
}

fn score_in_words(score: &str) -> Option<String> {
    match score.strip_prefix('#').map(str::parse::<i32>) {
        Some(moves) => moves.ok().map(|moves| {
            format!(
                "{} mates in {}",
                side(shakmaty::Color::from_white(moves >= 0)),
                moves.unsigned_abs()
            )
        }),
        None => score
            .parse::<f64>()
            .ok()
            .filter(|pawns| pawns.is_finite())
            .map(|pawns| format!("score {pawns:+.2}")),
    }
}

/// A move's mark and other glyphs, to follow it directly.
pub(crate) fn glyphs(voice: Voice, notes: &Notes) -> String {
    let mut text = String::new();
    for &glyph in &notes.glyphs {
        match (nag::symbol(glyph).filter(|_| !voice.is_spoken()), nag::meaning(glyph)) {
            (Some(symbol), _)
                if notes.mark() == Some(glyph) && voice.algebraic && text.is_empty() =>
            {
                text.push_str(symbol)
            }
            (Some(symbol), _) => text.extend([" ", symbol]),
            (None, Some(meaning)) => text.extend([" (", meaning, ")"]),
            (None, None) => text.push_str(&format!(" ${glyph}")),
        }
    }
    text
}

pub(crate) fn arrival(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    place(out, scene)?;
    announce::situation(out, scene)?;
    ways_on(out, scene)
}

/// The move that led here, with all its notes.
fn place(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    let tree = scene.tree;
    let voice = Voice::of(scene.display);
    let node = scene.cursor.last_ply(tree);
    match node {
        NodeId::ROOT => write!(out, "The start of the game")?,
        _ if voice.is_spoken() && !voice.algebraic => {
            write!(
                out,
                "Turn {}: {}",
                tree.turn_at(node) - 1,
                announce::ply_sentence(voice, tree, node).trim_end_matches('.')
            )?;
        }
        _ => write!(out, "{}", voice.numbered_ply(tree, node))?,
    }
    let remarks = Remarks::of(tree[node].notes());
    let clock = |time: Duration| {
        format!(
            "{} left",
            if voice.is_spoken() { clocks::in_words(time) } else { clocks::face(time) }
        )
    };
    let variation = (!tree.is_main(node)).then(|| "in a variation".to_owned());
    let facts: Vec<String> =
        [variation, remarks.clock.map(clock), remarks.score].into_iter().flatten().collect();
    write!(out, "{}", glyphs(voice, tree[node].notes()))?;
    if !facts.is_empty() {
        write!(out, " ({})", facts.join(", "))?;
    }
    writeln!(out, "{}", if voice.is_spoken() || node == NodeId::ROOT { "." } else { "" })?;
    remarks.comments.iter().try_for_each(|comment| writeln!(out, "{}", Span::Verbatim(comment)))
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

fn ways_on(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    let tree = scene.tree;
    let here = scene.cursor.last_ply(tree);
    match continuations(scene).split_first() {
        Some((next, [])) => writeln!(out, "Next: {next}"),
        Some((next, others)) => writeln!(out, "Next: {next}, or instead {}", others.join(" or ")),
        None if !tree.is_main(here) => {
            writeln!(out, "The variation ends here. Try a move, or type mainline to go back.")
        }
        None => {
            let declared = tree[tree.end_of_line(here)].declared();
            if let Some(outcome) = declared {
                writeln!(
                    out,
                    "{}",
                    announce::ending(
                        &scene.record.players(),
                        outcome,
                        scene.cursor.position.mover()
                    )
                )?;
            } else if scene.cursor.outcome.is_none() {
                writeln!(out, "The game goes no further. Try a move.")?;
            }
            if tree.stand_ins(here).iter().any(|&twin| tree.continuations(twin).next().is_some()) {
                writeln!(out, "A variation goes on from here: type lines.")?;
            }
            Ok(())
        }
    }
}

/// How each continuation begins.
pub(crate) fn lines(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    const SHOWN_PLIES: usize = 5;
    let tree = scene.tree;
    let voice = Voice::of(scene.display);
    let here = scene.cursor.last_ply(tree);
    let parents = [here].into_iter().chain(tree.stand_ins(here));
    let children = parents.flat_map(|node| tree[node].children());
    let firsts: Vec<NodeId> =
        children.copied().filter(|&child| tree[child].declared().is_none()).collect();
    if firsts.is_empty() {
        return writeln!(out, "No line goes on from here.");
    }
    for first in firsts {
        if let Step::Unread(text) = tree[first].step() {
            writeln!(out, "Not playable: {}", Span::Verbatim(text))?;
            continue;
        }
        let plies: Vec<NodeId> = tree
            .line_from(first)
            .filter(|&node| tree[node].is_ply())
            .take(SHOWN_PLIES + 1)
            .collect();
        let spell = |&node: &NodeId| {
            let is_numbered =
                voice.algebraic && (node == first || tree.turn_at(node).is_multiple_of(2));
            let mv =
                if is_numbered { voice.numbered_ply(tree, node) } else { voice.ply(tree, node) };
            mv + &glyphs(voice, tree[node].notes())
        };
        let moves = joined(
            plies.iter().take(SHOWN_PLIES).map(spell),
            if voice.algebraic { " " } else { ", " },
        );
        let label = if tree.is_main(first) { "Main line" } else { "Variation" };
        writeln!(
            out,
            "{label}: {moves}{}",
            if plies.len() > SHOWN_PLIES { " and more" } else { "" }
        )?;
    }
    Ok(())
}

pub(crate) fn edit(out: &mut String, scene: Scene<'_>, edit: &Edit) -> fmt::Result {
    let tree = scene.tree;
    let voice = Voice::of(scene.display);
    match *edit {
        Edit::Noted => return place(out, scene),
        Edit::Cleared => return writeln!(out, "The comments and marks are removed."),
        Edit::Promoted => {
            writeln!(out, "This is now the main line, and the old one is a variation.")?
        }
        Edit::Deleted(node) => {
            writeln!(out, "Deleted the line from {} on.", voice.numbered_ply(tree, node))?
        }
        Edit::Replaced { old, replacement: Replacement { node, kept, dropped } } => {
            write!(out, "{} replaces {}", voice.numbered_ply(tree, node), voice.ply(tree, old))?;
            if kept > 0 {
                write!(out, ", keeping {}", counted(kept, "later move"))?;
            }
            writeln!(out, ". The old line is a variation.")?;
            if let Some(dropped) = dropped {
                writeln!(
                    out,
                    "The game now stops before {}, which is no longer legal.",
                    voice.numbered_ply(tree, dropped)
                )?;
            }
        }
    }
    match scene.activity {
        Activity::Studying => ways_on(out, scene),
        _ => announce::situation(out, scene),
    }
}

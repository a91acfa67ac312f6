//! Hints, threats and reviews in words.

use std::fmt::{self, Write};

use shakmaty::{ByColor, Color};

use super::span::Voice;
use crate::coach::{Finding, Grade, Hint, Reason, Review, Threats};
use crate::rules::words::{list, side};

const GRAPH_WIDTH: usize = 68;
/// Rows above the middle line, and as many below it.
const GRAPH_ROWS: i32 = 4;

pub(super) fn hint(out: &mut String, _voice: Voice, hint: &Hint) -> fmt::Result {
    let reason = match hint.reason {
        None => String::new(),
        Some(Reason::MatesIn(moves)) => format!(" It mates in {}.", spelt(moves)),
        Some(Reason::OnlyMove) => " It is the only legal move.".to_owned(),
        Some(Reason::Wins(piece)) => format!(" It wins {piece}."),
    };
    writeln!(out, "Try {}.{reason}", hint.order)
}

fn spelt(count: u32) -> String {
    let word = ["none", "one", "two", "three"].get(count as usize);
    word.map_or_else(|| count.to_string(), |&word| word.to_owned())
}

pub(super) fn threats(out: &mut String, _voice: Voice, threats: &Threats) -> fmt::Result {
    let Threats { checkers, mate, pieces } = threats;
    if !checkers.is_empty() {
        writeln!(out, "Your king is in check from {}.", list(checkers, "and"))?;
    }
    if let Some((order, moves)) = mate {
        let first = if order.mv.is_castle() {
            order.to_string()
        } else {
            format!("{}-{order}", order.piece.colour.fold_wb('W', 'B'))
        };
        writeln!(
            out,
            "{} threatens mate in {}, by {first}.",
            side(order.piece.colour),
            spelt(*moves)
        )?;
    }
    for hanging in pieces {
        writeln!(
            out,
            "{} can be won by {}.",
            _voice.placed(hanging.square, hanging.piece),
            list(&hanging.attackers, "or")
        )?;
    }
    if checkers.is_empty() && mate.is_none() && pieces.is_empty() {
        writeln!(
            out,
            "No capture would win material from you, and no mate in one or two is threatened."
        )?;
    }
    Ok(())
}

pub(super) fn review(
    out: &mut String,
    voice: Voice,
    review: &Review,
    players: &ByColor<String>,
    _room: Room,
) -> fmt::Result {
    for colour in Color::ALL {
        let Some(accuracy) = review.accuracy[colour] else { continue };
        let own = || review.findings.iter().filter(|finding| finding.played.piece.colour == colour);
        let tally = Grade::ALL.map(|grade| {
            match (own().filter(|found| found.grade == grade).count(), grade) {
                (1, _) => format!("1 {}", grade.noun()),
                (count, Grade::Inaccuracy) => format!("{count} inaccuracies"),
                (count, _) => format!("{count} {}s", grade.noun()),
            }
        });
        writeln!(out, "{:.40} ({}): {accuracy:.0}% accuracy", players[colour], side(colour))?;
        writeln!(out, "  {}", tally.join(", "))?;
        for Finding { ply, grade, played, better, chances: (before, after) } in own() {
            let (turn, grade) = (review.first_turn + *ply as u64, grade.noun());
            writeln!(
                out,
                "  Turn {turn}: {played}, {grade} ({before:.0}% to {after:.0}%). Better: {better}."
            )?;
        }
    }
    writeln!(out, "White's winning chances, by turn:")?;
    let first_turn = review.first_turn;
    if voice.is_spoken() {
        chances_list(out, &review.chances, first_turn)
    } else {
        graph(out, &review.chances, first_turn)
    }
}

/// The start, the end, and each turn at which the chances have shifted since the last one told.
fn chances_list(out: &mut String, chances: &[f64], first_turn: u64) -> fmt::Result {
    let mut told = f64::INFINITY;
    for (ply, &chance) in chances.iter().enumerate() {
        if (chance - told).abs() >= 10.0 || ply + 1 == chances.len() {
            writeln!(out, "Turn {}: {chance:.0}%.", first_turn + ply as u64)?;
            told = chance;
        }
    }
    Ok(())
}

/// Bars that rise from the middle line when White is better, and hang from it when Black is.
fn graph(out: &mut String, chances: &[f64], first_turn: u64) -> fmt::Result {
    let width = if chances.len() > GRAPH_WIDTH {
        GRAPH_WIDTH
    } else {
        chances.len() * (GRAPH_WIDTH / chances.len()).min(3)
    };
    let ply_at = |column: usize| ((column + 1) * chances.len() - 1) / width;
    let height = |column: usize| {
        ((chances[ply_at(column)] - 50.0) / 50.0 * f64::from(GRAPH_ROWS)).round() as i32
    };
    for row in (-GRAPH_ROWS..=GRAPH_ROWS).rev() {
        let cell = |column: usize| match row {
            0 => '-',
            _ if height(column) * row.signum() >= row.abs() => '#',
            _ => ' ',
        };
        let label = if row % GRAPH_ROWS == 0 {
            format!("{}%", 50 + 50 * row / GRAPH_ROWS)
        } else {
            String::new()
        };
        writeln!(out, "{label:>4} |{}", (0..width).map(cell).collect::<String>().trim_end())?;
    }
    let turns =
        (0..width).step_by(10).map(|column| format!("{:<10}", first_turn + ply_at(column) as u64));
    writeln!(out, "      {}", turns.collect::<String>().trim_end())
}

/// What a review has to fit, and what it may be drawn with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    pub(crate) columns: usize,
    /// `usize::MAX` in a pipe.
    pub(crate) rows: usize,
    /// Block characters can be shown.
    pub(crate) unicode: bool,
}

/// The comment that a saved game gets for a finding.
pub(crate) fn annotation(finding: &Finding) -> String {
    let (noun, (before, after)) = (finding.grade.noun(), finding.chances);
    format!("This {noun} cuts the winning chances from {before:.0}% to {after:.0}%.")
}

//! Hints, threats, judgements and reviews in words.

use std::fmt::{self, Write};

use shakmaty::{ByColor, Color};

use super::reasons::{brief_predicate, lessons, predicate, spelt};
use super::span::{Span, Voice};
use crate::coach::{
    EnPrise, Evaluation, Finding, Grade, Hint, Judgement, Reason, Review, Score, Threats,
};
use crate::notation::letters::ENGLISH;
use crate::notation::san::WrittenMove;
use crate::rules::Naming;
use crate::rules::words::{counted, side};
use crate::view::layout::graph::Graph;
use crate::view::layout::wrap::wrap;

/// The graph's most rows above its middle line, and below it.
const GRAPH_REACH: usize = 4;
const LEAST_GRAPH_REACH: usize = 2;
/// The graph's heading, middle line and turns, the opening, what to do next, and the prompt.
const OTHER_ROWS: usize = 6;
/// Winning chances that are too small to be made much worse.
const HOPELESS: f64 = 10.0;

/// What a review has to fit, and what it may be drawn with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    pub(crate) columns: usize,
    /// `usize::MAX` in a pipe.
    pub(crate) rows: usize,
    /// Block characters can be shown.
    pub(crate) unicode: bool,
}

impl Viewport {
    pub(crate) fn is_window(self) -> bool {
        self.rows != usize::MAX
    }
}

pub(crate) fn hint(out: &mut String, voice: Voice, hint: &Hint) -> fmt::Result {
    write!(out, "Try {}.", voice.mv(&hint.best))?;
    if let Some(predicate) = predicate(voice, &hint.reason) {
        write!(out, " It {predicate}.")?;
    }
    writeln!(out)
}

/// The answer to `why` after a hint.
pub(crate) fn why_hint(out: &mut String, voice: Voice, hint: &Hint) -> fmt::Result {
    match brief_predicate(voice, &hint.reason) {
        Some(predicate) => writeln!(out, "{} {predicate}.", voice.mv(&hint.best))?,
        None => {
            writeln!(out, "The coach sees no tactic, and likes {} best.", voice.mv(&hint.best))?
        }
    }
    let line = if hint.reason.wins() { &hint.reason.line } else { &hint.variation };
    show_line(out, voice, &hint.reason, line)?;
    match hint.score {
        Some(score) if hint.reason.mate().is_none() => writeln!(out, "{}", standing(score)),
        _ => Ok(()),
    }
}

/// The whole line, and the tactics in it.
fn show_line(out: &mut String, voice: Voice, reason: &Reason, line: &[WrittenMove]) -> fmt::Result {
    if line.len() > 1 {
        writeln!(out, "Play could go: {}.", voice.line(line))?;
    }
    for lesson in lessons(voice, reason) {
        writeln!(out, "{lesson}")?;
    }
    Ok(())
}

pub(crate) fn evaluation(out: &mut String, voice: Voice, evaluation: &Evaluation) -> fmt::Result {
    let Hint { best, reason, variation, .. } = &evaluation.hint;
    writeln!(out, "{}", standing(evaluation.score))?;
    writeln!(out, "Best play: {}.", voice.line(variation))?;
    if reason.gain().is_some()
        && let Some(predicate) = brief_predicate(voice, reason)
    {
        writeln!(out, "{} {predicate}.", voice.mv(best))?;
    }
    Ok(())
}

/// Who stands better, from a score for White.
fn standing(score: Score) -> String {
    let lead = match score {
        Score::Centipawns(lead) => lead,
        Score::Mate(moves) => {
            let winner = side(Color::from_white(moves > 0));
            return format!("{winner} can force mate in {}.", spelt(moves.unsigned_abs()));
        }
    };
    let degree = match lead.unsigned_abs() {
        0..40 => return "The game is about even.".to_owned(),
        40..120 => "a little better",
        120..300 => "better",
        300.. => "winning",
    };
    let pawns = f64::from(lead.unsigned_abs()) / 100.0;
    format!("{} is {degree}, by about {pawns:.1} pawns.", side(Color::from_white(lead > 0)))
}

pub(crate) fn threats(out: &mut String, voice: Voice, threats: &Threats) -> fmt::Result {
    let Threats { checkers, pieces, reasons } = threats;
    if !checkers.is_empty() {
        writeln!(out, "Your king is in check from {}.", voice.pieces(checkers, "and"))?;
    }
    for reason in reasons {
        let Some(first) = reason.line.first() else { continue };
        let opponent = side(first.played.piece.colour);
        let is_listed = pieces.iter().any(|target| first.played.captured == Some(target.piece));
        if let Some(moves) = reason.mate() {
            writeln!(
                out,
                "{opponent} threatens mate in {}, by {}.",
                spelt(moves),
                voice.mv(first)
            )?;
        } else if !is_listed && let Some(predicate) = predicate(voice, reason) {
            writeln!(out, "{opponent} threatens {}. It {predicate}.", voice.mv(first))?;
        }
    }
    for EnPrise { piece, square, attackers } in pieces {
        let attackers = voice.pieces(attackers, "or");
        writeln!(out, "{} can be won by {attackers}.", voice.placed(*square, *piece))?;
    }
    if checkers.is_empty() && reasons.is_empty() && pieces.is_empty() {
        writeln!(out, "The coach sees no threat to mate you or to win material.")?;
    }
    Ok(())
}

/// The answer to `why` after a move.
pub(crate) fn why_move(out: &mut String, voice: Voice, judgement: &Judgement) -> fmt::Result {
    let played = voice.numbered(&judgement.played);
    let Some(finding) = &judgement.finding else {
        write!(out, "{played} is {}.", praise(judgement))?;
        if let Some(predicate) = brief_predicate(voice, &judgement.reason) {
            write!(out, " It {predicate}.")?;
        }
        writeln!(out)?;
        return show_line(out, voice, &judgement.reason, &judgement.reason.line);
    };
    let article = if finding.grade == Grade::Inaccuracy { "an" } else { "a" };
    writeln!(out, "{played} is {article} {}{}.", finding.grade.noun(), shift(finding))?;
    if let Some(allowed) = &finding.allowed {
        writeln!(out, "It {}.", allows(voice, finding, allowed))?;
        show_line(out, voice, allowed, &allowed.line)?;
    }
    writeln!(out, "{}", better(voice, finding))?;
    match &finding.missed {
        Some(missed) => show_line(out, voice, missed, &missed.line),
        None => Ok(()),
    }
}

/// The answer to a move tried in an exercise. It does not give the better move away.
pub(crate) fn judgement(out: &mut String, voice: Voice, judgement: &Judgement) -> fmt::Result {
    let played = voice.mv(&judgement.played);
    let Some(finding) = &judgement.finding else {
        return match predicate(voice, &judgement.reason) {
            Some(predicate) => writeln!(out, "{played} is {}. It {predicate}.", praise(judgement)),
            None => writeln!(out, "{played} is {}.", praise(judgement)),
        };
    };
    if let Some(allowed) = &finding.allowed {
        return writeln!(out, "Not quite: {played} {}.", allows(voice, finding, allowed));
    }
    write!(out, "There is a better move than {played}.")?;
    if let Some(missed) = &finding.missed {
        match missed.mate() {
            Some(moves) => write!(out, " Look for a mate in {}.", spelt(moves))?,
            None => write!(out, " Look for a way to win material.")?,
        }
    }
    writeln!(out)
}

/// In a lost game, hardly any move lowers the chances.
fn praise(judgement: &Judgement) -> &'static str {
    if judgement.reason.mate().is_some() {
        "a winning move"
    } else if judgement.score.chances() < HOPELESS {
        "about as good as any move here"
    } else {
        "a good move"
    }
}

/// ` (50% to 12%)`, if the mover's winning chances show the fault.
fn shift(finding: &Finding) -> String {
    let (before, after) = finding.chances;
    if finding.shifts_chances() { format!(" ({before:.0}% to {after:.0}%)") } else { String::new() }
}

/// `allows Q F7, which mates in one`
fn allows(voice: Voice, finding: &Finding, allowed: &Reason) -> String {
    // Without what the move took, a bad trade would read as a piece lost for nothing.
    let takes = match finding.played.played.captured {
        Some(victim) if allowed.gain().is_some() => format!("takes {} but ", voice.piece(victim)),
        _ => String::new(),
    };
    format!("{takes}allows {}", move_which(voice, allowed))
}

fn better(voice: Voice, finding: &Finding) -> String {
    match &finding.missed {
        Some(missed) => format!("It misses {}.", move_which(voice, missed)),
        None => format!("Better: {}.", voice.mv(&finding.better)),
    }
}

/// `Q F7, which mates in one`
fn move_which(voice: Voice, reason: &Reason) -> String {
    match (reason.line.first(), brief_predicate(voice, reason)) {
        (Some(first), Some(predicate)) => format!("{}, which {predicate}", voice.mv(first)),
        _ => voice.line(&reason.line),
    }
}

/// The findings, the graph, and last the summary, so that a long list cannot scroll it away.
pub(crate) fn review(
    out: &mut String,
    voice: Voice,
    review: &Review,
    players: &ByColor<String>,
    room: Viewport,
) -> fmt::Result {
    // A screen reader would pause at every break, so it gets only those that its window needs.
    let columns = if voice.is_spoken() { usize::MAX } else { room.columns };
    let mut summary = String::new();
    let start = out.len();
    for colour in Color::ALL {
        let Some(accuracy) = review.accuracy[colour] else { continue };
        let name = Span::Verbatim(&players[colour]).to_string();
        let player = format!("{name:.40} ({})", side(colour));
        let mut findings: Vec<&Finding> = review.findings.iter().collect();
        findings.retain(|finding| finding.played.played.piece.colour == colour);
        if !findings.is_empty() {
            paragraph(out, &format!("{player}:"), 0, columns)?;
        }
        for finding in &findings {
            paragraph(out, &criticism(voice, finding), 2, columns)?;
        }
        paragraph(&mut summary, &format!("{player}: {accuracy:.0}% accuracy"), 0, columns)?;
        paragraph(&mut summary, &tally(&findings), 2, columns)?;
    }
    let graph = Graph { chances: &review.chances, first_turn: review.first_turn };
    let spare_rows = room.rows.saturating_sub(summary.lines().count() + OTHER_ROWS);
    // The graph gives up rows to keep the findings in sight, but not all of them.
    let beside_findings = spare_rows.saturating_sub(out[start..].lines().count()) / 2;
    let reach = beside_findings.clamp(LEAST_GRAPH_REACH, GRAPH_REACH).min(spare_rows / 2);
    if voice.is_spoken() || reach > 0 {
        paragraph(out, "White's winning chances, by turn:", 0, columns)?;
    }
    if voice.is_spoken() {
        graph.list(out)?;
    } else if reach > 0 {
        graph.draw(out, room.columns, reach as i32, room.unicode)?;
    }
    out.write_str(&summary)
}

fn criticism(voice: Voice, finding: &Finding) -> String {
    let played = voice.numbered(&finding.played);
    let grade = format!("{played}, {}{}.", finding.grade.noun(), shift(finding));
    match &finding.allowed {
        Some(allowed) => {
            format!("{grade} It {}. {}", allows(voice, finding, allowed), better(voice, finding))
        }
        None => format!("{grade} {}", better(voice, finding)),
    }
}

fn tally(findings: &[&Finding]) -> String {
    let counts = Grade::ALL.map(|grade| {
        let count = findings.iter().filter(|found| found.grade == grade).count();
        match grade {
            Grade::Inaccuracy if count != 1 => format!("{count} inaccuracies"),
            _ => counted(count, grade.noun()),
        }
    });
    counts.join(", ")
}

/// Wraps a text, with the lines after the first set in twice as far.
fn paragraph(out: &mut String, text: &str, indent: usize, columns: usize) -> fmt::Result {
    let width = columns.saturating_sub(2 * indent).max(1);
    for (index, line) in wrap(text, width).enumerate() {
        let indent = if index == 0 { indent } else { 2 * indent };
        writeln!(out, "{:indent$}{line}", "")?;
    }
    Ok(())
}

/// The comment that a saved game gets for a finding. Its moves are in English algebraic notation,
/// like the rest of the file.
pub(crate) fn annotation(finding: &Finding) -> String {
    let voice = Voice {
        locale: Default::default(),
        naming: Naming::Written,
        algebraic: true,
        letters: ENGLISH,
    };
    let noun = finding.grade.noun();
    let (before, after) = finding.chances;
    let mut sentences = vec![if finding.shifts_chances() {
        format!("This {noun} cuts the winning chances from {before:.0}% to {after:.0}%.")
    } else {
        format!("This {noun} hardly changes the winning chances.")
    }];
    if let Some(allowed) = &finding.allowed {
        sentences.push(format!("It {}.", allows(voice, finding, allowed)));
    }
    sentences.push(better(voice, finding));
    sentences.join(" ")
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use shakmaty::san::SanPlus;

    use super::*;
    use crate::coach::{Coach, Line};
    use crate::notation::fen;
    use crate::notation::letters::Letters;
    use crate::rules::{Ply, Rules};
    use crate::testing::harness::Unwatched;

    fn by_name() -> Voice {
        Voice {
            locale: Default::default(),
            naming: Naming::Written,
            algebraic: false,
            letters: ENGLISH,
        }
    }

    const SCHOLAR: &str = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";

    fn line(moves: &str) -> Line {
        let start = fen::read(SCHOLAR, Rules::Standard).unwrap().position;
        let mut line = Line { start, plies: Vec::new() };
        for word in moves.split(' ') {
            let mv = word.parse::<SanPlus>().unwrap().san.to_move(line.end().chess().unwrap());
            line.plies.push(Ply::Move(mv.unwrap()));
        }
        line
    }

    fn coach() -> Coach {
        Coach::new(None, Some(Duration::from_millis(50)), 1)
    }

    fn answer_to_try(voice: Voice, moves: &str) -> String {
        let mut out = String::new();
        judgement(&mut out, voice, &coach().explain_last(&line(moves), &Unwatched).unwrap())
            .unwrap();
        out
    }

    #[test]
    fn a_try_is_answered_without_giving_the_solution_away() {
        assert_eq!(
            answer_to_try(by_name(), "Nf6"),
            "Not quite: kG F6 allows Q F7, which mates in one.\n"
        );
        assert_eq!(
            answer_to_try(by_name(), "Nf6 Qxf7#"),
            "Q F7 is a winning move. It mates in one.\n"
        );
        assert!(!answer_to_try(by_name(), "Nf6 Qe2").contains("F7"));
    }

    #[test]
    fn reasons_follow_the_notation_and_the_piece_letters() {
        let german = Voice { algebraic: true, letters: Letters::named("de").unwrap(), ..by_name() };
        assert_eq!(
            answer_to_try(german, "Nf6"),
            "Not quite: Sf6 allows Dxf7#, which mates in one.\n"
        );
    }

    #[test]
    fn a_review_keeps_to_its_columns_and_its_graph_and_summary_to_its_rows() {
        let reviewed = coach().review(&line("Nf6 Qxf7#"), &Unwatched).unwrap();
        let players = ByColor { white: "Ann".to_owned(), black: "Ben".to_owned() };
        for (columns, rows) in [(80, 24), (40, 16), (24, 18)] {
            let mut out = String::new();
            review(
                &mut out,
                by_name(),
                &reviewed,
                &players,
                Viewport { columns, rows, unicode: true },
            )
            .unwrap();
            assert!(out.lines().all(|line| line.chars().count() <= columns), "{out}");
            let ending = out.split("White's winning").nth(1).unwrap();
            assert!(ending.contains('█') && ending.lines().count() < rows, "{out}");
        }
    }
}

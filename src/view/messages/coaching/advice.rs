//! Hints, threats and evaluations in words.

use shakmaty::{Bitboard, Color};

use super::narrator::{Narrator, capitalised, in_turn, number};
use super::point::{self, Winnings};
use crate::catalogue::{Argument, Message, message, word};
use crate::coach::{EnPrise, Evaluation, Hint, Reason, Score, Threats, Variation};
use crate::notation::san::WrittenMove;
use crate::view::messages::voice::Voice;

/// The most half-moves that one sentence tells in words.
pub(super) const PLIES_IN_A_SENTENCE: usize = 3;
/// How much of a line that wins nothing is told in words, and in notation.
const QUIET_PLIES_IN_WORDS: usize = 4;
const QUIET_PLIES_IN_NOTATION: usize = 8;

pub(crate) fn hint(out: &mut String, voice: Voice, hint: &Hint) {
    let narrator = Narrator::to(hint.best.played.piece.colour, voice);
    let advice = message!("coach-try", mv = narrator.playable(&hint.best));
    let reason = point::in_full(narrator, &hint.reason);
    narrator.tell(out, [advice].into_iter().chain(reason));
    voice.tell(out, message!("coach-yes-plays"));
}

/// The answer to `why` after a hint.
pub(crate) fn why_hint(out: &mut String, voice: Voice, hint: &Hint) {
    let narrator = Narrator::to(hint.best.played.piece.colour, voice);
    let best = message!("coach-best", mv = capitalised(narrator.playable(&hint.best)));
    let reason = point::briefly(narrator, &hint.reason);
    narrator.tell(out, [best, reason.unwrap_or(message!("coach-no-tactic"))]);
    let line =
        if hint.reason.wins() { &hint.reason.line } else { start(narrator, &hint.variation) };
    whole_line(out, narrator, line);
    lessons(out, narrator, &hint.reason);
    if let Some(score) = hint.score.filter(|_| hint.reason.mate().is_none()) {
        voice.tell(out, standing(score));
    }
}

/// As much of a line as is worth telling when it wins nothing.
fn start(narrator: Narrator, line: &[WrittenMove]) -> &[WrittenMove] {
    let most = if narrator.is_algebraic() { QUIET_PLIES_IN_NOTATION } else { QUIET_PLIES_IN_WORDS };
    &line[..line.len().min(most)]
}

/// In words, each move is a sentence on a line of its own.
pub(super) fn whole_line(out: &mut String, narrator: Narrator, line: &[WrittenMove]) {
    if line.len() < 2 {
        return;
    }
    if narrator.is_algebraic() {
        return narrator.tell(out, [message!("coach-could-go", line = narrator.voice.line(line))]);
    }
    narrator.tell(out, [message!("coach-could-go-heading")]);
    for event in narrator.events(line) {
        out.push_str("  ");
        narrator.tell(out, [message!("coach-could-go-step", event)]);
    }
}

pub(super) fn lessons(out: &mut String, narrator: Narrator, reason: &Reason) {
    for tactic in &reason.tactics {
        narrator.tell(out, [point::lesson(narrator, reason, tactic)]);
    }
}

pub(crate) fn evaluation(out: &mut String, voice: Voice, evaluation: &Evaluation) {
    let narrator = Narrator::neutral(voice);
    let Hint { best, reason, variation, .. } = &evaluation.hint;
    voice.tell(out, standing(evaluation.score));
    let gain = point::briefly(narrator, reason).filter(|_| reason.gain().is_some());
    if narrator.is_algebraic() {
        voice.tell(out, message!("coach-best-play", line = voice.line(variation)));
        if gain.is_none() {
            return;
        }
    }
    let best = message!("coach-best-move", mv = narrator.playable(best));
    let sequel = sequel(narrator, variation).filter(|_| !narrator.is_algebraic());
    narrator.tell(out, [Some(best), gain, sequel].into_iter().flatten());
}

/// The moves after a line's first, in a sentence.
fn sequel(narrator: Narrator, line: &[WrittenMove]) -> Option<Message> {
    let events: Vec<Message> =
        narrator.events(line).into_iter().take(PLIES_IN_A_SENTENCE).skip(1).collect();
    (!events.is_empty()).then(|| message!("coach-then", line = Argument::and(events)))
}

/// The score and the best line, for a step in study.
pub(crate) fn glance(voice: Voice, variation: &Variation) -> Argument {
    let narrator = Narrator::neutral(voice);
    let line = match &variation.moves[..] {
        moves if narrator.is_algebraic() => voice.line(start(narrator, moves)).into(),
        moves => in_turn(narrator.events(&moves[..moves.len().min(2)])),
    };
    Argument::joined([standing(variation.score), message!("coach-best-play", line)], " ")
}

/// The answer to `eval N`.
pub(crate) fn best_lines(out: &mut String, voice: Voice, lines: &[Variation]) {
    let narrator = Narrator::neutral(voice);
    if !voice.is_spoken() {
        narrator.tell(out, lines.first().map(|best| standing(best.score)));
    }
    for (index, line) in lines.iter().enumerate() {
        match line.moves.first().filter(|_| voice.is_spoken()) {
            Some(first) => {
                let choice =
                    message!("coach-choice", rank = index + 1, mv = narrator.playable(first));
                narrator.tell(out, [choice, standing(line.score)]);
            }
            None => voice.tell(out, analysis_row(voice, line)),
        }
    }
}

/// ` +0.35  1. e4 e5 2. Nf3`, or ` +0.35  PE E4, and then Black's pawn goes to E5`.
fn analysis_row(voice: Voice, variation: &Variation) -> String {
    let narrator = Narrator::neutral(voice);
    let moves = match &variation.moves[..] {
        moves if narrator.is_algebraic() => voice.line(start(narrator, moves)),
        [first, reply, ..] => {
            let event = narrator.event(reply, Some(first));
            voice.say(message!("coach-choice-row", mv = narrator.playable(first), event))
        }
        moves => voice.line(moves),
    };
    after_score(variation.score, &moves)
}

/// ` +0.35  PE E4, PE E5, kG F3`: as the moves are listed, for a row with no room for sentences.
pub(crate) fn brief_analysis_row(voice: Voice, variation: &Variation) -> String {
    after_score(variation.score, &voice.line(&variation.moves))
}

fn after_score(score: Score, moves: &str) -> String {
    let score = match score {
        Score::Centipawns(lead) => format!("{:+.2}", f64::from(lead) / 100.0),
        mate => mate.to_eval(),
    };
    format!("{score:>6}  {moves}")
}

/// Who stands better, from a score for White.
fn standing(score: Score) -> Message {
    let lead = match score {
        Score::Centipawns(lead) => lead,
        Score::Mate(moves) => {
            let (side, moves) = (word::side(Color::from_white(moves > 0)), moves.unsigned_abs());
            return message!("coach-forced-mate", side, moves, number = number(moves));
        }
    };
    let degree = match lead.unsigned_abs() {
        0..40 => return message!("coach-even"),
        40..120 => "small",
        120..300 => "clear",
        300.. => "winning",
    };
    let pawns = format!("{:.1}", f64::from(lead.unsigned_abs()) / 100.0);
    message!("coach-lead", side = word::side(Color::from_white(lead > 0)), degree, pawns)
}

pub(crate) fn threats(out: &mut String, voice: Voice, threats: &Threats) {
    let Threats { position, checkers, pieces, reasons } = threats;
    let narrator = Narrator::to(position.mover(), voice);
    if !checkers.is_empty() {
        let checkers = Argument::and(narrator.pieces_in(position, checkers));
        voice.tell(out, message!("coach-in-check", checkers));
    }
    for reason in reasons {
        let victim = reason.line.first().and_then(|first| first.played.captured);
        let is_listed = pieces.iter().any(|target| victim == Some(target.piece));
        if let Some(threat) =
            threat(narrator, reason).filter(|_| reason.mate().is_some() || !is_listed)
        {
            voice.tell(out, threat);
        }
    }
    for EnPrise { piece, square, attackers } in pieces {
        let piece = narrator.piece_on(*piece, *square);
        let attackers = Argument::or(
            position
                .pieces(Bitboard::FULL)
                .filter(|(_, name)| attackers.contains(name))
                .map(|(square, name)| narrator.piece_on(name, square)),
        );
        voice.tell(out, message!("coach-in-danger", piece, attackers));
    }
    if checkers.is_empty() && reasons.is_empty() && pieces.is_empty() {
        voice.tell(out, message!("coach-no-threat"));
    }
}

fn threat(narrator: Narrator, reason: &Reason) -> Option<Message> {
    let side = word::side(reason.start.mover());
    let how = narrator.line(&reason.line, PLIES_IN_A_SENTENCE);
    if let Some(moves) = reason.mate() {
        return Some(message!("coach-threatens-mate", side, moves, number = number(moves), how));
    }
    let winnings = Winnings::of(reason, reason.gain()?);
    Some(match winnings.promotion {
        Some(kind) => {
            message!("coach-threatens-promotion", side, kind, noun = word::kind(kind), how)
        }
        None => {
            let haul = winnings.haul(narrator);
            message!("coach-threatens-gain", side, haul, tactic = winnings.tactic, how)
        }
    })
}

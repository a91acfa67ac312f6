//! What the coach thinks of one move: asked about, played, tried in an exercise, or held back.

use super::advice::{PLIES_IN_A_SENTENCE, lessons, whole_line};
use super::narrator::{Narrator, capitalised, number};
use super::point::{self, Winnings};
use crate::catalogue::{Argument, Message, message, word};
use crate::coach::{Finding, Grade, Judgement, Reason};
use crate::repl::Scene;
use crate::rules::NamedMove;
use crate::rules::words::Namer;
use crate::view::messages::voice::{PositionVoice, Voice};

/// Winning chances that are too small to be made much worse.
const HOPELESS: f64 = 10.0;

/// The answer to `why` after a move. It says "your" only if one person alone can be asking.
pub(crate) fn why_move(out: &mut String, scene: Scene<'_>, judgement: &Judgement) {
    let (voice, side) = (Voice::of(scene.display), judgement.played.played.piece.colour);
    let is_yours = match scene.exercise {
        Some(exercise) => exercise.learner == side,
        None => scene.record.computer.is_some_and(|computer| computer.colour != side),
    };
    let narrator = if is_yours { Narrator::to(side, voice) } else { Narrator::neutral(voice) };
    explain(out, narrator, judgement, narrator.at_turn(&judgement.played));
    if let Some(finding) = &judgement.finding {
        narrator.tell(out, [better(narrator, finding, PLIES_IN_A_SENTENCE)]);
        finding.missed.iter().for_each(|missed| go_through(out, narrator, missed));
    }
}

/// The answer to `why MOVE`. In an exercise it keeps the better move to itself.
pub(crate) fn verdict(out: &mut String, scene: Scene<'_>, judgement: &Judgement, is_offered: bool) {
    let narrator = Narrator::to(judgement.played.played.piece.colour, Voice::of(scene.display));
    explain(out, narrator, judgement, capitalised(narrator.playable(&judgement.played)));
    match &judgement.finding {
        Some(_) if scene.exercise.is_some() => {}
        Some(finding) => {
            // It is not put as an invitation, since `yes` does not play it.
            let better =
                message!("verdict-better", mv = capitalised(narrator.playable(&finding.better)));
            let missed = misses(narrator, finding, PLIES_IN_A_SENTENCE);
            narrator.tell(out, missed.into_iter().chain([better]));
        }
        None if is_offered => narrator.tell(out, [message!("coach-yes-plays")]),
        None => {}
    }
}

/// A mistake of the game, told in the position before it.
pub(crate) fn mistake(out: &mut String, voice: Voice, finding: &Finding) {
    let narrator = Narrator::neutral(voice);
    narrator.tell(out, accusation(narrator, finding, narrator.at_turn(&finding.played)));
    narrator.tell(out, try_instead(narrator, finding).chain([message!("coach-yes-plays")]));
}

/// The answer to `why` after that.
pub(crate) fn why_mistake(out: &mut String, voice: Voice, finding: &Finding) {
    let narrator = Narrator::neutral(voice);
    narrator.tell(out, accusation(narrator, finding, narrator.at_turn(&finding.played)));
    finding.allowed.iter().for_each(|allowed| go_through(out, narrator, allowed));
    narrator.tell(out, try_instead(narrator, finding));
    finding.missed.iter().for_each(|missed| go_through(out, narrator, missed));
}

/// A blunder that is held back. It leaves the player to find a better move.
pub(crate) fn warning(voice: Voice, judgement: &Judgement) -> Message {
    let narrator = Narrator::to(judgement.played.played.piece.colour, voice);
    let harm = judgement.finding.as_ref().and_then(|finding| {
        allows(narrator, finding, PLIES_IN_A_SENTENCE)
            .or_else(|| clue(finding))
            .or_else(|| chances(narrator, finding))
    });
    let mv = capitalised(narrator.playable(&judgement.played));
    message!("verdict-warning", mv, harm = Argument::joined(harm, ""))
}

/// `why MOVE` fits several moves.
pub(crate) fn which_move(voice: PositionVoice<'_>, choices: &[NamedMove]) -> Message {
    let choices =
        Argument::or(choices.iter().map(|&mv| message!("verdict-why", mv = voice.mv(mv))));
    message!("verdict-which-move", choices)
}

/// The answer to a move tried in an exercise. It does not give the better move away.
pub(crate) fn judgement(out: &mut String, voice: Voice, judgement: &Judgement) {
    let narrator = Narrator::to(judgement.played.played.piece.colour, voice);
    let Some(finding) = &judgement.finding else {
        let mv = capitalised(narrator.playable(&judgement.played));
        return narrator.tell(out, praise(narrator, judgement, mv));
    };
    match allows(narrator, finding, PLIES_IN_A_SENTENCE) {
        Some(harm) => narrator.tell(out, [message!("verdict-not-quite"), harm]),
        None => narrator
            .tell(out, [message!("verdict-there-is-better")].into_iter().chain(clue(finding))),
    }
}

/// The grade, and what the move achieves or allows, with its whole line.
fn explain(out: &mut String, narrator: Narrator, judgement: &Judgement, mv: Argument) {
    let Some(finding) = &judgement.finding else {
        narrator.tell(out, praise(narrator, judgement, mv));
        if judgement.reason.wins() {
            whole_line(out, narrator, &judgement.reason.line);
        }
        return lessons(out, narrator, &judgement.reason);
    };
    narrator.tell(out, accusation(narrator, finding, mv));
    finding.allowed.iter().for_each(|allowed| go_through(out, narrator, allowed));
}

/// The rest of a line that a sentence could only start, and its tactics.
fn go_through(out: &mut String, narrator: Narrator, reason: &Reason) {
    if reason.line.len() > PLIES_IN_A_SENTENCE && !narrator.is_algebraic() {
        whole_line(out, narrator, &reason.line);
    }
    lessons(out, narrator, reason);
}

fn praise(
    narrator: Narrator,
    judgement: &Judgement,
    mv: Argument,
) -> impl Iterator<Item = Message> {
    let merit = match judgement.reason.mate() {
        Some(_) => "winning",
        // In a lost game, hardly any move lowers the chances.
        None if judgement.score.chances() < HOPELESS => "hopeless",
        None => "good",
    };
    [message!("verdict-good", mv, merit)]
        .into_iter()
        .chain(point::briefly(narrator, &judgement.reason))
}

/// The grade, and what the move allows or else what it does to the chances.
fn accusation(
    narrator: Narrator,
    finding: &Finding,
    mv: Argument,
) -> impl Iterator<Item = Message> {
    let harm = allows(narrator, finding, PLIES_IN_A_SENTENCE)
        .or_else(|| chances(narrator, finding).filter(|_| finding.missed.is_none()));
    [graded(finding, mv)].into_iter().chain(harm)
}

pub(super) fn graded(finding: &Finding, mv: Argument) -> Message {
    let has_mate = finding.allowed.iter().chain(&finding.missed).any(|line| line.mate().is_some());
    let grade = match finding.grade {
        Grade::Inaccuracy if has_mate => "plain-inaccuracy",
        grade => grade.noun(),
    };
    message!("verdict-bad", mv, grade)
}

/// The mover's winning chances before and after the move, if they show the fault.
pub(super) fn shift(finding: &Finding) -> Option<(u32, u32)> {
    let (before, after) = finding.chances;
    finding.shifts_chances().then_some((before.round() as u32, after.round() as u32))
}

fn chances(narrator: Narrator, finding: &Finding) -> Option<Message> {
    let (before, after) = shift(finding)?;
    let owner = narrator.owner(finding.played.played.piece.colour);
    Some(message!("verdict-chances", owner, before, after))
}

/// What the opponent now wins, less what the move itself took.
pub(super) fn allows(narrator: Narrator, finding: &Finding, most_plies: usize) -> Option<Message> {
    let allowed = finding.allowed.as_ref()?;
    let how = narrator.line(&allowed.line, most_plies);
    if let Some(moves) = allowed.mate() {
        return Some(message!("verdict-allows-mate", moves, number = number(moves), how));
    }
    let winnings = Winnings::of(allowed, &allowed.gain()?.less(finding.played.played));
    Some(match winnings.promotion {
        Some(kind) => {
            let side = word::side(allowed.start.mover());
            message!("verdict-allows-promotion", side, kind, noun = word::kind(kind), how)
        }
        None => {
            message!("verdict-loses", haul = winnings.haul(narrator), tactic = winnings.tactic, how)
        }
    })
}

fn misses(narrator: Narrator, finding: &Finding, most_plies: usize) -> Option<Message> {
    let missed = finding.missed.as_ref()?;
    let (owner, how) =
        (narrator.owner(missed.start.mover()), narrator.line(&missed.line, most_plies));
    if let Some(moves) = missed.mate() {
        return Some(message!("verdict-misses-mate", owner, moves, number = number(moves), how));
    }
    let winnings = Winnings::of(missed, missed.gain()?);
    Some(match winnings.promotion {
        Some(kind) => {
            message!("verdict-misses-promotion", owner, kind, noun = word::kind(kind), how)
        }
        None => {
            let haul = winnings.haul(narrator);
            message!("verdict-misses-gain", owner, haul, tactic = winnings.tactic, how)
        }
    })
}

/// The better move, where it cannot be played.
pub(super) fn better(narrator: Narrator, finding: &Finding, most_plies: usize) -> Message {
    misses(narrator, finding, most_plies).unwrap_or_else(|| {
        message!("verdict-better", mv = capitalised(narrator.described(&finding.better)))
    })
}

/// The better move, where it can be played.
fn try_instead(narrator: Narrator, finding: &Finding) -> impl Iterator<Item = Message> {
    let instead = message!("verdict-try-instead", mv = narrator.playable(&finding.better));
    misses(narrator, finding, PLIES_IN_A_SENTENCE).into_iter().chain([instead])
}

fn clue(finding: &Finding) -> Option<Message> {
    Some(match finding.missed.as_ref()?.mate() {
        Some(moves) => message!("verdict-look-for-mate", moves, number = number(moves)),
        None => message!("verdict-look-for-gain"),
    })
}

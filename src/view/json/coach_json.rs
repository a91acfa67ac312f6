//! The coach's answers as JSON values. `docs/scripting.md` describes every field.

use serde::Serialize;
use serde_json::{Value, json};
use shakmaty::Color;

use super::Field;
use crate::coach::{Finding, Judgement, Reason, Review, Score, Variation};
use crate::notation::fen;
use crate::notation::san::WrittenMove;
use crate::repl::{Answer, Notice, Problem, Reply};
use crate::rules::{Colour, Position};

#[derive(Serialize)]
struct ReasonObject {
    line: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mate: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gain: Option<i32>,
    motifs: Vec<&'static str>,
}

#[derive(Serialize)]
struct EvalObject {
    #[serde(flatten)]
    score: ScoreObject,
    line: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<EvalObject>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum ScoreObject {
    Centipawns(i32),
    Mate(i32),
}

/// A finding, or the judgement of one move.
#[derive(Serialize)]
struct FindingObject {
    turn: u64,
    side: &'static str,
    fen: String,
    san: String,
    grade: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<ReasonObject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<ReasonObject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonObject>,
}

/// The fields that the coach adds to a reply.
pub(super) fn fields(reply: &Reply) -> Vec<Field> {
    let field = match &reply.body {
        Ok(Answer::Review { review, .. }) => return review_fields(review),
        Ok(Answer::Hint(hint) | Answer::WhyHint(hint)) => ("reason", json!(reason(&hint.reason))),
        Ok(Answer::Threats(threats)) => {
            ("threats", threats.reasons.iter().map(|threat| json!(reason(threat))).collect())
        }
        Ok(Answer::Evaluation(evaluation)) => {
            ("eval", json!(eval(evaluation.score, &evaluation.hint.variation)))
        }
        Ok(Answer::BestLines(variations)) => {
            let lines = variations.iter().map(variation).collect();
            ("eval", json!(variations.first().map(|best| EvalObject { lines, ..variation(best) })))
        }
        Ok(Answer::WhyMove(judged) | Answer::Verdict { judgement: judged, .. })
        | Err(Problem::Warned(judged)) => ("judgement", json!(judgement(judged))),
        Ok(Answer::Mistake(found) | Answer::WhyMistake(found)) => {
            ("judgement", json!(finding(found)))
        }
        _ => {
            let glance = |notice: &Notice| match notice {
                Notice::Glance(Ok(best)) => Some(("eval", json!(variation(best)))),
                _ => None,
            };
            return reply.notices.iter().filter_map(glance).collect();
        }
    };
    vec![field]
}

/// `findings`, `accuracy` and `scores`.
pub(crate) fn review_fields(review: &Review) -> Vec<Field> {
    let accuracy = |side: Color| {
        let tenths = (10.0 * review.accuracy[side]?).round();
        Some((Colour::of(side).name().to_owned(), json!(tenths / 10.0)))
    };
    let score = |score: &Option<Score>| json!(ScoreObject::from(score.unwrap_or(Score::Mate(0))));
    vec![
        ("findings", review.findings.iter().map(|found| json!(finding(found))).collect()),
        ("accuracy", Value::Object(Color::ALL.into_iter().filter_map(accuracy).collect())),
        ("scores", review.scores.iter().map(score).collect()),
    ]
}

fn reason(reason: &Reason) -> ReasonObject {
    ReasonObject {
        line: coordinates(&reason.line),
        mate: reason.mate(),
        gain: reason.gain().map(|gain| gain.points),
        motifs: reason.tactics.iter().map(|tactic| tactic.motif.code()).collect(),
    }
}

impl From<Score> for ScoreObject {
    fn from(score: Score) -> Self {
        match score {
            Score::Centipawns(lead) => Self::Centipawns(lead),
            Score::Mate(moves) => Self::Mate(moves),
        }
    }
}

fn eval(score: Score, moves: &[WrittenMove]) -> EvalObject {
    EvalObject { score: score.into(), line: coordinates(moves), lines: Vec::new() }
}

fn variation(variation: &Variation) -> EvalObject {
    eval(variation.score, &variation.moves)
}

fn judgement(judgement: &Judgement) -> FindingObject {
    let Judgement { played, reason: point, .. } = judgement;
    match &judgement.finding {
        Some(found) => finding(found),
        None => FindingObject { reason: Some(reason(point)), ..good_move(&point.start, played) },
    }
}

fn finding(finding: &Finding) -> FindingObject {
    FindingObject {
        grade: finding.grade.noun(),
        better: Some(finding.better.san.to_string()),
        allowed: finding.allowed.as_ref().map(reason),
        missed: finding.missed.as_ref().map(reason),
        ..good_move(&finding.position, &finding.played)
    }
}

fn good_move(position: &Position, played: &WrittenMove) -> FindingObject {
    FindingObject {
        turn: played.turn,
        side: Colour::of(position.mover()).name(),
        fen: fen::write(position),
        san: played.san.to_string(),
        grade: "good",
        better: None,
        allowed: None,
        missed: None,
        reason: None,
    }
}

fn coordinates(line: &[WrittenMove]) -> Vec<String> {
    line.iter().map(|mv| mv.uci.to_string()).collect()
}

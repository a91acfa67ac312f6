//! The coach's answers as JSON values. `docs/scripting.md` describes every field.

use serde::Serialize;

use crate::coach::{Evaluation, Finding, Reason, Review, Score, Threats};
use crate::notation::san::WrittenMove;

#[derive(Serialize)]
pub(crate) struct ReasonObject {
    line: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mate: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gain: Option<i32>,
    motifs: Vec<&'static str>,
}

#[derive(Serialize)]
pub(crate) struct EvalObject {
    #[serde(flatten)]
    score: ScoreField,
    line: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum ScoreField {
    Centipawns(i32),
    Mate(i32),
}

#[derive(Serialize)]
pub(crate) struct FindingObject {
    turn: u64,
    san: String,
    grade: &'static str,
    better: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<ReasonObject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<ReasonObject>,
}

pub(crate) fn reason(reason: &Reason) -> ReasonObject {
    ReasonObject {
        line: coordinates(&reason.line),
        mate: reason.mate(),
        gain: reason.gain().map(|gain| gain.points),
        motifs: reason.tactics.iter().map(|tactic| tactic.motif.code()).collect(),
    }
}

pub(crate) fn threats(threats: &Threats) -> Vec<ReasonObject> {
    threats.reasons.iter().map(reason).collect()
}

pub(crate) fn eval(evaluation: &Evaluation) -> EvalObject {
    let score = match evaluation.score {
        Score::Centipawns(lead) => ScoreField::Centipawns(lead),
        Score::Mate(moves) => ScoreField::Mate(moves),
    };
    EvalObject { score, line: coordinates(&evaluation.hint.variation) }
}

pub(crate) fn findings(review: &Review) -> Vec<FindingObject> {
    review.findings.iter().map(finding).collect()
}

fn finding(finding: &Finding) -> FindingObject {
    FindingObject {
        turn: finding.played.turn,
        san: finding.played.san.to_string(),
        grade: finding.grade.noun(),
        better: finding.better.san.to_string(),
        allowed: finding.allowed.as_ref().map(reason),
        missed: finding.missed.as_ref().map(reason),
    }
}

fn coordinates(line: &[WrittenMove]) -> Vec<String> {
    line.iter().map(|mv| mv.uci.to_string()).collect()
}

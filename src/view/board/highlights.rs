//! The squares and moves that an answer speaks of.

use shakmaty::{Bitboard, Move};

use super::diagram::{Diagram, Mark};
use crate::coach::{Finding, Judgement};
use crate::repl::{Activity, Answer, Problem, Reply, Scene, WrongAnswer};
use crate::rules::movement::{destination, origin};
use crate::rules::{Name, Position, Refusal};

#[derive(Clone, Debug, Default)]
pub(crate) struct Highlights {
    /// Such as the square of a piece that blocks, pins or attacks.
    pub(crate) squares: Bitboard,
    /// Hints and better moves.
    pub(crate) advised: Vec<Move>,
    /// Mistakes and threats.
    pub(crate) harmful: Vec<Move>,
}

impl Highlights {
    pub(crate) fn of(scene: Scene<'_>, reply: &Reply) -> Self {
        let position = &scene.cursor.position;
        let mut found = Self::default();
        match &reply.body {
            Ok(Answer::Hint(hint) | Answer::WhyHint(hint)) => found.advised.push(hint.named().mv),
            Ok(Answer::Evaluation(evaluation)) => found.advised.push(evaluation.hint.named().mv),
            Ok(Answer::Solution(mv)) => found.advised.push(mv.played.mv),
            Ok(Answer::Threats(threats)) => {
                let first_moves = threats.reasons.iter().filter_map(|reason| reason.line.first());
                found.harmful.extend(first_moves.map(|mv| mv.played.mv));
                found.squares.extend(threats.pieces.iter().map(|piece| piece.square));
            }
            Ok(Answer::Located(squares)) => found.squares = *squares,
            Ok(Answer::Attackers(squares)) => {
                for square in *squares {
                    let attackers =
                        shakmaty::Color::ALL.map(|side| position.attackers(square, side));
                    found.squares |= squares_of(position, &attackers.concat()).with(square);
                }
            }
            Err(Problem::Move(refusal)) | Ok(Answer::WhyRefused(refusal)) => {
                found.squares = squares_of(position, culprits(refusal));
            }
            Ok(Answer::BestLines(lines)) => {
                found.advised.extend(
                    lines.iter().flat_map(|line| line.moves.first()).map(|mv| mv.played.mv),
                );
            }
            Ok(Answer::Verdict { judgement, .. } | Answer::WhyMove(judgement)) => {
                match &judgement.finding {
                    Some(finding) => found.compare(finding),
                    None => found.advised.push(judgement.played.played.mv),
                }
            }
            // The better move is left for the player to find.
            Err(Problem::Warned(judgement) | Problem::TryAgain(WrongAnswer::Judged(judgement))) => {
                found.harmful.extend(refutation(judgement));
            }
            Ok(Answer::WhyEnded(ending)) => {
                found.squares = ending.checkers
                    | ending.guards.iter().map(|guard| guard.0).collect::<Bitboard>();
            }
            _ => mistake_in_sight(scene).into_iter().for_each(|finding| found.compare(finding)),
        }
        found
    }

    fn compare(&mut self, finding: &Finding) {
        self.harmful.push(finding.played.played.mv);
        self.advised.push(finding.better.played.mv);
    }

    pub(crate) fn mark(&self, diagram: &mut Diagram) {
        let ends = |&mv: &Move| [origin(mv), destination(mv)];
        diagram.mark(self.squares, Mark::Mentioned);
        diagram.mark(self.harmful.iter().flat_map(ends), Mark::Harmful);
        diagram.mark(self.advised.iter().flat_map(ends), Mark::Advised);
    }
}

/// In the study of a reviewed game, the criticised move that comes next or has just been made.
fn mistake_in_sight(scene: Scene<'_>) -> Option<&Finding> {
    let node = scene.cursor.last_ply(scene.tree);
    let is_in_game = scene.activity == Activity::Studying && scene.tree.is_main(node);
    let findings = &scene.review.filter(|_| is_in_game)?.findings;
    let ply = scene.tree[node].ply();
    findings.iter().rfind(|finding| finding.ply == ply || finding.ply + 1 == ply)
}

/// The opponent's reply that shows what is wrong with a move.
fn refutation(judgement: &Judgement) -> Option<Move> {
    Some(judgement.finding.as_ref()?.allowed.as_ref()?.line.first()?.played.mv)
}

/// The pieces because of which a move is refused.
fn culprits(refusal: &Refusal) -> &[Name] {
    match refusal {
        Refusal::Blocked(blocker) => std::slice::from_ref(blocker),
        Refusal::SquareAttacked { attackers, .. }
        | Refusal::InCheck { attackers, .. }
        | Refusal::Pinned { attackers, .. }
        | Refusal::CastlingAttacked { attackers, .. } => attackers,
        _ => &[],
    }
}

fn squares_of(position: &Position, names: &[Name]) -> Bitboard {
    let pieces = position.pieces(position.board().occupied());
    pieces.filter(|(_, name)| names.contains(name)).map(|(square, _)| square).collect()
}

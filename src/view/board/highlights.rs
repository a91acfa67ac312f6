//! The squares and moves that an answer speaks of.

use shakmaty::{Bitboard, Move};

use super::diagram::{Diagram, Mark};
use crate::repl::{Answer, Problem, Reply, Scene};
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
            _ => {}
        }
        found
    }

    pub(crate) fn mark(&self, diagram: &mut Diagram) {
        let ends = |&mv: &Move| [origin(mv), destination(mv)];
        diagram.mark(self.squares, Mark::Mentioned);
        diagram.mark(self.harmful.iter().flat_map(ends), Mark::Harmful);
        diagram.mark(self.advised.iter().flat_map(ends), Mark::Advised);
    }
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

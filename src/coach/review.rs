//! Where a game was won and lost. `docs/reference/coach.md` gives the method.

use std::time::Duration;

use shakmaty::{ByColor, Color};

use super::accuracy::accuracy;
use super::analyser::Analyser;
use super::engine::Watcher;
use super::error::Error;
use super::game_analysis::analyse_game;
use super::judgement::{Assessment, Choice, Finding};
use super::line::Line;
use super::score::Score;
use crate::rules::Ply;

#[derive(Debug)]
pub(crate) struct Review {
    /// White's winning chances before each move, and after the last.
    pub(crate) chances: Vec<f64>,
    pub(crate) first_turn: u64,
    pub(crate) findings: Vec<Finding>,
    /// `None` for a player who made no move.
    pub(crate) accuracy: ByColor<Option<f64>>,
    /// For White, before each move and after the last. `None` at checkmate.
    pub(crate) scores: Vec<Option<Score>>,
}

pub(super) fn review(
    analyser: &mut Analyser,
    line: &Line,
    time: Duration,
    watcher: &dyn Watcher,
) -> Result<Review, Error> {
    if line.plies.is_empty() {
        return Err(Error::NothingToReview);
    }
    let analyses = analyse_game(analyser, line, time, watcher)?;
    let mut review = Review {
        chances: Vec::new(),
        first_turn: line.start.turn(),
        findings: Vec::new(),
        accuracy: ByColor::default(),
        scores: Vec::new(),
    };
    let mut losses: ByColor<Vec<(usize, f64)>> = ByColor::default();
    let mut position = line.start.clone();
    let mut previous = None;
    for (ply, before) in analyses.iter().enumerate() {
        if watcher.interrupted() {
            return Err(Error::Interrupted);
        }
        review.record(before.score, position.mover());
        let Some(&half_move) = line.plies.get(ply) else { break };
        if let Ply::Move(mv) = half_move {
            let after = &analyses[ply + 1];
            let Assessment { loss, finding } =
                Choice { ply, position: &position, previous, mv, before, after }.assess();
            losses[position.mover()].push((ply, loss));
            review.findings.extend(finding);
        }
        previous = half_move.make(&mut position);
    }
    review.accuracy = losses.map(|losses| accuracy(&losses, &review.chances));
    Ok(review)
}

impl Review {
    fn record(&mut self, score: Score, mover: Color) {
        self.chances.push(mover.fold_wb(score.chances(), 100.0 - score.chances()));
        self.scores.push((score != Score::Mate(0)).then_some(mover.fold_wb(score, -score)));
    }
}

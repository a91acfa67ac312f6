//! Where a game was won and lost. `docs/coach.md` gives the method.

use shakmaty::{ByColor, Color, Position as _};

use super::engine::{Query, Score, Watcher};
use super::{Coach, Error, Line, Ply, REVIEW_TIME};
use crate::rules::NamedMove;

/// The points of winning chance that halve a move's accuracy.
const ACCURACY_HALF_LIFE: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The grade for losing so many points of winning chance.
    fn of(loss: f64) -> Option<Self> {
        match loss {
            20.0.. => Some(Self::Blunder),
            12.0.. => Some(Self::Mistake),
            7.0.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// The PGN glyphs for `?!`, `?` and `??`.
    pub(crate) fn glyph(self) -> u16 {
        match self {
            Self::Inaccuracy => 6,
            Self::Mistake => 2,
            Self::Blunder => 4,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Finding {
    pub(crate) ply: usize,
    pub(crate) grade: Grade,
    pub(crate) played: NamedMove,
    pub(crate) better: NamedMove,
    /// The mover's winning chances before the move and after it.
    pub(crate) chances: (f64, f64),
}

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

/// A position's score for White, and the best move. Both are `None` at checkmate.
type Verdict = (Option<Score>, Option<NamedMove>);

impl Coach {
    pub(crate) fn review(&mut self, line: &Line, watcher: &dyn Watcher) -> Result<Review, Error> {
        let moves = &line.plies;
        if moves.is_empty() {
            return Err(Error::NothingToReview);
        }
        // Last move first, so that what is learnt of later positions helps with earlier ones.
        let mut verdicts = Vec::with_capacity(moves.len() + 1);
        for ply in (0..=moves.len()).rev() {
            watcher.progress(verdicts.len(), moves.len() + 1);
            verdicts.push(self.verdict(line, ply, watcher)?);
        }
        let (scores, best): (Vec<_>, Vec<_>) = verdicts.into_iter().rev().unzip();
        let mated = line.end().mover().fold_wb(0.0, 100.0);
        let chances: Vec<f64> =
            scores.iter().map(|score| score.map_or(mated, Score::chances)).collect();

        let mut findings = Vec::new();
        let mut marks: ByColor<Vec<f64>> = ByColor::default();
        for (ply, &half_move) in moves.iter().enumerate() {
            let Ply::Move(mv) = half_move else { continue };
            let played = line.position_after(ply).named(mv);
            let own = |white: f64| played.piece.colour.fold_wb(white, 100.0 - white);
            let (before, after) = (own(chances[ply]), own(chances[ply + 1]));
            let better = best[ply].filter(|&best| best != played);
            let loss = better.map_or(0.0, |_| (before - after).max(0.0));
            marks[played.piece.colour].push(100.0 * (-loss / ACCURACY_HALF_LIFE).exp2());
            if let Some((grade, better)) = Grade::of(loss).zip(better) {
                findings.push(Finding { ply, grade, played, better, chances: (before, after) });
            }
        }
        let mean = |marks: Vec<f64>| {
            (!marks.is_empty()).then(|| marks.iter().sum::<f64>() / marks.len() as f64)
        };
        Ok(Review {
            chances,
            first_turn: line.start.turn(),
            findings,
            accuracy: marks.map(mean),
            scores,
        })
    }

    fn verdict(
        &mut self,
        line: &Line,
        ply: usize,
        watcher: &dyn Watcher,
    ) -> Result<Verdict, Error> {
        let query = Query::new(line, ply, self.movetime.unwrap_or(REVIEW_TIME))?;
        if query.position.is_game_over() {
            return Ok(((!query.position.is_checkmate()).then_some(Score::Centipawns(0)), None));
        }
        let thought = self.think(&query, watcher)?;
        let score = thought.score.ok_or(Error::NoScore)?;
        let for_white = if query.position.turn() == Color::White { score } else { -score };
        Ok((Some(for_white), Some(line.position_after(ply).named(thought.best))))
    }
}

impl Finding {
    pub(crate) fn better_move(&self) -> shakmaty::Move {
        self.better.mv
    }
}

//! How good one move was, from the searches before and after it. `docs/reference/coach.md` gives the method.

use std::time::Duration;

use shakmaty::{Move, Role};

use super::analyser::Analyser;
use super::analysis::{Analysis, analyse};
use super::engine::{Query, SearchResult, Watcher};
use super::error::Error;
use super::line::Line;
use super::material::{balance, points_won};
use super::reason::{self, Reason};
use super::score::Score;
use crate::notation::san::WrittenMove;
use crate::rules::{Name, Played, Position};

/// The longest mate that anyone can be expected to see.
const SHORT_MATE: u32 = 3;
/// How far the score must fall for a lost piece to be the move's fault.
const DROP_CENTIPAWNS_A_POINT: i32 = 50;
/// Three moves of each side, and the mover's recapture.
const SOON_PLIES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The points of winning chance that a move of this grade loses at least.
    fn least_loss(self) -> f64 {
        match self {
            Self::Inaccuracy => 5.0,
            Self::Mistake => 15.0,
            Self::Blunder => 20.0,
        }
    }

    fn of(loss: f64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|grade| loss >= grade.least_loss())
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

/// A move that was clearly worse than the best.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) ply: usize,
    /// The position before the move.
    pub(crate) position: Position,
    pub(crate) grade: Grade,
    pub(crate) played: WrittenMove,
    pub(crate) better: WrittenMove,
    /// The mover's winning chances before the move and after it.
    pub(crate) chances: (f64, f64),
    /// The mate or the gain that the opponent now has.
    pub(crate) allowed: Option<Reason>,
    /// The mate or the gain that the better move had.
    pub(crate) missed: Option<Reason>,
}

impl Finding {
    pub(crate) fn better_move(&self) -> Move {
        self.better.played.mv
    }

    /// Whether the winning chances show the fault. In a lopsided game they hardly move.
    pub(crate) fn shifts_chances(&self) -> bool {
        Grade::of(self.chances.0 - self.chances.1).is_some()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) played: WrittenMove,
    /// What the move does.
    pub(crate) reason: Reason,
    /// After the move, for the player who made it.
    pub(crate) score: Score,
    pub(crate) finding: Option<Finding>,
}

impl Judgement {
    /// Whether the move is about as good as the best.
    pub(crate) fn is_good(&self) -> bool {
        self.finding.is_none()
    }
}

/// Judges a legal move at the end of a line, in `time` for both searches together.
pub(super) fn judge(
    analyser: &mut Analyser,
    line: &Line,
    mv: Move,
    time: Duration,
    watcher: &dyn Watcher,
) -> Result<Judgement, Error> {
    let ply = line.plies.len();
    let query = Query::new(line, ply, time / 2)?;
    let mut next = query.clone();
    next.play(mv);
    // The later position first, so that the earlier search knows what the move leads to.
    let after = analyse(analyser, &next, watcher)?;
    let before = analyse(analyser, &query, watcher)?;
    let position = line.end();
    let previous = line.played_before(ply);
    let choice = Choice { ply, position: &position, previous, mv, before: &before, after: &after };
    Ok(Judgement {
        played: WrittenMove::new(&position, mv),
        reason: reason::read(&position, previous, &after.reached_by(mv)).credited(),
        score: choice.outcome(),
        finding: choice.assess().finding,
    })
}

/// A move that was chosen, and the searches on either side of it.
pub(super) struct Choice<'a> {
    pub(super) ply: usize,
    pub(super) position: &'a Position,
    /// The move that led to the position.
    pub(super) previous: Option<Played>,
    pub(super) mv: Move,
    pub(super) before: &'a Analysis,
    pub(super) after: &'a Analysis,
}

#[derive(Default)]
pub(super) struct Assessment {
    /// In points of winning chance, and no less than its grade stands for.
    pub(super) loss: f64,
    pub(super) finding: Option<Finding>,
}

impl Choice<'_> {
    pub(super) fn assess(&self) -> Assessment {
        let Some(best) = &self.before.result else { return Assessment::default() };
        if best.best == self.mv || self.after.score == Score::Mate(0) {
            return Assessment::default();
        }
        let mut next = self.position.clone();
        let played = WrittenMove::playing(&mut next, self.mv);
        let allowed = self.allowed(&next, played.played);
        let missed = self.missed(best);
        let chances = (self.before.score.chances(), self.outcome().chances());
        let floors = [
            allowed.as_ref().and_then(|reason| self.grade_of_allowing_mate(reason)),
            allowed.as_ref().and_then(|reason| self.grade_of_dropping(reason, best)),
            missed.as_ref().and_then(|reason| self.grade_of_missing(reason)),
        ];
        let floor = floors.into_iter().flatten().max();
        let loss = (chances.0 - chances.1).max(floor.map_or(0.0, Grade::least_loss));
        let finding = Grade::of(loss).map(|grade| Finding {
            ply: self.ply,
            position: self.position.clone(),
            grade,
            played,
            better: WrittenMove::new(self.position, best.best),
            chances,
            allowed,
            missed,
        });
        Assessment { loss, finding }
    }

    /// The score of the move for the player who made it.
    fn outcome(&self) -> Score {
        self.after.score_for_last_mover()
    }

    /// A gain is not allowed if the move took as much itself.
    fn allowed(&self, next: &Position, played: Played) -> Option<Reason> {
        let reply = self.after.result.as_ref()?;
        let allowed = reason::read(next, Some(played), reply);
        let is_loss = allowed.gain().is_some_and(|gain| gain.points > points_won(self.mv));
        (is_loss || allowed.mate().is_some()).then_some(allowed)
    }

    /// A gain is not missed if the move that was played wins as much.
    fn missed(&self, best: &SearchResult) -> Option<Reason> {
        let missed = reason::read(self.position, self.previous, best);
        if let Some(moves) = missed.mate() {
            let is_as_quick = self.outcome().mates_in().is_some_and(|own| own <= moves);
            return (!is_as_quick).then_some(missed);
        }
        let own = reason::read(self.position, self.previous, &self.after.reached_by(self.mv));
        let won = own.gain().map_or(0, |gain| gain.points);
        (missed.gain()?.points > won).then_some(missed)
    }

    /// The least that allowing a mate deserves, however lopsided the game.
    fn grade_of_allowing_mate(&self, allowed: &Reason) -> Option<Grade> {
        let moves = allowed.mate()?;
        let first = allowed.line.first()?.played.mv;
        let drops_piece = points_won(first) - points_won(self.mv) >= 3;
        match self.before.score.mated_in() {
            None if moves == 1 || drops_piece => Some(Grade::Blunder),
            None if moves <= SHORT_MATE => Some(Grade::Mistake),
            Some(longest) if moves <= SHORT_MATE && longest > moves + 2 => Some(Grade::Inaccuracy),
            _ => None,
        }
    }

    /// The least that dropping a piece deserves, however lopsided the game.
    fn grade_of_dropping(&self, allowed: &Reason, best: &SearchResult) -> Option<Grade> {
        let gain = allowed.gain()?;
        let piece = *gain.won.first().filter(|name| name.role() != Role::Pawn)?;
        let takes_piece = |mv: &WrittenMove| mv.played.captured == Some(piece);
        let lost = gain.points - points_won(self.mv);
        // A sacrifice, or a piece that was lost already, does not lower the score.
        let is_at_fault = match (self.before.score, self.outcome()) {
            (Score::Centipawns(before), Score::Centipawns(after)) => {
                before.saturating_sub(after) >= DROP_CENTIPAWNS_A_POINT * lost.max(3)
            }
            (before, after) => before.mated_in().is_none() && after.mates_in().is_none(),
        };
        match (allowed.line.iter().position(takes_piece)?, lost) {
            _ if !is_at_fault || self.loses_anyway(best, piece, lost) => None,
            (0, 3..) => Some(Grade::Blunder),
            (0 | 2, 2..) => Some(Grade::Mistake),
            _ => None,
        }
    }

    /// Whether the best move too gives up the piece soon, and gets no more for it.
    fn loses_anyway(&self, best: &SearchResult, piece: Name, lost: i32) -> bool {
        let mut soon = best.variation();
        soon.truncate(SOON_PLIES);
        let line = WrittenMove::line(self.position, &soon);
        line.iter().any(|mv| mv.played.captured == Some(piece)) && balance(soon) <= 1 - lost
    }

    /// The least that missing this deserves, however lopsided the game.
    fn grade_of_missing(&self, missed: &Reason) -> Option<Grade> {
        let moves = missed.mate().filter(|&moves| moves <= SHORT_MATE)?;
        match self.outcome().mates_in() {
            None if moves == 1 => Some(Grade::Blunder),
            None => Some(Grade::Mistake),
            Some(slower) => (moves == 1 || slower > moves + 1).then_some(Grade::Inaccuracy),
        }
    }
}

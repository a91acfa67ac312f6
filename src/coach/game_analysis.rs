//! Scores every position of a game, using what the game went on to show.
//!
//! The search of a position leaves out the move that was played, because the rest of the game
//! says more about that move than a search can. Scores are then carried back from the end:
//!
//! ```text
//!      position ── move played ──► next position ── ...      worth = the better of
//!         │                                                    the next position's worth
//!         └── best other move (searched)                       and the best other move
//! ```
//!
//! Where the other move comes out clearly better, either the move played was bad or the search
//! has not seen that the other fails too. So that position is searched again, for longer, and so
//! is the move played. If that search misses what the game went on to show, the other move is
//! probably overrated too, and gets a share of the surprise.

use std::cell::Cell;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::analyser::Analyser;
use super::analysis::{Analysis, analyse};
use super::engine::{Query, Watcher};
use super::error::Error;
use super::line::Line;
use super::score::Score;
use crate::rules::Ply;

const POLL: Duration = Duration::from_millis(20);
/// The loss, in points of winning chance, for which a position is searched again.
const SUSPECT_LOSS: f64 = 12.0;
/// From this loss on, a search has seen for itself that the move played is bad.
const SEEN_LOSS: f64 = 8.0;
const SHARE_OF_SURPRISE: f64 = 0.3;
/// In points of winning chance. With more, an unforeseen mate would be blamed on an earlier move.
const LARGEST_SHARE: f64 = 15.0;

/// What to search at one half-move of a line.
type QueryAt = fn(&Line, usize, Duration) -> Result<Query, Error>;

/// The position before each half-move, and after the last, in about `time` for each.
pub(super) fn analyse_game(
    analyser: &mut Analyser,
    line: &Line,
    time: Duration,
    watcher: &dyn Watcher,
) -> Result<Vec<Analysis>, Error> {
    let count = line.plies.len() + 1;
    // How many positions will be searched again is not known yet.
    let expected = count + count / 4;
    let searches = Searches { line, watcher, done: Cell::new(0), expected };
    watcher.progress(0, expected);
    let mut unchecked: Vec<usize> = (0..count).collect();
    let mut others = match analyser.launch() {
        Some(_) => searches.run(analyser, other_moves, &unchecked, time)?,
        // The built-in search sees less than an engine, and makes up the time by using every core.
        None => searches.run(analyser, best_two, &unchecked, time * 2)?,
    };
    let mut foreseen = vec![None; count];
    loop {
        let analyses = carry_back(line, &others, &foreseen);
        let suspects: Vec<usize> =
            unchecked.extract_if(.., |ply| is_suspect(line, &analyses, *ply)).collect();
        if suspects.is_empty() {
            watcher.progress(expected, expected);
            return Ok(analyses);
        }
        // A game that is full of mistakes must not take many times as long as another.
        let longer = time * (count / 2 / suspects.len()).clamp(2, 4) as u32;
        let again = searches.run(analyser, other_moves, &suspects, longer)?;
        let played = searches.run(analyser, move_played, &suspects, longer / 2)?;
        for ((&ply, other), played) in suspects.iter().zip(again).zip(played) {
            (others[ply], foreseen[ply]) = (other, Some(played.score_for_last_mover()));
        }
    }
}

/// `foreseen` is what a search makes of each move played, where there has been one.
fn carry_back(line: &Line, others: &[Analysis], foreseen: &[Option<Score>]) -> Vec<Analysis> {
    let mut analyses = others.to_vec();
    for (ply, played) in line.plies.iter().enumerate().rev() {
        if let Ply::Move(mv) = *played {
            let proved = analyses[ply + 1].score_for_last_mover().chances();
            let unseen = |foreseen: &f64| others[ply].score.chances() - foreseen < SEEN_LOSS;
            let foreseen = foreseen[ply].map(Score::chances).filter(unseen);
            let surprise = foreseen.map_or(0.0, |foreseen| foreseen - proved);
            let share = (surprise * SHARE_OF_SURPRISE).min(LARGEST_SHARE);
            let other = Analysis { score: others[ply].score.lowered(share), ..others[ply].clone() };
            analyses[ply] = other.at_least(mv, &analyses[ply + 1]);
        }
    }
    analyses
}

fn is_suspect(line: &Line, analyses: &[Analysis], ply: usize) -> bool {
    let loss =
        || analyses[ply].score.chances() - analyses[ply + 1].score_for_last_mover().chances();
    matches!(line.plies.get(ply), Some(Ply::Move(_))) && loss() >= SUSPECT_LOSS
}

/// Searches positions of a line, with progress.
struct Searches<'a> {
    line: &'a Line,
    watcher: &'a dyn Watcher,
    done: Cell<usize>,
    expected: usize,
}

impl Searches<'_> {
    /// On one thread, later positions are searched first, so that the table helps with earlier ones.
    fn run(
        &self,
        analyser: &mut Analyser,
        query: QueryAt,
        plies: &[usize],
        time: Duration,
    ) -> Result<Vec<Analysis>, Error> {
        let mut found = vec![None; plies.len()];
        // A UCI engine has its own threads, and a count of nodes must not depend on the cores.
        if analyser.launch().is_none() && analyser.options().nodes_per_ms.is_none() {
            self.share_out(analyser, query, plies, time, &mut found);
        }
        for (&ply, slot) in plies.iter().zip(&mut found).rev().filter(|(_, slot)| slot.is_none()) {
            if self.watcher.interrupted() {
                return Err(Error::Interrupted);
            }
            *slot = Some(analyse(analyser, &query(self.line, ply, time)?, self.watcher)?);
            self.count_one();
        }
        Ok(found.into_iter().flatten().collect())
    }

    /// Gives each core a stretch of `plies`, in order, while this thread attends to the watcher.
    /// Whatever a worker leaves undone stays `None`.
    fn share_out(
        &self,
        analyser: &Analyser,
        query: QueryAt,
        plies: &[usize],
        time: Duration,
        found: &mut [Option<Analysis>],
    ) {
        let length = plies.len().div_ceil(thread::available_parallelism().map_or(1, NonZero::get));
        let (line, stop) = (self.line, &AtomicBool::new(false));
        let (sender, reports) = mpsc::channel();
        thread::scope(|scope| {
            for (plies, slots) in plies.chunks(length).zip(found.chunks_mut(length)) {
                let (mut analyser, sender) = (analyser.fork(), sender.clone());
                let work = move || {
                    for (&ply, slot) in plies.iter().zip(slots) {
                        let query = query(line, ply, time).ok()?;
                        *slot = Some(analyse(&mut analyser, &query, stop).ok()?);
                        sender.send(()).ok()?;
                    }
                    Some(())
                };
                thread::Builder::new().spawn_scoped(scope, work).ok();
            }
            drop(sender);
            while !self.watcher.interrupted() {
                match reports.recv_timeout(POLL) {
                    Ok(()) => self.count_one(),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
            stop.store(true, Ordering::Relaxed);
        });
    }

    fn count_one(&self) {
        self.done.update(|done| self.expected.min(done + 1));
        self.watcher.progress(self.done.get(), self.expected);
    }
}

/// Every move but the one that was played.
fn other_moves(line: &Line, ply: usize, time: Duration) -> Result<Query, Error> {
    let mut query = Query::new(line, ply, time)?;
    if let Some(&Ply::Move(played)) = line.plies.get(ply) {
        query.excluded = Some(played);
    }
    Ok(query)
}

/// The same, as the first or second of the best two. Looking at the move played as well fills the
/// table for the next position.
fn best_two(line: &Line, ply: usize, time: Duration) -> Result<Query, Error> {
    Ok(Query { lines: 2, ..other_moves(line, ply, time)? })
}

/// The position after the move that was played, without help from the rest of the game.
fn move_played(line: &Line, ply: usize, time: Duration) -> Result<Query, Error> {
    Query::new(line, ply + 1, time)
}

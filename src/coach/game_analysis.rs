//! Searches every position of a game, on every core if the built-in search does the thinking.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::analyser::Analyser;
use super::engine::{Query, Watcher};
use super::error::Error;
use super::judgement::{Analysis, analyse};
use super::line::Line;

const POLL: Duration = Duration::from_millis(20);

/// A position's place in the line, and what was found there.
type Report = (usize, Analysis);

/// The position before each half-move, and after the last. They are searched from last to first,
/// so that what is learnt of later positions helps with earlier ones.
pub(super) fn analyse_game(
    analyser: &mut Analyser,
    line: &Line,
    time: Duration,
    watcher: &dyn Watcher,
) -> Result<Vec<Analysis>, Error> {
    let total = line.plies.len() + 1;
    let mut found = vec![None; total];
    watcher.progress(0, total);
    // Sharing the game out would make a count of nodes depend on the number of cores.
    if analyser.launch().is_none() && analyser.options().nodes_per_ms.is_none() {
        share_out(analyser, line, time, &mut found, watcher);
    }
    // This is all of them for a UCI engine, which has its own threads.
    let mut done = found.iter().flatten().count();
    for ply in (0..total).rev() {
        if watcher.interrupted() {
            return Err(Error::Interrupted);
        }
        if found[ply].is_none() {
            found[ply] = Some(analyse(analyser, &Query::new(line, ply, time)?, watcher)?);
            done += 1;
            watcher.progress(done, total);
        }
    }
    Ok(found.into_iter().flatten().collect())
}

/// Gives each core a stretch of the game, while this thread attends to the watcher. Whatever a
/// worker leaves undone stays `None`.
fn share_out(
    analyser: &Analyser,
    line: &Line,
    time: Duration,
    found: &mut [Option<Analysis>],
    watcher: &dyn Watcher,
) {
    let total = found.len();
    let stretch = total.div_ceil(thread::available_parallelism().map_or(1, NonZero::get));
    let stop = AtomicBool::new(false);
    let (sender, reports) = mpsc::channel();
    thread::scope(|scope| {
        for first in (0..total).step_by(stretch) {
            let worker = Worker {
                analyser: analyser.fork(),
                line,
                time,
                reports: sender.clone(),
                stop: &stop,
            };
            let plies = first..total.min(first + stretch);
            thread::Builder::new().spawn_scoped(scope, move || worker.run(plies)).ok();
        }
        drop(sender);
        let mut done = 0;
        while !watcher.interrupted() {
            match reports.recv_timeout(POLL) {
                Ok((ply, analysis)) => {
                    found[ply] = Some(analysis);
                    done += 1;
                    watcher.progress(done, total);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        stop.store(true, Ordering::Relaxed);
    });
}

struct Worker<'a> {
    analyser: Analyser,
    line: &'a Line,
    time: Duration,
    reports: Sender<Report>,
    stop: &'a AtomicBool,
}

impl Worker<'_> {
    fn run(mut self, plies: Range<usize>) -> Result<(), Error> {
        for ply in plies.rev() {
            let query = Query::new(self.line, ply, self.time)?;
            let analysis = analyse(&mut self.analyser, &query, self.stop)?;
            self.reports.send((ply, analysis)).ok();
        }
        Ok(())
    }
}

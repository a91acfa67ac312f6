//! Analysis that deepens on a thread of its own while a position is being looked at.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::analyser::Analyser;
use super::error::Error;
use super::line::Line;
use super::variation::{Variation, best_lines};

const LINES: usize = 3;
const FIRST_ROUND: Duration = Duration::from_millis(60);
/// Each round is twice as long as the one before. After half a minute in all, the thread rests.
const ROUNDS: u32 = 9;

type Report = Result<Vec<Variation>, Error>;

/// The analysis of one position, as the thread sees it.
struct Job {
    line: Line,
    stop: Arc<AtomicBool>,
    reports: Sender<Report>,
}

/// Dropping it stops the thread and its engine.
pub(crate) struct Background {
    jobs: Option<Sender<Job>>,
    /// The other ends of the latest job.
    current: Option<(Arc<AtomicBool>, Receiver<Report>)>,
    thread: Option<JoinHandle<()>>,
}

impl Background {
    pub(super) fn start(mut analyser: Analyser) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let work = move || queue.into_iter().for_each(|job| job.run(&mut analyser));
        Self { jobs: Some(jobs), current: None, thread: thread::Builder::new().spawn(work).ok() }
    }

    /// Gives up the last position, and starts on the end of `line`.
    pub(crate) fn analyse(&mut self, line: Line) {
        self.pause();
        let stop = Arc::default();
        let (reports, receiver) = mpsc::channel();
        if let Some(jobs) = &self.jobs {
            jobs.send(Job { line, stop: Arc::clone(&stop), reports }).ok();
        }
        self.current = Some((stop, receiver));
    }

    pub(crate) fn pause(&mut self) {
        if let Some((stop, _)) = self.current.take() {
            stop.store(true, Ordering::Relaxed);
        }
    }

    /// The deepest lines found since the last call, if any. This never waits.
    pub(crate) fn poll(&self) -> Option<Report> {
        self.current.as_ref()?.1.try_iter().last()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.pause();
        self.jobs = None;
        // Waiting makes sure that a UCI engine does not outlive the program.
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

impl Job {
    /// The engine's table carries what each round found into the next.
    fn run(self, analyser: &mut Analyser) {
        for round in (0..ROUNDS).take_while(|_| !self.stop.load(Ordering::Relaxed)) {
            let time = FIRST_ROUND * (1 << round);
            let report = best_lines(analyser, &self.line, LINES, time, self.stop.as_ref());
            let has_failed = report.is_err();
            if self.reports.send(report).is_err() || has_failed {
                return;
            }
        }
    }
}

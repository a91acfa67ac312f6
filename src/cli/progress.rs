//! Progress bars, and Ctrl-C during long work.

use std::cell::OnceCell;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::coach::Watcher;

/// A bar on standard error that clears itself. It draws nothing unless that is a real terminal.
pub(super) fn bar(label: &'static str, total: Option<u64>) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{prefix} [{wide_bar}] {percent:>3}%"),
        None => (ProgressBar::no_length(), "{prefix} {bytes}"),
    };
    let style = ProgressStyle::with_template(template).expect("both templates are valid");
    bar.with_style(style.progress_chars("#> "))
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear)
}

/// Watches the work on one line. Its bar goes when it is dropped.
#[derive(Default)]
pub(super) struct Work {
    /// `None` where nothing may be redrawn.
    bar: Option<OnceCell<ProgressBar>>,
    interruption: Option<Arc<AtomicBool>>,
}

impl Work {
    pub(super) fn new(shows_bar: bool, interruption: Option<Arc<AtomicBool>>) -> Self {
        interruption.iter().for_each(|flag| flag.store(false, Ordering::Relaxed));
        Self { bar: shows_bar.then(OnceCell::new), interruption }
    }
}

impl Watcher for Work {
    fn progress(&self, done: usize, total: usize) {
        if let Some(cell) = &self.bar {
            cell.get_or_init(|| bar("Reviewing (Ctrl-C stops)", Some(total as u64)))
                .set_position(done as u64);
        }
    }

    fn interrupted(&self) -> bool {
        self.interruption.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}

//! Progress bars, and Ctrl-C during long work.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::leaving;
use crate::archive::BYTES_WORTH_A_BAR;
use crate::catalogue::{Locale, message};
use crate::coach::Watcher;
use crate::repl::{DisplayOptions, Style};
use crate::view::Voice;

/// A bar on standard error that clears itself. It draws nothing unless that is a real terminal.
pub(super) fn bar(label: impl Into<Cow<'static, str>>, total: Option<u64>) -> ProgressBar {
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

/// The bar for reading a file of this size, if it is large enough for one to be seen.
pub(super) fn reading_bar(label: &'static str, size: Option<u64>) -> ProgressBar {
    if size.is_some_and(|size| size >= BYTES_WORTH_A_BAR) {
        bar(label, size)
    } else {
        ProgressBar::hidden()
    }
}

/// Watches the work on one line. Its bar goes when it is dropped.
pub(super) struct Work {
    /// `None` where nothing may be redrawn.
    bar: Option<OnceCell<ProgressBar>>,
    locale: Locale,
}

impl Work {
    pub(super) fn new(display: DisplayOptions) -> Self {
        leaving::forget_interruption();
        Self {
            bar: (display.style != Style::Words).then(OnceCell::new),
            locale: Voice::of(display).locale,
        }
    }
}

impl Watcher for Work {
    fn progress(&self, done: usize, total: usize) {
        if let Some(cell) = &self.bar {
            cell.get_or_init(|| bar(self.locale.say(message!("cli-working")), Some(total as u64)))
                .set_position(done as u64);
        }
    }

    fn interrupted(&self) -> bool {
        leaving::is_interrupted()
    }
}

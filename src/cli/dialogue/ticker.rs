//! The thread that keeps the prompt's clock ticking while a player types.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::leaving::SharedSession;
use crate::view::Prompt;

const TICK: Duration = Duration::from_millis(50);
/// Moves up a line and down again. rustyline repaints its prompt after printing anything.
const REPAINT: &str = "\x1b[A\n";

/// Watches the clock while a prompt waits. The game judges the flag for itself.
pub(crate) struct Ticker(Sender<Option<Prompt>>);

impl Ticker {
    /// `print` may block, so the thread holds no lock meanwhile and is never joined.
    pub(crate) fn start(
        session: SharedSession,
        print: impl FnMut(String) + Send + 'static,
    ) -> Self {
        let (sender, prompts) = mpsc::channel::<Option<Prompt>>();
        thread::spawn(move || tick(&prompts, &session, print));
        Self(sender)
    }

    /// Runs `wait` with the prompt's clock watched.
    pub(crate) fn during<T>(&self, prompt: &Prompt, wait: impl FnOnce() -> T) -> T {
        self.0.send(prompt.is_running().then(|| prompt.clone())).ok();
        let result = wait();
        self.0.send(None).ok();
        result
    }
}

fn tick(
    prompts: &Receiver<Option<Prompt>>,
    session: &SharedSession,
    mut print: impl FnMut(String),
) {
    let mut watched = None;
    let mut shown = String::new();
    loop {
        let is_new =
            match prompts.recv_timeout(if watched.is_some() { TICK } else { Duration::MAX }) {
                Ok(prompt) => {
                    watched = prompt;
                    true
                }
                Err(RecvTimeoutError::Timeout) => false,
                Err(RecvTimeoutError::Disconnected) => return,
            };
        let Some(prompt) = &mut watched else { continue };
        let now = Instant::now();
        let before = std::mem::replace(&mut shown, prompt.text(now, true));
        if is_new {
            continue;
        }
        if let Some(announcement) = prompt.flag_fall(now) {
            // On disk before it is told, so that closing the window cannot undo it.
            let is_news = session.lock().take_fallen_flag();
            if is_news {
                print(announcement);
            }
            watched = None;
        } else if let Some(warning) = prompt.take_warning(now) {
            print(warning);
        } else if before != shown {
            print(REPAINT.to_owned());
        }
    }
}

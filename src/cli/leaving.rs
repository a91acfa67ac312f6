//! Signals. Ctrl-C stops long work, and closing the window is one more way of leaving.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use crate::repl::Session;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static LEAVING: AtomicBool = AtomicBool::new(false);

static BEFORE_EXIT: OnceLock<Farewell> = OnceLock::new();

type Farewell = Box<dyn Fn(&Session) + Send + Sync>;

/// Sets what is done when a signal ends the program, once the game has been put away.
pub(super) fn before_exit(farewell: impl Fn(&Session) + Send + Sync + 'static) {
    BEFORE_EXIT.set(Box::new(farewell)).ok();
}

/// Whether the work in hand should stop.
pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed) || LEAVING.load(Ordering::Relaxed)
}

pub(super) fn forget_interruption() {
    INTERRUPTED.store(false, Ordering::Relaxed);
}

/// The session, which a signal or a fallen flag may need while the main thread waits for a line.
/// Nothing may wait for input or output while it holds the lock.
#[derive(Clone)]
pub(super) struct SharedSession(Arc<Mutex<Session>>);

impl SharedSession {
    pub(super) fn new(session: Session) -> Self {
        Self(Arc::new(Mutex::new(session)))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Session> {
        // The thread that is leaving will end the process, and no line may come before it.
        while LEAVING.load(Ordering::Relaxed) {
            std::thread::park();
        }
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Puts the game away and ends the engine. The lock is kept, so that nothing more is played.
    fn leave(&self) -> MutexGuard<'_, Session> {
        LEAVING.store(true, Ordering::Relaxed);
        let mut session = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        session.leave();
        if let Some(farewell) = BEFORE_EXIT.get() {
            farewell(&session);
        }
        session
    }
}

/// What is done on Ctrl-C at a terminal, besides stopping long work. In a pipe, it leaves.
pub(super) type OnInterrupt = Option<Box<dyn Fn() + Send>>;

/// Without it, a signal ends the program as it would any other, and the moves are on disk by then.
#[cfg(unix)]
pub(super) fn watch_signals(session: SharedSession, on_interrupt: OnInterrupt) {
    use std::io::stdin;

    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l\n";
    // `nohup` and a shell's `&` ask for signals to be ignored, which a handler would undo.
    let ignored = match on_interrupt {
        Some(_) => 0,
        None => {
            ignored_signals().unwrap_or(1 << (SIGHUP - 1) | 1 << (SIGINT - 1) | 1 << (SIGQUIT - 1))
        }
    };
    let watched = [SIGHUP, SIGINT, SIGQUIT, SIGTERM]
        .into_iter()
        .filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let Ok(mut signals) = signal_hook::iterator::Signals::new(watched) else { return };
    let modes = on_interrupt.as_ref().and_then(|_| tcgetattr(stdin()).ok());
    std::thread::spawn(move || {
        for signal in &mut signals {
            if let (SIGINT, Some(on_interrupt)) = (signal, &on_interrupt) {
                INTERRUPTED.store(true, Ordering::Relaxed);
                on_interrupt();
                continue;
            }
            let _session = session.leave();
            if let Some(modes) = &modes {
                let is_editing =
                    tcgetattr(stdin()).is_ok_and(|now| now.local_modes != modes.local_modes);
                tcsetattr(stdin(), OptionalActions::Now, modes).ok();
                if is_editing {
                    // Not through its lock, which the main thread may hold.
                    rustix::io::write(std::io::stdout(), END_BRACKETED_PASTE).ok();
                }
            }
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    });
}

/// A bit for each signal, the lowest for signal 1. Only Linux tells this without `unsafe`.
#[cfg(unix)]
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}

/// Windows gives no time to a program whose window is closed, so only Ctrl-C is watched.
#[cfg(not(unix))]
pub(super) fn watch_signals(session: SharedSession, on_interrupt: OnInterrupt) {
    /// As a shell reports an interrupted program.
    const INTERRUPTED_STATUS: i32 = 130;
    let handler = move || match &on_interrupt {
        Some(on_interrupt) => {
            INTERRUPTED.store(true, Ordering::Relaxed);
            on_interrupt();
        }
        None => {
            let _session = session.leave();
            std::process::exit(INTERRUPTED_STATUS);
        }
    };
    ctrlc::set_handler(handler).ok();
}

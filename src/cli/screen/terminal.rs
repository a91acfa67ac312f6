//! Takes the terminal over, and gives it back on every way out: an exit, a panic, a signal, Ctrl-Z.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once};
use std::time::Duration;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::{self, terminal};
use ratatui::layout::Rect;
use ratatui::{Frame, TerminalOptions, Viewport};

use crate::view::Window;

/// The alternate screen, bracketed paste, and reports of presses and drags. crossterm's own command
/// for the mouse would report every movement too.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const LEAVE: &str = "\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?2004l\x1b[0m\x1b[?1049l\x1b[?25h";
const CLEAR: &str = "\x1b[2J";
const BELL: &str = "\x07";
/// No more of a window is used, so that a false size cannot exhaust memory.
const LARGEST: (usize, usize) = (1000, 300);
const FRAME_BYTES: usize = 1 << 16;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// Held while a frame is written, so that none lands on a terminal that has been given back.
static DRAWING: Mutex<()> = Mutex::new(());

/// Dropping it gives the terminal back.
pub(super) struct Terminal {
    /// `None` if what the window shows is not known.
    shown: Option<(Window, ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>)>,
}

impl Terminal {
    pub(super) fn take_over() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        // Whether there is colour has been decided, and crossterm is not to decide it again.
        crossterm::style::force_color_output(true);
        let terminal = Self { shown: None };
        enter()?;
        Ok(terminal)
    }

    pub(super) fn draw(
        &mut self,
        window: Window,
        render: impl FnOnce(&mut Frame<'_>),
    ) -> io::Result<()> {
        let _drawing = DRAWING.lock();
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        // ratatui's own way of clearing asks for the cursor's position, which not all terminals tell.
        self.shown.take_if(|(size, _)| *size != window);
        let (_, terminal) = match &mut self.shown {
            Some(shown) => shown,
            None => {
                send(CLEAR)?;
                let (columns, rows) = (window.columns.min(LARGEST.0), window.rows.min(LARGEST.1));
                let viewport = Viewport::Fixed(Rect::new(0, 0, columns as u16, rows as u16));
                let backend =
                    CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
                let terminal =
                    ratatui::Terminal::with_options(backend, TerminalOptions { viewport })?;
                self.shown.insert((window, terminal))
            }
        };
        terminal.draw(render).map(drop)
    }

    /// The next frame is drawn whole.
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    pub(super) fn ring(&self) -> io::Result<()> {
        send(BELL)
    }

    /// Ctrl-Z is a key in raw mode, so the program has to stop itself.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        self.forget();
        give_back();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    #[cfg(windows)]
    crossterm::execute!(io::stdout(), crossterm::event::EnableMouseCapture)?;
    send(ENTER)
}

/// Returns whether the screen had the terminal. Any thread may call it.
pub(in crate::cli) fn give_back() -> bool {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return false;
    }
    // A frame that is under way may finish, unless it is stuck or is what panicked.
    for _ in (0..50).take_while(|_| DRAWING.try_lock().is_err()) {
        std::thread::sleep(Duration::from_millis(10));
    }
    #[cfg(windows)]
    crossterm::execute!(io::stdout(), crossterm::event::DisableMouseCapture).ok();
    send(LEAVE).ok();
    terminal::disable_raw_mode().ok();
    true
}

fn send(codes: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(codes.as_bytes()).and_then(|()| output.flush())
}

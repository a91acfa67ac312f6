//! The full-window front end. It holds no chess and no wording of its own.
//!
//! ```text
//!  event ─► App ─► Order ─► Session, on a thread of its own ─► Update ─► App ─► frame
//!            ▲                                                            │
//!            └──────────── what the frame has where, for clicks ──────────┘
//! ```

pub(crate) mod app;
mod draw;
mod layout;
mod line;
mod log;
pub(crate) mod order;
mod pointer;
mod terminal;

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use ratatui::crossterm::event;

use super::leaving::{self, SharedSession};
use super::setup::window;
use crate::coach::{Background, Watcher};
use crate::repl::{Answer, Reply};
use crate::view::Capabilities;
use app::{App, Effect, Work};
use order::{Order, Update};
use terminal::Terminal;
pub(super) use terminal::give_back;

/// crossterm reads nothing in a shorter wait.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);
/// How often work on another thread is looked at.
const GLANCE: Duration = Duration::from_millis(20);
const ANALYSIS_GLANCE: Duration = Duration::from_millis(100);
const IDLE_WAIT: Duration = Duration::from_secs(3600);
/// Work that takes this long is treated like the coach's, whatever it is.
const PATIENCE: Duration = Duration::from_secs(3);
/// As much as the main thread has.
const WORKER_STACK: usize = 8 << 20;

/// What one front end leaves to the other.
pub(super) struct Handover {
    /// It has not been shown yet.
    pub(super) reply: Reply,
    /// These were entered, and have not been answered yet.
    pub(super) lines: VecDeque<String>,
    pub(super) history: Vec<String>,
}

struct Screen<'a> {
    session: &'a SharedSession,
    capabilities: Capabilities,
    terminal: Terminal,
    app: App,
    background: Option<Background>,
}

/// Runs until a reply quits or turns the screen off, and hands that reply back.
pub(super) fn run(
    session: &SharedSession,
    Handover { reply, lines, history }: Handover,
    capabilities: Capabilities,
) -> io::Result<Handover> {
    let mut app = App::new(&session.lock(), reply, capabilities, window(), history);
    app.orders.extend(lines.into_iter().map(Order::Line));
    let terminal = Terminal::take_over()?;
    let mut screen = Screen { session, capabilities, terminal, app, background: None };
    loop {
        let Some(order) = screen.app.orders.pop_front() else {
            screen.wait_for_order()?;
            continue;
        };
        let Some(update) = screen.carry_out(order)? else { continue };
        if update.leaves_screen() {
            let lines = screen.app.orders.drain(..).filter_map(Order::into_line).collect();
            return Ok(Handover { reply: update.reply, lines, history: screen.app.into_history() });
        }
        if update.reply.flag.is_some() {
            screen.terminal.ring()?;
        }
        if matches!(update.reply.body, Ok(Answer::Settings(_))) {
            // Its engine may no longer be the chosen one.
            (screen.background, screen.app.analysis) = (None, None);
        }
        screen.app.show(update);
        screen.draw()?;
    }
}

impl Screen<'_> {
    fn draw(&mut self) -> io::Result<()> {
        self.terminal.draw(window(), |frame| self.app.draw(frame, Instant::now()))
    }

    fn wait_for_order(&mut self) -> io::Result<()> {
        self.follow_analysis();
        self.draw()?;
        while self.app.orders.is_empty() {
            let tick = self.app.snapshot.next_tick(Instant::now()).map(|tick| tick.max(GLANCE));
            let glance = self.app.analysis.as_ref().map(|_| ANALYSIS_GLANCE);
            let had_event =
                self.take_event(tick.into_iter().chain(glance).min().unwrap_or(IDLE_WAIT))?;
            let report = self.background.as_ref().and_then(Background::poll);
            let has_changed = had_event || tick.is_some() || report.is_some();
            if let Some(report) = report {
                self.app.show_analysis(report);
            }
            self.app.watch_flag(Instant::now());
            // A burst of events gets one frame.
            if has_changed && self.app.orders.is_empty() && !event::poll(SHORTEST_WAIT)? {
                self.draw()?;
            }
        }
        Ok(())
    }

    /// Handles an event, if one comes in time.
    fn take_event(&mut self, wait: Duration) -> io::Result<bool> {
        if !event::poll(wait)? {
            return Ok(false);
        }
        match self.app.handle(event::read()?) {
            Some(Effect::Suspend) => self.terminal.suspend()?,
            Some(Effect::Repaint) => self.terminal.forget(),
            None => {}
        }
        Ok(true)
    }

    /// Input is left unread during quick work, so that none of it is lost. Once the coach thinks,
    /// it is read: keys are kept, and clicks are dropped.
    fn carry_out(&mut self, order: Order) -> io::Result<Option<Update>> {
        self.app.echo(&self.session.lock(), &order);
        leaving::forget_interruption();
        let (progress, (sender, finished)) = (Arc::new(Progress::default()), mpsc::channel());
        let (session, watcher) = (self.session.clone(), Arc::clone(&progress));
        let (capabilities, pane) = (self.capabilities, self.app.dialogue_size());
        std::thread::Builder::new().stack_size(WORKER_STACK).spawn(move || {
            let update = order.carry_out(&mut session.lock(), &*watcher, capabilities, pane);
            sender.send(update).ok();
        })?;
        let began = Instant::now();
        loop {
            let result = finished.recv_timeout(GLANCE);
            if progress.is_watched.load(Ordering::Relaxed) || began.elapsed() > PATIENCE {
                let work = self.app.work.get_or_insert_with(Work::default);
                work.percent = progress.percent();
                while self.take_event(SHORTEST_WAIT)? {}
                let is_stopped = self.app.work.is_some_and(|work| work.is_stopped);
                progress.is_stopped.store(is_stopped, Ordering::Relaxed);
            }
            match result {
                Ok(update) => {
                    self.app.work = None;
                    return Ok(update);
                }
                Err(RecvTimeoutError::Timeout) => self.draw()?,
                Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::Other.into()),
            }
        }
    }

    /// Keeps the background analysis on the position in sight.
    fn follow_analysis(&mut self) {
        match &self.app.snapshot.analysed {
            Some(line) if self.app.analysis.is_none() => {
                let start = || self.session.lock().background();
                self.background.get_or_insert_with(start).analyse(line.clone());
                self.app.analysis = Some(Vec::new());
            }
            Some(_) => {}
            None => self.background.iter_mut().for_each(Background::pause),
        }
    }
}

/// What the worker and the screen know of each other.
#[derive(Default)]
struct Progress {
    /// The work has asked whether to stop, so it is of a kind that takes time.
    is_watched: AtomicBool,
    is_stopped: AtomicBool,
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress {
    fn percent(&self) -> Option<usize> {
        let done = self.done.load(Ordering::Relaxed);
        done.saturating_mul(100).checked_div(self.total.load(Ordering::Relaxed))
    }
}

impl Watcher for Progress {
    fn progress(&self, done: usize, total: usize) {
        self.done.store(done, Ordering::Relaxed);
        self.total.store(total, Ordering::Relaxed);
    }

    fn interrupted(&self) -> bool {
        self.is_watched.store(true, Ordering::Relaxed);
        self.is_stopped.load(Ordering::Relaxed) || leaving::is_interrupted()
    }
}

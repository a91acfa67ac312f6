//! The prompt, and the thread that keeps its clock ticking while a player types.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use shakmaty::Color;

use crate::game::Clock;
use crate::repl::{Scene, Style};
use crate::rules::words::side;
use crate::view::{clock_face, flag_fall};

const TICK: Duration = Duration::from_millis(50);
/// Moves up a line and down again. rustyline repaints its prompt after printing anything.
const REPAINT: &str = "\x1b[A\n";

#[derive(Clone, Default)]
pub(super) struct Prompt {
    /// `None` once the game is over.
    mover: Option<Color>,
    clock: Option<Clock>,
    /// Whether the times are shown, and kept up to date.
    ticks: bool,
    /// The width of each time at the start. They can only get shorter.
    widths: [usize; 2],
    flag_message: String,
}

impl Prompt {
    pub(super) fn new(scene: Scene<'_>, can_repaint: bool) -> Self {
        let (game, clock) = (scene.record.game(), scene.record.clock().cloned());
        let width = |colour: Color| {
            clock.as_ref().map_or(0, |clock| clock_face(clock.left(colour, scene.now)).len())
        };
        Self {
            mover: game.outcome().is_none().then(|| game.position().mover()),
            ticks: can_repaint && scene.look.style != Style::Words,
            widths: Color::ALL.map(width),
            flag_message: clock.as_ref().map(|_| flag_fall(scene.record)).unwrap_or_default(),
            clock,
        }
    }

    /// It is equally wide at every time, as rustyline needs.
    pub(super) fn text(&self, now: Instant) -> String {
        let who = self.mover.map_or("Game over", side);
        let Some(clock) = &self.clock else { return format!("{who}> ") };
        let paused = if clock.is_paused() { " (paused)" } else { "" };
        if !self.ticks {
            return format!("{who}{paused}> ");
        }
        let [white, black] = Color::ALL.map(|colour| clock_face(clock.left(colour, now)));
        let [white_width, black_width] = self.widths;
        format!("[W {white:>white_width$} | B {black:>black_width$}] {who}{paused}> ")
    }
}

/// Watches the clock while a prompt waits. It only displays: the game judges the flag for itself.
pub(super) struct Ticker(Sender<Option<Prompt>>);

impl Ticker {
    /// `print` may block, so the thread holds no lock and is never joined.
    pub(super) fn start(mut print: impl FnMut(String) + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel::<Option<Prompt>>();
        thread::spawn(move || {
            let (mut watched, mut shown) = (None::<Prompt>, String::new());
            loop {
                match receiver.recv_timeout(if watched.is_some() { TICK } else { Duration::MAX }) {
                    Ok(prompt) => {
                        watched = prompt;
                        shown = watched
                            .as_ref()
                            .map(|prompt| prompt.text(Instant::now()))
                            .unwrap_or_default();
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        let now = Instant::now();
                        let fallen = |prompt: &mut Prompt| {
                            prompt.clock.as_ref().is_some_and(|clock| clock.flag_has_fallen(now))
                        };
                        if let Some(prompt) = watched.take_if(fallen) {
                            print(format!("{}\n", prompt.flag_message));
                        } else if let Some(text) = watched.as_ref().map(|prompt| prompt.text(now))
                            && std::mem::replace(&mut shown, text) != shown
                        {
                            print(REPAINT.to_owned());
                        }
                    }
                }
            }
        });
        Self(sender)
    }

    /// Runs `wait` with the prompt's clock watched.
    pub(super) fn during<T>(&self, prompt: &Prompt, wait: impl FnOnce() -> T) -> T {
        let running = prompt.clock.as_ref().is_some_and(Clock::is_running);
        self.0.send(running.then(|| prompt.clone())).ok();
        let result = wait();
        self.0.send(None).ok();
        result
    }
}

//! A session with a clock that is wound on by hand, for tests and the fuzzer.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;
use shakmaty::Color;

use crate::coach::{Coach, Watcher};
use crate::notation::time;
use crate::repl::{Config, DisplayOptions, Facing, Options, Session, Timer};
use crate::view::{self, Capabilities, Screen, Window};

#[derive(Clone)]
struct HandClock(Arc<Mutex<Instant>>);

impl Timer for HandClock {
    fn now(&self) -> Instant {
        *self.0.lock().unwrap()
    }

    fn date(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH
    }
}

pub(crate) struct Unwatched;

impl Watcher for Unwatched {
    fn progress(&self, _: usize, _: usize) {}

    fn interrupted(&self) -> bool {
        false
    }
}

/// It autosaves nothing, and its coach hardly thinks.
pub struct Harness {
    pub(crate) session: Session,
    screen: Screen,
    clock: HandClock,
}

impl Harness {
    /// With no clock if `control` is not one.
    pub fn new(control: &str) -> Self {
        Self::start(control, false)
    }

    /// It asks questions, and can have the screen.
    pub(super) fn at_terminal(control: &str) -> Self {
        Self::start(control, true)
    }

    fn start(control: &str, interactive: bool) -> Self {
        let clock = HandClock(Arc::new(Mutex::new(Instant::now())));
        let session = Session::new(Config {
            options: Options { control: time::read_control(control).ok(), ..Options::default() },
            display: DisplayOptions { facing: Facing::Mover, ..DisplayOptions::default() },
            learner: None,
            settings_file: None,
            settings_fault: None,
            can_draw: interactive,
            interactive,
            autosave: Some(false),
            encoding: None,
            coach: Coach::new(None, Some(Duration::from_millis(1)), 1),
            annotator: view::annotation,
            timer: Box::new(clock.clone()),
            seed: 1,
        });
        Self { session, screen: Screen::new(Capabilities { coloured: true, unicode: true }), clock }
    }

    /// Winds the clock on.
    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        *self.clock.0.lock().unwrap() += Duration::from_secs(seconds);
        self
    }

    /// The time that the clock has been wound to.
    pub fn now(&self) -> Instant {
        self.clock.now()
    }

    /// The last answer, as JSON, to some lines that are separated by `; `. Every answer is also
    /// laid out for a window.
    pub fn say(&mut self, lines: &str) -> Value {
        let mut answer = Value::Null;
        for line in lines.split("; ") {
            let mut next = self.session.answer(line, &Unwatched);
            while let Some(reply) = next {
                self.screen.render(self.session.scene(), &reply, Window { columns: 80, rows: 24 });
                let json = view::json::reply(1, self.session.scene(), &reply);
                answer = serde_json::from_str(&json).unwrap();
                next = reply.more.then(|| self.session.follow_up(&Unwatched));
            }
        }
        answer
    }

    /// White's and Black's time, in seconds.
    pub fn times(&mut self) -> [u64; 2] {
        self.session.catch_up();
        let scene = self.session.scene();
        Color::ALL.map(|colour| scene.record.clock().unwrap().left(colour, scene.now).as_secs())
    }
}

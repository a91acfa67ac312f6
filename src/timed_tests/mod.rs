//! Games against a clock that the test winds on, so that none races a real one.

mod flags;
mod stages;

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;
use shakmaty::Color;

use crate::coach::{Coach, Watcher};
use crate::notation::letters::ENGLISH;
use crate::notation::time;
use crate::repl::{Facing, Look, Notation, Options, Session, Settings, Style, Timer};
use crate::view;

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

struct Unwatched;

impl Watcher for Unwatched {
    fn progress(&self, _: usize, _: usize) {}

    fn interrupted(&self) -> bool {
        false
    }
}

struct Sitting {
    session: Session,
    clock: HandClock,
}

impl Sitting {
    fn new(control: &str) -> Self {
        let clock = HandClock(Arc::new(Mutex::new(Instant::now())));
        let session = Session::new(Settings {
            options: Options { control: time::read_control(control).ok(), ..Options::default() },
            look: Look {
                style: Style::Auto,
                facing: Facing::Mover,
                notation: Notation::Names,
                letters: ENGLISH,
            },
            interactive: false,
            autosave: Some(false),
            encoding: None,
            coach: Coach::default(),
            annotator: view::annotation,
            timer: Box::new(clock.clone()),
            seed: 1,
        });
        Self { session, clock }
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        *self.clock.0.lock().unwrap() += Duration::from_secs(seconds);
        self
    }

    /// The answer to the last of some lines, which are separated by `; `.
    fn say(&mut self, lines: &str) -> Value {
        let mut answer = Value::Null;
        for line in lines.split("; ") {
            let reply = self.session.answer(line, &Unwatched).unwrap();
            answer =
                serde_json::from_str(&view::json::reply(1, self.session.scene(), &reply)).unwrap();
        }
        answer
    }

    /// White's and Black's time, in seconds.
    fn times(&mut self) -> [u64; 2] {
        self.session.catch_up();
        let scene = self.session.scene();
        Color::ALL.map(|colour| scene.record.clock().unwrap().left(colour, scene.now).as_secs())
    }
}

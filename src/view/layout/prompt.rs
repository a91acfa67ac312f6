//! The prompt, with its clock, and what is to be said unasked while it waits.

use std::time::Instant;

use colored::Colorize;
use shakmaty::{ByColor, Color};

use crate::game::{Clock, NodeId};
use crate::repl::{Activity, Scene, Style};
use crate::rules::Naming;
use crate::rules::words::side;
use crate::view::messages::span::Voice;
use crate::view::messages::{announce, clocks};

const BELL: char = '\x07';

/// It owns all that it shows, so another thread can keep it up to date.
#[derive(Clone, Default)]
pub(crate) struct Prompt {
    label: String,
    timed: Option<Timed>,
}

#[derive(Clone)]
struct Timed {
    clock: Clock,
    mover: Color,
    /// Whether the times are shown, and kept up to date.
    ticks: bool,
    /// The width of each time at the start. They can only get shorter.
    widths: ByColor<usize>,
    flag_message: String,
    /// Low time cannot be seen, and has not been told of yet.
    owes_warning: bool,
}

impl Prompt {
    /// With `after_header`, the line above has just said whose turn it is.
    pub(crate) fn new(scene: Scene<'_>, can_repaint: bool, after_header: bool) -> Self {
        let is_spoken = scene.display.style == Style::Words;
        let position = &scene.cursor.position;
        let label = match scene.activity {
            Activity::Studying => study_label(scene),
            Activity::Exercising => {
                scene.exercise.map(|exercise| side(exercise.learner).to_owned()).unwrap_or_default()
            }
            Activity::Playing if scene.cursor.outcome.is_some() => "Game over".to_owned(),
            Activity::Playing if scene.record.is_paused() => {
                format!("{} (paused)", side(position.mover()))
            }
            Activity::Playing if is_spoken && after_header => String::new(),
            Activity::Playing => side(position.mover()).to_owned(),
        };
        let timed = |clock: &Clock| Timed {
            clock: clock.clone(),
            mover: position.mover(),
            ticks: can_repaint && !is_spoken,
            widths: ByColor::new_with(|colour| clocks::face(clock.left(colour, scene.now)).len()),
            flag_message: announce::ending(
                &scene.record.players(),
                position.on_flag_fall(),
                position.mover(),
            ),
            owes_warning: is_spoken && !clocks::is_low(clock, position.mover(), scene.now),
        };
        Self {
            label,
            timed: scene.record.clock().filter(|_| scene.activity == Activity::Playing).map(timed),
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.timed.as_ref().is_some_and(|timed| timed.clock.is_running())
    }

    /// It is equally wide at every time, as rustyline needs.
    pub(crate) fn text(&self, now: Instant, in_colour: bool) -> String {
        let Some(timed) = self.timed.as_ref().filter(|timed| timed.ticks) else {
            return format!("{}> ", self.label);
        };
        let ByColor { white, black } = ByColor::new_with(|colour| {
            let face = format!(
                "{:>1$}",
                clocks::face(timed.clock.left(colour, now)),
                timed.widths[colour]
            );
            if in_colour && clocks::is_low(&timed.clock, colour, now) {
                face.red().bold().to_string()
            } else {
                face
            }
        });
        format!("[W {white} | B {black}] {}> ", self.label)
    }

    /// The announcement, if the mover's time has run out.
    pub(crate) fn flag_fall(&self, now: Instant) -> Option<String> {
        let timed = self.timed.as_ref().filter(|timed| timed.clock.flag_has_fallen(now))?;
        Some(format!("{BELL}{}\n", timed.flag_message))
    }

    /// The warning in words, once the mover's time has become low.
    pub(crate) fn take_warning(&mut self, now: Instant) -> Option<String> {
        let timed = self
            .timed
            .as_mut()
            .filter(|timed| timed.owes_warning && clocks::is_low(&timed.clock, timed.mover, now))?;
        timed.owes_warning = false;
        Some(format!("{}\n", clocks::low_time(&timed.clock, timed.mover, now)))
    }
}

/// `Study 13... Re8`, or `Variation 13... Re8`. A screen reader has just heard the move.
fn study_label(scene: Scene<'_>) -> String {
    let node = scene.cursor.node;
    let line = if scene.tree.is_main(node) { "Study" } else { "Variation" };
    let voice = Voice { algebraic: true, ..Voice::of(scene.display) };
    if node == NodeId::ROOT || voice.naming == Naming::Spoken {
        line.to_owned()
    } else {
        format!("{line} {}", voice.numbered_ply(scene.tree, node))
    }
}

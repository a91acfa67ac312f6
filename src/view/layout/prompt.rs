//! The prompt, with its clock, and what is to be said unasked while it waits.

use std::time::Instant;

use colored::Colorize;
use shakmaty::{ByColor, Color};

use crate::catalogue::{Locale, message, word};
use crate::game::{Clock, NodeId};
use crate::repl::{Activity, Scene};
use crate::rules::Position;
use crate::view::messages::voice::Voice;
use crate::view::messages::{announce, clocks};

const BELL: char = '\x07';

/// It owns all that it shows, so another thread can keep it up to date.
#[derive(Clone, Default)]
pub(crate) struct Prompt {
    locale: Locale,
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
    /// These two are for the announcement of a fallen flag.
    position: Position,
    players: ByColor<String>,
    /// Low time cannot be seen, and has not been told of yet.
    owes_warning: bool,
}

impl Prompt {
    /// With `after_header`, the line above has just said whose turn it is.
    pub(crate) fn new(scene: Scene<'_>, can_repaint: bool, after_header: bool) -> Self {
        let voice = Voice::of(scene.display);
        let is_spoken = voice.is_spoken();
        let position = &scene.cursor.position;
        let side = word::side(scene.exercise.map_or(position.mover(), |set| set.learner));
        let label = match scene.activity {
            Activity::Editing => voice.say(message!("editor-prompt")),
            Activity::Studying => study_label(voice, scene),
            Activity::Playing if scene.cursor.outcome.is_some() => {
                voice.say(message!("prompt-game-over"))
            }
            Activity::Playing if scene.record.is_paused() => {
                voice.say(message!("prompt-paused", side))
            }
            Activity::Playing if is_spoken && after_header => String::new(),
            _ => voice.say(message!("prompt-side", side)),
        };
        let timed = |clock: &Clock| Timed {
            clock: clock.clone(),
            mover: position.mover(),
            ticks: can_repaint && !is_spoken,
            widths: ByColor::new_with(|colour| clocks::face(clock.left(colour, scene.now)).len()),
            position: position.clone(),
            players: scene.record.players(),
            owes_warning: is_spoken && !clocks::is_low(clock, position.mover(), scene.now),
        };
        Self {
            locale: voice.locale,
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
        format!("{} {}> ", self.locale.say(message!("prompt-clocks", white, black)), self.label)
    }

    /// The announcement, if the mover's time has run out.
    pub(crate) fn flag_fall(&self, now: Instant) -> Option<String> {
        let timed = self.timed.as_ref().filter(|timed| timed.clock.flag_has_fallen(now))?;
        let ending = announce::ending(&timed.players, timed.position.on_flag_fall(), timed.mover);
        Some(format!("{BELL}{}\n", self.locale.say(ending)))
    }

    /// The warning in words, once the mover's time has become low.
    pub(crate) fn take_warning(&mut self, now: Instant) -> Option<String> {
        let timed = self
            .timed
            .as_mut()
            .filter(|timed| timed.owes_warning && clocks::is_low(&timed.clock, timed.mover, now))?;
        timed.owes_warning = false;
        Some(self.locale.say(clocks::low_time(&timed.clock, timed.mover, now)) + "\n")
    }
}

/// `Study 13... Re8`, or `Variation 13... Re8`. A screen reader has just heard the move.
fn study_label(voice: Voice, scene: Scene<'_>) -> String {
    let (tree, node) = (scene.tree, scene.cursor.node);
    let line =
        if tree.is_main(node) { message!("prompt-study") } else { message!("prompt-variation") };
    if node == NodeId::ROOT || voice.is_spoken() {
        return voice.say(line);
    }
    format!("{} {}", voice.say(line), voice.in_san().numbered_ply(tree, node))
}

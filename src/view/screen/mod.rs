//! What the full-window screen shows, as plain data. `cli::screen` lays it out and draws it.

mod buttons;
mod moves;
pub(crate) mod tray;

use std::time::{Duration, Instant};

use shakmaty::{ByColor, Color, Square};

pub(crate) use buttons::Button;
pub(crate) use moves::{ListedMove, Row};

use super::board::{self, Capabilities, Diagram, Highlights, Mark};
use super::layout::prompt::Prompt;
use super::layout::{page, panel};
use super::messages::coaching::{self, Viewport};
use super::messages::voice::Voice;
use super::messages::{announce, clocks, exercises, matches, text};
use crate::catalogue::{Locale, message};
use crate::coach::{self, Line, Variation};
use crate::game::{Clock, NodeId};
use crate::repl::{Activity, Answer, DisplayOptions, Question, Reply, Scene};
use crate::text::typography::printable;

/// It owns all that it shows, so it can be drawn while the session is at work.
pub(crate) struct Snapshot {
    pub(crate) display: DisplayOptions,
    pub(crate) diagram: Diagram,
    /// The diagram is of an earlier turn, so nothing on it can be picked up.
    pub(crate) is_earlier: bool,
    /// The square of the mover's king.
    pub(crate) king: Option<Square>,
    /// `None` once the game is over.
    pub(crate) mover: Option<Color>,
    /// An exercise has none.
    pub(crate) players: Option<ByColor<Player>>,
    pub(crate) clock: Option<Clock>,
    /// The opening's name, or the exercise's.
    pub(crate) title: String,
    /// The editor is open, so the board is changed and not played on.
    pub(crate) is_editing: bool,
    /// What an exercise asks for, or how the editor is used.
    pub(crate) task: Option<String>,
    pub(crate) moves: Vec<Row>,
    /// The last half-move that led to the diagram.
    pub(crate) current: NodeId,
    /// Empty until the game has been reviewed.
    pub(crate) graph: Vec<GraphPoint>,
    /// The line to analyse, under `eval on`.
    pub(crate) analysed: Option<Line>,
    pub(crate) buttons: Vec<Button>,
    /// The answers to the open question.
    pub(crate) answers: Vec<Button>,
    /// Whose turn it is.
    pub(crate) header: String,
    pub(crate) prompt: String,
}

pub(crate) struct Player {
    pub(crate) name: String,
    /// The pieces taken, and the lead in material.
    pub(crate) gains: String,
}

/// A position of the main line, in a review.
pub(crate) struct GraphPoint {
    pub(crate) node: NodeId,
    /// White's, from 0 to 100.
    pub(crate) chances: f64,
    pub(crate) precedes_mistake: bool,
}

/// One player's clock at one moment.
pub(crate) struct ClockFace {
    pub(crate) time: String,
    pub(crate) is_low: bool,
}

impl Snapshot {
    pub(crate) fn new(
        scene: Scene<'_>,
        reply: &Reply,
        question: Option<&Question>,
        capabilities: Capabilities,
    ) -> Self {
        let (position, voice) = (&scene.cursor.position, Voice::of(scene.display));
        let shown = page::requested_board(scene, reply).unwrap_or(scene.cursor.node);
        let mut diagram = page::diagram(scene, shown);
        diagram.mark(reply.marked_squares(), Mark::Destination);
        Highlights::of(scene, reply).mark(&mut diagram);
        let is_editing = scene.arrangement.is_some();
        let is_game = scene.exercise.is_none() && !is_editing;
        let is_over = scene.cursor.outcome.is_some();
        Self {
            display: scene.display,
            diagram,
            is_earlier: matches!(reply.body, Ok(Answer::EarlierBoard(_))),
            king: position.board().king_of(position.mover()),
            mover: (!is_over).then(|| position.mover()),
            players: is_game.then(|| ByColor::new_with(|side| player(scene, side, capabilities))),
            clock: scene.record.clock().filter(|_| is_game).cloned(),
            title: title(scene),
            is_editing,
            task: match scene.exercise {
                Some(exercise) => Some(exercises::brief(voice, exercise)),
                None => is_editing.then(|| voice.say(message!("screen-tray"))),
            },
            moves: if is_game { moves::rows(scene) } else { Vec::new() },
            current: scene.cursor.last_ply(scene.tree),
            graph: if is_game { graph(scene) } else { Vec::new() },
            analysed: scene.is_analysed().then(|| Line::to(scene.tree, scene.cursor.node)),
            buttons: buttons::commands(scene),
            answers: buttons::answers(scene, question),
            header: header(scene, voice),
            prompt: Prompt::new(scene, false, false).text(scene.now, false),
        }
    }

    pub(crate) fn locale(&self) -> Locale {
        Voice::of(self.display).locale
    }

    pub(crate) fn clock_face(&self, side: Color, now: Instant) -> Option<ClockFace> {
        let clock = self.clock.as_ref()?;
        let time = clocks::face(clock.left(side, now));
        Some(ClockFace { time, is_low: clocks::is_low(clock, side, now) })
    }

    /// How long a running clock will show the same time.
    pub(crate) fn next_tick(&self, now: Instant) -> Option<Duration> {
        let clock = self.clock.as_ref().filter(|clock| clock.is_running())?;
        Some(Duration::from_nanos(clock.left(self.mover?, now).subsec_nanos().into()))
    }

    /// `+0.35 1. e4 e5 2. Nf3`
    pub(crate) fn analysis_line(&self, variation: &Variation) -> String {
        coaching::brief_analysis_row(Voice::of(self.display), variation)
    }
}

/// A reply's lines, for a dialogue of this width.
pub(crate) fn text(
    scene: Scene<'_>,
    reply: &Reply,
    columns: usize,
    capabilities: Capabilities,
) -> String {
    let mut words = String::new();
    // With no rows, a review leaves its graph to the panel.
    let viewport = Viewport { columns, rows: 0, unicode: capabilities.unicode };
    text::write_in(&mut words, scene, reply, viewport);
    let is_prose = matches!(reply.body, Ok(Answer::Help(_)));
    if is_prose && columns < text::PIPE.columns { unbroken(&words) } else { words }
}

/// Joins the lines of a page that were only broken to fit 80 columns.
fn unbroken(page: &str) -> String {
    let mut text = String::new();
    for line in page.lines() {
        let is_full =
            text.lines().next_back().is_some_and(|last| last.len() > 60 && !last.ends_with('.'));
        if text.ends_with(",\n") || (is_full && line.starts_with(char::is_lowercase)) {
            text.pop();
            text.extend([" ", line.trim_start(), "\n"]);
        } else {
            text.extend([line, "\n"]);
        }
    }
    text
}

fn player(scene: Scene<'_>, side: Color, capabilities: Capabilities) -> Player {
    let (taken, lead) = panel::gains(&scene.cursor.position, side);
    let mut gains: Vec<String> = taken
        .iter()
        .map(|victim| match capabilities.unicode {
            true => board::without_emoji(&board::solid_glyph(victim.role())),
            false => victim.short().to_string(),
        })
        .collect();
    // The lead comes first, because a narrow bar cuts the end off.
    gains.splice(..0, (lead > 0).then(|| format!("+{lead}")));
    Player {
        name: printable(&panel::player_name(scene, side)).into_owned(),
        gains: gains.join(" "),
    }
}

fn title(scene: Scene<'_>) -> String {
    match scene.exercise {
        Some(exercise) => exercises::heading(Voice::of(scene.display), exercise),
        // The index of names is only built once there is a move to name.
        None if scene.cursor.node == NodeId::ROOT || scene.arrangement.is_some() => String::new(),
        None => coach::opening_name(scene.tree, scene.cursor.node)
            .map(|opening| format!("{} {}", opening.eco, opening.name))
            .unwrap_or_default(),
    }
}

fn header(scene: Scene<'_>, voice: Voice) -> String {
    if let Some(arrangement) = scene.arrangement {
        return voice.say(message!("screen-to-move", side = arrangement.mover));
    }
    match scene.exercise {
        Some(exercise) => voice.say(message!("panel-learner", side = exercise.learner)),
        None if scene.record.round.is_some() => voice.say(matches::standing(scene)),
        None if scene.activity == Activity::Playing && scene.cursor.outcome.is_none() => {
            let mut line = String::new();
            announce::header(&mut line, scene);
            printable(line.trim_end()).into_owned()
        }
        None => String::new(),
    }
}

fn graph(scene: Scene<'_>) -> Vec<GraphPoint> {
    let Some(review) = scene.review else { return Vec::new() };
    let nodes = [NodeId::ROOT].into_iter().chain(scene.tree.main_line());
    let point = |(node, &chances)| GraphPoint { node, chances, precedes_mistake: false };
    let mut points: Vec<GraphPoint> = nodes.zip(&review.chances).map(point).collect();
    for finding in review.findings.iter().filter(|found| found.grade >= coach::Grade::Mistake) {
        if let Some(point) = points.get_mut(finding.ply) {
            point.precedes_mistake = true;
        }
    }
    points
}

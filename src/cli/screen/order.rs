//! What the screen asks of the session, and what it gets back.

use shakmaty::{Bitboard, Square};

use crate::coach::Watcher;
use crate::repl::{Answer, Call, Reply, Request, Session, Vocabulary};
use crate::view::screen::{Button, Snapshot};
use crate::view::{self, Capabilities, Window};

pub(crate) enum Order {
    Line(String),
    /// Enter on an empty line.
    Default,
    Press(Button),
    Request(Request<'static>),
    /// The further reply that the last one promised, or the fall of a flag.
    FollowUp,
}

pub(crate) struct Update {
    pub(crate) reply: Reply,
    pub(super) text: String,
    pub(super) snapshot: Snapshot,
    pub(super) options: Options,
}

/// What can be typed and pointed at next.
pub(super) struct Options {
    pub(super) vocabulary: Vocabulary,
    /// For each square, where its piece can go, or `None` if it cannot be picked up.
    pub(super) destinations: [Option<Bitboard>; 64],
    /// The left and right arrows go through the game.
    pub(super) arrows_step: bool,
}

impl Order {
    /// `None` if there is nothing to answer. The text is laid out for a `pane` of this size.
    pub(crate) fn carry_out(
        self,
        session: &mut Session,
        watcher: &dyn Watcher,
        capabilities: Capabilities,
        pane: Window,
    ) -> Option<Update> {
        session.fit_lists_to(pane.rows);
        let reply = match self {
            Self::Line(line) => session.answer(&line, watcher)?,
            Self::Default => session.request(session.default_call()?.into(), watcher),
            Self::Press(button) => match Call::of_line(button.line).filter(|_| !button.is_answer) {
                Some(call) => session.press(call, watcher),
                None => session.answer(button.line, watcher)?,
            },
            Self::Request(request) => session.request(request, watcher),
            Self::FollowUp => session.follow_up(watcher),
        };
        Some(Update::new(session, reply, capabilities, pane))
    }

    /// How the dialogue shows it. `None` if it is not the players' own.
    pub(super) fn as_typed(&self, session: &Session) -> Option<String> {
        match self {
            Self::Line(line) => Some(line.lines().next()?.to_owned()),
            Self::Default => session.default_call().map(|call| call.line.to_owned()),
            Self::Press(button) => Some(button.label.clone()),
            Self::Request(request) => Some(session.as_typed(*request).unwrap_or_default()),
            Self::FollowUp => None,
        }
    }

    pub(super) fn into_line(self) -> Option<String> {
        if let Self::Line(line) = self { Some(line) } else { None }
    }
}

impl Update {
    pub(super) fn new(
        session: &Session,
        reply: Reply,
        capabilities: Capabilities,
        pane: Window,
    ) -> Self {
        let scene = session.scene();
        let snapshot = Snapshot::new(scene, &reply, session.question(), capabilities);
        let destinations = |square| match snapshot.is_editing {
            true => snapshot.diagram.piece_at(square).map(|_| Bitboard::EMPTY),
            false => session.destinations(square).filter(|_| !snapshot.is_earlier),
        };
        let options = Options {
            vocabulary: session.vocabulary(),
            destinations: Square::ALL.map(destinations),
            arrows_step: scene.arrows_step(),
        };
        let text = view::screen::text(scene, &reply, pane.columns, capabilities);
        Self { reply, text, snapshot, options }
    }

    pub(crate) fn leaves_screen(&self) -> bool {
        matches!(self.reply.body, Ok(Answer::Quit)) || !self.snapshot.display.screen
    }
}

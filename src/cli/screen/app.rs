//! The state of the screen, and what keys do to it. Nothing here touches the terminal.

use std::collections::VecDeque;
use std::time::Instant;

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Rect;

use super::draw::Targets;
use super::layout::Layout;
use super::line::LineEditor;
use super::log::{Log, Tone};
use super::order::{Options, Order, Update};
use super::pointer::Pointer;
use crate::catalogue::{Localise, Message, message};
use crate::coach::{self, Variation};
use crate::repl::{Answer, Reply, Request, Session, call};
use crate::view::screen::Snapshot;
use crate::view::{Capabilities, Window};

pub(crate) struct App {
    pub(super) capabilities: Capabilities,
    pub(super) snapshot: Snapshot,
    pub(super) options: Options,
    /// They wait for their turn with the session.
    pub(crate) orders: VecDeque<Order>,
    /// What the session is at, if it takes time.
    pub(super) work: Option<Work>,
    /// The best lines so far. `None` until the analysis of this position has begun.
    pub(super) analysis: Option<Vec<Variation>>,
    pub(super) line: LineEditor,
    pub(super) log: Log,
    pub(super) pointer: Pointer,
    /// How many rows the wheel has moved the list of moves from the move in sight.
    pub(super) moves_scroll: isize,
    /// These two are of the last frame.
    pub(super) area: Rect,
    pub(super) targets: Targets,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub(super) percent: Option<usize>,
    pub(super) is_stopped: bool,
}

/// What a key asks of the terminal itself.
pub(crate) enum Effect {
    Suspend,
    Repaint,
}

impl App {
    pub(crate) fn new(
        session: &Session,
        reply: Reply,
        capabilities: Capabilities,
        window: Window,
        history: Vec<String>,
    ) -> Self {
        let Update { reply, text, snapshot, options } =
            Update::new(session, reply, capabilities, window);
        let mut app = Self {
            capabilities,
            snapshot,
            options,
            orders: reply.more.then_some(Order::FollowUp).into_iter().collect(),
            work: None,
            analysis: None,
            line: LineEditor::new(history),
            log: Log::default(),
            pointer: Pointer::default(),
            moves_scroll: 0,
            area: Rect::new(0, 0, window.columns as u16, window.rows as u16),
            targets: Targets::default(),
        };
        app.log.add(Tone::Answer, &text);
        if !matches!(reply.body, Ok(Answer::Settings(_))) {
            app.tell(message!("screen-greeting"));
        }
        app
    }

    pub(super) fn into_history(self) -> Vec<String> {
        self.line.into_history()
    }

    pub(crate) fn dialogue_size(&self) -> Window {
        let pane = Layout::of(self).dialogue;
        Window { columns: pane.width.max(1).into(), rows: pane.height.into() }
    }

    pub(crate) fn echo(&mut self, session: &Session, order: &Order) {
        if let Some(line) = order.as_typed(session) {
            self.log.begin_exchange();
            if !line.is_empty() {
                self.log.add(Tone::Echo, &format!("{}{line}", self.snapshot.prompt));
            }
        }
    }

    pub(crate) fn show(&mut self, Update { reply, text, snapshot, options }: Update) {
        let refusal = if reply.body.is_ok() { 0 } else { text.find('\n').map_or(0, |end| end + 1) };
        self.log.add(Tone::Refusal, &text[..refusal]);
        self.log.add(Tone::Answer, &text[refusal..]);
        if reply.more {
            self.orders.push_front(Order::FollowUp);
        }
        if snapshot.analysed != self.snapshot.analysed {
            self.analysis = None;
        }
        (self.snapshot, self.options) = (snapshot, options);
        self.moves_scroll = 0;
        self.pointer.from_tray.take_if(|_| !self.snapshot.is_editing);
        self.pointer.put_down();
    }

    pub(crate) fn show_analysis(&mut self, report: Result<Vec<Variation>, coach::Error>) {
        match report {
            Ok(variations) => self.analysis = Some(variations),
            Err(error) => self.tell(error.message()),
        }
    }

    /// The game judges the flag for itself, when it is asked to catch up.
    pub(crate) fn watch_flag(&mut self, now: Instant) {
        let has_fallen =
            self.snapshot.clock.as_ref().is_some_and(|clock| clock.flag_has_fallen(now));
        if has_fallen && self.orders.is_empty() {
            self.log.begin_exchange();
            self.orders.push_back(Order::FollowUp);
        }
    }

    pub(crate) fn handle(&mut self, event: Event) -> Option<Effect> {
        match event {
            // Windows reports the release of a key too.
            Event::Key(key) if key.kind != KeyEventKind::Release => return self.press_key(key),
            Event::Mouse(mouse) => self.use_mouse(mouse),
            Event::Paste(text) => {
                self.pointer.cursor = None;
                self.line.insert(&text);
            }
            Event::Resize(..) => {
                // Until the next frame, nobody can tell what a click is aimed at.
                self.targets = Targets::default();
                self.pointer.put_down();
                return Some(Effect::Repaint);
            }
            _ => {}
        }
        None
    }

    fn press_key(&mut self, key: KeyEvent) -> Option<Effect> {
        let with_control = match key.code {
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => Some(letter),
            _ => None,
        };
        let page = self.dialogue_size().rows.saturating_sub(1).max(1) as isize;
        let is_empty = self.line.is_empty();
        let steps = is_empty && self.options.arrows_step;
        match (key.code, with_control) {
            (_, Some('z')) => return Some(Effect::Suspend),
            (_, Some('l')) => return Some(Effect::Repaint),
            (KeyCode::Esc, _) | (_, Some('c')) => self.cancel(with_control.is_some()),
            (_, Some('d')) if is_empty => self.request(call!("quit")),
            (KeyCode::PageUp, _) => self.log.scroll(-page),
            (KeyCode::PageDown, _) => self.log.scroll(page),
            (KeyCode::Tab, _) if is_empty => self.toggle_cursor(),
            (code, None) if self.use_cursor(code) => {}
            (KeyCode::Tab, _) => self.complete(),
            (KeyCode::Enter, _) | (_, Some('j' | 'm')) => self.enter(),
            (KeyCode::Left, _) if steps => self.request(call!("prev")),
            (KeyCode::Right, _) if steps => self.request(call!("next")),
            _ => {
                self.pointer.cursor = None;
                self.line.edit(key);
            }
        }
        None
    }

    /// Escape stops the work or puts the piece down. Ctrl-C also clears the line.
    fn cancel(&mut self, clears_line: bool) {
        if let Some(work) = &mut self.work {
            work.is_stopped = true;
            return;
        }
        self.pointer = Pointer::default();
        self.line.end_search();
        if clears_line {
            self.line.clear();
            self.log.begin_exchange();
            self.tell(message!("cli-how-to-leave"));
        }
    }

    fn enter(&mut self) {
        let text = self.line.take();
        if text.trim().is_empty() {
            self.orders.push_back(Order::Default);
        } else {
            self.orders.extend(Session::lines_of(&text).into_iter().map(Order::Line));
        }
    }

    fn complete(&mut self) {
        let choices = self.line.complete(&self.options.vocabulary);
        if choices.len() > 1 {
            self.log.begin_exchange();
            self.log.add(Tone::Answer, &choices.join("  "));
        }
    }

    pub(super) fn request(&mut self, request: impl Into<Request<'static>>) {
        self.orders.push_back(Order::Request(request.into()));
    }

    fn tell(&mut self, message: Message) {
        self.log.add(Tone::Answer, &self.snapshot.locale().say(message));
    }
}

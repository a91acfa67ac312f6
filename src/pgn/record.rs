//! A game with everything that its file holds: players, clock, tags, comments and variations.

use std::collections::BTreeMap;
use std::time::{Instant, SystemTime};

use shakmaty::{ByColor, Color, Move};

use super::notes::{self, Notes, Variation};
use super::tags::{self, ROSTER, Tags};
use super::{Computer, DEEPEST_VARIATION, Scan};
use crate::game::{Clock, Game, TimeControl};
use crate::notation::san;
use crate::rules::{Outcome, Played, Termination};

/// Marks a review's comments, so that the next review can replace them.
const REVIEW_SIGNATURE: &str = "(hotseat review)";

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(super) game: Game,
    pub(super) clock: Option<Clock>,
    pub(super) tags: Tags,
    /// By the number of moves before them.
    pub(super) notes: BTreeMap<usize, Notes>,
    pub(super) begun: SystemTime,
    pub(crate) computer: Option<Computer>,
}

/// What a review has to say of one move.
pub(crate) struct Annotation {
    /// As in `[%eval]`.
    pub(crate) evaluation: Option<String>,
    /// A glyph, a comment and the better move.
    pub(crate) criticism: Option<(u16, String, Move)>,
}

impl Record {
    pub(crate) fn new(game: Game) -> Self {
        let (tags, notes) = Default::default();
        Self { game, clock: None, tags, notes, begun: SystemTime::now(), computer: None }
    }

    /// The record of a game that was read without a fault.
    pub(super) fn from_scan(scan: Scan) -> Self {
        let outcome = scan.outcome();
        let (header, kept) = scan.header.zip(scan.kept).expect("a sound game was read and kept");
        let mut record = Self::new(Game::starting_from(header.start));
        (record.tags, record.notes, record.computer) = (scan.tags, kept.notes, header.computer);
        tags::OURS.into_iter().for_each(|name| record.tags.remove(name));
        for (name, unknown) in ROSTER {
            if record.tags.get(name).is_none() {
                record.tags.set(name, unknown);
            }
        }
        let game = &mut record.game;
        for mv in kept.moves {
            game.push(mv);
        }
        let shown =
            |outcome: Outcome| game.outcome().is_some_and(|end| end.winner == outcome.winner);
        if let Some(outcome) = outcome.filter(|&outcome| !shown(outcome)) {
            game.declare(outcome);
        }
        if let Some(ply) = header.turn.and_then(|turn| game.ply_of(turn)) {
            game.go_to(ply);
        }
        record.clock = header.control.map(|control| {
            let reading = |ply: usize| record.notes.get_mut(&ply).and_then(Notes::take_reading);
            let readings = (1..=game.line().len()).map(reading).collect();
            Clock::new(control, game.start().mover()).restored(
                readings,
                game.ply(),
                header.time_left,
            )
        });
        record.stop_clock_if_over(Instant::now());
        record
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn into_game(self) -> Game {
        self.game
    }

    pub(crate) fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub(crate) fn clock_mut(&mut self) -> Option<&mut Clock> {
        self.clock.as_mut()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.clock().is_some_and(Clock::is_paused)
    }

    /// Sets or removes the clock. No move may be on the board.
    pub(crate) fn set_control(&mut self, control: Option<TimeControl>) {
        self.clock = control.map(|control| Clock::new(control, self.game.start().mover()));
        self.tags.remove("TimeControl");
    }

    pub(crate) fn player(&self, colour: Color) -> &str {
        let name = self.tags.get(tags::player(colour));
        name.filter(|name| !matches!(*name, "" | "?"))
            .unwrap_or(colour.fold_wb("Player 1", "Player 2"))
    }

    pub(crate) fn players(&self) -> ByColor<String> {
        ByColor::new_with(|colour| self.player(colour).to_owned())
    }

    pub(crate) fn set_player(&mut self, colour: Color, name: &str) {
        self.tags.set(tags::player(colour), name);
    }

    pub(crate) fn date(&self) -> String {
        self.tags.get("Date").map(str::to_owned).unwrap_or_else(|| {
            let begun = jiff::Timestamp::try_from(self.begun).unwrap_or_default();
            begun.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y.%m.%d").to_string()
        })
    }

    /// Makes a legal move and presses the clock.
    pub(crate) fn play(&mut self, mv: Move, now: Instant) -> Played {
        let ply = self.game.ply();
        if !self.game.retraces(mv) {
            let variations = self.branch_off();
            if !variations.is_empty() {
                self.notes.insert(ply + 1, Notes { variations, ..Notes::default() });
            }
        }
        let played = self.game.push(mv);
        if let Some(clock) = &mut self.clock {
            clock.press(now);
        }
        self.stop_clock_if_over(now);
        played
    }

    /// Ends the game here for a reason that is not on the board.
    pub(crate) fn declare(&mut self, outcome: Outcome, now: Instant) {
        let ply = self.game.ply();
        for later in self.branch_off() {
            // No move follows for them to be alternatives to, so they repeat the last one.
            let mut variation = self.bare_moves(ply.saturating_sub(1)..ply);
            variation.push(&later.text);
            variation.depth = later.depth;
            let notes = self.notes.entry(ply).or_default();
            if ply == 0 {
                notes.comments.push(format!("Taken back: {}", notes::without_braces(&later.text)));
            } else {
                notes.variations.push(variation);
            }
        }
        self.game.declare(outcome);
        self.stop_clock_if_over(now);
    }

    /// Ends the game if the mover's time has run out.
    pub(crate) fn judge_flag(&mut self, now: Instant) -> Option<Outcome> {
        self.clock.as_ref().filter(|clock| clock.flag_has_fallen(now))?;
        let outcome = self.game.position().on_flag_fall();
        self.declare(outcome, now);
        Some(outcome)
    }

    /// Goes back or forward to `step`, with the clocks as that turn began.
    pub(crate) fn go_to(&mut self, step: usize, now: Instant) {
        let lifts_ending = self.game.step() > self.game.ply();
        self.game.go_to(step);
        if let Some(clock) = &mut self.clock {
            if lifts_ending && self.game.ply() > 0 {
                clock.pause(now);
            }
            clock.go_to(self.game.ply(), now);
        }
        self.stop_clock_if_over(now);
    }

    /// Adds a review's findings on move `ply` of the line, leaving other people's notes alone.
    pub(crate) fn annotate(&mut self, ply: usize, annotation: Annotation) {
        let notes = self.notes.entry(ply + 1).or_default();
        notes.comments.retain(|comment| !comment.ends_with(REVIEW_SIGNATURE));
        if !notes.comments.iter().any(|comment| comment.contains("[%eval")) {
            notes.comments.extend(annotation.evaluation.map(|score| format!("[%eval {score}]")));
        }
        let Some((glyph, comment, better)) = annotation.criticism else { return };
        if !notes.glyphs.iter().any(|glyph| (1..=6).contains(glyph)) {
            notes.glyphs.insert(0, glyph);
        }
        notes.comments.push(format!("{comment} {REVIEW_SIGNATURE}"));
        let better = san::san(&self.game.position_at(ply), better);
        let text = format!("{} {better}", san::number(self.game.turn_at(ply)));
        if !notes.variations.iter().any(|variation| variation.text == text) {
            notes.variations.push(Variation { text, depth: 0 });
        }
    }

    /// An ending that no move caused, unless a loaded result is all that is known of it.
    pub(super) fn explained_ending(&self) -> Option<Outcome> {
        self.game.declared().filter(|end| end.termination != Termination::Recorded)
    }

    fn stop_clock_if_over(&mut self, now: Instant) {
        if let Some(clock) = self.clock.as_mut().filter(|_| self.game.outcome().is_some()) {
            clock.stop(now);
        }
    }

    /// Prepares for the line to go another way from here. Returns the moves that were taken back,
    /// and their alternatives, as variations.
    fn branch_off(&mut self) -> Vec<Variation> {
        if self.tags.get("Result").is_some() {
            // These told how the loaded game ended.
            let stale = ["Result", "Termination", "PlyCount", "CurrentPosition"];
            stale.into_iter().for_each(|name| self.tags.remove(name));
        }
        let ply = self.game.ply();
        if ply == self.game.line().len() {
            return Vec::new();
        }
        let first = self.notes.get_mut(&(ply + 1));
        let mut variations =
            first.map(|notes| std::mem::take(&mut notes.variations)).unwrap_or_default();
        // One more level would put these past the limit, so they get the moves leading up to them.
        let mut too_deep = Vec::new();
        for (&after, notes) in self.notes.range_mut(ply + 1..) {
            let at_limit = |variation: &mut Variation| variation.depth + 1 >= DEEPEST_VARIATION;
            too_deep
                .extend(notes.variations.extract_if(.., at_limit).map(|deep| (after - 1, deep)));
        }
        let mut taken_back = self.movetext(ply);
        if let Some(ending) = self.explained_ending() {
            taken_back.push_comment(&format!("{ending} by {}", ending.termination.phrase()));
        }
        variations.push(taken_back);
        for (start, deep) in too_deep {
            let mut variation = Variation { depth: deep.depth, ..self.bare_moves(ply..start) };
            variation.push(&deep.text);
            variations.push(variation);
        }
        self.notes.split_off(&(ply + 1));
        variations
    }
}

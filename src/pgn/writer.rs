//! Writes a record in PGN export form.

use std::ops::Range;
use std::time::Instant;

use shakmaty::Color;
use shakmaty::fen::Fen;

use super::notes::{Notes, Variation};
use super::tags::{self, Tags};
use super::{Record, header};
use crate::game::{Bonus, Clock};
use crate::notation::{fen, san, time};
use crate::rules::{Outcome, Position, Rules, Termination};

const LINE_WIDTH: usize = 79;

impl Record {
    pub(crate) fn to_pgn(&self, now: Instant) -> String {
        let outcome = self.game.final_outcome();
        let mut text = String::new();
        self.export_tags(outcome, now).write(&mut text);
        text.push('\n');
        let mut moves = Variation::default();
        if let Some(notes) = self.notes.get(&0) {
            push_notes(&mut moves, notes);
        }
        moves.push(&self.movetext(0).text);
        moves.push(Outcome::score(outcome));
        wrap(&moves.text, &mut text);
        text
    }

    /// The line's moves from `first_ply` on, with their notes and clock readings.
    pub(super) fn movetext(&self, first_ply: usize) -> Variation {
        let mut text = Variation::default();
        let mut interrupted = true;
        for (ply, san) in (first_ply..).zip(san::line(&self.game, first_ply)) {
            let turn = self.game.turn_at(ply);
            if interrupted || turn % 2 == 1 {
                text.push(&san::number(turn));
            }
            text.push(&san.to_string());
            let notes = self.notes.get(&(ply + 1));
            text.push_glyphs(notes.map_or(&[], |notes| &notes.glyphs));
            let before = text.text.len();
            if let Some(reading) = self.clock().and_then(|clock| clock.reading(ply)) {
                text.push_comment(&format!("[%clk {}]", time::write_reading(reading)));
            }
            notes.into_iter().for_each(|notes| push_notes(&mut text, notes));
            interrupted = text.text.len() > before;
        }
        text
    }

    /// Some of the line's moves, each with its number and nothing else.
    pub(super) fn bare_moves(&self, plies: Range<usize>) -> Variation {
        let mut text = Variation::default();
        for (ply, san) in plies.clone().zip(san::line(&self.game, plies.start)) {
            text.push(&format!("{} {san}", san::number(self.game.turn_at(ply))));
        }
        text
    }

    fn export_tags(&self, outcome: Option<Outcome>, now: Instant) -> Tags {
        let (mut tags, game) = (self.tags.clone(), &self.game);
        // A loaded Result tag stays only while the game's ending is the loaded one.
        let as_loaded = tags.get("Result").is_some();
        tags.set("Date", &self.date());
        for colour in Color::ALL {
            let name = tags::player(colour);
            tags.set(name, self.tags.get(name).unwrap_or(self.player(colour)));
        }
        tags.set("Result", Outcome::score(outcome));
        describe_start(&mut tags, game.start());
        if let Some(outcome) = outcome.filter(|_| !as_loaded) {
            let on_time = outcome.termination == Termination::Timeout;
            tags.set("Termination", if on_time { "time forfeit" } else { "normal" });
        }
        if let Some(clock) = self.clock() {
            describe_clock(&mut tags, clock, game.position().mover(), now);
        }
        if let Some(ending) = self.explained_ending() {
            tags.set(tags::ENDING, ending.termination.code());
        }
        if game.step() < game.last_step() {
            tags.set(tags::TURN, &game.position().turn().to_string());
        }
        if let Some(computer) = self.computer {
            tags.set(tags::COMPUTER, &computer.write());
        }
        tags
    }
}

fn push_notes(text: &mut Variation, notes: &Notes) {
    notes.comments.iter().for_each(|comment| text.push_comment(comment));
    notes.variations.iter().for_each(|variation| text.push_variation(variation));
    notes.afterwords.iter().for_each(|comment| text.push_comment(comment));
}

fn describe_start(tags: &mut Tags, start: &Position) {
    if let Some(variant) = header::variant_name(start.rules()) {
        tags.set("Variant", variant);
    }
    let (fen, usual) = (fen::write(start), fen::write(&Position::start(start.rules())));
    // A loaded FEN that any program can read keeps its spelling.
    let sound = |text: &str| {
        let unmended = fen::read(text, start.rules()).is_ok_and(|read| read.repairs.is_empty());
        unmended && text.split(' ').count() == 6 && text.parse::<Fen>().is_ok()
    };
    if fen != usual || start.rules() == Rules::Chess960 || tags.get("FEN").is_some() {
        tags.set("SetUp", "1");
        if !tags.get("FEN").is_some_and(sound) {
            tags.set("FEN", &fen);
        }
    }
}

fn describe_clock(tags: &mut Tags, clock: &Clock, mover: Color, now: Instant) {
    let control = clock.control();
    let base = time::seconds(control.white.base);
    // The standard tag has no form for a delay or for unequal times.
    let standard = match control.white.bonus {
        Bonus::Increment(_) if control.white != control.black => "?".to_owned(),
        Bonus::Increment(added) if added.is_zero() => base.to_string(),
        Bonus::Increment(added) => format!("{base}+{}", time::seconds(added)),
        Bonus::Delay(_) => "?".to_owned(),
    };
    tags.set("TimeControl", &standard);
    tags.set(tags::CLOCK, &time::write_control(control));
    tags.set(tags::TIME_LEFT, &time::write_reading(clock.left(mover, now)));
}

fn wrap(words: &str, text: &mut String) {
    // A line that starts with % is ignored by readers, and one that starts with [ can pass for a
    // tag. A command such as [%clk 0:05:00] stays whole for programs that read line by line.
    let mut previous = "";
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    for word in words.split(' ') {
        let clings = word.starts_with(['%', '[']) || previous.starts_with("[%");
        match runs.last_mut().filter(|_| clings || word.is_empty()) {
            Some(run) => run.end = start + word.len(),
            None => runs.push(start..start + word.len()),
        }
        (previous, start) = (word, start + word.len() + 1);
    }
    let mut width = 0;
    for run in runs.into_iter().map(|run| words[run].trim_end()).filter(|run| !run.is_empty()) {
        if width > 0 {
            let fits = width + 1 + run.len() <= LINE_WIDTH;
            text.push(if fits { ' ' } else { '\n' });
            width = if fits { width + 1 } else { 0 };
        }
        text.push_str(run);
        width += run.len();
    }
    text.push('\n');
}

//! Writes a record in PGN export form.

mod movetext;

use std::time::Instant;

use shakmaty::Color;
use shakmaty::fen::Fen;

use super::own_tags;
use crate::game::{Record, Tags, tags};
use crate::notation::{fen, time};
use crate::rules::{Outcome, Position, Rules, Termination};

pub(crate) fn write(record: &Record, now: Instant) -> String {
    write_with_tags(record, &export_tags(record, now))
}

/// It ends with an empty line, so that files which are joined read alike in every program.
pub(crate) fn write_with_tags(record: &Record, tags: &Tags) -> String {
    let mut text = String::new();
    for (name, value) in tags.iter() {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        text.extend(["[", name, " \"", &value, "\"]\n"]);
    }
    text.push('\n');
    movetext::write(&mut text, &record.game().tree, Outcome::score(record.game().final_outcome()));
    text.push_str("\n\n");
    text
}

/// The tags that the record's file has.
pub(crate) fn export_tags(record: &Record, now: Instant) -> Tags {
    let game = record.game();
    let mut tags = game.tags.clone();
    let outcome = game.final_outcome();
    // A loaded Result tag stays only while the game's ending is the loaded one.
    let ends_as_loaded = tags.get("Result").is_some();
    tags.set("Result", Outcome::score(outcome));
    if tags.get("Date").is_none() {
        let begun = jiff::Timestamp::try_from(record.begun).unwrap_or_default();
        tags.set(
            "Date",
            &begun.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y.%m.%d").to_string(),
        );
    }
    for colour in Color::ALL {
        let name = tags::player(colour);
        tags.set(name, game.tags.get(name).unwrap_or(record.player(colour)));
    }
    tags.complete_roster();
    describe_start(&mut tags, game.start());
    if let Some(outcome) = outcome.filter(|_| !ends_as_loaded) {
        let on_time = outcome.termination == Termination::Timeout;
        tags.set("Termination", if on_time { "time forfeit" } else { "normal" });
    }
    if let Some(clock) = record.clock() {
        tags.set("TimeControl", &time::write_standard_control(clock.control()));
    }
    own_tags::write(&mut tags, record, now);
    tags
}

fn describe_start(tags: &mut Tags, start: &Position) {
    match start.rules() {
        Rules::Chess960 => tags.set("Variant", "Chess960"),
        Rules::KingCapture => tags.set("Variant", "King-capture"),
        // Lichess's two names are widely read. Any other becomes the usual one.
        Rules::Standard => {
            if tags.get("Variant").is_some_and(|name| !matches!(name, "Standard" | "From Position"))
            {
                tags.set("Variant", "Standard");
            }
        }
    }
    let fen = fen::write(start);
    let is_usual = fen == fen::write(&Position::start(start.rules()));
    // A loaded FEN that any program can read keeps its spelling.
    let is_sound = |text: &str| {
        let unrepaired = fen::read(text, start.rules())
            .is_ok_and(|read| read.repairs.is_empty() && fen::write(&read.position) == fen);
        unrepaired
            && text.split(' ').count() == 6
            && !text.ends_with(" 0")
            && text.parse::<Fen>().is_ok()
    };
    if !is_usual || start.rules() == Rules::Chess960 || tags.get("FEN").is_some() {
        tags.set("SetUp", "1");
        if !tags.get("FEN").is_some_and(is_sound) {
            tags.set("FEN", &fen);
        }
    }
}

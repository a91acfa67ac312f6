//! Moves, checks, endings and clocks as they are announced.

use std::fmt::{self, Write};
use std::time::Duration;

use shakmaty::{ByColor, Color, Square};

use crate::game::Bonus;
use crate::game::Record;
use crate::repl::Scene;
use crate::rules::words::{self, Upper, side};
use crate::rules::{Name, Outcome, Played, Termination, landing};

pub(super) fn movement(out: &mut String, played: Played) -> fmt::Result {
    let Played { mv, piece, captured, castled_rook } = played;
    match (captured, castled_rook.zip(mv.castling_side())) {
        (Some(victim), _) => {
            writeln!(out, "{piece} is capturing {victim}!\n{victim} was captured!")?
        }
        (_, Some((rook, wing))) => {
            writeln!(out, "Moving {piece} to {}", Upper(landing(mv)))?;
            writeln!(out, "Moving {rook} to {}", Upper(wing.rook_to(piece.colour)))?;
        }
        // Most lines of a long script end up here, so it does without the formatting machinery.
        _ => {
            out.push_str("Moving ");
            piece.letters().for_each(|letter| out.push(letter));
            out.push_str(" to ");
            out.extend([mv.to().file().upper_char(), mv.to().rank().char(), '\n']);
        }
    }
    if mv.is_en_passant() {
        writeln!(out, "That was en passant: {piece} is now on {}.", Upper(mv.to()))?;
    }
    match mv.promotion().map(words::kind) {
        Some(kind) => {
            writeln!(out, "{piece} is promoted to a {kind}, and is now {}.", played.new_name())
        }
        None => Ok(()),
    }
}

/// A whole move in one sentence.
pub(super) fn sentence(played: Played) -> String {
    let Played { mv, piece, captured, castled_rook } = played;
    let (from, to) = (Upper(played.from()), Upper(landing(mv)));
    if let Some((rook, wing)) = castled_rook.zip(mv.castling_side()) {
        let (who, rook_to) = (side(piece.colour), Upper(wing.rook_to(piece.colour)));
        return format!(
            "{who} castles {}: {piece} to {to} and {rook} to {rook_to}.",
            words::wing(wing)
        );
    }
    let action = match captured {
        Some(victim) if mv.is_en_passant() => {
            format!("on {from} takes {victim} en passant, moving to {to}")
        }
        Some(victim) => format!("on {from} takes {victim} on {to}"),
        None => format!("moves from {from} to {to}"),
    };
    let promotion = mv.promotion().map(|_| format!(" and becomes {}", played.new_name()));
    format!("{piece} {action}{}.", promotion.unwrap_or_default())
}

/// The ending, or else any check and any draw that can be claimed.
pub(super) fn situation(out: &mut String, record: &Record) -> fmt::Result {
    let (game, position) = (record.game(), record.game().position());
    let checkers = position.checkers();
    let attack = || {
        let king = position.board().king_of(position.mover()).and_then(|at| position.name_at(at));
        let attackers = words::list(position.names_on(checkers), "and");
        king.map(|king| format!("{king} is attacked by {attackers}")).unwrap_or_default()
    };
    if let Some(outcome) = game.outcome() {
        if outcome.termination == Termination::Checkmate {
            writeln!(out, "{}, and there is no way out.", attack())?;
        }
        return writeln!(out, "{}", ending(&record.players(), outcome, position.mover()));
    }
    if checkers.any() {
        writeln!(out, "Check! {}.", attack())?;
    }
    game.claim().map_or(Ok(()), |claim| {
        writeln!(out, "A draw can be claimed by {}: type draw.", claim.phrase())
    })
}

pub(super) fn ending(players: &ByColor<String>, outcome: Outcome, mover: Color) -> String {
    let loser = &players[outcome.winner.map_or(mover, |winner| !winner)];
    let cause = match outcome.termination {
        Termination::Checkmate => "Checkmate!".to_owned(),
        Termination::Stalemate => format!("Stalemate! {} has no legal move.", side(mover)),
        Termination::Resignation => format!("{loser} resigns."),
        Termination::Timeout if outcome.winner.is_some() => format!("{loser} has run out of time."),
        Termination::Timeout => {
            format!("{loser} has run out of time, but {} cannot mate.", side(!mover))
        }
        Termination::KingCaptured => "The king is captured!".to_owned(),
        Termination::Recorded => "The game is over.".to_owned(),
        drawn => return format!("The game is drawn by {} ({outcome}).", drawn.phrase()),
    };
    match outcome.winner {
        Some(winner) => format!("{cause} {} wins ({outcome}).", players[winner]),
        None => format!("{cause} It is a draw ({outcome})."),
    }
}

/// What is to be said if the mover's flag falls in the present position.
pub(crate) fn flag_fall(record: &Record) -> String {
    let position = record.game().position();
    ending(&record.players(), position.on_flag_fall(), position.mover())
}

/// Rounded up, so that it shows zero only when the flag has fallen.
fn whole_seconds(time: Duration) -> u64 {
    time.as_secs() + u64::from(time.subsec_nanos() > 0)
}

/// `4:58`, or `1:04:58`.
pub(crate) fn clock_face(time: Duration) -> String {
    match whole_seconds(time) {
        seconds @ 3600.. => {
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

fn in_words(time: Duration) -> String {
    let seconds = whole_seconds(time) as usize;
    let parts = [(seconds / 60, "minute"), (seconds % 60, "second")];
    let parts =
        parts.into_iter().filter(|&(count, unit)| count > 0 || (seconds == 0 && unit == "second"));
    words::joined(parts.map(|(count, unit)| words::counted(count, unit)), " ")
}

pub(super) fn clocks(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    let Some(clock) = scene.record.clock() else { return writeln!(out, "This game has no clock.") };
    for colour in Color::ALL {
        let bonus = match clock.stage(colour).bonus {
            Bonus::Increment(time) | Bonus::Delay(time) if time.is_zero() => String::new(),
            Bonus::Increment(time) => format!(", and {} more per move", in_words(time)),
            Bonus::Delay(time) => format!(", and a delay of {}", in_words(time)),
        };
        writeln!(out, "{} has {}{bonus}.", side(colour), in_words(clock.left(colour, scene.now)))?;
    }
    pause(out, scene.record)
}

pub(super) fn pause(out: &mut String, record: &Record) -> fmt::Result {
    if record.is_paused() { writeln!(out, "{}", crate::repl::Problem::Paused) } else { Ok(()) }
}

pub(super) fn placed(square: Square, name: Name) -> String {
    format!("{name} on {}", Upper(square))
}

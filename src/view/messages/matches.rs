//! Odds and the score of a match, in words.

use std::fmt::{self, Write};

use shakmaty::{ByColor, Color};

use super::span::Voice;
use crate::game::Tally;
use crate::repl::Scene;
use crate::rules::Name;
use crate::rules::words::counted;
use crate::text::typography::excerpt;

pub(crate) fn odds(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    let Some(odds) = &scene.record.odds else { return Ok(()) };
    for colour in Color::ALL {
        let given: Vec<Name> =
            odds.names().into_iter().filter(|name| name.colour == colour).collect();
        if !given.is_empty() {
            writeln!(
                out,
                "{} plays without {}.",
                excerpt(scene.record.player(colour)),
                Voice::of(scene.display).pieces(&given, "and")
            )?;
        }
    }
    Ok(())
}

/// The score if this is a match, and what can be done next.
pub(crate) fn after_the_game(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    if scene.cursor.outcome.is_none() {
        return Ok(());
    }
    if scene.record.round.is_some() {
        write!(out, "{} ", standing(scene))?;
    }
    let has_moves = scene.tree[scene.cursor.node].ply() > 0;
    let choices = match scene.cursor.position.chess() {
        _ if !has_moves => "rematch or new",
        Some(_) => "rematch, review or study",
        None => "rematch or study",
    };
    writeln!(out, "Type {choices}.")
}

/// `Match: Ann 2.5, Ben 0.5.`
pub(crate) fn standing(scene: Scene<'_>) -> String {
    let [first, second] = scene.the_match.players();
    let tally = scene.the_match.tally();
    format!(
        "Match: {} {}, {} {}.",
        excerpt(&first),
        tally.points(),
        excerpt(&second),
        tally.of_opponent().points()
    )
}

pub(crate) fn score(out: &mut String, scene: Scene<'_>, overall: Option<Tally>) -> fmt::Result {
    for (round, record) in (1..).zip(scene.the_match.games()) {
        let ByColor { white, black } = record.players();
        write!(out, "Game {round}: {} - {}, ", excerpt(&white), excerpt(&black))?;
        match record.game().final_outcome() {
            Some(outcome) => writeln!(out, "{outcome} by {}.", outcome.termination.phrase())?,
            None => writeln!(out, "unfinished.")?,
        }
    }
    writeln!(out, "{}", standing(scene))?;
    let Some(Tally { won, drawn, lost }) = overall else { return Ok(()) };
    let [first, second] = scene.the_match.players().map(|name| excerpt(&name));
    writeln!(
        out,
        "In {}: {first} won {won}, {second} won {lost}, {drawn} drawn.",
        counted(won + drawn + lost, "saved game")
    )
}

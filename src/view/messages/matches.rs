//! Odds and the score of a match, in words.

use shakmaty::{ByColor, Color};

use super::voice::Voice;
use crate::catalogue::{Argument, Message, message, word};
use crate::game::Tally;
use crate::repl::Scene;
use crate::text::typography::excerpt;

fn player(name: &str) -> Argument {
    word::player(&excerpt(name))
}

pub(crate) fn odds(out: &mut String, scene: Scene<'_>) {
    let Some(odds) = &scene.record.odds else { return };
    for colour in Color::ALL {
        let mut given = odds.names();
        given.retain(|name| name.colour == colour);
        if !given.is_empty() {
            let (player, pieces) = (player(scene.record.player(colour)), Argument::and(given));
            Voice::of(scene.display).tell(out, message!("match-odds", player, pieces));
        }
    }
}

/// The score if this is a match, and what can be done next.
pub(crate) fn after_the_game(out: &mut String, scene: Scene<'_>) {
    if scene.cursor.outcome.is_none() {
        return;
    }
    let next = match scene.cursor.position.chess() {
        _ if scene.tree[scene.cursor.node].ply() == 0 => message!("match-next-without-moves"),
        Some(_) => message!("match-next"),
        None => message!("match-next-without-review"),
    };
    let sentences = scene.record.round.map(|_| standing(scene)).into_iter().chain([next]);
    Voice::of(scene.display).tell(out, Argument::joined(sentences, " "));
}

/// `Match: Ann 2.5, Ben 0.5.`
pub(crate) fn standing(scene: Scene<'_>) -> Message {
    let [first, second] = scene.the_match.players().map(|name| player(&name));
    let tally = scene.the_match.tally();
    let [first_points, second_points] =
        [tally, tally.of_opponent()].map(|tally| Argument::Number(tally.points()));
    message!("match-standing", first, first_points, second, second_points)
}

pub(crate) fn score(out: &mut String, scene: Scene<'_>, overall: Option<Tally>) {
    let voice = Voice::of(scene.display);
    for (round, record) in (1_u32..).zip(scene.the_match.games()) {
        let ByColor { white, black } = record.players().map(|name| player(&name));
        let line = match record.game().final_outcome() {
            Some(outcome) => {
                let (score, cause) = (outcome.to_string(), &outcome.termination);
                message!("match-game", round, white, black, score, cause)
            }
            None => message!("match-game-unfinished", round, white, black),
        };
        voice.tell(out, line);
    }
    voice.tell(out, standing(scene));
    let Some(tally @ Tally { won, drawn, lost }) = overall else { return };
    let [first, second] = scene.the_match.players().map(|name| player(&name));
    let games = tally.games();
    voice.tell(out, message!("match-record", games, first, won, second, lost, drawn));
}

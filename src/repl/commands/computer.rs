//! Brings the computer in as a player, changes it, and sends it away.

use shakmaty::Color;

use crate::archive::Change;
use crate::coach;
use crate::game::{Computer, tags};
use crate::notation::moves;
use crate::repl::action::{Action, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::state::State;
use crate::rules::Rules;

pub(crate) fn read(state: &State, text: &str) -> Reading {
    if text.eq_ignore_ascii_case("off") {
        return Ok(Action::SetComputer(None));
    }
    let game = state.record.game();
    let mut computer = state
        .record
        .computer
        .unwrap_or(Computer { colour: !game.position().mover(), level: Computer::DEFAULT_LEVEL });
    let is_filler =
        |word: &&str| ["on", "level"].iter().any(|known| known.eq_ignore_ascii_case(word));
    for word in text.split_whitespace().filter(|word| !is_filler(word)) {
        match (moves::colour(word), word.parse()) {
            (Some(colour), _) => computer.colour = colour,
            (_, Ok(level @ 1..=Computer::TOP_LEVEL)) => computer.level = level,
            (_, Ok(_)) => return Err(Problem::NoSuchLevel),
            _ => return Err(Problem::Misused),
        }
    }
    if game.start().rules() == Rules::KingCapture {
        return Err(coach::Error::KingCapture.into());
    }
    Ok(Action::SetComputer(Some(computer)))
}

pub(crate) fn set(state: &mut State, computer: Option<Computer>) -> Answer {
    let side = |computer: Option<Computer>| computer.map(|computer| computer.colour);
    if side(computer) != side(state.record.computer) {
        if let Some(colour) = side(state.record.computer) {
            vacate(state, colour);
        }
        if let Some(colour) = side(computer).filter(|&colour| !state.record.is_named(colour)) {
            state.record.set_player(colour, Computer::NAME);
            state.options.players[colour] = None;
        }
        // The computer neither makes offers nor leaves them open.
        state.record.offer = None;
    }
    state.record.computer = computer;
    state.options.computer = computer;
    state.face_the_person();
    state.changed(Change::Adjusted);
    Answer::Computer
}

fn vacate(state: &mut State, colour: Color) {
    if state.record.player(colour) == Computer::NAME {
        state.record.game_mut().tags.set(tags::player(colour), "?");
        state.options.players[colour] = None;
    }
}

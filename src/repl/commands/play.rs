//! Moves, takebacks and endings of the game in hand.

use shakmaty::{Color, Move};

use super::arguments::{count, optional, usage};
use crate::archive::Change;
use crate::game::{Cursor, NodeId};
use crate::notation::moves;
use crate::repl::action::{Action, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::{Answer, Declaration};
use crate::repl::state::{Mode, State};
use crate::rules::{Outcome, Termination};
use crate::text::typography::plain;

pub(crate) fn make_move(state: &mut State, mv: Move) -> Answer {
    let played = state.record.play(mv, state.environment.now);
    state.changed(Change::Played);
    Answer::Moved(played)
}

/// Whether the computer is to move after so many half-moves.
pub(crate) fn is_computers_turn(state: &State, ply: usize) -> bool {
    let mover = || state.record.game().start().mover() ^ (ply % 2 == 1);
    state.record.computer.is_some_and(|computer| computer.colour == mover())
}

/// Whether the computer is to move and nothing keeps it from doing so.
pub(crate) fn computer_can_move(state: &State) -> bool {
    is_computers_turn(state, state.record.game().ply())
        && matches!(state.mode, Mode::Playing)
        && state.ensure_playable().is_ok()
}

/// It never leads to the computer's turn, except by taking back nothing but an ending.
pub(crate) fn read_undo(state: &State, text: &str) -> Reading {
    let tree = state.tree();
    let here = state.cursor().node;
    let first = usize::from(is_computers_turn(state, 0));
    let earlier = tree.ancestry(here).skip(1).take_while(|&node| tree[node].ply() >= first);
    let target = earlier.take(count(text)?).last().ok_or(Problem::NothingToUndo)?;
    let goes_further =
        is_computers_turn(state, tree[target].ply()) && tree[target].ply() < tree[here].ply();
    Ok(Action::GoTo(tree[target].parent().filter(|_| goes_further).unwrap_or(target)))
}

pub(crate) fn read_redo(state: &State, text: &str) -> Reading {
    let tree = state.tree();
    let target = tree
        .line_from(state.cursor().node)
        .skip(1)
        .take(count(text)?)
        .last()
        .ok_or(Problem::NothingToRedo)?;
    let next = tree.line_from(target).nth(1);
    Ok(Action::GoTo(
        next.filter(|_| is_computers_turn(state, tree[target].ply())).unwrap_or(target),
    ))
}

pub(crate) fn go_to(state: &mut State, node: NodeId) -> Answer {
    let from = state.cursor().node;
    state.record.go_to(node, state.environment.now);
    state.changed(Change::Adjusted);
    Answer::Stepped { from }
}

pub(crate) fn read_resign(state: &State, text: &str) -> Reading {
    let person = state.record.computer.map(|computer| !computer.colour);
    let loser = optional(text, moves::colour)?.or(person);
    state.cursor().ensure_ongoing()?;
    Ok(match loser {
        None if state.environment.interactive => Action::AskWho(Declaration::Resign),
        _ => resignation(state, loser.unwrap_or(state.position().mover())),
    })
}

pub(crate) fn resignation(state: &State, loser: Color) -> Action {
    Action::Declare(state.position().forfeit(loser, Termination::Resignation))
}

pub(crate) fn declare(state: &mut State, outcome: Outcome) -> Answer {
    state.record.declare(outcome, state.environment.now);
    state.changed(Change::Played);
    Answer::Ended
}

/// The result goes after the last move, in place of any ending that no move caused.
pub(crate) fn read_result(state: &State, text: &str) -> Reading {
    let winner = match plain(text).replace(' ', "").replace('½', "1/2").replace(':', "-").as_str()
    {
        "1-0" => Some(Color::White),
        "0-1" => Some(Color::Black),
        other => usage(matches!(other, "1/2-1/2" | "1/2" | "0.5-0.5" | "draw").then_some(None))?,
    };
    Cursor::at(state.tree(), state.tree().last_ply()).ensure_ongoing()?;
    Ok(Action::RecordResult(Outcome { winner, termination: Termination::Recorded }))
}

pub(crate) fn record_result(state: &mut State, outcome: Outcome) -> Answer {
    state.record.go_to(state.tree().last_ply(), state.environment.now);
    declare(state, outcome)
}

//! Moves, takebacks and endings of the game in hand.

use shakmaty::{Color, Move};

use super::action::{Action, Reading};
use super::arguments::{count, optional, usage};
use super::problem::Problem;
use super::reply::{Answer, Gesture};
use super::table::{Mode, Table};
use crate::archive::Change;
use crate::game::{Cursor, NodeId, Tree};
use crate::notation::moves;
use crate::notation::typography::plain;
use crate::rules::{Outcome, Played, Termination};

pub(super) fn make_move(table: &mut Table, mv: Move) -> Answer {
    let played = table.record.play(mv, table.world.now);
    table.cue_computer = true;
    table.changed(Change::Played);
    Answer::Moved(played)
}

/// Whether the computer is to move after so many half-moves.
pub(super) fn is_computers_turn(table: &Table, ply: usize) -> bool {
    let mover = || table.record.game().start().mover() ^ (ply % 2 == 1);
    table.record.computer.is_some_and(|computer| computer.colour == mover())
}

/// Whether the computer is to move and nothing keeps it from doing so.
pub(super) fn computer_can_move(table: &Table) -> bool {
    is_computers_turn(table, table.record.game().ply())
        && matches!(table.mode, Mode::Playing)
        && table.ensure_playable().is_ok()
}

/// It never leads to the computer's turn, except by taking back nothing but an ending.
pub(super) fn read_undo(table: &Table, text: &str) -> Reading {
    let tree = table.tree();
    let here = table.cursor().node;
    let first = usize::from(is_computers_turn(table, 0));
    let earlier = tree.ancestry(here).skip(1).take_while(|&node| tree[node].ply() >= first);
    let target = earlier.take(count(text)?).last().ok_or(Problem::NothingToUndo)?;
    let goes_further =
        is_computers_turn(table, tree[target].ply()) && tree[target].ply() < tree[here].ply();
    Ok(Action::GoTo(tree[target].parent().filter(|_| goes_further).unwrap_or(target)))
}

pub(super) fn read_redo(table: &Table, text: &str) -> Reading {
    let tree = table.tree();
    let target = tree
        .line_from(table.cursor().node)
        .skip(1)
        .take(count(text)?)
        .last()
        .ok_or(Problem::NothingToRedo)?;
    let next = tree.line_from(target).nth(1);
    Ok(Action::GoTo(
        next.filter(|_| is_computers_turn(table, tree[target].ply())).unwrap_or(target),
    ))
}

pub(super) fn go_to(table: &mut Table, node: NodeId) -> Answer {
    let from = table.cursor().node;
    table.record.go_to(node, table.world.now);
    table.cue_computer = true;
    table.changed(Change::Adjusted);
    Answer::Stepped { from }
}

pub(super) fn read_resign(table: &Table, text: &str) -> Reading {
    let loser = optional(text, moves::colour)?;
    table.cursor().ensure_ongoing()?;
    Ok(match loser {
        None if table.world.interactive => Action::AskWho(Gesture::Resign),
        _ => resignation(table, loser.unwrap_or(table.position().mover())),
    })
}

pub(super) fn resignation(table: &Table, loser: Color) -> Action {
    Action::Declare(table.position().forfeit(loser, Termination::Resignation))
}

pub(super) fn declare(table: &mut Table, outcome: Outcome) -> Answer {
    table.record.declare(outcome, table.world.now);
    table.changed(Change::Played);
    Answer::Ended
}

/// The result goes after the last move, in place of any ending that no move caused.
pub(super) fn read_result(table: &Table, text: &str) -> Reading {
    let winner = match plain(text).replace(' ', "").replace('½', "1/2").replace(':', "-").as_str()
    {
        "1-0" => Some(Color::White),
        "0-1" => Some(Color::Black),
        other => usage(matches!(other, "1/2-1/2" | "1/2" | "0.5-0.5" | "draw").then_some(None))?,
    };
    Cursor::at(table.tree(), table.tree().last_ply()).ensure_ongoing()?;
    Ok(Action::RecordResult(Outcome { winner, termination: Termination::Recorded }))
}

pub(super) fn record_result(table: &mut Table, outcome: Outcome) -> Answer {
    table.record.go_to(table.tree().last_ply(), table.world.now);
    declare(table, outcome)
}

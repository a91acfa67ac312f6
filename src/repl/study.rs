//! Going through a game: steps, variations and notes.

use shakmaty::Move;

use super::action::{Action, Reading};
use super::arguments::{count, only, required, split, usage};
use super::problem::Problem;
use super::reply::{Answer, Edit, Notice};
use super::table::{Mode, Study, Table};
use super::{looking, typed_move};
use crate::archive::Change;
use crate::game::{Cursor, NodeId, Notes, Replacement, Tree};
use crate::notation::typography::plain;
use crate::pgn::{nag, without_braces};
use crate::rules::{Outcome, Position};

pub(super) fn read_study(table: &Table) -> Reading {
    Ok(Action::Visit(table.last_ply()))
}

pub(super) fn read_next(table: &Table, text: &str) -> Reading {
    let tree = table.tree();
    let ahead = tree.line_from(table.last_ply()).skip(1).take_while(|&node| tree[node].is_ply());
    ahead.take(count(text)?).last().map(Action::Visit).ok_or(Problem::EndOfLine)
}

pub(super) fn read_prev(table: &Table, text: &str) -> Reading {
    let behind = table.tree().ancestry(table.last_ply()).skip(1);
    behind.take(count(text)?).last().map(Action::Visit).ok_or(Problem::StartOfGame)
}

pub(super) fn read_goto(table: &Table, text: &str) -> Reading {
    let tree = table.tree();
    let text = plain(text).to_ascii_lowercase();
    let node = match split(&text) {
        ("start", "") => NodeId::ROOT,
        ("end", "") => tree.last_ply(),
        ("turn", turn) => looking::at_turn(tree, usage(turn.parse().ok())?)?,
        ("move", number) => after_move(tree, number)?,
        _ => after_move(tree, &text)?,
    };
    Ok(Action::Visit(node))
}

/// `13` is after White's thirteenth move, and `13...` after Black's.
fn after_move(tree: &Tree, text: &str) -> Result<NodeId, Problem> {
    let number: u32 = usage(text.trim_end_matches(['.', ' ']).parse().ok())?;
    let turn: u64 = 2 * u64::from(number) + u64::from(text.ends_with(".."));
    let missing = || Problem::NoSuchMove {
        first: tree.start().turn(),
        last: tree.turn_at(tree.last_ply()) - 1,
    };
    tree.at_turn(turn).filter(|_| number > 0).ok_or_else(missing)
}

pub(super) fn read_mainline(table: &Table) -> Reading {
    let here = table.cursor().node;
    Ok(Action::Visit(table.tree().branch_point(here).unwrap_or(here)))
}

pub(super) fn visit(table: &mut Table, node: NodeId) -> Answer {
    let cursor = Cursor::at(table.tree(), node);
    if let Mode::Studying(study) = &mut table.mode {
        study.cursor = cursor;
    } else {
        let drafting = table.tree()[NodeId::ROOT].children().is_empty();
        table.enter(Mode::Studying(Box::new(Study { cursor, drafting })));
        table.notices.push(Notice::StudyOpened);
    }
    Answer::Arrived(None)
}

/// Follows a move, or starts a variation with it.
pub(super) fn try_move(table: &mut Table, mv: Move) -> Answer {
    let here = table.cursor().node;
    let mut position = table.position().clone();
    let is_drafting = matches!(&table.mode, Mode::Studying(study) if study.drafting);
    let tree = &mut table.record.game_mut().tree;
    let is_known = tree.continuation_with(here, mv).is_some();
    let extends_game = is_drafting && tree.end_of_line(NodeId::ROOT) == here;
    let node = if extends_game {
        tree.append_move(here, &mut position, mv)
    } else {
        tree.explore(here, &mut position, mv)
    };
    if !is_known {
        table.changed(if extends_game { Change::Played } else { Change::Annotated });
    }
    visit(table, node);
    Answer::Arrived(table.tree()[node].played())
}

/// Braces would end the comment in PGN, and `[%` would make a command of it.
pub(super) fn read_comment(_: &Table, text: &str) -> Reading {
    let words: Vec<&str> = required(text)?.split_whitespace().collect();
    Ok(Action::Comment(without_braces(&words.join(" ")).replace("[%", "[ %")))
}

pub(super) fn read_mark(table: &Table, text: &str) -> Reading {
    let mark = nag::mark(text).ok_or(Problem::UnknownMark)?;
    move_that_led_here(table).map(|_| Action::Mark(mark))
}

pub(super) fn edit_notes(table: &mut Table, edit: Edit, change: impl FnOnce(&mut Notes)) -> Answer {
    let node = table.last_ply();
    change(table.record.game_mut().tree.notes_mut(node));
    table.changed(Change::Annotated);
    Answer::Edited(edit)
}

fn move_that_led_here(table: &Table) -> Result<NodeId, Problem> {
    Some(table.last_ply()).filter(|&node| node != NodeId::ROOT).ok_or(Problem::NoMoveYet)
}

/// Reads `promote line` and `delete line`.
pub(super) fn read_line_edit(table: &Table, text: &str, action: Action) -> Reading {
    only("line", text)?;
    if table.tree().is_main(table.cursor().node) { Err(Problem::MainLine) } else { Ok(action) }
}

pub(super) fn promote(table: &mut Table) -> Answer {
    let node = promote_line_in_sight(table);
    visit(table, node);
    Answer::Edited(Edit::Promoted)
}

fn promote_line_in_sight(table: &mut Table) -> NodeId {
    let result = table.record.game().final_outcome();
    let node = table.record.promote(table.cursor().node, table.world.now);
    main_line_changed(table, result);
    node
}

fn main_line_changed(table: &mut Table, old_result: Option<Outcome>) {
    table.changed(Change::Played);
    if table.record.game().final_outcome().is_none() {
        table.notices.extend(old_result.map(Notice::ResultDropped));
    }
}

pub(super) fn delete(table: &mut Table) -> Answer {
    let deleted = table.cursor().node;
    let before = table.record.game_mut().tree.delete(deleted);
    table.changed(Change::Annotated);
    visit(table, before);
    Answer::Edited(Edit::Deleted(deleted))
}

pub(super) fn read_replace(table: &Table, text: &str) -> Reading {
    let text = required(text)?;
    let tree = table.tree();
    let node = move_that_led_here(table)?;
    if !tree.is_main(node) {
        return Err(Problem::Variation);
    }
    let before = tree.position_at(tree[node].parent().unwrap_or(node));
    let mv =
        typed_move::read_move(&before, text, table.look.letters).map_err(Problem::Replacement)?;
    let is_the_same = tree[node].played().is_some_and(|played| played.mv == mv);
    if is_the_same { Err(Problem::SameMove) } else { Ok(Action::Replace(mv)) }
}

pub(super) fn replace(table: &mut Table, mv: Move) -> Answer {
    let old = table.last_ply();
    let result = table.record.game().final_outcome();
    let replacement = table.record.replace(old, mv, table.world.now);
    main_line_changed(table, result);
    match table.mode {
        Mode::Studying(_) => drop(visit(table, replacement.node)),
        _ if replacement.kept > 0 => table.record.go_to(replacement.node, table.world.now),
        _ => {}
    }
    table.cue_computer = true;
    Answer::Edited(Edit::Replaced { old, replacement })
}

pub(super) fn play_here(table: &mut Table) -> Answer {
    let mut node = table.cursor().node;
    if !table.tree().is_main(node) {
        node = promote_line_in_sight(table);
    }
    table.return_to_game();
    if node != table.cursor().node {
        table.record.go_to(node, table.world.now);
        table.changed(Change::Adjusted);
    }
    Answer::PlayingOn
}

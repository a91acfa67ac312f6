//! Going through a game: steps, variations and notes.

use shakmaty::Move;

use super::arguments::{count, only, required, split, usage};
use super::looking;
use crate::archive::Change;
use crate::game::{Cursor, NodeId, Notes, Tree};
use crate::pgn::{nag, without_braces};
use crate::repl::action::{Action, Reading};
use crate::repl::input::typed_move;
use crate::repl::problem::Problem;
use crate::repl::reply::{Answer, Edit, Notice};
use crate::repl::state::{Mode, State, Study};
use crate::rules::Outcome;
use crate::text::typography::{is_quote, plain, unquoted};

pub(crate) fn read_study(state: &State) -> Reading {
    Ok(Action::Visit(state.last_ply()))
}

pub(crate) fn read_next(state: &State, text: &str) -> Reading {
    let tree = state.tree();
    let steps = count(text)?;
    let ended_at_start = tree.last_ply() == NodeId::ROOT && tree.end() != NodeId::ROOT;
    if ended_at_start && state.last_ply() == NodeId::ROOT {
        return Err(Problem::EndOfLine);
    }
    // From the game's last move, it follows what was tried there.
    let first = tree.continuations(state.last_ply()).next().ok_or(Problem::EndOfLine)?;
    let ahead = tree.line_from(first).take_while(|&node| tree[node].is_ply());
    ahead.take(steps).last().map(Action::Visit).ok_or(Problem::EndOfLine)
}

pub(crate) fn read_prev(state: &State, text: &str) -> Reading {
    let behind = state.tree().ancestry(state.last_ply()).skip(1);
    behind.take(count(text)?).last().map(Action::Visit).ok_or(Problem::StartOfGame)
}

pub(crate) fn read_goto(state: &State, text: &str) -> Reading {
    let tree = state.tree();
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

pub(crate) fn read_mainline(state: &State) -> Reading {
    let here = state.cursor().node;
    Ok(Action::Visit(state.tree().branch_point(here).unwrap_or(here)))
}

pub(crate) fn visit(state: &mut State, node: NodeId) -> Answer {
    state.adviser.mistake_told = None;
    let cursor = Cursor::at(state.tree(), node);
    if let Mode::Studying(study) = &mut state.mode {
        study.cursor = cursor;
    } else {
        let drafting = !state.record.has_begun() && state.tree().end() == NodeId::ROOT;
        state.enter(Mode::Studying(Box::new(Study { cursor, drafting })));
        state.notices.push(Notice::StudyOpened);
    }
    Answer::Arrived(None)
}

/// Follows a move, or starts a variation with it.
pub(crate) fn try_move(state: &mut State, mv: Move) -> Answer {
    let here = state.cursor().node;
    let mut position = state.position().clone();
    let is_drafting = matches!(&state.mode, Mode::Studying(study) if study.drafting);
    let tree = &mut state.record.game_mut().tree;
    let is_known = tree.continuation_with(here, mv).is_some();
    let extends_game = is_drafting && tree.end() == here;
    let node = if extends_game {
        tree.play_main(here, &mut position, mv)
    } else {
        tree.explore(here, &mut position, mv)
    };
    if extends_game || !is_known {
        state.changed(if extends_game { Change::Played } else { Change::Annotated });
    }
    visit(state, node);
    Answer::Arrived(state.tree()[node].played())
}

/// Braces would end the comment in PGN, and `[%` would make a command of it.
pub(crate) fn read_comment(_: &State, text: &str) -> Reading {
    let words: Vec<&str> = required(without_quotes(text).trim())?.split_whitespace().collect();
    Ok(Action::Comment(without_braces(&words.join(" ")).replace("[%", "[ %")))
}

/// Quotes that are not round the whole text are part of it: `"Best" by "test"`.
fn without_quotes(text: &str) -> &str {
    let inside = unquoted(text);
    let closes = |(at, _): (usize, &str)| {
        inside[at..].chars().nth(1).is_none_or(|next| !next.is_alphanumeric())
    };
    let first_quote = inside.match_indices(is_quote).find(|&(_, quote)| text.ends_with(quote));
    if first_quote.is_some_and(closes) { text } else { inside }
}

pub(crate) fn read_mark(state: &State, text: &str) -> Reading {
    let mark = nag::mark(text).ok_or(Problem::UnknownMark)?;
    move_that_led_here(state).map(|_| Action::Mark(mark))
}

pub(crate) fn edit_notes(state: &mut State, edit: Edit, change: impl FnOnce(&mut Notes)) -> Answer {
    let node = state.last_ply();
    change(state.record.game_mut().tree.notes_mut(node));
    state.changed(Change::Annotated);
    Answer::Edited(edit)
}

fn move_that_led_here(state: &State) -> Result<NodeId, Problem> {
    Some(state.last_ply()).filter(|&node| node != NodeId::ROOT).ok_or(Problem::NoMoveYet)
}

/// Reads `promote line` and `delete line`.
pub(crate) fn read_line_edit(state: &State, text: &str, action: Action) -> Reading {
    only("line", text)?;
    if state.tree().is_main(state.cursor().node) { Err(Problem::MainLine) } else { Ok(action) }
}

pub(crate) fn promote(state: &mut State) -> Answer {
    let node = promote_current_line(state);
    visit(state, node);
    Answer::Edited(Edit::Promoted)
}

fn promote_current_line(state: &mut State) -> NodeId {
    let result = state.record.game().final_outcome();
    let node = state.record.promote(state.cursor().node, state.environment.now);
    main_line_changed(state, result);
    node
}

fn main_line_changed(state: &mut State, old_result: Option<Outcome>) {
    state.changed(Change::Played);
    if state.record.game().final_outcome().is_none() {
        state.notices.extend(old_result.map(Notice::ResultDropped));
    }
}

pub(crate) fn delete(state: &mut State) -> Answer {
    let deleted = state.cursor().node;
    let before = state.record.game_mut().tree.delete(deleted);
    state.changed(Change::Annotated);
    visit(state, before);
    Answer::Edited(Edit::Deleted(deleted))
}

pub(crate) fn read_replace(state: &State, text: &str) -> Reading {
    let text = required(text)?;
    let tree = state.tree();
    let node = move_that_led_here(state)?;
    if !tree.is_main(node) {
        return Err(Problem::Variation);
    }
    let before = tree.position_at(tree[node].parent().unwrap_or(node));
    let mv = typed_move::read_move(&before, text, state.display.letters)
        .map_err(Problem::Replacement)?;
    if tree.plays(node, mv) { Err(Problem::SameMove) } else { Ok(Action::Replace(mv)) }
}

pub(crate) fn replace(state: &mut State, mv: Move) -> Answer {
    let old = state.last_ply();
    let result = state.record.game().final_outcome();
    let replacement = state.record.replace(old, mv, state.environment.now);
    main_line_changed(state, result);
    match state.mode {
        Mode::Studying(_) => drop(visit(state, replacement.node)),
        _ if replacement.kept > 0 => state.record.go_to(replacement.node, state.environment.now),
        _ => {}
    }
    Answer::Edited(Edit::Replaced { old, replacement })
}

pub(crate) fn play_here(state: &mut State) -> Answer {
    let mut node = state.cursor().node;
    if !state.tree().is_main(node) {
        node = promote_current_line(state);
    }
    state.return_to_game();
    if node != state.cursor().node {
        state.record.go_to(node, state.environment.now);
        state.changed(Change::Adjusted);
    }
    Answer::PlayingOn
}

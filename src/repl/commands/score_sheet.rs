//! Plays a line of a score sheet, one move at a time, with its notes and its result.

use super::paste::Unfinished;
use super::play;
use crate::archive::Change;
use crate::coach::Watcher;
use crate::pgn::{GameError, ScoreSheet, SheetNotes, Warning};
use crate::repl::action::{Action, Next, Performed};
use crate::repl::input::refusing::refuse;
use crate::repl::input::typed_move;
use crate::repl::perform::perform;
use crate::repl::refused::Refused;
use crate::repl::reply::{Answer, Edit, Notice};
use crate::repl::state::{Activity, State};
use crate::rules::Outcome;
use crate::text::lines::LONGEST_LINE;
use crate::text::typography::excerpt;

/// A line this long may have been wrapped, so the next may finish a comment or a variation in it.
pub(super) const SHORTEST_WRAPPED_LINE: usize = 40;

/// The part of a line that is still to be played.
pub(crate) struct Sheet {
    moves: ScoreSheet,
    /// One wrong number makes all later ones wrong, so only the first is pointed out.
    is_misnumbered: bool,
    is_wrapped: bool,
}

#[derive(Debug)]
pub(crate) enum SheetNotice {
    Warning(Warning),
    /// The notes of a move were read only as far as this.
    Error(Box<GameError>),
    AwaitingBracket,
    AwaitingResult,
    ResultRecorded(Outcome),
    /// The game has ended otherwise, or the moves are a variation.
    ResultIgnored(Outcome),
    /// A paste held so many games, and only the first was opened.
    SeveralGames(usize),
}

pub(crate) fn read(state: &State, line: &str) -> Option<Action> {
    ScoreSheet::recognises(line, state.position().move_number()).then(|| continuing("", line))
}

/// `start` is what the line before left open.
pub(super) fn continuing(start: &str, line: &str) -> Action {
    let text = format!("{start} {line}");
    let is_wrapped = line.len() >= SHORTEST_WRAPPED_LINE && text.len() < LONGEST_LINE;
    let moves = ScoreSheet::new(&text);
    Action::Sheet(Box::new(Sheet { moves, is_misnumbered: false, is_wrapped }))
}

pub(crate) fn play_next(
    state: &mut State,
    mut sheet: Box<Sheet>,
    watcher: &dyn Watcher,
) -> Result<Performed, Box<Refused>> {
    let is_noted = add_notes(state, sheet.moves.take_notes());
    if !sheet.has_move() {
        let answer = if is_noted { Answer::Edited(Edit::Noted) } else { Answer::Nothing };
        return match finish(state, &sheet, Performed::resuming_play(answer)) {
            Performed { next: Next::Perform(ending), .. } => perform(state, *ending, watcher),
            performed => Ok(performed),
        };
    }
    let actual = state.position().move_number();
    if let Some(written) = sheet.moves.number().filter(|&written| written != actual)
        && !sheet.is_misnumbered
    {
        sheet.is_misnumbered = true;
        state.notices.push(Notice::Misnumbered { written, actual });
    }
    let (typed, notes) = sheet.moves.take_move(state.position(), state.display.letters);
    let is_record =
        !(notes.is_empty() && sheet.moves.rest().is_empty() && sheet.moves.result().is_none());
    let action = match typed_move::read(state, &typed) {
        // A record is not held up by a warning, which would drop the rest of it.
        Ok(Action::Move { mv, .. }) if is_record && state.activity() == Activity::Playing => {
            Action::MoveAnyway { mv, offers_draw: notes.offers_draw }
        }
        Ok(Action::Move { mv, .. }) => Action::Move { mv, offers_draw: notes.offers_draw },
        Ok(action) => action,
        Err(problem) => {
            let has_rest = !sheet.moves.rest().is_empty();
            state.notices.push(Notice::SheetStopped { typed: excerpt(&typed), has_rest });
            return Err(refuse(state, &typed, problem).into());
        }
    };
    let performed = perform(state, action, watcher)?;
    // An exercise plays the other side's moves itself.
    if state.activity() == Activity::Exercising {
        return Ok(performed);
    }
    add_notes(state, notes);
    // A sheet holds both sides' moves, so the computer waits for its end.
    Ok(if sheet.has_move() {
        performed.then(Next::perform(Action::Sheet(sheet)))
    } else {
        finish(state, &sheet, performed)
    })
}

impl Sheet {
    /// A bracket that a short line leaves open counts as a move, so that it is refused.
    fn has_move(&self) -> bool {
        let rest = self.moves.rest();
        !(rest.is_empty() || self.is_wrapped && rest.starts_with(['{', '(']))
    }
}

/// Returns whether there were any.
fn add_notes(state: &mut State, notes: SheetNotes) -> bool {
    if notes.is_empty() || state.activity() == Activity::Exercising {
        return false;
    }
    let node = state.last_ply();
    let notices = match notes.add_to(&mut state.record.game_mut().tree, node, state.display.letters)
    {
        Ok(warnings) => warnings.into_iter().map(SheetNotice::Warning).collect(),
        Err(error) => vec![SheetNotice::Error(error)],
    };
    state.notices.extend(notices.into_iter().map(Notice::Sheet));
    state.changed(Change::Annotated);
    true
}

/// Deals with what follows the last move: an open bracket, a result, or nothing.
fn finish(state: &mut State, sheet: &Sheet, performed: Performed) -> Performed {
    let rest = sheet.moves.rest();
    if !rest.is_empty() || (sheet.is_wrapped && sheet.moves.result().is_none()) {
        state.store.unfinished = Some(Unfinished::Sheet(rest.to_owned()));
    }
    if !rest.is_empty() {
        state.notices.push(Notice::Sheet(SheetNotice::AwaitingBracket));
        return performed.then(Next::Input);
    }
    let Some(outcome) = sheet.moves.result().flatten() else { return performed };
    let is_at_end = state.last_ply() == state.tree().last_ply();
    let recorded = state.record.game().final_outcome().filter(|_| is_at_end);
    let notice = match (state.activity(), state.cursor().outcome.or(recorded)) {
        (_, Some(actual)) if actual.winner == outcome.winner => return performed,
        (Activity::Playing, None) => {
            return performed.then(Next::perform(Action::Declare(outcome)));
        }
        (Activity::Studying, None) if is_at_end => {
            play::record_result(state, outcome);
            SheetNotice::ResultRecorded(outcome)
        }
        _ => SheetNotice::ResultIgnored(outcome),
    };
    state.notices.push(Notice::Sheet(notice));
    performed
}

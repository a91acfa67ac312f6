//! Plays a line of a score sheet, one move at a time.

use crate::coach::Watcher;
use crate::pgn::ScoreSheet;
use crate::repl::action::{Action, Next, Performed};
use crate::repl::input::refusing::{Refused, refuse};
use crate::repl::input::typed_move;
use crate::repl::perform::perform;
use crate::repl::reply::Notice;
use crate::repl::state::State;
use crate::text::typography::excerpt;

/// The moves of a line that are still to be played.
pub(crate) struct Sheet {
    moves: ScoreSheet,
    /// One wrong number makes all later ones wrong, so only the first is pointed out.
    is_misnumbered: bool,
}

pub(crate) fn read(line: &str) -> Option<Action> {
    let moves = ScoreSheet::open(line)?;
    Some(Action::Sheet(Box::new(Sheet { moves, is_misnumbered: false })))
}

pub(crate) fn play_next(
    state: &mut State,
    mut sheet: Box<Sheet>,
    watcher: &dyn Watcher,
) -> Result<Performed, Box<Refused>> {
    let actual = state.position().move_number();
    if let Some(written) = sheet.moves.number().filter(|&written| written != actual)
        && !sheet.is_misnumbered
    {
        sheet.is_misnumbered = true;
        state.notices.push(Notice::Misnumbered { written, actual });
    }
    let typed = sheet.moves.take_move(state.position(), state.display.letters);
    let offers_draw = sheet.moves.offers_draw();
    let has_rest = sheet.moves.has_move();
    let action = match typed_move::read(state, &typed) {
        Ok(Action::Move { mv, .. }) => Action::Move { mv, offers_draw },
        Ok(action) => action,
        Err(problem) => {
            state.notices.push(Notice::SheetStopped { typed: excerpt(&typed), has_rest });
            return Err(refuse(state, &typed, problem).into());
        }
    };
    // A sheet holds both sides' moves, so the computer waits for its end. An exercise plays the
    // other side's moves itself.
    let goes_on = has_rest && state.exercise().is_none();
    let performed = perform(state, action, watcher)?;
    Ok(if goes_on { performed.then(Next::perform(Action::Sheet(sheet))) } else { performed })
}

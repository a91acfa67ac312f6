//! Hands each action to the code that carries it out.

use super::action::{Action, Attempt};
use super::commands::{
    clocks, coaching, draws, exercises, games, listing, matches, odds, play, study, tagging,
};
use super::reply::{Answer, Edit};
use super::state::{Mode, State};
use crate::coach::{self, Watcher};
use crate::game::Notes;
use crate::training::Exercise;

/// Only the disk and the coach can still make it fail.
pub(super) fn perform(state: &mut State, action: Action, watcher: &dyn Watcher) -> Attempt {
    Ok(match action {
        Action::Tell(answer) => answer,
        Action::Restyle(display, answer) => {
            state.display = display;
            answer
        }
        Action::AskWho(declaration) => Answer::Who(declaration),

        Action::Move { mv, offers_draw } => match state.mode {
            Mode::Playing => {
                let answer = play::make_move(state, mv);
                if offers_draw {
                    draws::follow_move(state, watcher);
                }
                answer
            }
            Mode::Studying(_) => study::try_move(state, mv),
            Mode::Exercise(_) => exercises::attempt(state, mv, watcher)?,
        },
        Action::GoTo(node) => play::go_to(state, node),
        Action::Declare(outcome) => play::declare(state, outcome),
        Action::RecordResult(outcome) => play::record_result(state, outcome),
        Action::OfferDraw(maker) => draws::offer(state, maker, watcher)?,
        Action::DeclineDraw => draws::decline(state),
        Action::Name(colour, name) => tagging::name(state, colour, name),
        Action::Tag { name, value } => tagging::tag(state, name, value),

        Action::SetClock(control) => clocks::set(state, control),
        Action::CorrectClock(colour, correction) => clocks::correct(state, colour, correction),
        Action::Pause => clocks::pause(state, true),
        Action::Continue => clocks::pause(state, false),

        Action::Visit(node) => study::visit(state, node),
        Action::Comment(text) => {
            study::edit_notes(state, Edit::Noted, |notes| notes.add_comment(&text))
        }
        Action::Mark(mark) => study::edit_notes(state, Edit::Noted, |notes| notes.set_mark(mark)),
        Action::Uncomment => study::edit_notes(state, Edit::Cleared, Notes::clear_remarks),
        Action::PromoteLine => study::promote(state),
        Action::DeleteLine => study::delete(state),
        Action::Replace(mv) => study::replace(state, mv),
        Action::PlayHere => study::play_here(state),
        Action::Done => {
            state.return_to_game();
            Answer::Returned
        }
        Action::NameOpening => {
            Answer::Opening(coach::opening_name(state.tree(), state.cursor().node))
        }

        Action::Hint => coaching::hint(state, watcher)?,
        Action::Threats => coaching::threats(state, watcher)?,
        Action::Evaluate => coaching::evaluate(state, watcher)?,
        Action::ExplainMove => coaching::explain_move(state, watcher)?,
        Action::Review => coaching::review(state, watcher)?,
        Action::Learn(lesson) => exercises::begin(state, Exercise::of_lesson(lesson)),
        Action::Practise(side) => exercises::practise(state, side, watcher)?,
        Action::Skip => exercises::skip(state),

        Action::New => games::begin(state, &state.options.clone()),
        Action::Rematch => matches::rematch(state),
        Action::SetUp(reading) => games::set_up(state, *reading),
        Action::SetOdds(odds) => odds::set(state, odds.map(|odds| *odds)),
        Action::Open(source, loaded) => games::open(state, source, *loaded, watcher),
        Action::Resume(number) => games::resume(state, number)?,
        Action::Save(path, overwrite) => games::save(state, path, overwrite)?,
        Action::Export(path, overwrite) => matches::export(state, path, overwrite)?,
        Action::List(listing) => listing::list(state, listing, watcher)?,
        Action::Score => matches::score(state),
        Action::Quit => {
            state.put_away();
            Answer::Quit
        }
    })
}

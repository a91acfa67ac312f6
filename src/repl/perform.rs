//! Hands each action to the code that carries it out.

use super::action::{Action, Attempt};
use super::reply::{Answer, Edit};
use super::table::{Mode, Table};
use super::{
    clocks, coaching, draws, exercises, games, listing, matches, odds, play, study, tagging,
};
use crate::coach::{self, Exercise, Watcher};
use crate::game::Notes;

/// Only the disk and the coach can still make it fail.
pub(super) fn perform(table: &mut Table, action: Action, watcher: &dyn Watcher) -> Attempt {
    Ok(match action {
        Action::Tell(answer) => answer,
        Action::Restyle(look, answer) => {
            table.look = look;
            answer
        }
        Action::AskWho(gesture) => Answer::Who(gesture),

        Action::Move { mv, offers_draw } => match table.mode {
            Mode::Playing => {
                let answer = play::make_move(table, mv);
                if offers_draw {
                    draws::follow_move(table, watcher);
                }
                answer
            }
            Mode::Studying(_) => study::try_move(table, mv),
            Mode::Exercise(_) => exercises::attempt(table, mv, watcher)?,
        },
        Action::GoTo(node) => play::go_to(table, node),
        Action::Declare(outcome) => play::declare(table, outcome),
        Action::RecordResult(outcome) => play::record_result(table, outcome),
        Action::OfferDraw(maker) => draws::offer(table, maker, watcher)?,
        Action::DeclineDraw => draws::decline(table),
        Action::Name(colour, name) => tagging::name(table, colour, name),
        Action::Tag { name, value } => tagging::tag(table, name, value),

        Action::SetClock(control) => clocks::set(table, control),
        Action::CorrectClock(colour, correction) => clocks::correct(table, colour, correction),
        Action::Pause => clocks::pause(table, true),
        Action::Continue => clocks::pause(table, false),

        Action::Visit(node) => study::visit(table, node),
        Action::Comment(text) => {
            study::edit_notes(table, Edit::Noted, |notes| notes.add_comment(&text))
        }
        Action::Mark(mark) => study::edit_notes(table, Edit::Noted, |notes| notes.set_mark(mark)),
        Action::Uncomment => study::edit_notes(table, Edit::Cleared, Notes::clear_remarks),
        Action::PromoteLine => study::promote(table),
        Action::DeleteLine => study::delete(table),
        Action::Replace(mv) => study::replace(table, mv),
        Action::PlayHere => study::play_here(table),
        Action::Done => {
            table.return_to_game();
            Answer::Returned
        }
        Action::NameOpening => {
            Answer::Opening(coach::opening_name(table.tree(), table.cursor().node))
        }

        Action::Hint => coaching::hint(table, watcher)?,
        Action::Threats => coaching::threats(table, watcher)?,
        Action::Evaluate => coaching::evaluate(table, watcher)?,
        Action::ExplainMove => coaching::explain_move(table, watcher)?,
        Action::Review => coaching::review(table, watcher)?,
        Action::Learn(lesson) => exercises::begin(table, Exercise::of_lesson(lesson)),
        Action::Practise(side) => exercises::practise(table, side, watcher)?,
        Action::Skip => exercises::skip(table),

        Action::New => games::begin(table, &table.options.clone()),
        Action::Rematch => matches::rematch(table),
        Action::SetUp(reading) => games::set_up(table, *reading),
        Action::SetOdds(odds) => odds::set(table, odds.map(|odds| *odds)),
        Action::Open(source, loaded) => games::open(table, source, *loaded, watcher),
        Action::Resume(number) => games::resume(table, number)?,
        Action::Save(path, overwrite) => games::save(table, path, overwrite)?,
        Action::Export(path, overwrite) => matches::export(table, path, overwrite)?,
        Action::List(listing) => listing::list(table, listing, watcher)?,
        Action::Score => matches::score(table),
        Action::Quit => {
            table.put_away();
            Answer::Quit
        }
    })
}

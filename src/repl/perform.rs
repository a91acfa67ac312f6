//! Hands each action to the code that carries it out.

use shakmaty::Move;

use super::action::{Action, Performed, Question};
use super::commands::{
    clocks, coaching, collections, computer, draws, editor, exercises, games, listing, matches,
    mistakes, odds, paste, play, score_sheet, settings, study, tagging, warn, why,
};
use super::problem::Problem;
use super::refused::Refused;
use super::reply::{Answer, Edit, Notice};
use super::state::{Mode, State};
use crate::coach::{self, Watcher};
use crate::game::Notes;

/// Only the disk and the coach can still make it fail.
pub(crate) fn perform(
    state: &mut State,
    action: Action,
    watcher: &dyn Watcher,
) -> Result<Performed, Box<Refused>> {
    // Asking the coach about an exercise is as good as a hint.
    if let (Action::Evaluate | Action::BestLines(_) | Action::Judge(_), Ok(exercise)) =
        (&action, state.exercise_mut())
    {
        exercise.is_aided = true;
    }
    Ok(match action {
        Action::Tell(answer) => answer.into(),
        Action::Advise(answer, mv) => Performed::asking(answer, Question::Advice(mv.into())),
        Action::Restyle(display, answer) => {
            state.set_display(display);
            answer.into()
        }
        Action::Set(choice) => settings::set(state, *choice).into(),
        Action::SetComputer(player) => Performed::resuming_play(computer::set(state, player)),
        Action::AskWho(declaration) => {
            Performed::asking(Answer::Who(declaration), Question::Who(declaration))
        }

        Action::Move { mv, offers_draw } => match state.mode {
            Mode::Playing => {
                warn::check(state, mv, offers_draw, watcher)?;
                play_move(state, mv, offers_draw, watcher)
            }
            Mode::Editing(_) => return Err(Problem::Editing.into()),
            Mode::Studying(_) => {
                let answer = study::try_move(state, mv);
                coaching::with_glance(state, answer, watcher).into()
            }
            Mode::Exercise(_) => exercises::attempt(state, mv, watcher)?,
        },
        Action::MoveAnyway { mv, offers_draw } => play_move(state, mv, offers_draw, watcher),
        Action::Sheet(sheet) => score_sheet::play_next(state, sheet, watcher)?,
        Action::GoTo(node) => Performed::resuming_play(play::go_to(state, node)),
        Action::Declare(outcome) => play::declare(state, outcome).into(),
        Action::RecordResult(outcome) => play::record_result(state, outcome).into(),
        Action::OfferDraw(maker) => draws::offer(state, maker, watcher)?.into(),
        Action::DeclineDraw => draws::decline(state).into(),
        Action::Name(colour, name) => tagging::name(state, colour, name).into(),
        Action::Tag { name, value } => tagging::tag(state, name, value).into(),

        Action::SetClock(control) => clocks::set(state, control).into(),
        Action::CorrectClock(colour, correction) => {
            clocks::correct(state, colour, correction).into()
        }
        Action::Pause => clocks::pause(state, true).into(),
        Action::Continue => Performed::resuming_play(clocks::pause(state, false)),

        Action::Visit(node) => {
            let answer = study::visit(state, node);
            coaching::with_glance(state, answer, watcher).into()
        }
        Action::Comment(text) => {
            study::edit_notes(state, Edit::Noted, |notes| notes.add_comment(&text)).into()
        }
        Action::Mark(mark) => {
            study::edit_notes(state, Edit::Noted, |notes| notes.set_mark(mark)).into()
        }
        Action::Uncomment => study::edit_notes(state, Edit::Cleared, Notes::clear_remarks).into(),
        Action::PromoteLine => study::promote(state).into(),
        Action::DeleteLine => study::delete(state).into(),
        Action::Replace(mv) => Performed::resuming_play(study::replace(state, mv)),
        Action::PlayHere => Performed::resuming_play(study::play_here(state)),
        Action::Done => {
            state.return_to_game();
            Performed::resuming_play(Answer::Returned)
        }
        Action::NameOpening => {
            Answer::Opening(coach::opening_name(state.tree(), state.cursor().node)).into()
        }

        Action::Hint => coaching::hint(state, watcher)?,
        Action::Threats => coaching::threats(state, watcher)?.into(),
        Action::Evaluate => coaching::evaluate(state, watcher)?.into(),
        Action::BestLines(count) => coaching::best_lines(state, count, watcher)?.into(),
        Action::ShowEval(is_on) => coaching::show_eval(state, is_on, watcher).into(),
        Action::ExplainMove(node) => why::explain_move(state, node, watcher)?.into(),
        Action::Judge(mv) => why::judge(state, mv, watcher)?,
        Action::Warn(warned) => warn::set(state, warned).into(),
        Action::SeekMistake(direction) => mistakes::seek(state, direction, watcher)?,
        Action::Review => coaching::review(state, watcher)?.into(),
        Action::Exercise(action) => exercises::perform(state, action, watcher)?,

        Action::New => Performed::resuming_play(games::begin(state, &state.options.clone())),
        Action::Editor(action) => editor::perform(state, action),
        Action::Rematch => Performed::resuming_play(matches::rematch(state)),
        Action::SetUp(reading) => Performed::resuming_play(games::set_up(state, *reading)),
        Action::SetOdds(odds) => Performed::resuming_play(odds::set(state, odds.map(|odds| *odds))),
        Action::Open(source, loaded) => {
            Performed::resuming_play(games::open(state, source, *loaded, watcher))
        }
        Action::Resume(number) => Performed::resuming_play(games::resume(state, number)?),
        Action::Paste { loaded, games } => {
            Performed::resuming_play(paste::open(state, *loaded, games))
        }
        Action::Append(path) => collections::append(state, path, watcher)?.into(),
        Action::Explore(source) => collections::explore(state, source, watcher)?.into(),
        Action::Save(path, overwrite) => games::save(state, path, overwrite)?.into(),
        Action::Export(path, overwrite) => matches::export(state, path, overwrite)?.into(),
        Action::List(listing) => listing::list(state, listing, watcher)?.into(),
        Action::Score => matches::score(state).into(),
        Action::Quit => {
            state.put_away();
            if state.environment.interactive {
                state.notices.extend(state.store.saved_as().map(Notice::Left));
            }
            Answer::Quit.into()
        }
    })
}

fn play_move(state: &mut State, mv: Move, offers_draw: bool, watcher: &dyn Watcher) -> Performed {
    let answer = play::make_move(state, mv);
    if offers_draw {
        draws::follow_move(state, watcher);
    }
    Performed::resuming_play(answer)
}

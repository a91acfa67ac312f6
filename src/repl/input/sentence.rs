//! Turns what a sentence means into an action, or into a suggestion.

use shakmaty::{Color, Move};

use super::refusing::refuse;
use crate::catalogue::Language;
use crate::notation::san::WrittenMove;
use crate::plain_words::{self, Context, Fit, Invocation, Meaning, Query};
use crate::repl::action::{Action, Reading, Suggestion};
use crate::repl::commands::{draws, looking, registry, why};
use crate::repl::problem::Problem;
use crate::repl::refused::Refused;
use crate::repl::reply::Answer;
use crate::repl::state::{Activity, State};
use crate::rules::Refusal;

/// What the line means as plain words.
pub(crate) fn understand(state: &State, line: &str) -> Option<Meaning> {
    let task = state.exercise().map(|exercise| exercise.instruction_text(Language::english()));
    let context = Context {
        language: state.display.language,
        viewer: state.scene().viewer(),
        to_name: side_to_name(state),
        last_move: state.tree()[state.last_ply()].played().map(|played| played.mv),
        computer: state.record.computer,
        task: task.as_deref(),
        is_exercise: state.activity() == Activity::Exercising,
        is_study: state.activity() == Activity::Studying,
        is_match: state.record.round.is_some(),
        is_over: state.is_solved() || state.cursor().outcome.is_some(),
        is_paused: state.record.is_paused(),
        is_draw_offered: draws::ensure_offer(state).is_ok(),
    };
    plain_words::understand(state.position(), &context, line)
}

/// The person who plays the computer, or else the mover, unless only the other has no name yet.
fn side_to_name(state: &State) -> Color {
    let mover = state.position().mover();
    let is_named = |side| state.options.players[side].is_some();
    match state.record.computer {
        Some(computer) => !computer.colour,
        None if is_named(mover) && !is_named(!mover) => !mover,
        None => mover,
    }
}

/// Whether the line only says again what an exercise asks for: `take the one worth more`.
pub(crate) fn repeats_task(state: &State, line: &str) -> bool {
    let task = state
        .exercise()
        .filter(|_| !state.is_solved())
        .map(|exercise| exercise.instruction_text(state.display.language));
    task.is_some_and(|task| plain_words::quotes(state.position(), line, &task))
}

/// Whether it leaves an open question open. After an answer about another move, `yes` must not play
/// the one that was offered before.
pub(crate) fn only_looks(meaning: &Meaning) -> bool {
    matches!(meaning, Meaning::Query(_) | Meaning::Allowed(Ok(_)))
}

pub(crate) fn read(state: &State, line: &str, meaning: Meaning) -> Result<Action, Box<Refused>> {
    let with_offers = |problem| Box::new(refuse(state, line, problem));
    let suggestion = |mv: Move| Suggestion::from(state.position().named(mv));
    match meaning {
        Meaning::Move(fit) => {
            state.ensure_playable().and_then(|()| Ok(Action::play(fit?))).map_err(with_offers)
        }
        Meaning::Doubtful(mv) => {
            state.ensure_playable()?;
            Err(Refused::offering(Problem::Wish, vec![suggestion(mv)]).into())
        }
        Meaning::Correction(mv) => {
            let undo = first_that_works(state, &[Invocation::bare("undo")]);
            let mv = mv.filter(|_| state.ensure_playable().is_ok());
            let suggestions = match mv {
                Some(mv) => [suggestion(mv)].into_iter().chain(undo.ok()).collect(),
                None => vec![undo?],
            };
            Err(Refused::offering(Problem::Wish, suggestions).into())
        }
        Meaning::Allowed(fit) => allowed(state, fit).map_err(with_offers),
        Meaning::Verdict(fit) => Ok(why::read_verdict(state, fit)?),
        Meaning::Query(query) => Ok(answer(state, &query)?),
        Meaning::Wish(wishes) => {
            Err(Refused::offering(Problem::Wish, vec![first_that_works(state, &wishes)?]).into())
        }
        Meaning::Yes => Ok(draws::read_accept(state)?),
        Meaning::Assent => {
            draws::ensure_offer(state)?;
            Err(Problem::LooseAssent { is_draw: true }.into())
        }
        Meaning::No => Ok(draws::read_decline(state)?),
    }
}

fn answer(state: &State, query: &Query) -> Reading {
    match query {
        Query::Captures => {
            state.cursor().ensure_ongoing()?;
            Ok(Action::Tell(Answer::Captures))
        }
        Query::Moves(squares) => looking::moves_of(state, *squares),
        Query::Where(squares) => Ok(Action::Tell(Answer::Located(*squares))),
        Query::Attackers(squares) => Ok(Action::Tell(Answer::Attackers(*squares))),
        Query::Command(invocation) => read_invocation(state, invocation),
    }
}

fn allowed(state: &State, fit: Fit) -> Reading {
    state.ensure_playable()?;
    let verdict = match fit {
        Ok(mv) => Ok(WrittenMove::new(state.position(), mv)),
        // Several moves are allowed, so "no" would be untrue and "yes" would not say which.
        Err(several @ (Refusal::Ambiguous(_) | Refusal::PromotionNeeded(_))) => {
            return Err(several.into());
        }
        Err(refusal) => Err(refusal),
    };
    let legal = verdict.as_ref().ok().map(|mv| mv.played.named());
    let answer = Answer::Allowed(Box::new(verdict));
    Ok(match legal {
        Some(mv) => Action::Advise(answer, mv),
        None => Action::Tell(answer),
    })
}

fn read_invocation(state: &State, invocation: &Invocation) -> Reading {
    let (command, _) = registry::look_up(invocation.word).ok_or(Refusal::Unreadable)?;
    command.read(state, &invocation.argument)
}

/// If none of the commands would work, the problem is the first one's.
fn first_that_works(state: &State, wishes: &[Invocation]) -> Result<Suggestion, Problem> {
    let mut first_problem = None;
    for wish in wishes {
        match read_invocation(state, wish) {
            Ok(action) => return Ok(Suggestion { line: wish.to_string(), action }),
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    Err(first_problem.unwrap_or(Refusal::Unreadable.into()))
}

//! Reads a request: as it is written, or else as plain words.

use shakmaty::Move;

use super::refusing::{Refused, refuse};
use super::{pointing, typed_move};
use crate::notation::moves;
use crate::notation::san::WrittenMove;
use crate::pgn;
use crate::plain_words::{self, Meaning, Setting};
use crate::repl::action::{Action, Reading, Suggestion};
use crate::repl::commands::manual::About;
use crate::repl::commands::{draws, looking, score_sheet};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::request::{Call, Request};
use crate::repl::state::State;
use crate::rules::Refusal;
use crate::text::typography::excerpt;

pub(crate) struct ReadLine {
    pub(crate) outcome: Result<Action, Box<Refused>>,
    /// It leaves an open question open.
    pub(crate) only_looks: bool,
    pub(crate) command: Option<&'static About>,
}

pub(crate) fn read(state: &State, request: Request<'_>) -> ReadLine {
    let (reading, only_looks, command) = read_as_written(state, request);
    let problem = match reading {
        Ok(action) => return ReadLine { outcome: Ok(action), only_looks, command },
        Err(problem) => problem,
    };
    let Some(line) = request.line() else {
        let line = as_typed(state, request).unwrap_or_default();
        let outcome = Err(refuse(state, &line, problem).into());
        return ReadLine { outcome, only_looks, command };
    };
    // Only now, so that plain words cost a script nothing and change no line that works without them.
    let was_not_read =
        problem.is_unreadable() || matches!(problem, Problem::Move(Refusal::UnknownPiece { .. }));
    if let Some(meaning) = was_not_read.then(|| understand(state, line)).flatten() {
        return read_meaning(state, line, meaning);
    }
    let only_looks = only_looks && !matches!(problem, Problem::Usage(_));
    let mut refused = refuse(state, line, problem);
    if matches!(refused.problem, Problem::Move(Refusal::Unreadable))
        && refused.suggestions.is_empty()
    {
        let is_a_word =
            |word: &&str| word.chars().count() > 2 && word.chars().all(char::is_alphabetic);
        if let Some(word) = plain_words::unknown_word(state.position(), line).filter(is_a_word) {
            refused.problem = Problem::UnknownWord(excerpt(word));
        }
    }
    ReadLine { outcome: Err(Box::new(refused)), only_looks, command }
}

/// What the line means as plain words.
pub(crate) fn understand(state: &State, line: &str) -> Option<Meaning> {
    let setting = Setting {
        viewer: state.scene().viewer(),
        is_exercise: state.exercise().is_some(),
        is_match: state.record.round.is_some(),
        is_over: state.is_solved() || state.cursor().outcome.is_some(),
    };
    plain_words::understand(state.position(), setting, line)
}

/// The line that would make the same request, if there is one.
pub(crate) fn as_typed(state: &State, request: Request<'_>) -> Option<String> {
    match request {
        Request::Move(pointed) => Some(pointing::as_typed(state, pointed)),
        _ => request.line().map(str::to_owned),
    }
}

/// The reading, whether the request only looks, and its command if it is one.
fn read_as_written(state: &State, request: Request<'_>) -> (Reading, bool, Option<&'static About>) {
    match request {
        Request::Command(Call { command, argument, .. }) => {
            (command.read(state, argument), command.only_looks(argument), Some(&command.about))
        }
        Request::Pick(square) => (pointing::read_pick(state, square), true, None),
        Request::Move(pointed) => (pointing::read_move(state, pointed), false, None),
        Request::Visit(node) => (pointing::read_visit(state, node), false, None),
        Request::Text(line) => match score_sheet::read(line) {
            Some(action) => (Ok(action), false, None),
            None if is_piece_name(state, line) => (looking::read_moves(state, line), true, None),
            None if line.starts_with('[') && pgn::starts_with_tag(line) => {
                (Err(Problem::PgnTag), false, None)
            }
            None => (typed_move::read(state, line), false, None),
        },
    }
}

fn is_piece_name(state: &State, line: &str) -> bool {
    !line.bytes().any(|byte| byte.is_ascii_digit())
        && moves::named_piece(state.position(), line).is_some()
}

fn classify(line: &str) -> Request<'_> {
    Call::of_line(line).map_or(Request::Text(line), Request::Command)
}

fn read_meaning(state: &State, line: &str, meaning: Meaning) -> ReadLine {
    let only_looks =
        matches!(meaning, Meaning::Question(_) | Meaning::Allowed(_) | Meaning::Captures);
    // With a draw on offer, it is not a piece that `I'll take it` takes.
    let may_be_acceptance =
        draws::ensure_offer(state).is_ok() && line.to_lowercase().contains("take it");
    let outcome = match meaning {
        Meaning::Move(_) if may_be_acceptance => Err(wish(state, &["accept".to_owned()])),
        Meaning::Move(reading) => state
            .ensure_playable()
            .and_then(|()| Ok(Action::play(reading?)))
            .map_err(|problem| refuse(state, line, problem)),
        Meaning::Allowed(reading) => {
            allowed(state, reading).map_err(|problem| refuse(state, line, problem))
        }
        Meaning::Captures => match state.cursor().ensure_ongoing() {
            Ok(()) => Ok(Action::Tell(Answer::Captures)),
            Err(refusal) => Err(Refused::plainly(refusal.into())),
        },
        Meaning::Question(command) => {
            read_as_written(state, classify(&command)).0.map_err(Refused::plainly)
        }
        Meaning::Wish(commands) => Err(wish(state, &commands)),
        Meaning::Yes => draws::read_accept(state).map_err(Refused::plainly),
        Meaning::No => draws::read_decline(state).map_err(Refused::plainly),
    };
    ReadLine { outcome: outcome.map_err(Box::new), only_looks, command: None }
}

fn allowed(state: &State, reading: Result<Move, Refusal>) -> Reading {
    state.ensure_playable()?;
    let verdict = match reading {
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

/// Suggests the first of the commands that would work. If none would, it says why the first would not.
fn wish(state: &State, commands: &[String]) -> Refused {
    let mut first_problem = None;
    for line in commands {
        match read_as_written(state, classify(line)).0 {
            Ok(action) => {
                return Refused::offering(
                    Problem::Wish,
                    vec![Suggestion { line: line.clone(), action }],
                );
            }
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    Refused::plainly(first_problem.unwrap_or(Refusal::Unreadable.into()))
}

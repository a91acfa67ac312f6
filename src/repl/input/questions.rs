//! Reads a line as the answer to an open question.

use shakmaty::Color;

use super::refusing::refuse;
use super::{sentence, typed_move};
use crate::notation::moves;
use crate::plain_words::{self, Meaning};
use crate::repl::action::{Action, Question, Suggestion};
use crate::repl::commands::exercises::ExerciseAction;
use crate::repl::commands::{draws, play};
use crate::repl::problem::Problem;
use crate::repl::refused::Refused;
use crate::repl::reply::Declaration;
use crate::repl::request::{Call, Request};
use crate::repl::state::State;
use crate::rules::{Refusal, Termination};
use crate::training::Lesson;

/// Stands for `ok`, `sure` and the like among the commands' words.
const ASSENT: &str = "ok";

pub(crate) enum Response {
    Act(Action),
    /// The action is wanted although it drops unsaved moves.
    Insist(Action),
    Refuse(Box<Refused>),
    Withdraw,
    /// The line is no answer, and is to be read as usual.
    Pass(Option<Question>),
}

pub(crate) fn respond(state: &State, question: Question, request: Request<'_>) -> Response {
    let Some(line) = request.line() else { return Response::Pass(Some(question)) };
    let is_word = |word: &str| word.eq_ignore_ascii_case(line);
    // `accept` and `decline` always answer a draw offer, even with a later question open.
    if draws::ensure_offer(state).is_ok() && (is_word("accept") || is_word("decline")) {
        return Response::Pass(None);
    }
    let word = command_word(state, request);
    if word == Some(ASSENT) && !takes_assent(&question) {
        let is_draw =
            matches!(&question, Question::Suggestion(offered) if is_agreement(&offered.action));
        let problem = Problem::LooseAssent { is_draw };
        let refused = Refused { question: Some(question), ..Refused::plainly(problem) };
        return Response::Refuse(refused.into());
    }
    let is_yes = matches!(word, Some("yes" | ASSENT));
    // A letter alone is read only by the chosen piece letters.
    let english = plain_words::argument(state.position(), state.display.language, line)
        .filter(|_| line.len() > 1);
    let promotion = typed_move::promotion(line, state.display.letters)
        .or_else(|| moves::kind(english.as_ref()?));
    let side = side_named(state, request, line).or_else(|| moves::colour(english.as_ref()?));
    match question {
        // Yes names no piece and no side, so it has these two questions asked again.
        Question::Promotion(choices) if promotion.is_some() || is_yes => {
            match choices.iter().find(|choice| choice.mv.promotion() == promotion) {
                Some(choice) => Response::Act(Action::play(choice.mv)),
                None => {
                    let problem = Refusal::PromotionNeeded(choices).into();
                    Response::Refuse(refuse(state, line, problem).into())
                }
            }
        }
        Question::Who(declaration) if side.is_some() || is_yes => {
            Response::Act(match (declaration, side) {
                (_, None) => Action::AskWho(declaration),
                (Declaration::Resign, Some(side)) => play::resignation(state, side),
                (Declaration::OfferDraw, Some(side)) => draws::draw_by(state, side),
            })
        }
        Question::Suggestion(offered) | Question::Advice(offered)
            if is_yes || is_word(&offered.line) =>
        {
            Response::Act(offered.action)
        }
        // The list of lessons offers the next, and a number picks another.
        Question::Advice(Suggestion { action: Action::Exercise(_), .. })
            if let Some(lesson) = line.parse().ok().and_then(Lesson::numbered) =>
        {
            Response::Act(ExerciseAction::Learn(lesson).into())
        }
        Question::Discard(action)
            if is_yes || (matches!(action, Action::Quit) && word == Some("quit")) =>
        {
            Response::Insist(action)
        }
        _ if word == Some("no") => Response::Withdraw,
        // After `no no, keep playing` or any other talk, a stray `yes` must not end the game.
        Question::Suggestion(offered) | Question::Advice(offered)
            if offered.action.may_end_game() && is_talk(request) =>
        {
            Response::Pass(None)
        }
        // Once something else has been answered, only a plain `yes` takes the suggestion.
        Question::Suggestion(offered) => Response::Pass(Some(Question::Advice(offered))),
        question => Response::Pass(Some(question)),
    }
}

/// Whether `ok` will do. It plays no move that was only mentioned, accepts no draw and drops no
/// game.
fn takes_assent(question: &Question) -> bool {
    match question {
        Question::Suggestion(offered) => !is_agreement(&offered.action),
        Question::Advice(offered) => matches!(offered.action, Action::Exercise(_)),
        Question::Discard(_) => false,
        Question::Promotion(_) | Question::Who(_) => true,
    }
}

fn is_talk(request: Request<'_>) -> bool {
    !matches!(request, Request::Command(call) if call.command.word() != "no")
}

fn is_agreement(action: &Action) -> bool {
    matches!(action, Action::Declare(outcome) if outcome.termination == Termination::Agreement)
}

/// The main word of the command that is all of the line, or that it says in plain words.
fn command_word(state: &State, request: Request<'_>) -> Option<&'static str> {
    if let Request::Command(Call { command, argument: "", .. }) = request {
        return Some(command.word());
    }
    let line = request.line()?;
    if let Some(said) = plain_words::command(state.display.language, line)
        && said.argument.is_empty()
    {
        return Some(said.word);
    }
    match sentence::understand(state, line)? {
        Meaning::Yes => Some("yes"),
        Meaning::Assent => Some(ASSENT),
        Meaning::No => Some("no"),
        _ => None,
    }
}

/// A side by its colour, or by its player's name if that is no command and not the other's too.
fn side_named(state: &State, request: Request<'_>, line: &str) -> Option<Color> {
    let is_named =
        |colour: Color| state.record.player(colour).to_lowercase() == line.to_lowercase();
    let by_name = || Color::ALL.into_iter().find(|&colour| is_named(colour) && !is_named(!colour));
    moves::colour(line).or_else(|| by_name().filter(|_| matches!(request, Request::Text(_))))
}

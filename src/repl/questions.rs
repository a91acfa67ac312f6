//! Reads a line as the answer to an open question.

use shakmaty::{Color, Role};

use super::action::{Action, Question};
use super::problem::Problem;
use super::reply::Gesture;
use super::table::Table;
use super::{commands, draws, line, play, typed_move};
use crate::notation::moves;
use crate::plain_words::Meaning;
use crate::rules::Refusal;

pub(super) enum Response {
    Act(Action),
    /// The action is wanted although it drops unsaved moves.
    Insist(Action),
    Refuse(Problem),
    Withdraw,
    /// The line is no answer, and is to be read as usual.
    Pass(Option<Question>),
}

pub(super) fn respond(table: &Table, question: Question, line: &str) -> Response {
    let is_word = |word: &str| word.eq_ignore_ascii_case(line);
    // These are the words that an offer asked for, whatever has been asked since.
    if draws::ensure_offer(table).is_ok() && (is_word("accept") || is_word("decline")) {
        return Response::Pass(None);
    }
    let word = command_word(table, line);
    let is_yes = word == Some("yes");
    let promotion = typed_move::promotion(line, table.look.letters);
    let side = side_named(table, line);
    match question {
        // Yes names no piece and no side, so it has these two questions asked again.
        Question::Promotion(choices) if promotion.is_some() || is_yes => {
            match choices.iter().find(|choice| choice.mv.promotion() == promotion) {
                Some(choice) => Response::Act(Action::play(choice.mv)),
                None => Response::Refuse(Refusal::PromotionNeeded(choices).into()),
            }
        }
        Question::Who(gesture) if side.is_some() || is_yes => {
            Response::Act(match (gesture, side) {
                (_, None) => Action::AskWho(gesture),
                (Gesture::Resign, Some(side)) => play::resignation(table, side),
                (Gesture::OfferDraw, Some(side)) => draws::draw_by(table, side),
            })
        }
        Question::Suggestion(offered) if is_yes || is_word(&offered.line) => {
            Response::Act(offered.action)
        }
        Question::Discard(action)
            if is_yes || (matches!(action, Action::Quit) && word == Some("quit")) =>
        {
            Response::Insist(action)
        }
        _ if word == Some("no") => Response::Withdraw,
        question => Response::Pass(Some(question)),
    }
}

/// The main word of the command that is all of the line, or that it says in plain words.
fn command_word(table: &Table, line: &str) -> Option<&'static str> {
    if let Some((command, "")) = commands::look_up(line) {
        return Some(command.word());
    }
    match line::understand(table, line)? {
        Meaning::Yes => Some("yes"),
        Meaning::No => Some("no"),
        _ => None,
    }
}

/// A side by its colour, or by its player's name if that is no command and not the other's too.
fn side_named(table: &Table, line: &str) -> Option<Color> {
    let is_named =
        |colour: Color| table.record.player(colour).to_lowercase() == line.to_lowercase();
    let by_name = || Color::ALL.into_iter().find(|&colour| is_named(colour) && !is_named(!colour));
    moves::colour(line).or_else(|| by_name().filter(|_| commands::look_up(line).is_none()))
}

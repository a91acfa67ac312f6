//! Chooses the lines to offer for one that is refused.

use super::suggest::{MOST_SUGGESTIONS, nearest_lines};
use super::typed_move;
use crate::notation::letters::Letters;
use crate::notation::{moves, spelling};
use crate::repl::action::{Action, Question, Suggestion};
use crate::repl::commands::arguments::split;
use crate::repl::commands::registry;
use crate::repl::problem::Problem;
use crate::repl::refused::Refused;
use crate::repl::reply::Notice;
use crate::repl::state::State;
use crate::rules::{Name, NamedMove, Refusal};
use crate::text::typography::excerpt;

/// The longest name has its side, a promotion and a slip in it: `W-QPAA`.
const LONGEST_NAME: usize = 6;

pub(crate) fn refuse(state: &State, line: &str, problem: Problem) -> Refused {
    let refused = match problem {
        Problem::Move(Refusal::PromotionNeeded(choices)) => Refused {
            suggestions: choices.iter().map(NamedMove::to_string).collect(),
            question: Some(Question::Promotion(choices.clone())),
            ..Refused::plainly(Refusal::PromotionNeeded(choices).into())
        },
        Problem::Move(Refusal::GameOver(_)) => Refused::plainly(problem),
        Problem::Move(refusal) => refuse_move(state, line, refusal),
        _ if problem.is_unreadable() => Refused::offering(problem, nearest_lines(state, line)),
        _ => Refused::plainly(problem),
    };
    // A move that cannot be read could not have been played either.
    let was_not_read = matches!(
        refused.problem,
        Problem::Move(Refusal::Unreadable | Refusal::UnknownPiece { .. })
    );
    match state.ensure_playable() {
        Err(unplayable)
            if was_not_read && refused.suggestions.is_empty() && is_shaped_like_move(line) =>
        {
            Refused::plainly(unplayable)
        }
        _ => refused,
    }
}

/// One word with a square in it, or something as short as a name and then such a word.
fn is_shaped_like_move(line: &str) -> bool {
    let line = line.to_lowercase();
    let (head, rest) = split(&line);
    let name = head.rsplit('-').next().unwrap_or(head);
    if rest.is_empty() {
        spelling::resembles_move(head)
    } else {
        name.len() <= "QPA".len() && rest.split(' ').any(spelling::resembles_move)
    }
}

fn refuse_move(state: &State, line: &str, refusal: Refusal) -> Refused {
    if let Some((meant, notice)) = other_reading(state, line, &refusal) {
        let others = refusal.offers().iter().filter(|offered| !meant.contains(offered));
        let suggestions: Vec<Suggestion> =
            meant.iter().chain(others).take(MOST_SUGGESTIONS).map(|&named| named.into()).collect();
        return Refused::offering(refusal.into(), suggestions).with(notice);
    }
    match refusal {
        Refusal::Unreadable => Refused::offering(refusal.into(), nearest_lines(state, line)),
        Refusal::UnknownPiece { typed, nearest } => refuse_name(state, line, typed, nearest),
        _ => {
            let offers: Vec<Suggestion> =
                refusal.offers().iter().take(MOST_SUGGESTIONS).map(|&named| named.into()).collect();
            Refused::offering(refusal.into(), offers)
        }
    }
}

/// The legal moves that the line is, in a way of writing that is never taken unasked.
fn other_reading(state: &State, line: &str, refusal: &Refusal) -> Option<(Vec<NamedMove>, Notice)> {
    state.ensure_playable().ok()?;
    let position = state.position();
    let own_letters = Letters::named(state.display.language.code);
    let foreign = typed_move::in_other_languages(position, line, own_letters);
    if let Some(&(letters, _)) = foreign.first().filter(|_| state.display.letters.is_english()) {
        let meant = match refusal {
            Refusal::Ambiguous(choices) => choices.clone(),
            _ => foreign.iter().map(|&(_, named)| named).collect(),
        };
        return Some((meant, Notice::OtherLetters(letters, foreign[0].1)));
    }
    if let Some(mv) =
        moves::repaired(position, line).filter(|_| !matches!(refusal, Refusal::Ambiguous(_)))
    {
        return Some((vec![position.named(mv)], Notice::Incomplete(position.named(mv))));
    }
    let bishops_capture =
        position.named(moves::read(position, &format!("Bx{}", line.strip_prefix("bx")?)).ok()?);
    refusal.offers().is_empty().then_some((vec![bishops_capture], Notice::SmallB(bishops_capture)))
}

fn refuse_name(state: &State, line: &str, typed: String, nearest: Vec<Name>) -> Refused {
    let suggestions = nearest_lines(state, line);
    let is_command = |suggestion: &Suggestion| !matches!(suggestion.action, Action::Move { .. });
    if registry::look_up(line).is_none()
        && split(line).0.len() > 2
        && suggestions.first().is_some_and(is_command)
    {
        return Refused::offering(Refusal::Unreadable.into(), suggestions);
    }
    if suggestions.is_empty() && is_far_from_all(&typed, &nearest) {
        return Refused::plainly(Problem::UnknownName(excerpt(&typed)));
    }
    // The answer lists names, not moves. So `yes` plays a move only if one name was listed.
    let is_shown = |suggestion: &Suggestion| match nearest[..] {
        [name] => suggestion.line.split(' ').any(|word| name.answers_to(word)),
        _ => false,
    };
    let all_are_shown = suggestions.iter().all(is_shown);
    let mut refused =
        Refused::offering(Refusal::UnknownPiece { typed, nearest }.into(), suggestions);
    refused.question = refused.question.filter(|_| all_are_shown);
    refused
}

/// Whether a word is too unlike the nearest names, and their kinds, for those to be worth offering.
fn is_far_from_all(typed: &str, nearest: &[Name]) -> bool {
    let word = moves::proper_kind(typed).to_lowercase();
    let is_like_kind =
        |name: &Name| strsim::osa_distance(&word, crate::rules::words::kind(name.role())) <= 1;
    let could_be_name = word.len() <= if word.contains('-') { LONGEST_NAME } else { "QPA".len() };
    !could_be_name && !nearest.iter().any(is_like_kind)
}

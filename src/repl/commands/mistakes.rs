//! `next mistake` and `prev mistake`.

use super::{coaching, study};
use crate::coach::{Finding, Grade, Watcher};
use crate::game::NodeId;
use crate::repl::action::{Action, Performed, Question, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::state::{Activity, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Next,
    Previous,
}

/// Whether the word after `next` or `prev` asks for a mistake.
pub(crate) fn is_asked_for(text: &str) -> bool {
    text.eq_ignore_ascii_case("mistake")
}

pub(crate) fn read(state: &State, direction: Direction) -> Reading {
    if state.exercise().is_some() {
        return Err(Problem::Exercising);
    }
    coaching::read_review(state, Action::SeekMistake(direction))
}

/// Goes to the position before the mistake, and offers the better move.
pub(crate) fn seek(
    state: &mut State,
    direction: Direction,
    watcher: &dyn Watcher,
) -> Result<Performed, Problem> {
    let review = coaching::latest_review(state, watcher)?;
    let mistakes: Vec<&Finding> =
        review.findings.iter().filter(|finding| finding.grade >= Grade::Mistake).collect();
    let (ply, has_seen_it) = place_in_game(state);
    let found = match direction {
        // Outside study the game stands at its end, and the walk starts from the beginning.
        Direction::Next if state.activity() == Activity::Playing => mistakes.first(),
        Direction::Next => {
            mistakes.iter().find(|found| found.ply >= ply + usize::from(has_seen_it))
        }
        Direction::Previous => mistakes.iter().rfind(|found| found.ply < ply),
    };
    let &finding = found.ok_or(Problem::NoMistake((!mistakes.is_empty()).then_some(direction)))?;
    study::visit(state, state.tree().at_turn(finding.played.turn).unwrap_or(NodeId::ROOT));
    state.adviser.mistake_told = Some(state.last_ply());
    let better = Question::Advice(finding.better.played.named().into());
    Ok(Performed::asking(Answer::Mistake(Box::new(finding.clone())), better))
}

/// How many half-moves of the game lead to the place in sight, and whether the game's next move
/// has been looked at already: it has just been told, or another has been tried in its place.
fn place_in_game(state: &State) -> (usize, bool) {
    let (tree, here) = (state.tree(), state.last_ply());
    let on_main_line = tree.ancestry(here).find(|&node| tree.is_main(node)).unwrap_or(NodeId::ROOT);
    let was_told = state.adviser.mistake_told == Some(here);
    (tree[on_main_line].ply(), on_main_line != here || was_told)
}

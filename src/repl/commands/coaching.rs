//! The commands that ask the coach, and the computer's moves.

use std::sync::Arc;
use std::time::Duration;

use shakmaty::Move;

use super::arguments::usage;
use super::exercises::ExerciseAction;
use crate::archive::Change;
use crate::coach::{self, Finding, Line, MOST_LINES, Review, Watcher};
use crate::game::{Criticism, NodeId};
use crate::repl::action::{Action, Attempt, Performed, Question, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::{Answer, Notice};
use crate::repl::state::{LastSaid, State};

pub(super) fn ensure_coachable(state: &State) -> Result<(), Problem> {
    state.position().chess().map(drop).ok_or(coach::Error::KingCapture.into())
}

pub(crate) fn read_hint(state: &State) -> Reading {
    state.ensure_playable()?;
    if state.exercise().is_some() {
        return Ok(ExerciseAction::Hint.into());
    }
    ensure_coachable(state).map(|()| Action::Hint)
}

pub(crate) fn hint(state: &mut State, watcher: &dyn Watcher) -> Result<Performed, Problem> {
    let line = state.line();
    let hint = Arc::new(state.adviser.coach.hint(&line, watcher)?);
    state.adviser.last_said = LastSaid::Hint(Arc::clone(&hint));
    let advice = Question::Advice(hint.named().into());
    Ok(Performed::asking(Answer::Hint(hint), advice))
}

pub(crate) fn read_eval(state: &State, text: &str) -> Reading {
    let action = match text.to_ascii_lowercase().as_str() {
        "off" => return Ok(Action::ShowEval(false)),
        "on" => return ensure_coachable(state).map(|()| Action::ShowEval(true)),
        "" => Action::Evaluate,
        count => {
            Action::BestLines(usage(count.parse().ok().filter(|n| (1..=MOST_LINES).contains(n)))?)
        }
    };
    // Once the game is over, how it ended says who stands better.
    if state.cursor().outcome.is_some() {
        return Ok(Action::Tell(Answer::Turn));
    }
    ensure_coachable(state).map(|()| action)
}

pub(crate) fn evaluate(state: &mut State, watcher: &dyn Watcher) -> Attempt {
    let line = state.line();
    Ok(Answer::Evaluation(Box::new(state.adviser.coach.evaluate(&line, watcher)?)))
}

pub(crate) fn best_lines(state: &mut State, count: usize, watcher: &dyn Watcher) -> Attempt {
    let line = state.line();
    Ok(Answer::BestLines(state.adviser.coach.best_lines(&line, count, watcher)?))
}

pub(crate) fn show_eval(state: &mut State, is_on: bool, watcher: &dyn Watcher) -> Answer {
    state.adviser.shows_eval = is_on;
    with_glance(state, Answer::EvalShown(is_on), watcher)
}

/// Under `eval on`, adds the score and the best line to a step in study.
pub(crate) fn with_glance(state: &mut State, answer: Answer, watcher: &dyn Watcher) -> Answer {
    // The screen analyses in the background, so that no step is delayed.
    if state.scene().is_analysed() && !state.display.screen {
        let line = state.line();
        state.notices.push(Notice::Glance(state.adviser.coach.glance(&line, watcher)));
    }
    answer
}

pub(crate) fn read_threats(state: &State) -> Reading {
    state.cursor().ensure_ongoing()?;
    ensure_coachable(state).map(|()| Action::Threats)
}

pub(crate) fn threats(state: &mut State, watcher: &dyn Watcher) -> Attempt {
    let line = state.line();
    Ok(Answer::Threats(Box::new(state.adviser.coach.threats(&line, watcher)?)))
}

pub(crate) fn read_review(state: &State, action: Action) -> Reading {
    if state.record.game().tree.main_line().next().is_none() {
        return Err(coach::Error::NothingToReview.into());
    }
    state.record.game().start().chess().map(|_| action).ok_or(coach::Error::KingCapture.into())
}

pub(crate) fn review(state: &mut State, watcher: &dyn Watcher) -> Attempt {
    let review = review_main_line(state, watcher)?;
    let nodes: Vec<NodeId> = state.tree().main_line().collect();
    let criticism = |finding: &Finding| Criticism {
        mark: finding.grade.glyph(),
        comment: (state.adviser.annotator)(finding),
        better: finding.better_move(),
    };
    let mut criticisms =
        review.findings.iter().map(|finding| (finding.ply, criticism(finding))).peekable();
    for (ply, (node, score)) in nodes.into_iter().zip(&review.scores[1..]).enumerate() {
        let criticism = criticisms.next_if(|&(at, _)| at == ply).map(|(_, criticism)| criticism);
        state.record.game_mut().tree.annotate(node, score.map(|score| score.to_eval()), criticism);
    }
    state.changed(Change::Annotated);
    if state.environment.interactive
        && state.adviser.coach.engine().is_none()
        && !std::mem::replace(&mut state.adviser.has_named_stockfish, true)
        && coach::is_stockfish_installed()
    {
        state.notices.push(Notice::Stockfish);
    }
    Ok(Answer::Review {
        review,
        opening: coach::opening_name(state.tree(), state.tree().last_ply()),
    })
}

/// The review that was made of the main line, or else a new one.
pub(super) fn latest_review(
    state: &mut State,
    watcher: &dyn Watcher,
) -> Result<Arc<Review>, Problem> {
    state.adviser.review.clone().map_or_else(|| review_main_line(state, watcher), Ok)
}

fn review_main_line(state: &mut State, watcher: &dyn Watcher) -> Result<Arc<Review>, Problem> {
    let tree = &state.record.game().tree;
    let line = Line::to(tree, tree.last_ply());
    let review = Arc::new(state.adviser.coach.review(&line, watcher)?);
    state.adviser.review = Some(Arc::clone(&review));
    Ok(review)
}

pub(crate) fn computers_move(
    state: &mut State,
    level: u8,
    watcher: &dyn Watcher,
) -> Result<Move, Problem> {
    let spare =
        state.record.clock().map_or(Duration::MAX, |clock| clock.spare(state.environment.now));
    let line = state.line();
    state.adviser.coach.choose(&line, level, spare, watcher).map_err(Problem::Computer)
}

//! The commands that ask the coach, and the computer's moves.

use std::sync::Arc;
use std::time::Duration;

use shakmaty::Move;

use super::manual::Page;
use crate::archive::Change;
use crate::coach::{self, Finding, Line, Review, Watcher};
use crate::game::{Criticism, NodeId};
use crate::notation::san::WrittenMove;
use crate::repl::action::{Action, Attempt, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::state::{LastSaid, State};
use crate::training::Exercise;

fn ensure_coachable(state: &State) -> Result<(), Problem> {
    state.position().chess().map(drop).ok_or(coach::Error::KingCapture.into())
}

pub(crate) fn read_hint(state: &State) -> Reading {
    state.ensure_playable()?;
    if let Some(mv) = state.exercise().and_then(Exercise::solution) {
        return Ok(Action::Tell(Answer::Solution(Box::new(WrittenMove::new(
            state.position(),
            mv,
        )))));
    }
    ensure_coachable(state).map(|()| Action::Hint)
}

pub(crate) fn read_why(state: &State) -> Reading {
    Ok(Action::Tell(match &state.adviser.last_said {
        LastSaid::Hint(hint) => Answer::WhyHint(Arc::clone(hint)),
        LastSaid::Refusal(refusal) => Answer::WhyRefused(refusal.clone()),
        LastSaid::Command(about) => Answer::Help(Page::Command(about)),
        LastSaid::Try(judgement) => Answer::WhyMove(judgement.clone()),
        LastSaid::Move => match state.exercise().filter(|_| !state.is_solved()) {
            Some(exercise) => {
                exercise.task().map_or(Answer::Task, |task| Answer::Reminder(task.to_owned()))
            }
            None if state.tree()[state.last_ply()].played().is_none() => {
                return Err(coach::Error::NothingToExplain.into());
            }
            None => return ensure_coachable(state).map(|()| Action::ExplainMove),
        },
    }))
}

pub(crate) fn explain_move(state: &mut State, watcher: &dyn Watcher) -> Attempt {
    let line = state.line();
    Ok(Answer::WhyMove(Box::new(state.adviser.coach.explain_last(&line, watcher)?)))
}

/// Once the game is over, how it ended says who stands better.
pub(crate) fn read_eval(state: &State) -> Reading {
    if state.cursor().outcome.is_some() {
        Ok(Action::Tell(Answer::Turn))
    } else {
        ensure_coachable(state).map(|()| Action::Evaluate)
    }
}

pub(crate) fn evaluate(state: &mut State, watcher: &dyn Watcher) -> Attempt {
    let line = state.line();
    Ok(Answer::Evaluation(Box::new(state.adviser.coach.evaluate(&line, watcher)?)))
}

pub(crate) fn hint(state: &mut State, watcher: &dyn Watcher) -> Attempt {
    let line = state.line();
    Ok(Answer::Hint(Arc::new(state.adviser.coach.hint(&line, watcher)?)))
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
    Ok(Answer::Review {
        review,
        opening: coach::opening_name(state.tree(), state.tree().last_ply()),
    })
}

pub(crate) fn review_main_line(
    state: &mut State,
    watcher: &dyn Watcher,
) -> Result<Arc<Review>, Problem> {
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

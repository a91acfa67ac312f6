//! The commands that ask the coach, and the computer's moves.

use std::sync::Arc;
use std::time::Duration;

use shakmaty::Move;

use super::action::{Action, Attempt, Reading};
use super::manual::Page;
use super::problem::Problem;
use super::reply::Answer;
use super::table::{LastSaid, Table};
use crate::archive::Change;
use crate::coach::{self, Exercise, Finding, Line, Review, Watcher};
use crate::game::{Criticism, NodeId, Tree};
use crate::notation::san::WrittenMove;

fn ensure_coachable(table: &Table) -> Result<(), Problem> {
    table.position().chess().map(drop).ok_or(coach::Error::KingCapture.into())
}

pub(super) fn read_hint(table: &Table) -> Reading {
    table.ensure_playable()?;
    if let Some(mv) = table.exercise().and_then(Exercise::solution) {
        return Ok(Action::Tell(Answer::Solution(Box::new(WrittenMove::new(
            table.position(),
            mv,
        )))));
    }
    ensure_coachable(table).map(|()| Action::Hint)
}

pub(super) fn read_why(table: &Table) -> Reading {
    Ok(Action::Tell(match &table.adviser.last_said {
        LastSaid::Hint(hint) => Answer::WhyHint(Arc::clone(hint)),
        LastSaid::Refusal(refusal) => Answer::WhyRefused(refusal.clone()),
        LastSaid::Command(about) => Answer::Help(Page::Command(about)),
        LastSaid::Try(judgement) => Answer::WhyMove(judgement.clone()),
        LastSaid::Move => match table.exercise().filter(|_| !table.is_solved()) {
            Some(exercise) => {
                exercise.task().map_or(Answer::Task, |task| Answer::Reminder(task.to_owned()))
            }
            None if table.tree()[table.last_ply()].played().is_none() => {
                return Err(coach::Error::NothingToExplain.into());
            }
            None => return ensure_coachable(table).map(|()| Action::ExplainMove),
        },
    }))
}

pub(super) fn explain_move(table: &mut Table, watcher: &dyn Watcher) -> Attempt {
    let line = table.line();
    Ok(Answer::WhyMove(Box::new(table.adviser.coach.explain_last(&line, watcher)?)))
}

/// Once the game is over, how it ended says who stands better.
pub(super) fn read_eval(table: &Table) -> Reading {
    if table.cursor().outcome.is_some() {
        Ok(Action::Tell(Answer::Turn))
    } else {
        ensure_coachable(table).map(|()| Action::Evaluate)
    }
}

pub(super) fn evaluate(table: &mut Table, watcher: &dyn Watcher) -> Attempt {
    let line = table.line();
    Ok(Answer::Evaluation(Box::new(table.adviser.coach.evaluate(&line, watcher)?)))
}

pub(super) fn hint(table: &mut Table, watcher: &dyn Watcher) -> Attempt {
    let line = table.line();
    Ok(Answer::Hint(Arc::new(table.adviser.coach.hint(&line, watcher)?)))
}

pub(super) fn read_threats(table: &Table) -> Reading {
    table.cursor().ensure_ongoing()?;
    ensure_coachable(table).map(|()| Action::Threats)
}

pub(super) fn threats(table: &mut Table, watcher: &dyn Watcher) -> Attempt {
    let line = table.line();
    Ok(Answer::Threats(Box::new(table.adviser.coach.threats(&line, watcher)?)))
}

pub(super) fn read_review(table: &Table, action: Action) -> Reading {
    if table.record.game().tree.main_line().next().is_none() {
        return Err(coach::Error::NothingToReview.into());
    }
    table.record.game().start().chess().map(|_| action).ok_or(coach::Error::KingCapture.into())
}

pub(super) fn review(table: &mut Table, watcher: &dyn Watcher) -> Attempt {
    let review = review_main_line(table, watcher)?;
    let nodes: Vec<NodeId> = table.tree().main_line().collect();
    let criticism = |finding: &Finding| Criticism {
        mark: finding.grade.glyph(),
        comment: (table.adviser.annotator)(finding),
        better: finding.better_move(),
    };
    let mut criticisms =
        review.findings.iter().map(|finding| (finding.ply, criticism(finding))).peekable();
    for (ply, (node, score)) in nodes.into_iter().zip(&review.scores[1..]).enumerate() {
        let criticism = criticisms.next_if(|&(at, _)| at == ply).map(|(_, criticism)| criticism);
        table.record.game_mut().tree.annotate(node, score.map(|score| score.to_eval()), criticism);
    }
    table.changed(Change::Annotated);
    Ok(Answer::Review {
        review,
        opening: coach::opening_name(table.tree(), table.tree().last_ply()),
    })
}

pub(super) fn review_main_line(
    table: &mut Table,
    watcher: &dyn Watcher,
) -> Result<Arc<Review>, Problem> {
    let tree = &table.record.game().tree;
    let line = Line::to(tree, tree.last_ply());
    let review = Arc::new(table.adviser.coach.review(&line, watcher)?);
    table.adviser.review = Some(Arc::clone(&review));
    Ok(review)
}

pub(super) fn computers_move(
    table: &mut Table,
    level: u8,
    watcher: &dyn Watcher,
) -> Result<Move, Problem> {
    let spare = table.record.clock().map_or(Duration::MAX, |clock| clock.spare(table.world.now));
    let line = table.line();
    table.adviser.coach.choose(&line, level, spare, watcher).map_err(Problem::Computer)
}

//! `why` and `why MOVE`.

use std::sync::Arc;

use shakmaty::{Move, Role};

use super::coaching::ensure_coachable;
use super::manual::Page;
use crate::coach::{self, Ending, Line, Watcher};
use crate::game::NodeId;
use crate::repl::action::{Action, Attempt, Performed, Question, Reading};
use crate::repl::input::typed_move;
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::state::{Activity, LastSaid, State};
use crate::rules::Refusal;

pub(crate) fn read(state: &State, text: &str) -> Reading {
    if text.is_empty() {
        return read_alone(state);
    }
    match typed_move::read_move(state.position(), text, state.display.letters) {
        // It may be a sentence, such as `why did he take my queen`.
        Err(Refusal::Unreadable | Refusal::UnknownPiece { .. }) => Err(Problem::Misused),
        Err(refusal) => match recent_move(state, text).filter(|_| is_far_fetched(&refusal)) {
            Some(node) => ensure_coachable(state).map(|()| Action::ExplainMove(node)),
            None => read_verdict(state, Err(refusal)),
        },
        legal => read_verdict(state, legal),
    }
}

/// The question whether a move is good. It may be asked after the end of the game too.
pub(crate) fn read_verdict(state: &State, reading: Result<Move, Refusal>) -> Reading {
    let mv = match reading {
        Ok(mv) => mv,
        // The usual refusals would open a question whose answer plays the move.
        Err(Refusal::PromotionNeeded(choices)) => {
            let queen = choices.iter().find(|choice| choice.mv.promotion() == Some(Role::Queen));
            queen.map(|choice| choice.mv).ok_or(Problem::WhichMove(choices))?
        }
        Err(Refusal::Ambiguous(choices)) => return Err(Problem::WhichMove(choices)),
        Err(refusal) => return Ok(Action::Tell(Answer::WhyRefused(refusal))),
    };
    ensure_coachable(state).map(|()| Action::Judge(mv))
}

fn read_alone(state: &State) -> Reading {
    if let LastSaid::Move | LastSaid::Refusal(Refusal::GameOver(_)) = state.adviser.last_said
        && let Some(ending) = Ending::of(state.position())
    {
        return Ok(Action::Tell(Answer::WhyEnded(Box::new(ending))));
    }
    Ok(Action::Tell(match &state.adviser.last_said {
        LastSaid::Hint(hint) => Answer::WhyHint(Arc::clone(hint)),
        LastSaid::Command(about) => Answer::Help(Page::Command(about)),
        LastSaid::Try(judgement) => Answer::WhyMove(judgement.clone()),
        LastSaid::Verdict(judgement) => {
            Answer::Verdict { judgement: judgement.clone(), is_offered: false }
        }
        LastSaid::Mistake(finding) => Answer::WhyMistake(finding.clone()),
        LastSaid::Refusal(refusal) => Answer::WhyRefused(refusal.clone()),
        LastSaid::Move => match state.exercise().filter(|_| !state.is_solved()) {
            Some(_) => Answer::Reminder,
            None => {
                let node = move_to_explain(state).ok_or(coach::Error::NothingToExplain)?;
                return ensure_coachable(state).map(|()| Action::ExplainMove(node));
            }
        },
    }))
}

/// The last move of each player, the latest first.
fn recent_moves(state: &State) -> impl Iterator<Item = NodeId> {
    let tree = state.tree();
    tree.plies_back(state.cursor().node).take(2).take_while(|&node| tree[node].played().is_some())
}

/// The last move, or against the computer the person's last.
fn move_to_explain(state: &State) -> Option<NodeId> {
    let computer = state.record.computer.filter(|_| state.activity() == Activity::Playing);
    let is_persons = |&node: &NodeId| {
        let mover = state.tree()[node].played().map(|played| played.piece.colour);
        mover != computer.map(|computer| computer.colour)
    };
    recent_moves(state).find(is_persons).or_else(|| recent_moves(state).next())
}

/// The move just played that `text` names.
fn recent_move(state: &State, text: &str) -> Option<NodeId> {
    let tree = state.tree();
    recent_moves(state).find(|&node| {
        let before = tree.position_at(tree[node].parent().unwrap_or(node));
        let meant = typed_move::read_move(&before, text, state.display.letters);
        meant.ok() == tree[node].played().map(|played| played.mv)
    })
}

/// Whether the move is too far from a legal one to have been meant for the player to move.
fn is_far_fetched(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::NoPieceCan { .. }
            | Refusal::WrongShape(_)
            | Refusal::SameSquare { .. }
            | Refusal::OpponentsPiece(_)
            | Refusal::EmptySquare(_)
    )
}

pub(crate) fn explain_move(state: &mut State, node: NodeId, watcher: &dyn Watcher) -> Attempt {
    let line = Line::to(state.tree(), node);
    Ok(Answer::WhyMove(Box::new(state.adviser.coach.explain_last(&line, watcher)?)))
}

/// A good move is offered, so that `yes` plays it.
pub(crate) fn judge(
    state: &mut State,
    mv: Move,
    watcher: &dyn Watcher,
) -> Result<Performed, Problem> {
    let line = state.line();
    let judgement = Box::new(state.adviser.coach.judge(&line, mv, watcher)?);
    state.adviser.last_said = LastSaid::Verdict(judgement.clone());
    // A lesson asks for one move, which need not be this good one.
    let is_offered =
        judgement.is_good() && state.ensure_playable().is_ok() && state.exercise().is_none();
    let offer = is_offered.then(|| Question::Advice(judgement.played.played.named().into()));
    Ok(Performed { question: offer, ..Answer::Verdict { judgement, is_offered }.into() })
}

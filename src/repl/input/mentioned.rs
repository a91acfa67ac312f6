//! A square alone, typed just after a piece's moves were listed, may be meant for that piece.

use shakmaty::Role;

use crate::notation::moves;
use crate::repl::action::{Action, Attempt};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::rules::movement::destination;
use crate::rules::{NamedMove, Position, Refusal};

/// The moves that the last reply listed.
#[derive(Default)]
pub(crate) struct Mentioned(Vec<NamedMove>);

impl Mentioned {
    pub(crate) fn by(position: &Position, body: &Attempt) -> Self {
        Self(match body {
            Ok(Answer::Reaches(reaches)) => {
                let legal = position.legal_moves().into_iter().map(|mv| position.named(mv));
                legal.filter(|mv| reaches.iter().any(|reach| reach.piece == mv.piece)).collect()
            }
            Err(Problem::Move(Refusal::Ambiguous(choices))) => choices.clone(),
            _ => Vec::new(),
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Refuses the pawn's move that `line` was read as, if a listed piece goes to that square too.
    pub(crate) fn ensure_no_rival(
        &self,
        position: &Position,
        line: &str,
        action: &Action,
    ) -> Result<(), Refusal> {
        let (&Action::Move { mv, .. }, Some(square)) = (action, moves::square(line)) else {
            return Ok(());
        };
        let mut choices = self.0.clone();
        choices.retain(|choice| destination(choice.mv) == square);
        if choices.is_empty() || choices.iter().any(|choice| choice.mv.role() == Role::Pawn) {
            return Ok(());
        }
        choices.push(position.named(mv));
        Err(Refusal::Ambiguous(choices))
    }
}

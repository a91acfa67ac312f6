//! What a sentence said of a move: who goes, from where, which way or to where, taking what,
//! becoming what.

use shakmaty::{Bitboard, Role, Square};

use super::course::Course;
use super::effect::Effect;
use super::pieces::Group;
use crate::rules::Refusal;

#[derive(Debug, Default)]
pub(super) struct Description {
    pub(super) mover: Option<Group>,
    pub(super) from: Option<Square>,
    pub(super) to: Option<Square>,
    /// The squares that the move may end on: `the d file`, `next to the king`.
    pub(super) area: Option<Bitboard>,
    /// Whether the square came without `to`. With no piece said, that is a pawn's move.
    pub(super) bare: bool,
    pub(super) course: Course,
    /// The squares of the pieces that may be taken, if the move is a capture.
    pub(super) victims: Option<Bitboard>,
    pub(super) en_passant: bool,
    /// What the move was picked out by, as in `check with the bishop`.
    pub(super) effects: Vec<Effect>,
    /// A check that was only announced, as in `bishop to b5, check`.
    pub(super) claim: Option<Effect>,
    pub(super) promotes: bool,
    pub(super) promotion: Option<Role>,
    /// A reason that the words give by themselves, such as a square off the board.
    pub(super) fault: Option<Refusal>,
}

impl Description {
    /// Whether the end of the move was said, other than by a course.
    pub(super) fn has_goal(&self) -> bool {
        self.to.is_some() || self.area.is_some() || self.victims.is_some() || self.en_passant
    }

    pub(super) fn goes_somewhere(&self) -> bool {
        let has_effect = self.promotes || !self.effects.is_empty();
        self.has_goal() || self.course.is_said() || has_effect || self.fault.is_some()
    }

    pub(super) fn has_mover(&self) -> bool {
        self.mover.is_some() || self.from.is_some()
    }
}

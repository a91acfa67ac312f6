//! All that the coach says. Pieces are named in words, and only a move that can be played now is
//! given as it is typed.

mod advice;
mod ending;
mod narrator;
mod point;
mod review;
mod verdict;

pub(crate) use advice::{
    best_lines, brief_analysis_row, evaluation, glance, hint, threats, why_hint,
};
pub(crate) use ending::ending;
pub(crate) use narrator::Narrator;
pub(crate) use review::{annotation, criticism, no_mistake, review};
pub(crate) use verdict::{judgement, mistake, verdict, warning, which_move, why_mistake, why_move};

/// What a review has to fit, and what it may be drawn with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    pub(crate) columns: usize,
    /// `usize::MAX` in a pipe.
    pub(crate) rows: usize,
    /// Block characters can be shown.
    pub(crate) unicode: bool,
}

impl Viewport {
    pub(crate) fn is_window(self) -> bool {
        self.rows != usize::MAX
    }
}

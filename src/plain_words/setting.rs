//! What a sentence may depend on, besides the position.

use shakmaty::Color;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting {
    /// The side that is drawn at the bottom of the board.
    pub(crate) viewer: Color,
    pub(crate) is_exercise: bool,
    pub(crate) is_match: bool,
    /// The game has ended, or the exercise is solved.
    pub(crate) is_over: bool,
}

impl Setting {
    /// The terms by which the table of requests knows it.
    pub(super) fn terms(self) -> impl Iterator<Item = &'static str> {
        let terms =
            [(self.is_exercise, "EXERCISE"), (self.is_match, "MATCH"), (self.is_over, "OVER")];
        terms.into_iter().filter_map(|(holds, term)| holds.then_some(term))
    }
}

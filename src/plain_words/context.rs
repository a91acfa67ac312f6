//! What a sentence may depend on, besides the position.

use shakmaty::{Color, Move};

use crate::catalogue::Language;
use crate::game::Computer;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Context<'a> {
    /// Its words are tried before the English ones.
    pub(crate) language: Language,
    /// The side that is drawn at the bottom of the board.
    pub(crate) viewer: Color,
    /// The side that `my name is Mia` names.
    pub(crate) to_name: Color,
    /// The move that led to the position.
    pub(crate) last_move: Option<Move>,
    pub(crate) computer: Option<Computer>,
    /// What the exercise asks for.
    pub(crate) task: Option<&'a str>,
    pub(crate) is_exercise: bool,
    pub(crate) is_study: bool,
    pub(crate) is_match: bool,
    /// The game has ended, or the exercise is solved.
    pub(crate) is_over: bool,
    pub(crate) is_paused: bool,
    pub(crate) is_draw_offered: bool,
}

impl Context<'_> {
    /// The terms that the table of requests has for each circumstance, and whether they hold.
    pub(super) fn terms(&self) -> [(&'static str, bool); 10] {
        [
            ("STARTED", self.last_move.is_some()),
            ("COMPUTER", self.computer.is_some()),
            ("EASIEST", self.computer.is_some_and(|computer| computer.level == 1)),
            (
                "HARDEST",
                self.computer.is_some_and(|computer| computer.level == Computer::TOP_LEVEL),
            ),
            ("EXERCISE", self.is_exercise),
            ("STUDY", self.is_study),
            ("MATCH", self.is_match),
            ("OVER", self.is_over),
            ("PAUSED", self.is_paused),
            ("OFFER", self.is_draw_offered),
        ]
    }
}

//! One game, and the match that it is part of. Nothing here reads text or does I/O, and time is
//! passed in.

mod annotation;
mod clock;
mod editing;
#[expect(clippy::module_inception, reason = "the layer is named after its main type")]
mod game;
mod interface;
mod moves;
mod node;
mod notes;
mod odds;
mod record;
mod score;
pub(crate) mod tags;
mod time_control;
mod tree;
mod warned;

pub(crate) use annotation::{Criticism, REVIEW_SIGNATURE};
pub(crate) use clock::Clock;
pub(crate) use editing::Replacement;
pub(crate) use game::Cursor;
pub use game::Game;
pub use moves::{Move, MoveError};
pub(crate) use node::NodeId;
#[cfg(test)]
pub(crate) use node::Step;
pub(crate) use notes::{Comment, Notes};
pub(crate) use odds::Odds;
pub(crate) use record::{Computer, Record, Round};
pub(crate) use score::{Match, Tally};
pub(crate) use tags::Tags;
pub(crate) use time_control::{Allowance, Bonus, Stage, TimeControl};
pub(crate) use tree::Tree;
pub(crate) use warned::Warned;

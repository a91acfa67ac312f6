//! One position: names, movement, refusals and endings. Nothing here reads text or does I/O.

mod arrangement;
mod castling;
mod castling_rights;
mod dead_position;
mod explanation;
mod fast_legality;
mod intent;
pub(crate) mod movement;
mod name;
mod naming;
mod outcome;
mod ply;
mod position;
mod reasons;
mod refusal;
mod setup;
mod types;
pub(crate) mod words;

pub(crate) use arrangement::Arrangement;
pub(crate) use intent::{Intent, Mover};
pub(crate) use movement::landing;
pub(crate) use name::{Name, NamedMove, Reach};
pub use outcome::{Outcome, Termination};
pub(crate) use ply::Ply;
pub(crate) use position::{AUTOMATIC_DRAW_PLIES, CLAIMABLE_DRAW_PLIES, Played, Position, points};
pub(crate) use refusal::Refusal;
pub(crate) use setup::{CHESS960_POSITIONS, SetupError};
pub use types::{Colour, Kind, ParseError, Rules, Square};

//! Rules and state. Nothing here reads text or does I/O, and time is passed in.

mod api;
mod basics;
mod castling;
mod clock;
mod explanation;
mod history;
mod intent;
pub(crate) mod movement;
mod name;
mod naming;
mod outcome;
mod position;
mod reasons;
mod refusal;
mod setup;
mod shortcuts;
pub(crate) mod words;

pub use api::{Move, MoveError};
pub use basics::{Colour, Kind, ParseError, Rules, Square};
pub(crate) use clock::{Allowance, Bonus, Clock, TimeControl};
pub use history::Game;
pub(crate) use intent::{Intent, Mover};
pub(crate) use name::{Name, Order, Reach};
pub use outcome::{Outcome, Termination};
pub(crate) use position::{Played, Position, landing};
pub(crate) use refusal::Refusal;
pub(crate) use setup::{CHESS960_POSITIONS, SetupError};

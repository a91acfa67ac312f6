//! One game. Nothing here reads text or does I/O, and time is passed in.

mod api;
mod clock;
mod history;

pub use api::{Move, MoveError};
pub(crate) use clock::{Allowance, Bonus, Clock, TimeControl};
pub use history::Game;

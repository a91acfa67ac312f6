//! Replies as words, boards and JSON.

pub(crate) mod board;
pub(crate) mod json;
mod layout;
mod messages;
pub(crate) mod screen;

pub(crate) use board::Capabilities;
pub(crate) use layout::prompt::Prompt;
pub(crate) use layout::screen::{Screen, Window, report};
pub(crate) use layout::transcript::Transcript;
pub(crate) use layout::wrap::wrap;
pub(crate) use messages::coaching::annotation;
pub(crate) use messages::voice::Voice;
pub(crate) use messages::{check, game_list, help, text};

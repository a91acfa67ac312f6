//! Replies as words, boards and JSON.

mod board;
pub(crate) mod json;
mod layout;
mod messages;

pub(crate) use board::Capabilities;
pub(crate) use layout::page::transcribe;
pub(crate) use layout::prompt::Prompt;
pub(crate) use layout::screen::{Screen, Window, report};
pub(crate) use messages::coaching::annotation;
pub(crate) use messages::span::Voice;
pub(crate) use messages::{check, game_list, help, text};

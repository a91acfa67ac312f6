//! Every sentence that a user reads, as Fluent messages in `assets/languages`.
//!
//! Code names a [`Message`] and gives it typed arguments. A [`Locale`] turns it into text.
//!
//! ```text
//! message!("refusal-blocked", piece = name)
//!           └──┬──┘
//!              └─► assets/languages/en/refusal.ftl:  refusal-blocked = Blocked by { $piece }!
//! ```

mod argument;
mod audit;
mod format;
mod language;
mod message;
mod outline;
mod squares;
#[cfg(test)]
mod tests;
pub(crate) mod word;

pub(crate) use argument::{Argument, Piece, kind_key};
pub(crate) use audit::{Audit, PAGE_COLUMNS, PAGE_LINES};
pub(crate) use format::Locale;
pub(crate) use language::Language;
pub(crate) use message::{Localise, Message, display_in_english, message};
pub(crate) use squares::{Squares, in_reading_order};

//! Why the program stops early.

use std::io::{self, Write};

use crate::archive;
use crate::catalogue::{Locale, word};
use crate::repl::{Reply, Session};
use crate::view;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Arguments(#[from] clap::Error),
    /// It has been explained to the user already.
    #[error("the work had faults")]
    Reported,
    /// A refusal, as the view words it.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Archive(#[from] archive::Error),
    #[error("Cannot read the input or write the output: {}.", Locale::default().say(word::cause(.0)))]
    Io(#[from] io::Error),
}

pub(super) fn refusal(prefix: &str, session: &Session, reply: &Reply) -> Failure {
    let mut text = prefix.to_owned();
    view::text::write(&mut text, session.scene(), reply);
    Failure::Refused(text.trim_end().to_owned())
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub(super) fn complain(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}

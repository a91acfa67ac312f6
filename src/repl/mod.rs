//! Reads a line, carries it out and returns a [`Reply`]. Nothing here prints.

mod coaching;
mod command;
mod commands;
mod complete;
mod dispatch;
mod help;
mod paraphrase;
mod play;
mod problem;
mod queries;
mod reply;
mod session;
mod settings;
mod storage;
mod suggest;

pub(crate) use commands::{COMMANDS, Entry, Group};
pub(crate) use complete::{Completion, Vocabulary};
pub(crate) use help::Page;
pub(crate) use problem::Problem;
pub(crate) use reply::{Answer, Listed, Notice, Reply, Start, Summary};
pub(crate) use session::{Scene, Session};
pub(crate) use settings::{Facing, Look, Options, Settings, Style};
pub(crate) use storage::{Opening, list_games};

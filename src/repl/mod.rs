//! Reads a line, carries it out and returns a [`Reply`]. Nothing here prints.

mod coaching;
mod command;
mod complete;
mod dispatch;
mod everyday;
mod help;
mod play;
mod problem;
mod queries;
mod reply;
mod session;
mod settings;
mod storage;
mod suggest;
mod table;

pub(crate) use complete::{Completion, Vocabulary};
pub(crate) use help::Page;
pub(crate) use problem::Problem;
pub(crate) use reply::{Answer, Listed, Notice, Reply, Start, Summary};
pub(crate) use session::{Scene, Session};
pub(crate) use settings::{Facing, Look, Options, Settings, Style};
pub(crate) use storage::{Opening, list_games};
pub(crate) use table::{COMMANDS, Entry, Group};

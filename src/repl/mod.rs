//! Reads a line into an action, carries it out and returns a [`Reply`]. Nothing here prints.
//!
//! Reading looks at the table and changes nothing, and it makes every refusal that can be foreseen.
//! So whether a line would work is found out by reading it.

mod action;
mod commands;
mod input;
mod perform;
mod problem;
mod reply;
mod session;
mod state;

pub(crate) use commands::games::Startup;
pub(crate) use commands::listing::saved_games;
pub(crate) use commands::manual::{About, Group, Page};
pub(crate) use input::complete::{Completion, Vocabulary};
pub(crate) use problem::{Problem, TagProblem, WrongAnswer};
pub(crate) use reply::{
    Answer, Declaration, Edit, GameList, Listed, Notice, Reply, Standing, Start,
};
pub(crate) use session::Session;
pub(crate) use state::settings::{
    DisplayOptions, Facing, Notation, Options, Settings, Style, Timer,
};
pub(crate) use state::{Activity, Scene};

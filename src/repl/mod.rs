//! Reads a line into an action, carries it out and returns a [`Reply`]. Nothing here prints.
//!
//! Reading looks at the table and changes nothing, and it makes every refusal that can be foreseen.
//! So whether a line would work is found out by reading it.

mod action;
mod arguments;
mod clocks;
mod coaching;
mod command;
mod commands;
mod complete;
mod draws;
mod exercises;
mod games;
mod line;
mod listing;
mod looking;
mod manual;
mod matches;
mod odds;
mod perform;
mod play;
mod problem;
mod questions;
mod refusing;
mod reply;
mod session;
mod settings;
mod store;
mod study;
mod suggest;
mod table;
mod tagging;
mod typed_move;

pub(crate) use complete::{Completion, Vocabulary};
pub(crate) use games::Opening;
pub(crate) use listing::saved_games;
pub(crate) use manual::{About, Group, Page};
pub(crate) use problem::{Problem, TagProblem, WrongAnswer};
pub(crate) use reply::{Answer, Edit, GameList, Gesture, Listed, Notice, Reply, Standing, Start};
pub(crate) use session::Session;
pub(crate) use settings::{Facing, Look, Notation, Options, Settings, Style, Timer};
pub(crate) use table::{Activity, Scene};

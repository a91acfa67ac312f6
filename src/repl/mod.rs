//! Reads a [`Request`] into an action, performs it and returns a [`Reply`]. Nothing here prints.
//!
//! Reading changes nothing, and makes every refusal that can be foreseen. So reading a request
//! tells whether it would work.

mod action;
mod commands;
mod input;
mod perform;
mod problem;
mod refused;
mod reply;
mod request;
mod session;
mod settings;
mod state;

pub(crate) use action::Question;
pub(crate) use commands::editor::EditorAnswer;
pub(crate) use commands::exercises::{Finish, WrongAnswer};
pub(crate) use commands::games::Startup;
pub(crate) use commands::learning::{TrainingNotice, TrainingProblem};
pub(crate) use commands::listing::{saved_games, search_file};
pub(crate) use commands::manual::{About, Group, Page, topic_name, topics};
pub(crate) use commands::mistakes::Direction;
pub(crate) use commands::registry::command_list;
pub(crate) use commands::score_sheet::SheetNotice;
pub(crate) use commands::settings::SettingList;
pub(crate) use input::complete::{Completion, Vocabulary};
pub(crate) use problem::{Problem, TagProblem};
pub(crate) use reply::{
    Answer, Declaration, Edit, Explored, GameList, Listed, Notice, Reply, Standing, Start,
};
pub(crate) use request::{Call, PointedMove, Request, call};
pub(crate) use session::Session;
pub(crate) use settings::{DEFAULT, Preferences, SETTINGS, Setting, SettingsFile};
pub(crate) use state::config::{
    Config, DisplayOptions, Facing, Notation, Options, Style, Theme, Timer,
};
pub(crate) use state::{Activity, Scene};

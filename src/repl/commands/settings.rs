//! `set` and `screen`.

use super::arguments::split;
use crate::coach::Launch;
use crate::repl::action::{Action, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::{Answer, Notice};
use crate::repl::settings::{DEFAULT, Preferences, SETTINGS, Setting};
use crate::repl::state::State;
use crate::text::typography::unquoted;

pub(crate) struct Choice {
    setting: &'static Setting,
    /// With the choice made.
    preferences: Preferences,
    is_default: bool,
}

/// All settings with their values, and the one that was asked about or changed.
#[derive(Debug)]
pub(crate) struct SettingList {
    pub(crate) values: Vec<(&'static Setting, String)>,
    pub(crate) subject: Option<&'static Setting>,
    pub(crate) is_changed: bool,
}

impl SettingList {
    pub(crate) fn changes_board(&self) -> bool {
        self.is_changed
            && self.subject.is_some_and(|it| matches!(it.name, "board" | "theme" | "screen"))
    }
}

pub(crate) fn read_set(state: &State, text: &str) -> Reading {
    let (name, value) =
        text.split_once('=').filter(|(name, _)| split(name).1.is_empty()).unwrap_or(split(text));
    let setting = (!text.is_empty()).then(|| Setting::named(name.trim())).transpose()?;
    let value = value.strip_prefix("to ").unwrap_or(value).trim();
    match setting {
        Some(setting) if !value.is_empty() => choose(state, setting, unquoted(value)),
        subject => Ok(Action::Tell(list(state, subject, false))),
    }
}

pub(crate) fn read_screen(state: &State, text: &str) -> Reading {
    choose(state, Setting::named("screen")?, if text.is_empty() { "on" } else { text })
}

fn choose(state: &State, setting: &'static Setting, value: &str) -> Reading {
    let mut preferences = preferences(state);
    setting.set(&mut preferences, value)?;
    if preferences.display.screen
        && !state.display.screen
        && !preferences.display.allows_screen(state.environment.can_draw)
    {
        return Err(Problem::NoScreen);
    }
    let is_default = value.eq_ignore_ascii_case(DEFAULT);
    Ok(Action::Set(Box::new(Choice { setting, preferences, is_default })))
}

pub(crate) fn set(state: &mut State, choice: Choice) -> Answer {
    let Choice { setting, preferences, is_default } = choice;
    if let Some(file) = &state.store.settings_file {
        let value = (!is_default).then(|| setting.get(&preferences));
        state
            .notices
            .extend(file.remember(setting, value.as_deref()).err().map(Notice::NotRemembered));
    }
    let Preferences { display, movetime, engine, learner } = preferences;
    state.set_display(display);
    state.learner = learner;
    let coach = &mut state.adviser.coach;
    coach.set_movetime(movetime);
    if engine.as_ref() != coach.engine().map(|launch| &launch.program) {
        let launch =
            |program| Launch { program, arguments: Vec::new(), options: Vec::new(), wait: None };
        coach.set_engine(engine.map(launch));
    }
    list(state, Some(setting), true)
}

fn preferences(state: &State) -> Preferences {
    let coach = &state.adviser.coach;
    Preferences {
        display: state.display,
        movetime: coach.movetime(),
        engine: coach.engine().map(|launch| launch.program.clone()),
        learner: state.learner.clone(),
    }
}

fn list(state: &State, subject: Option<&'static Setting>, is_changed: bool) -> Answer {
    let preferences = preferences(state);
    let values = SETTINGS.iter().map(|setting| (setting, setting.get(&preferences))).collect();
    Answer::Settings(Box::new(SettingList { values, subject, is_changed }))
}

/// What may follow `set`, for completion.
pub(crate) fn arguments() -> Vec<String> {
    let lines = |setting: &'static Setting| {
        let values = setting.words().into_iter().chain([DEFAULT]);
        values.map(|value| format!("{} {value}", setting.name))
    };
    SETTINGS.iter().flat_map(lines).collect()
}

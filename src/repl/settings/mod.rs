//! The settings. Each is described once, for `set`, its flag, its variable and the settings file.

mod file;
mod table;

use std::path::PathBuf;
use std::time::Duration;

pub(crate) use file::{FileError, SettingsFile};
pub(crate) use table::SETTINGS;

use super::state::config::DisplayOptions;
use crate::catalogue::{Argument, Localise, Message, display_in_english, message};
use crate::text::typography::excerpt;

/// The value that restores the built-in one.
pub(crate) const DEFAULT: &str = "default";

/// The values of all settings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Preferences {
    pub(crate) display: DisplayOptions,
    pub(crate) movetime: Option<Duration>,
    pub(crate) engine: Option<PathBuf>,
    pub(crate) learner: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Setting {
    pub(crate) name: &'static str,
    pub(crate) variable: Option<&'static str>,
    /// The flag's placeholder and description in `--help`.
    pub(crate) flag: (&'static str, &'static str),
    pub(crate) values: Values,
    /// It returns `None`, and changes nothing, if the text is no value of this setting.
    write: fn(&mut Preferences, &str) -> Option<()>,
    /// It returns `None` if the setting has no value.
    read: fn(&Preferences) -> Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Values {
    Words(fn() -> Vec<&'static str>),
    /// With a description of what may be given.
    Any(fn() -> Message),
}

#[derive(Debug)]
pub(crate) enum SettingError {
    UnknownName(String),
    WrongValue(&'static Setting, String),
}

impl Setting {
    pub(crate) fn named(name: &str) -> Result<&'static Self, SettingError> {
        let found = SETTINGS.iter().find(|setting| setting.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| SettingError::UnknownName(excerpt(name)))
    }

    pub(crate) fn get(&self, preferences: &Preferences) -> String {
        (self.read)(preferences).unwrap_or_else(|| DEFAULT.to_owned())
    }

    pub(crate) fn set(
        &'static self,
        preferences: &mut Preferences,
        value: &str,
    ) -> Result<(), SettingError> {
        let built_in =
            value.eq_ignore_ascii_case(DEFAULT).then(|| self.get(&Preferences::default()));
        (self.write)(preferences, built_in.as_deref().unwrap_or(value))
            .ok_or_else(|| SettingError::WrongValue(self, excerpt(value)))
    }

    /// Its values, if they can be listed.
    pub(crate) fn words(&self) -> Vec<&'static str> {
        match self.values {
            Values::Words(words) => words(),
            Values::Any(_) => Vec::new(),
        }
    }
}

impl From<Values> for Argument {
    fn from(values: Values) -> Self {
        match values {
            Values::Words(words) => Self::or(words()),
            Values::Any(description) => description().into(),
        }
    }
}

impl Localise for SettingError {
    fn message(&self) -> Message {
        match self {
            Self::UnknownName(name) => {
                let names = Argument::and(SETTINGS.iter().map(|setting| setting.name));
                message!("setting-unknown", name, names)
            }
            Self::WrongValue(setting, value) => {
                message!("setting-wrong-value", name = setting.name, value, values = setting.values)
            }
        }
    }
}
display_in_english!(SettingError);

impl std::error::Error for SettingError {}

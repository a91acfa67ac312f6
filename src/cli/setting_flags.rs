//! A flag for each setting, made from the table of settings.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::repl::{DEFAULT, Preferences, SETTINGS, Setting};

const SCREEN: &str = "screen";
const NO_SCREEN: &str = "no-screen";

/// The settings that were given, with their values. A later one outranks an earlier.
#[derive(Default)]
pub(super) struct SettingFlags(pub(super) Vec<(&'static Setting, String)>);

impl SettingFlags {
    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(setting, _)| setting.name == name)
    }
}

fn flag(setting: &'static Setting) -> Arg {
    let (placeholder, help) = setting.flag;
    let flag = Arg::new(setting.name).long(setting.name).help(help);
    let words = setting.words();
    if setting.name == SCREEN {
        flag.action(ArgAction::Set)
            .num_args(0)
            .default_missing_value("on")
            .overrides_with(NO_SCREEN)
    } else if words.is_empty() {
        flag.value_name(placeholder).value_parser(|value: &str| {
            setting.set(&mut Preferences::default(), value).map(|()| value.to_owned())
        })
    } else {
        let values = PossibleValuesParser::new(words.into_iter().chain([DEFAULT]));
        flag.value_name(placeholder).value_parser(values).hide_possible_values(true)
    }
}

impl Args for SettingFlags {
    fn augment_args(command: Command) -> Command {
        let no_screen = Arg::new(NO_SCREEN).long(NO_SCREEN).action(ArgAction::SetTrue);
        let no_screen = no_screen.help("Scroll, whatever was chosen last time");
        command.args(SETTINGS.iter().map(flag)).arg(no_screen)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let value = |setting: &'static Setting| match matches.get_one::<String>(setting.name) {
            None if setting.name == SCREEN && matches.get_flag(NO_SCREEN) => Some("off".to_owned()),
            value => value.cloned(),
        };
        Ok(Self(SETTINGS.iter().filter_map(|setting| Some((setting, value(setting)?))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| self.0.extend(given.0))
    }
}

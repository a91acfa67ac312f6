//! Turns the arguments and the environment into a session's config.

use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant, SystemTime};

use clap::ColorChoice;
use clap::error::ErrorKind;
use shakmaty::ByColor;

use super::arguments::{Arguments, CoachFlags, GameFlags};
use super::setting_flags::SettingFlags;
use crate::catalogue::message;
use crate::coach::{Coach, Launch};
use crate::game::{Computer, Odds};
use crate::notation::fen::{self, Repair};
use crate::notation::odds;
use crate::repl::{Config, Facing, Options, Preferences, SETTINGS, SettingsFile, Startup, Timer};
use crate::rules::{Position, Rules};
use crate::text::decode::Encoding;
use crate::text::typography::printable;
use crate::view::{self, Capabilities, Window};

/// What the program is connected to.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    /// Both standard input and standard output are terminals.
    pub(super) terminal: bool,
    /// The terminal takes no escape codes.
    pub(super) dumb: bool,
    pub(super) capabilities: Capabilities,
}

impl Surroundings {
    pub(super) fn detect(choice: Option<ColorChoice>) -> Self {
        let terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        // These are the terminals at which rustyline refuses to edit.
        let is_dumb = |name: OsString| {
            ["dumb", "emacs", "cons25"].iter().any(|dumb| name.eq_ignore_ascii_case(dumb))
        };
        let dumb = variable("TERM").is_some_and(is_dumb) || (terminal && !enable_escape_codes());
        let coloured = match choice.unwrap_or_default() {
            ColorChoice::Auto => {
                let is_refused = variable("NO_COLOR").is_some()
                    || variable("CLICOLOR").is_some_and(|value| value == "0");
                terminal && !dumb && !is_refused
            }
            choice => choice == ColorChoice::Always,
        };
        // colored's own guess ignores TERM=dumb and misreads an empty NO_COLOR.
        colored::control::set_override(coloured);
        Self { terminal, dumb, capabilities: Capabilities { coloured, unicode: is_unicode() } }
    }
}

pub(super) fn window() -> Window {
    let size = terminal_size::terminal_size().map(|(width, height)| (width.0, height.0));
    let (columns, rows) = size.unwrap_or((80, 24));
    Window { columns: columns.into(), rows: rows.into() }
}

/// A Windows console shows escape codes as text until it is told otherwise.
fn enable_escape_codes() -> bool {
    #[cfg(windows)]
    return anstyle_query::windows::enable_ansi_colors().unwrap_or(false);
    #[cfg(not(windows))]
    true
}

/// A locale is UTF-8 unless it is `C` or `POSIX`, or names another character set.
fn is_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    let locale = locale.to_string_lossy().to_lowercase().replace('-', "");
    let is_other = locale.contains('.') && !locale.contains("utf8");
    cfg!(windows) || !(is_other || locale == "c" || locale == "posix")
}

struct SystemTimer;

impl Timer for SystemTimer {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn date(&self) -> SystemTime {
        SystemTime::now()
    }
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn wrong(message: impl Display) -> clap::Error {
    clap::Error::raw(ErrorKind::InvalidValue, message)
}

pub(super) fn for_play(
    arguments: Arguments,
    interactive: bool,
    can_draw: bool,
) -> Result<(Config, Startup), clap::Error> {
    let Arguments { file, game, saving, display, settings: flags, computer, coach, .. } = arguments;
    let seed = game.seed.unwrap_or_else(|| fastrand::u64(..));
    let level = computer.level.unwrap_or(Computer::DEFAULT_LEVEL);
    let (options, repairs) =
        options(game, computer.computer.map(|colour| Computer { colour, level }))?;
    let options = Options { warned: computer.warn.unwrap_or_default(), ..options };
    let startup = match file {
        Some(path) => {
            Startup::File { path, number: saving.game.map_or(1, |number| number.get() as usize) }
        }
        None if saving.resume => Startup::Resume(saving.game.map(Into::into)),
        None => Startup::New(repairs),
    };
    let autosave = (saving.autosave || saving.no_autosave).then_some(saving.autosave);
    let mut config = config(&flags, coach, saving.encoding, seed, interactive)?;
    if config.display.screen && !config.display.allows_screen(can_draw) {
        if flags.has("screen") {
            return Err(wrong(message!("setting-no-screen")));
        }
        config.display.screen = false;
    }
    if display.flip {
        config.display.facing = Facing::Mover;
    }
    Ok((Config { options, interactive, can_draw, autosave, ..config }, startup))
}

/// The config for a session that asks nothing and saves nothing. A flag outranks a variable,
/// which outranks the settings file, which outranks the system's language.
pub(super) fn config(
    flags: &SettingFlags,
    coach_flags: CoachFlags,
    encoding: Encoding,
    seed: u64,
    is_at_terminal: bool,
) -> Result<Config, clap::Error> {
    let mut preferences = Preferences::default();
    if is_at_terminal && let Some(language) = super::languages::of_system() {
        preferences.display.language = language;
    }
    let settings_file = is_at_terminal.then(SettingsFile::locate).flatten();
    let settings_fault = settings_file.as_ref().and_then(|file| file.load(&mut preferences).err());
    for setting in SETTINGS.iter().filter(|setting| !flags.has(setting.name)) {
        let Some(name) = setting.variable else { continue };
        if let Some(value) = variable(name) {
            let result = setting.set(&mut preferences, &value.to_string_lossy());
            result.map_err(|error| wrong(format!("{name}: {error}")))?;
        }
    }
    for (setting, value) in &flags.0 {
        setting.set(&mut preferences, value).map_err(wrong)?;
    }
    Ok(Config {
        options: Options::default(),
        coach: coach(&preferences, coach_flags, seed)?,
        display: preferences.display,
        learner: preferences.learner,
        settings_file,
        settings_fault,
        can_draw: false,
        interactive: false,
        autosave: Some(false),
        encoding,
        annotator: view::annotation,
        timer: Box::new(SystemTimer),
        seed,
    })
}

fn options(
    flags: GameFlags,
    computer: Option<Computer>,
) -> Result<(Options, Vec<Repair>), clap::Error> {
    let GameFlags { white, black, clock, rules, start, fen, odds, .. } = flags;
    let rules = rules.or(start.map(|_| Rules::Chess960)).unwrap_or_default();
    if start.is_some() && rules != Rules::Chess960 {
        return Err(wrong("--start picks a Chess960 position, so it goes with --rules chess960"));
    }
    if computer.is_some() && rules == Rules::KingCapture {
        return Err(wrong("the computer cannot play under king-capture rules"));
    }
    let (start, repairs) = match fen.map(|text| fen::read(&text, rules)) {
        Some(Ok(reading)) => (Some(reading.position), reading.repairs),
        Some(Err(error)) => return Err(wrong(format!("invalid value for --fen: {error}"))),
        None => (start.and_then(Position::chess960), Vec::new()),
    };
    let full = || start.clone().unwrap_or_else(|| Position::start(rules));
    let odds = odds
        .map(|text| odds::read(&text, Odds::none(full())))
        .transpose()
        .map_err(|error| wrong(format!("invalid value for --odds: {error}")))?;
    let players = ByColor { white, black }.map(|name| {
        name.filter(|name| !name.trim().is_empty()).map(|name| printable(&name).into_owned())
    });
    Ok((
        Options { rules, start, control: clock, players, computer, odds, ..Options::default() },
        repairs,
    ))
}

fn coach(preferences: &Preferences, flags: CoachFlags, seed: u64) -> Result<Coach, clap::Error> {
    let CoachFlags { engine_arg: arguments, engine_option: options, engine_wait } = flags;
    let program = preferences.engine.clone();
    if program.is_none() && !(arguments.is_empty() && options.is_empty()) {
        return Err(wrong(
            "--engine-arg and --engine-option need an engine: give --engine PROGRAM",
        ));
    }
    let wait = engine_wait.map(Duration::from_secs);
    let launch = program.map(|program| Launch { program, arguments, options, wait });
    let nodes_per_ms = variable("HOTSEAT_NODES_PER_MS").map(|rate| {
        let rate = rate.to_string_lossy();
        rate.parse().map_err(|_| wrong(format!("HOTSEAT_NODES_PER_MS is {rate}, not a number")))
    });
    let coach = Coach::new(launch, preferences.movetime, seed);
    Ok(coach.counting_nodes(nodes_per_ms.transpose()?))
}

//! Turns the arguments and the environment into a session's settings.

use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::ColorChoice;
use clap::error::ErrorKind;
use shakmaty::{ByColor, Color};

use super::arguments::{Arguments, CoachFlags, GameFlags};
use crate::coach::{Coach, Launch};
use crate::game::Computer;
use crate::notation::fen::{self, Repair};
use crate::repl::{Facing, Look, Opening, Options, Settings, Style};
use crate::rules::words::list;
use crate::rules::{Position, Rules};

const DEFAULT_LEVEL: u8 = 3;

/// What the program is connected to.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    /// Both standard input and standard output are terminals.
    pub(super) terminal: bool,
    /// The terminal takes no escape codes.
    pub(super) dumb: bool,
    pub(super) coloured: bool,
}

impl Surroundings {
    pub(super) fn detect(choice: Option<ColorChoice>) -> Self {
        let terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let dumb = variable("TERM").is_some_and(|name| name == "dumb");
        let coloured = match choice.unwrap_or_default() {
            ColorChoice::Auto => terminal && !dumb && variable("NO_COLOR").is_none(),
            choice => choice == ColorChoice::Always,
        };
        // colored's own guess ignores TERM=dumb and misreads an empty NO_COLOR.
        colored::control::set_override(coloured);
        Self { terminal, dumb, coloured }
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
) -> Result<(Settings, Opening), clap::Error> {
    let Arguments { file, game, saving, display, computer, coach, .. } = arguments;
    let level = computer.level.unwrap_or(DEFAULT_LEVEL);
    let (options, repairs) =
        options(game, computer.computer.map(|colour| Computer { colour, level }))?;
    let opening = match file {
        Some(path) => {
            Opening::File { path, number: saving.game.map_or(1, |number| number.get() as usize) }
        }
        None if saving.resume => Opening::Resume(saving.game.map(Into::into)),
        None => Opening::New(repairs),
    };
    // Someone who plays the computer at a terminal sees the board from their own side.
    let viewer =
        computer.computer.filter(|_| interactive).map_or(Color::White, |computer| !computer);
    let facing = if display.flip { Facing::Mover } else { Facing::Side(viewer) };
    let look = Look { style: style(display.board)?, facing };
    let autosave = (saving.autosave || saving.no_autosave).then_some(saving.autosave);
    Ok((Settings { options, look, interactive, autosave, coach: self::coach(coach)? }, opening))
}

pub(super) fn for_review(board: Option<Style>, flags: CoachFlags) -> Result<Settings, clap::Error> {
    let (options, look) =
        (Options::default(), Look { style: style(board)?, facing: Facing::Mover });
    Ok(Settings { options, look, interactive: false, autosave: Some(false), coach: coach(flags)? })
}

fn options(
    flags: GameFlags,
    computer: Option<Computer>,
) -> Result<(Options, Vec<Repair>), clap::Error> {
    let GameFlags { white, black, clock, rules, start, fen } = flags;
    let rules = rules.or(start.map(|_| Rules::Chess960)).unwrap_or_default();
    if start.is_some() && rules != Rules::Chess960 {
        return Err(wrong("--start picks a Chess960 position, so it goes with --rules chess960"));
    }
    if computer.is_some() && rules == Rules::KingCapture {
        return Err(wrong("the computer cannot play under king-capture rules"));
    }
    let reading = fen.map(|text| fen::read(&text, rules)).transpose();
    let (start, repairs) =
        match reading.map_err(|fault| wrong(format!("invalid value for --fen: {fault}")))? {
            Some(reading) => (Some(reading.position), reading.repairs),
            None => (start.and_then(Position::chess960), Vec::new()),
        };
    let players = ByColor { white, black }.map(|name| name.filter(|name| !name.trim().is_empty()));
    Ok((Options { rules, start, control: clock, players, computer }, repairs))
}

fn style(flag: Option<Style>) -> Result<Style, clap::Error> {
    let (None, Some(name)) = (flag, variable("HOTSEAT_BOARD")) else {
        return Ok(flag.unwrap_or(Style::Auto));
    };
    let name = name.to_string_lossy();
    Style::named(&name)
        .ok_or_else(|| wrong(format!("HOTSEAT_BOARD is {name}, not {}", list(Style::NAMES, "or"))))
}

fn coach(flags: CoachFlags) -> Result<Coach, clap::Error> {
    let CoachFlags { movetime, engine, engine_arg: arguments, engine_option: options } = flags;
    let program = engine.or_else(|| variable("HOTSEAT_ENGINE").map(Into::into));
    if program.is_none() && !(arguments.is_empty() && options.is_empty()) {
        return Err(wrong(
            "--engine-arg and --engine-option need an engine: give --engine PROGRAM",
        ));
    }
    let launch = program.map(|program| Launch { program, arguments, options, wait: None });
    Ok(Coach::new(launch, movetime.map(Duration::from_millis), fastrand::u64(..)))
}

//! The program: arguments, the terminal loop, the pipe loop and the subcommands.

mod arguments;
mod check;
mod completion;
mod dialogue;
mod failure;
mod games;
mod languages;
mod leaving;
mod pipe;
mod progress;
mod review;
pub(crate) mod screen;
mod setting_flags;
mod setup;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::archive::{Search, Source};
use crate::repl::{Config, Reply, Session, Startup};
use crate::text::typography::printable;
use arguments::{Arguments, Subcommand};
use failure::{Failure, complain, refusal};
use leaving::SharedSession;
use progress::Work;
use setup::Surroundings;

const WRONG_ARGUMENTS: u8 = 2;

/// Runs the `hotseat` program. It is public only for the binary's sake, and is no part of the
/// library's interface.
#[doc(hidden)]
pub fn run_program() -> ExitCode {
    match languages::load_drafts().and_then(|()| run(Arguments::read()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Arguments(request)) if !request.use_stderr() => {
            request.print().ok();
            ExitCode::SUCCESS
        }
        Err(Failure::Arguments(error)) => {
            // The message quotes what the user typed.
            error.to_string().lines().for_each(|line| complain(&printable(line)));
            ExitCode::from(WRONG_ARGUMENTS)
        }
        Err(failure) => {
            complain(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

fn run(mut arguments: Arguments) -> Result<(), Failure> {
    let surroundings = Surroundings::detect(arguments.display.color);
    let encoding = arguments.saving.encoding;
    let wants_json = arguments.script.json;
    match arguments.subcommand.take() {
        None => play(arguments, surroundings),
        Some(Subcommand::Check { files, json }) => check::run(&files, json || wants_json, encoding),
        Some(Subcommand::Games { file, find, json }) => games::run(
            file.map(|path| Source { path, encoding }),
            Search::new(&find.join(" ")),
            json || wants_json,
        ),
        Some(Subcommand::Review { mut flags, settings, coach }) => {
            flags.json |= wants_json;
            arguments.settings.0.extend(settings.0);
            let is_at_terminal = surroundings.terminal && !flags.json;
            let config = setup::config(
                &arguments.settings,
                coach.or(arguments.coach),
                encoding,
                fastrand::u64(..),
                is_at_terminal,
            )?;
            review::run(flags, config, surroundings.capabilities)
        }
        Some(Subcommand::CheckLanguage { language }) => languages::check(language),
        Some(Subcommand::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "hotseat", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

fn play(arguments: Arguments, surroundings: Surroundings) -> Result<(), Failure> {
    let script = arguments.script;
    let encoding = arguments.saving.encoding;
    let interactive = surroundings.terminal && !script.json && !script.strict;
    let flag = arguments.flag_taken_for_file();
    let (config, startup) =
        setup::for_play(arguments, interactive, interactive && !surroundings.dumb)?;
    let (session, opened) = open(config, startup).map_err(|failure| match flag {
        Some(flag) => Failure::Refused(format!("{failure}\nDid you mean --{flag}?")),
        None => failure,
    })?;
    if interactive {
        Ok(dialogue::run(session, opened, surroundings)?)
    } else {
        pipe::run(&session, &opened, script, surroundings.capabilities, encoding)
    }
}

fn open(config: Config, startup: Startup) -> Result<(SharedSession, Reply), Failure> {
    let work = Work::new(config.display);
    let mut session = Session::new(config);
    let opened = session.open(startup, &work);
    if opened.body.is_ok() {
        Ok((SharedSession::new(session), opened))
    } else {
        Err(refusal("", &session, &opened))
    }
}

//! The program: arguments, the terminal loop, the pipe loop and the subcommands.

mod arguments;
mod check;
mod editor;
mod pipe;
mod progress;
mod prompt;
mod setup;
mod terminal;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::archive;
use crate::notation::typography::{cause, printable};
use crate::repl::{self, Opening, Session};
use crate::view;
use arguments::{Arguments, Subcommand};
use setup::Surroundings;

const WRONG_ARGUMENTS: u8 = 2;

/// Why the program stops early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Arguments(#[from] clap::Error),
    /// It has been explained to the user already.
    #[error("the work was refused or had faults")]
    Reported,
    #[error(transparent)]
    Archive(#[from] archive::Error),
    #[error("Cannot read the input or write the output: {}.", cause(.0))]
    Io(#[from] io::Error),
}

/// Runs the `hotseat` program. It is public only for the binary's sake, and is no part of the
/// library's interface.
#[doc(hidden)]
pub fn run_program() -> ExitCode {
    match Arguments::try_parse().map_err(Failure::from).and_then(run) {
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

fn run(arguments: Arguments) -> Result<(), Failure> {
    let surroundings = Surroundings::detect(arguments.display.color);
    match arguments.subcommand {
        None => play(arguments, surroundings),
        Some(Subcommand::Check { files, json }) => {
            check::run(&files, json || arguments.script.json, None)
        }
        Some(Subcommand::Games) => {
            Ok(io::stdout().write_all(view::text::games(&repl::list_games()?).as_bytes())?)
        }
        Some(Subcommand::Review { file, game, board, coach }) => {
            let (board, coach) = (board.or(arguments.display.board), coach.or(arguments.coach));
            let mut session = Session::new(setup::for_review(board, coach)?);
            let opened = session.open(Opening::File { path: file, number: game.get() as usize });
            ensure_opened(&session, &opened)?;
            pipe::run_one(&mut session, "review")
        }
        Some(Subcommand::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "hotseat", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

fn play(arguments: Arguments, surroundings: Surroundings) -> Result<(), Failure> {
    let script = arguments.script;
    let interactive = surroundings.terminal && !script.json && !script.strict;
    let flag = arguments.flag_taken_for_file();
    let (settings, opening) = setup::for_play(arguments, interactive)?;
    let mut session = Session::new(settings);
    let opened = session.open(opening);
    ensure_opened(&session, &opened).inspect_err(|_| {
        flag.iter().for_each(|flag| complain(&format!("Did you mean --{flag}?")));
    })?;
    if interactive {
        terminal::run(&mut session, opened, surroundings)
    } else {
        pipe::run(&mut session, opened, script, surroundings.coloured)
    }
}

fn ensure_opened(session: &Session, opened: &repl::Reply) -> Result<(), Failure> {
    if opened.body.is_ok() { Ok(()) } else { Err(report("", session, opened)) }
}

/// Puts a refusal on standard error.
fn report(prefix: &str, session: &Session, refusal: &repl::Reply) -> Failure {
    let mut text = prefix.to_owned();
    view::text::write(&mut text, session.scene(), refusal);
    complain(text.trim_end());
    Failure::Reported
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn complain(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}

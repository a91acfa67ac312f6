//! `hotseat check`: replays every game of some files and reports the faults.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::failure::{Failure, complain};
use super::progress;
use crate::archive::{self, BYTES_WORTH_A_BAR, shown};
use crate::catalogue::message;
use crate::pgn::{self, GameReader, GameText, ReadError, parallel};
use crate::text::decode::Encoding;
use crate::view::check as words;

/// What is to be printed about some games.
#[derive(Default)]
struct Report {
    output: String,
    /// For standard error, which takes the notes when the output is JSON.
    notices: String,
    games: usize,
    faulty: usize,
}

struct Checker {
    json: bool,
    encoding: Encoding,
    games: usize,
    faulty: usize,
}

pub(super) fn run(files: &[PathBuf], json: bool, encoding: Encoding) -> Result<(), Failure> {
    let mut checker = Checker { json, encoding, games: 0, faulty: 0 };
    let mut unread_files = 0;
    for path in files {
        match checker.file(path) {
            Err(Failure::Archive(error)) => {
                complain(&error.to_string());
                unread_files += 1;
            }
            other => other?,
        }
    }
    let mut last = Report::default();
    last.notice(&words::count(checker.games, checker.faulty, unread_files), json);
    last.print(&ProgressBar::hidden())?;
    if checker.faulty + unread_files == 0 { Ok(()) } else { Err(Failure::Reported) }
}

impl Checker {
    fn file(&mut self, path: &Path) -> Result<(), Failure> {
        let unreadable = |error: io::Error| archive::Error::reading(path, error);
        let (source, bar): (Box<dyn Read>, ProgressBar) = open(path).map_err(unreadable)?;
        let mut reader = GameReader::new(bar.wrap_read(source), self.encoding);
        let name = shown(path);
        let json = self.json;
        let games_before = self.games;
        parallel::in_order(
            reader.batches(),
            GameText::size_of_batch,
            |batch| batch.map(|games| Report::on(&games, &name, json)),
            |report| {
                let report = report.map_err(unreadable)?;
                self.games += report.games;
                self.faulty += report.faulty;
                report.print(&bar).map_err(Failure::from)
            },
        )?;
        if let Some(prose) = reader.take_prose() {
            let mut report = Report::default();
            report.notice(&words::warning(&name, &prose), json);
            report.print(&bar)?;
        }
        if self.games == games_before {
            return Err(archive::Error::reading(path, ReadError::Empty).into());
        }
        Ok(())
    }
}

/// The file or standard input, and a bar that is hidden unless the work may be long.
fn open(path: &Path) -> io::Result<(Box<dyn Read>, ProgressBar)> {
    let (source, size): (Box<dyn Read>, Option<u64>) = if path == Path::new("-") {
        (Box::new(io::stdin().lock()), None)
    } else {
        let file = File::open(path)?;
        let about = file.metadata().ok().filter(Metadata::is_file);
        (Box::new(file), about.as_ref().map(Metadata::len))
    };
    let is_long = size.map_or_else(|| !io::stdin().is_terminal(), |size| size >= BYTES_WORTH_A_BAR);
    Ok((
        source,
        if is_long {
            progress::bar(message!("pgn-check-working").to_string(), size)
        } else {
            ProgressBar::hidden()
        },
    ))
}

impl Report {
    fn on(batch: &[GameText], file: &str, json: bool) -> Self {
        let mut report = Self { games: batch.len(), ..Self::default() };
        for game in batch {
            let summary = pgn::check(game);
            report.faulty += usize::from(summary.error.is_some());
            for warning in &summary.warnings {
                report.notice(&words::warning(file, warning), json);
            }
            if json {
                report.output.extend([&words::json(file, &summary), "\n"]);
            } else if let Some(error) = &summary.error {
                report.output.extend([&words::error(file, error), "\n"]);
            }
        }
        report
    }

    fn notice(&mut self, line: &str, json: bool) {
        let text = if json { &mut self.notices } else { &mut self.output };
        text.extend([line, "\n"]);
    }

    fn print(&self, bar: &ProgressBar) -> io::Result<()> {
        if self.output.is_empty() && self.notices.is_empty() {
            return Ok(());
        }
        bar.suspend(|| {
            if !self.notices.is_empty() {
                complain(self.notices.trim_end());
            }
            io::stdout().write_all(self.output.as_bytes())
        })
    }
}

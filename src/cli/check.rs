//! `hotseat check`: replays every game of some files and reports the faults.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::{Failure, complain, progress};
use crate::archive::{self, shown};
use crate::pgn::{ReadError, Reader, Remark};
use crate::rules::words::counted;
use crate::view::json;

/// Less than this is checked before a bar could be seen.
const BYTES_WORTH_A_BAR: u64 = 20 << 20;

struct Checker {
    json: bool,
    output: BufWriter<io::StdoutLock<'static>>,
    watched: bool,
    games: usize,
    faulty: usize,
    unread_files: usize,
}

pub(super) fn run(files: &[PathBuf], json: bool) -> Result<(), Failure> {
    let (output, watched) = (BufWriter::new(io::stdout().lock()), io::stdout().is_terminal());
    let mut checker = Checker { json, output, watched, games: 0, faulty: 0, unread_files: 0 };
    for path in files {
        match checker.file(path) {
            Err(Failure::Archive(error)) => {
                checker.output.flush()?;
                complain(&error.to_string());
                checker.unread_files += 1;
            }
            other => other?,
        }
    }
    let Checker { games, faulty, unread_files, .. } = checker;
    let faults =
        if faulty == 0 { "no faults".to_owned() } else { format!("{faulty} with a fault") };
    let unread = (unread_files > 0)
        .then(|| format!(" {} could not be checked.", counted(unread_files, "file")));
    let count =
        format!("{} checked, {faults}.{}", counted(games, "game"), unread.unwrap_or_default());
    checker.notice(&count, &ProgressBar::hidden())?;
    checker.output.flush()?;
    if faulty + unread_files == 0 { Ok(()) } else { Err(Failure::Reported) }
}

impl Checker {
    fn file(&mut self, path: &Path) -> Result<(), Failure> {
        let unreadable = |error: io::Error| archive::Error::reading(path, error);
        let (source, size): (Box<dyn Read>, _) = if path == Path::new("-") {
            (Box::new(io::stdin().lock()), None)
        } else {
            let file = File::open(path).map_err(unreadable)?;
            let size =
                file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
            (Box::new(file), size)
        };
        let is_long =
            size.map_or_else(|| !io::stdin().is_terminal(), |size| size >= BYTES_WORTH_A_BAR);
        let bar = if is_long { progress::bar("Checking", size) } else { ProgressBar::hidden() };
        let (name, games_before) = (shown(path), self.games);
        let remark = |remark: &Remark| format!("{name}:{}: note: {remark}", remark.line);
        let mut reader = Reader::new(bar.wrap_read(source));
        while let Some(scan) = reader.check().map_err(unreadable)? {
            self.games += 1;
            self.faulty += usize::from(scan.fault.is_some());
            scan.remarks.iter().try_for_each(|each| self.notice(&remark(each), &bar))?;
            if self.json {
                self.print(&json::checked(&scan), &bar)?;
            } else if let Some(fault) = &scan.fault {
                self.print(&format!("{name}:{}: {fault}\n", fault.line), &bar)?;
            }
        }
        reader.take_prose().iter().try_for_each(|each| self.notice(&remark(each), &bar))?;
        if self.games == games_before {
            return Err(archive::Error::reading(path, ReadError::Empty).into());
        }
        Ok(())
    }

    fn notice(&mut self, line: &str, bar: &ProgressBar) -> io::Result<()> {
        if self.json {
            bar.suspend(|| complain(line));
            return Ok(());
        }
        self.print(&format!("{line}\n"), bar)
    }

    fn print(&mut self, text: &str, bar: &ProgressBar) -> io::Result<()> {
        self.output.write_all(text.as_bytes())?;
        if self.watched { bar.suspend(|| self.output.flush()) } else { Ok(()) }
    }
}

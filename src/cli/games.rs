//! `hotseat games`: lists the saved games, or those of a file as it is read.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::failure::Failure;
use super::{progress, setup};
use crate::archive::{Search, Source, shown};
use crate::catalogue::{Argument, Locale, message};
use crate::repl::{self, GameList, Listed};
use crate::view::game_list;
use crate::view::json;

struct Printer {
    output: BufWriter<io::StdoutLock<'static>>,
    json: bool,
    locale: Locale,
    /// The window's width, at a terminal.
    columns: Option<usize>,
}

pub(super) fn run(source: Option<Source>, search: Search, json: bool) -> Result<(), Failure> {
    let columns = io::stdout().is_terminal().then(|| setup::window().columns);
    let output = BufWriter::new(io::stdout().lock());
    let mut printer = Printer { output, json, locale: Locale::default(), columns };
    match source {
        Some(source) => printer.file(&source, &search)?,
        None => printer.folder(&repl::saved_games(search)?)?,
    }
    Ok(printer.output.flush()?)
}

impl Printer {
    fn folder(&mut self, list: &GameList) -> io::Result<()> {
        self.say(game_list::heading(list))?;
        list.games.iter().try_for_each(|game| self.game(game))?;
        if list.games.is_empty() {
            Ok(())
        } else {
            self.say(message!("games-run", arguments = "--resume"))
        }
    }

    fn file(&mut self, source: &Source, search: &Search) -> Result<(), Failure> {
        let bar =
            progress::reading_bar("Reading", source.path.metadata().ok().map(|file| file.len()));
        let progress = |done: u64, _: u64| {
            bar.set_position(done);
            true
        };
        let GameList { total, found, .. } = repl::search_file(source, search, &progress, |game| {
            self.game(&game)?;
            if self.columns.is_some() {
                bar.suspend(|| self.output.flush())?;
            }
            Ok::<_, Failure>(())
        })?;
        bar.finish_and_clear();
        let count = if found < total {
            message!("games-total-found", found, total)
        } else {
            message!("games-total", total)
        };
        let how = (found > 0).then(|| message!("games-run", arguments = shown(&source.path)));
        Ok(self.say(Argument::joined([count].into_iter().chain(how), " "))?)
    }

    fn game(&mut self, game: &Listed) -> io::Result<()> {
        if self.json {
            self.output.write_all(json::listed_game(game).as_bytes())
        } else {
            writeln!(self.output, "{}", game_list::row(self.locale, game, self.columns))
        }
    }

    fn say(&mut self, line: impl Into<Argument>) -> io::Result<()> {
        if self.json { Ok(()) } else { writeln!(self.output, "{}", self.locale.say(line)) }
    }
}

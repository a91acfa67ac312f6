//! `hotseat review`: one game of a file, or all of them.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use indicatif::ProgressBar;

use super::arguments::ReviewFlags;
use super::failure::{Failure, complain, refusal};
use super::leaving::{self, SharedSession};
use super::{progress, setup};
use crate::archive::{self, Overwrite, Source, Written, shown};
use crate::catalogue::{Message, message, word};
use crate::coach::{self, Watcher};
use crate::pgn::{self, GameReader, Loaded, ReadError};
use crate::repl::{Answer, Config, Problem, Reply, Scene, Session, Start, Startup, Style, call};
use crate::text::typography::printable;
use crate::view::{self, Capabilities, Voice};

/// A game's share of the progress bar.
const STEPS_A_GAME: u64 = 1000;

struct Reviewer {
    session: SharedSession,
    voice: Voice,
    capabilities: Capabilities,
    json: bool,
    all: bool,
    bar: ProgressBar,
    /// The annotated games, if they are to be written.
    annotated: Option<Vec<String>>,
}

pub(super) fn run(
    flags: ReviewFlags,
    config: Config,
    capabilities: Capabilities,
) -> Result<(), Failure> {
    let ReviewFlags { file, game, all, output, json } = flags;
    // Before the work, which may take long.
    if let Some(path) = &output {
        if path.symlink_metadata().is_ok() {
            return Err(archive::Error::Exists(path.clone()).into());
        }
        Written::default().permit(path, Overwrite::Nothing)?;
    }
    let source = Source { path: file, encoding: config.encoding };
    let voice = Voice::of(config.display);
    let shows_bar = config.display.style != Style::Words;
    let could_be_stronger = config.coach.engine().is_none() && coach::is_stockfish_installed();
    let session = SharedSession::new(Session::new(config));
    // At a terminal, Ctrl-C only stops the work, so that the finished games are still written.
    let keeps_games = output.is_some() && io::stdout().is_terminal();
    leaving::watch_signals(session.clone(), keeps_games.then(|| Box::new(|| {}) as _));
    let bar = match shows_bar {
        true => progress::bar(voice.say(message!("cli-working")), Some(STEPS_A_GAME)),
        false => ProgressBar::hidden(),
    };
    let annotated = output.is_some().then(Vec::new);
    let mut reviewer = Reviewer { session, voice, capabilities, json, all, bar, annotated };

    let result = match all {
        true => reviewer.review_all(&source),
        false => reviewer.review_one(source.path, game.get() as usize),
    };
    reviewer.session.lock().leave();
    // What was reviewed before Ctrl-C or a failure is still worth having.
    if let Some((path, games)) = output.zip(reviewer.annotated.take())
        && !games.is_empty()
    {
        let count = games.len();
        Written::default().save(&path, games, Overwrite::Nothing)?;
        reviewer.note(message!("answer-exported", games = count, path = shown(&path)));
    }
    if result.is_ok() && could_be_stronger && !json && io::stdout().is_terminal() {
        reviewer.note(message!("review-stockfish-flag"));
    }
    result
}

impl Reviewer {
    fn review_one(&mut self, path: PathBuf, number: usize) -> Result<(), Failure> {
        let opened = self.open(Startup::File { path, number })?;
        self.review(number, 0)?;
        if let Ok(Answer::Started(Start::Loaded { total: Some(total @ 2..), .. })) = opened.body {
            self.note(message!("review-more-games", number, total));
        }
        Ok(())
    }

    fn review_all(&mut self, source: &Source) -> Result<(), Failure> {
        // It is read twice, first for the length of the bar.
        source.ensure_file()?;
        let total = source.count_games(&|_, _| true)?;
        if total == 0 {
            return Err(archive::Error::reading(&source.path, ReadError::Empty).into());
        }
        self.bar.set_length(total as u64 * STEPS_A_GAME);
        let mut reader = GameReader::new(source.open(&|_, _| true)?, source.encoding);
        let (file, mut faulty) = (shown(&source.path), 0);
        let unreadable = |error| archive::Error::reading(&source.path, error);
        while let Some(text) = reader.next_text().map_err(unreadable)? {
            let summary = pgn::check(&text);
            if let Some(error) = &summary.error {
                faulty += 1;
                self.print(&match self.json {
                    true => view::check::json(&file, &summary) + "\n",
                    false => view::check::error(&file, error) + "\n\n",
                })?;
            } else {
                self.open(Startup::Loaded(Box::new(Loaded::of(&text))))?;
                self.review(summary.number, summary.number - 1)?;
            }
        }
        self.note(message!("review-games-done", games = total - faulty, faulty));
        if faulty == 0 { Ok(()) } else { Err(Failure::Reported) }
    }

    fn open(&self, startup: Startup) -> Result<Reply, Failure> {
        let mut session = self.session.lock();
        let opened = session.open(startup, &GameProgress { bar: &self.bar, games_done: 0 });
        if opened.body.is_ok() { Ok(opened) } else { Err(refusal("", &session, &opened)) }
    }

    /// Reviews the game that is open, which is game `number` of its file.
    fn review(&mut self, number: usize, games_done: usize) -> Result<(), Failure> {
        let mut session = self.session.lock();
        let progress = GameProgress { bar: &self.bar, games_done };
        let reply = session.request(call!("review").into(), &progress);
        // A forfeit without moves is no reason to give up the other games.
        let is_passed_over = matches!(
            reply.body,
            Err(Problem::Coach(coach::Error::NothingToReview | coach::Error::KingCapture))
        );
        if reply.body.is_err() && !(self.all && is_passed_over) {
            return Err(refusal("", &session, &reply));
        }
        let scene = session.scene();
        let report = self.report(number, scene, &reply);
        if let Some(games) = &mut self.annotated {
            games.push(pgn::write(scene.record, scene.now));
        }
        drop(session);
        Ok(self.print(&report)?)
    }

    fn report(&self, number: usize, scene: Scene<'_>, reply: &Reply) -> String {
        let in_words = || {
            let window = io::stdout().is_terminal().then(setup::window);
            view::report(scene, reply, window, self.capabilities)
        };
        match (self.json, self.all) {
            (true, true) => view::json::reviewed_game(number, scene, reply),
            (true, false) => view::json::reply(1, scene, reply),
            (false, true) => {
                let names = scene.record.players().map(|name| word::player(&printable(&name)));
                let heading =
                    message!("review-game", number, white = names.white, black = names.black);
                format!("{}\n{}\n", self.voice.say(heading), in_words())
            }
            (false, false) => in_words(),
        }
    }

    fn print(&self, text: &str) -> io::Result<()> {
        self.bar.suspend(|| io::stdout().write_all(text.as_bytes()))
    }

    /// Beside JSON it goes to standard error.
    fn note(&self, note: Message) {
        let line = self.voice.say(note);
        if self.json {
            self.bar.suspend(|| complain(&line));
        } else {
            self.print(&format!("{line}\n")).ok();
        }
    }
}

/// Moves the bar through one game's share of it.
struct GameProgress<'a> {
    bar: &'a ProgressBar,
    games_done: usize,
}

impl Watcher for GameProgress<'_> {
    fn progress(&self, done: usize, total: usize) {
        let steps = done as u64 * STEPS_A_GAME / total.max(1) as u64;
        self.bar.set_position(self.games_done as u64 * STEPS_A_GAME + steps);
    }

    fn interrupted(&self) -> bool {
        leaving::is_interrupted()
    }
}

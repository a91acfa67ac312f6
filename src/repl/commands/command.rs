//! The description of one command. Reading, suggestions, completion and help all come from it.

use super::editor;
use super::manual::{About, Group};
use crate::repl::action::Reading;
use crate::repl::problem::Problem;
use crate::repl::state::{Activity, State};

pub(crate) struct Command {
    pub(crate) about: About,
    reader: Reader,
    scope: Scope,
    looks: Looks,
    pub(crate) follows: Follows,
    /// It may take long to read or to carry out.
    pub(crate) is_slow: bool,
}

#[derive(Clone, Copy)]
enum Reader {
    /// Nothing may follow the word.
    Bare(fn(&State) -> Reading),
    WithText(fn(&State, &str) -> Reading),
}

/// The modes in which a command can be given.
#[derive(Clone, Copy)]
pub(crate) enum Scope {
    Anywhere,
    /// In play or in study.
    Game,
    Play,
    Study,
    Exercise,
    /// In any mode but play.
    Aside,
}

/// When a command only looks, and so leaves an open question open.
#[derive(Clone, Copy)]
enum Looks {
    Never,
    Always,
    Alone,
}

/// What may follow a command's word, to be completed and suggested.
#[derive(Clone, Copy)]
pub(crate) enum Follows {
    Words(&'static [&'static str]),
    /// These words, or the name of a piece.
    Pieces(&'static [&'static str]),
    Topics,
    Letters,
    Settings,
    /// These two may be a file instead.
    Lessons,
    Themes,
    File,
    /// The user's own words.
    Text,
}

impl Command {
    pub(crate) const fn bare(
        group: Group,
        words: &'static [&'static str],
        read: fn(&State) -> Reading,
    ) -> Self {
        Self::new(About { group, words, usage: "" }, Reader::Bare(read))
    }

    pub(crate) const fn with(
        group: Group,
        words: &'static [&'static str],
        usage: &'static str,
        read: fn(&State, &str) -> Reading,
    ) -> Self {
        Self::new(About { group, words, usage }, Reader::WithText(read))
    }

    const fn new(about: About, reader: Reader) -> Self {
        Self {
            about,
            reader,
            scope: Scope::Anywhere,
            looks: Looks::Never,
            follows: Follows::Words(&[]),
            is_slow: false,
        }
    }

    pub(crate) const fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub(crate) const fn looks(self) -> Self {
        Self { looks: Looks::Always, ..self }
    }

    pub(crate) const fn looks_when_alone(self) -> Self {
        Self { looks: Looks::Alone, ..self }
    }

    pub(crate) const fn takes(self, follows: Follows) -> Self {
        Self { follows, ..self }
    }

    pub(crate) const fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }

    pub(crate) fn word(&self) -> &'static str {
        self.about.words[0]
    }

    pub(crate) fn only_looks(&self, rest: &str) -> bool {
        match self.looks {
            Looks::Never => false,
            Looks::Always => true,
            Looks::Alone => rest.is_empty(),
        }
    }

    /// Whether a file's name or the user's text may follow, which must never be translated.
    pub(crate) fn takes_own_words(&self) -> bool {
        matches!(self.follows, Follows::File | Follows::Text | Follows::Lessons | Follows::Themes)
    }

    pub(crate) fn looks_only_when_alone(&self) -> bool {
        matches!(self.looks, Looks::Alone)
    }

    pub(crate) fn ensure_in_scope(&self, state: &State) -> Result<(), Problem> {
        match (self.scope, state.activity()) {
            (_, Activity::Editing) if !editor::allows(self.word()) => Err(Problem::Editing),
            (Scope::Play, Activity::Studying) => Err(Problem::Studying),
            (Scope::Game | Scope::Play | Scope::Study, Activity::Exercising) => {
                Err(Problem::Exercising)
            }
            (Scope::Study | Scope::Aside, Activity::Playing) => Err(Problem::NotStudying),
            (Scope::Exercise, Activity::Playing | Activity::Studying) => {
                Err(Problem::NotExercising)
            }
            _ => Ok(()),
        }
    }

    /// Reads what follows the word.
    pub(crate) fn read(&'static self, state: &State, rest: &str) -> Reading {
        let reading = match self.reader {
            Reader::Bare(read) if rest.is_empty() => read(state),
            Reader::Bare(_) => Err(Problem::Misused),
            Reader::WithText(read) => read(state, rest),
        };
        match reading {
            // It may be plain words that only start like a command, such as `play e4`.
            Err(Problem::Misused) => Err(Problem::Usage(&self.about)),
            reading => self.ensure_in_scope(state).and(reading),
        }
    }
}

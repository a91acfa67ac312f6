//! What can be typed now, for Tab and the inline hint. Only what would work is offered.

use shakmaty::Role;

use crate::catalogue::Language;
use crate::plain_words;
use crate::repl::action::Question;
use crate::repl::commands::arguments::split;
use crate::repl::commands::command::{Command, Follows};
use crate::repl::commands::draws;
use crate::repl::commands::editor;
use crate::repl::commands::registry::{self, COMMANDS};
use crate::repl::problem::Problem;
use crate::repl::state::State;
use crate::rules::words::{self, Upper};
use crate::rules::{Position, Reach};

/// A snapshot that the line editor can keep while the session waits.
#[derive(Default)]
pub(crate) struct Vocabulary {
    lines: Vec<String>,
    reaches: Vec<Reach>,
    language: Option<Language>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Completion {
    /// Replacements for the typed text from byte `start` on.
    Words { start: usize, words: Vec<String> },
    /// A path is being typed from byte `start` on.
    Path { start: usize },
}

impl Vocabulary {
    pub(crate) fn new(state: &State, question: Option<&Question>) -> Self {
        let mut vocabulary = Self::default();
        if state.ensure_playable().is_ok() {
            vocabulary.add_moves(state.position());
        }
        let answers: &[&str] = match question {
            Some(Question::Promotion(_)) => &["queen", "rook", "bishop", "knight"],
            Some(Question::Who(_)) => &["white", "black"],
            Some(Question::Suggestion(_) | Question::Advice(_) | Question::Discard(_)) => {
                &["yes", "no"]
            }
            None if draws::ensure_offer(state).is_ok() => &["accept", "decline"],
            None => &[],
        };
        vocabulary.lines.extend(answers.iter().map(|&answer| answer.to_owned()));
        if state.editor().is_some() {
            vocabulary.lines.extend(editor::WORDS.map(str::to_owned));
        }
        for command in COMMANDS.iter().filter(|command| command.ensure_in_scope(state).is_ok()) {
            vocabulary.add_command(state, command);
        }
        vocabulary.add_translations(state.display.language);
        vocabulary
    }

    fn add_moves(&mut self, position: &Position) {
        self.reaches = position.options();
        self.lines
            .extend(position.legal_moves().into_iter().map(|mv| position.named(mv).to_string()));
        // A king's destinations include castling, which has a line of its own above.
        for Reach { piece, squares } in
            self.reaches.iter().filter(|reach| reach.piece.role() == Role::King)
        {
            self.lines.extend(
                squares.into_iter().map(|square| format!("{} {}", piece.short(), Upper(square))),
            );
        }
    }

    fn add_command(&mut self, state: &State, command: &'static Command) {
        let word = command.word();
        let takes_nothing = command.about.usage.is_empty();
        // A slow command is not tried, since that would read the disk at every prompt. One that
        // fails alone may still work with an argument, as `clock 5` does.
        let is_usable = (command.is_slow && !takes_nothing)
            || matches!(
                command.read(state, ""),
                Ok(_) | Err(Problem::Usage(_) | Problem::UnknownMark)
            )
            || command.looks_only_when_alone();
        if is_usable {
            self.lines.push(if takes_nothing { word.to_owned() } else { format!("{word} ") });
            self.lines.extend(
                registry::arguments(command, state)
                    .iter()
                    .map(|argument| format!("{word} {argument}")),
            );
        }
    }

    /// The language's first phrase for each command that can be typed now.
    fn add_translations(&mut self, language: Language) {
        let mut phrases: Vec<_> = plain_words::command_words(language).collect();
        phrases.dedup_by_key(|(_, word)| *word);
        for (phrase, word) in phrases {
            let typed = self.lines.iter().find(|line| line.trim_end() == word);
            self.lines.extend(typed.map(|line| line.replacen(word, phrase, 1)));
        }
        self.language = Some(language);
    }

    pub(crate) fn complete(&self, typed: &str) -> Completion {
        let line = typed.trim_start();
        let translated = self.language.and_then(|language| plain_words::command(language, line));
        let command = registry::look_up(translated.map_or(line, |command| command.word));
        let takes_file = command.is_some_and(|(command, _)| {
            matches!(command.follows, Follows::File | Follows::Lessons | Follows::Themes)
        });
        let word_start = line.rfind(' ').map_or(0, |space| space + 1);
        let finished = line.matches(' ').count();
        let fitting = self.lines.iter().filter(|known| plain_words::starts(known, line));
        let mut words: Vec<String> = fitting
            .filter_map(|known| known.split_inclusive(' ').nth(finished))
            .map(str::to_owned)
            .collect();
        // After `learn` or `puzzle`, a lesson or a theme outranks a file.
        if takes_file && words.is_empty() && line.contains(' ') {
            return Completion::Path { start: typed.len() - split(line).1.len() };
        }
        words.sort();
        words.dedup();
        Completion::Words { start: typed.len() - line.len() + word_start, words }
    }

    /// The destinations of the piece whose name is all that has been typed.
    pub(crate) fn hint(&self, typed: &str) -> Option<String> {
        let name = Some(typed.trim()).filter(|&name| name != "k")?;
        let reach = self.reaches.iter().find(|reach| reach.piece.answers_to(name))?;
        Some(format!(
            "{}({})",
            if typed.ends_with(' ') { "" } else { " " },
            words::squares(reach.squares)
        ))
    }
}

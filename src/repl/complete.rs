//! What can be typed now, for Tab and the inline hint. Only what would work is offered.

use super::command::{Command, split};
use super::session::Question;
use super::{COMMANDS, Session, commands, help};
use crate::rules::words::{self, Upper};
use crate::rules::{NamedMove, Reach};

/// A snapshot that the line editor can keep while the session waits.
#[derive(Default)]
pub(crate) struct Vocabulary {
    lines: Vec<String>,
    reaches: Vec<Reach>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Completion {
    /// Replacements for the typed text from byte `start` on.
    Words { start: usize, words: Vec<String> },
    /// A path is being typed from byte `start` on.
    Path { start: usize },
}

impl Session {
    pub(crate) fn vocabulary(&self) -> Vocabulary {
        let position = self.position();
        let mut vocabulary = Vocabulary::default();
        let lines = &mut vocabulary.lines;
        if self.ensure_playable().is_ok() {
            vocabulary.reaches = position.options();
            let orders: Vec<NamedMove> =
                position.legal_moves().into_iter().map(|mv| position.named(mv)).collect();
            lines.extend(orders.iter().map(NamedMove::to_string));
            // A king's destinations include castling, which has a line of its own above.
            for Reach { piece, squares } in
                vocabulary.reaches.iter().filter(|reach| reach.piece.role() == shakmaty::Role::King)
            {
                lines.extend(
                    squares
                        .into_iter()
                        .map(|square| format!("{} {}", piece.short(), Upper(square))),
                );
            }
            lines.extend(
                vocabulary.reaches.iter().map(|reach| format!("moves {}", reach.piece.short())),
            );
        }
        lines.extend(
            position
                .names_on(position.own_pieces())
                .iter()
                .map(|name| format!("where {}", name.short())),
        );
        lines.extend(help::topics().map(|topic| format!("help {topic}")));
        let answers: &[&str] = match self.question {
            Some(Question::Promotion(_)) => &["queen", "rook", "bishop", "knight"],
            Some(Question::WhoResigns) => &["white", "black"],
            Some(Question::Suggestion(_) | Question::Discard(_)) => &["yes", "no"],
            None if self.offer.is_some() => &["accept", "decline"],
            None => &[],
        };
        lines.extend(answers.iter().map(|&answer| answer.to_owned()));
        for entry in COMMANDS {
            let word = entry.words[0];
            lines.push(format!("help {word}"));
            let usable = match (entry.read)("") {
                // The disk is too slow to ask at every prompt, and a clock can be set.
                Some(Command::Resume(_) | Command::Games | Command::Clock(_)) | None => true,
                Some(command) => self.would_work(&command),
            };
            if usable {
                lines.push(if entry.usage.is_empty() {
                    word.to_owned()
                } else {
                    format!("{word} ")
                });
                lines.extend(entry.arguments.iter().map(|argument| format!("{word} {argument}")));
            }
        }
        vocabulary
    }
}

impl Vocabulary {
    pub(crate) fn complete(&self, typed: &str) -> Completion {
        let line = typed.trim_start();
        let takes_file =
            commands::look_up(line).is_some_and(|(entry, _)| entry.usage.starts_with("FILE"));
        if takes_file && line.contains(' ') {
            return Completion::Path { start: typed.len() - split(line).1.len() };
        }
        let word_start = line.rfind(' ').map_or(0, |space| space + 1);
        let next_word = |known: &String| {
            known.get(..line.len()).filter(|start| start.eq_ignore_ascii_case(line))?;
            let rest = &known[word_start..];
            Some(rest[..rest.find(' ').map_or(rest.len(), |space| space + 1)].to_owned())
        };
        let mut words: Vec<String> =
            self.lines.iter().filter_map(next_word).filter(|word| !word.is_empty()).collect();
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

//! What is asked of the session, whether by a line, a key or a click.

use shakmaty::{Role, Square};

use super::commands::arguments::without_comment;
use super::commands::command::{Command, Follows};
use super::commands::registry;
use crate::game::NodeId;

#[derive(Clone, Copy)]
pub(crate) enum Request<'a> {
    Command(Call<'a>),
    /// A line that starts with no command: a move, a name, an answer, a score sheet or a sentence.
    Text(&'a str),
    /// A piece was pointed at. The answer is where it can go, or why it cannot be moved.
    Pick(Square),
    Move(PointedMove),
    /// A move in the list of moves was pointed at.
    Visit(NodeId),
}

/// A command with its argument.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub(crate) command: &'static Command,
    pub(crate) argument: &'a str,
    /// Both as they are typed.
    pub(crate) line: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PointedMove {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Role>,
}

/// `call!("prev")`, `call!("next", "mistake")`. A word that is no command does not compile.
macro_rules! call {
    ($word:literal $(, $argument:literal)?) => {
        const {
            $crate::repl::Call::fixed($word, concat!($($argument)?), concat!($word $(, " ", $argument)?))
        }
    };
}
pub(crate) use call;

impl<'a> Request<'a> {
    /// Classifies a line. It is `None` if the line is blank or a comment.
    pub(super) fn of_line(line: &'a str, is_interactive: bool) -> Option<Self> {
        let line = line.trim();
        let call = Call::of_line(line);
        // Someone who types a comment or a tag does not expect a # in it to be a script's.
        let is_all_text = is_interactive
            && call.is_some_and(|call| matches!(call.command.follows, Follows::Text));
        let uncommented = if is_all_text { line } else { without_comment(line) };
        if uncommented.len() < line.len() {
            return Self::of_line(uncommented, is_interactive);
        }
        (!line.is_empty()).then(|| call.map_or(Self::Text(line), Self::Command))
    }

    /// The words of a request that has any.
    pub(crate) fn line(self) -> Option<&'a str> {
        match self {
            Self::Command(Call { line, .. }) | Self::Text(line) => Some(line),
            Self::Pick(_) | Self::Move(_) | Self::Visit(_) => None,
        }
    }
}

impl<'a> From<Call<'a>> for Request<'a> {
    fn from(call: Call<'a>) -> Self {
        Self::Command(call)
    }
}

impl<'a> Call<'a> {
    pub(crate) fn of_line(line: &'a str) -> Option<Self> {
        registry::look_up(line).map(|(command, argument)| Self { command, argument, line })
    }

    /// For [`call!`], which runs it while compiling.
    pub(crate) const fn fixed(word: &str, argument: &'a str, line: &'a str) -> Self {
        let mut index = 0;
        while !registry::COMMANDS[index].about.words[0].eq_ignore_ascii_case(word) {
            index += 1;
        }
        Self { command: &registry::COMMANDS[index], argument, line }
    }
}

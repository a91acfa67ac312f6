//! Reads a request: as it is written, in the chosen language's words, or else as a sentence.

use super::refusing::refuse;
use super::{pointing, sentence, typed_move};
use crate::notation::moves;
use crate::pgn;
use crate::plain_words::{self, Invocation, Meaning};
use crate::repl::action::{Action, Reading};
use crate::repl::commands::command::Command;
use crate::repl::commands::editor;
use crate::repl::commands::manual::About;
use crate::repl::commands::{looking, registry, score_sheet};
use crate::repl::problem::Problem;
use crate::repl::refused::Refused;
use crate::repl::reply::Notice;
use crate::repl::request::{Call, Request};
use crate::repl::state::State;
use crate::rules::Refusal;
use crate::text::typography::excerpt;

pub(crate) struct ReadLine {
    pub(crate) outcome: Result<Action, Box<Refused>>,
    /// It leaves an open question open.
    pub(crate) only_looks: bool,
    pub(crate) is_sentence: bool,
    pub(crate) command: Option<&'static About>,
    pub(crate) notice: Option<Notice>,
}

/// A request as it was read, before anything is offered in its place.
struct Literal {
    reading: Reading,
    only_looks: bool,
    command: Option<&'static About>,
}

impl Literal {
    fn of_command(state: &State, command: &'static Command, argument: &str) -> Self {
        let reading = command.read(state, argument);
        let only_looks = command.only_looks(argument) && !matches!(reading, Err(Problem::Usage(_)));
        Self { reading, only_looks, command: Some(&command.about) }
    }

    fn was_read(&self) -> bool {
        !self.reading.as_ref().is_err_and(|problem| {
            problem.is_unreadable()
                || matches!(problem, Problem::Move(Refusal::UnknownPiece { .. }))
        })
    }
}

pub(crate) fn read(state: &State, request: Request<'_>) -> ReadLine {
    let mut literal = read_as_written(state, request);
    // Only now, so that these cost a script nothing and change no line that works without them.
    let is_no_edit = state.editor().is_some() && literal.reading.is_err();
    if (is_no_edit || !literal.was_read())
        && let Some(line) = request.line()
    {
        let translated = read_translated(state, request);
        if !literal.was_read()
            && !translated.as_ref().is_some_and(Literal::was_read)
            && let Some(read) = read_as_sentence(state, line)
        {
            return read;
        }
        literal = translated.unwrap_or(literal);
    }
    let Literal { reading, only_looks, command } = literal;
    let notice = match (&reading, request) {
        (Ok(Action::Move { mv, .. }), Request::Text(line)) => {
            typed_move::untrue_mark(state.position(), line, *mv)
        }
        _ if request.line() == Some("q") => Some(Notice::HowToQuit),
        _ => None,
    };
    let outcome = reading.map_err(|problem| {
        Box::new(refuse_line(state, &as_typed(state, request).unwrap_or_default(), problem))
    });
    ReadLine { outcome, only_looks, is_sentence: false, command, notice }
}

/// The line that would make the same request, if there is one.
pub(crate) fn as_typed(state: &State, request: Request<'_>) -> Option<String> {
    match request {
        Request::Move(pointed) => Some(pointing::as_typed(state, pointed)),
        _ => request.line().map(str::to_owned),
    }
}

fn read_as_written(state: &State, request: Request<'_>) -> Literal {
    if let Some(reading) = state.editor().and_then(|open| editor::read(state, open, request)) {
        return Literal { reading, only_looks: false, command: None };
    }
    let (reading, only_looks) = match request {
        Request::Command(Call { command, argument, .. }) => {
            return Literal::of_command(state, command, argument);
        }
        Request::Pick(square) => (pointing::read_pick(state, square), true),
        Request::Move(pointed) => (pointing::read_move(state, pointed), false),
        Request::Visit(node) => (pointing::read_visit(state, node), false),
        Request::Text(line) => match score_sheet::read(state, line) {
            Some(action) => (Ok(action), false),
            None if is_piece_name(state, line) => (looking::read_moves(state, line), true),
            None if line.starts_with('[') && pgn::starts_with_tag(line) => {
                (Err(Problem::PgnTag), false)
            }
            None => (typed_move::read(state, line), false),
        },
    };
    Literal { reading, only_looks, command: None }
}

fn is_piece_name(state: &State, line: &str) -> bool {
    !line.bytes().any(|byte| byte.is_ascii_digit())
        && moves::named_piece(state.position(), line).is_some()
}

/// A command whose word or argument is in the chosen language, or has a spoken square.
fn read_translated(state: &State, request: Request<'_>) -> Option<Literal> {
    let language = state.display.language;
    let said = match (plain_words::command(language, request.line()?), request) {
        (Some(said), _) => said,
        (None, Request::Command(call)) => {
            Invocation { word: call.command.word(), argument: call.argument.to_owned() }
        }
        (None, _) => return None,
    };
    let read = |said: &Invocation| {
        let line = said.to_string();
        match Call::of_line(&line) {
            Some(call) => Some(read_as_written(state, call.into())),
            None => state.editor().map(|_| read_as_written(state, Request::Text(&line))),
        }
    };
    let literal = read(&said)?;
    let takes_own_words =
        registry::look_up(said.word).is_some_and(|(command, _)| command.takes_own_words());
    if literal.reading.is_ok() || (takes_own_words && literal.was_read()) {
        return Some(literal);
    }
    // Other English is a sentence, which only suggests what a command would do at once.
    let is_translation = |english: &String| {
        !language.is_english() || english.split(' ').any(|word| moves::square(word).is_some())
    };
    let translated = plain_words::argument(state.position(), language, &said.argument)
        .filter(is_translation)
        .and_then(|argument| read(&Invocation { argument, ..said }))
        .filter(|other| other.reading.is_ok() || (other.was_read() && !literal.was_read()));
    translated.or(Some(literal))
}

fn read_as_sentence(state: &State, line: &str) -> Option<ReadLine> {
    let meaning = sentence::understand(state, line);
    let (outcome, only_looks) = match meaning {
        Some(Meaning::Move(Ok(mv))) => (sentence::read(state, line, Meaning::Move(Ok(mv))), false),
        _ if sentence::repeats_task(state, line) => (Err(Problem::RepeatedTask.into()), false),
        _ => {
            let only_looks = sentence::only_looks(meaning.as_ref()?);
            (sentence::read(state, line, meaning?), only_looks)
        }
    };
    Some(ReadLine { outcome, only_looks, is_sentence: true, command: None, notice: None })
}

/// With nothing to offer for a line that cannot be read, it names the word that is unknown.
fn refuse_line(state: &State, line: &str, problem: Problem) -> Refused {
    let mut refused = refuse(state, line, problem);
    if matches!(refused.problem, Problem::Move(Refusal::Unreadable))
        && refused.suggestions.is_empty()
        && let [word, ..] =
            plain_words::unknown_words(state.position(), state.display.language, line)[..]
        && word.chars().count() > 2
        && word.chars().all(char::is_alphabetic)
    {
        refused.problem = Problem::UnknownWord(excerpt(word));
    }
    refused
}

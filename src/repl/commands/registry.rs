//! The table of commands.

use super::arguments::{only, required, split};
use super::command::Follows::{
    File, Lessons, Letters, Pieces, Settings, Text, Themes, Topics, Words,
};
use super::command::{Command, Scope};
use super::editor::EditorAction;
use super::exercises::ExerciseAction;
use super::manual::Group::{Coach, Games, Learn, Look, Match, Notes, Play, Show, Study};
use super::manual::{self, About, Page};
use super::mistakes::{self, Direction};
use super::{
    clocks, coaching, collections, computer, draws, editor, games, learning, listing, looking,
    matches, odds, play, puzzles, settings, study, tagging, warn, why,
};
use crate::archive::Overwrite;
use crate::game::Warned;
use crate::notation::letters;
use crate::pgn;
use crate::plain_words;
use crate::repl::action::{Action, Reading};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::state::config::{Notation, Style};
use crate::repl::state::{Activity, State};
use crate::training;

/// The command of the line's first word, and the rest of the line.
pub(crate) fn look_up(line: &str) -> Option<(&'static Command, &str)> {
    // Most lines are moves, whose first word holds a digit.
    if line
        .bytes()
        .find(|byte| *byte == b' ' || byte.is_ascii_digit())
        .is_some_and(|byte| byte != b' ')
    {
        return None;
    }
    let (word, rest) = split(line);
    // Followed by anything, n is a knight.
    if word.len() == 1 && !rest.is_empty() {
        return None;
    }
    let has_word = |command: &&Command| {
        command.about.words.iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    COMMANDS.iter().find(has_word).map(|command| (command, rest))
}

/// What a line would do now, if it is a command that would work.
pub(crate) fn action_of(state: &State, line: &str) -> Option<Action> {
    look_up(line).and_then(|(command, rest)| command.read(state, rest).ok())
}

fn tell(answer: Answer) -> Reading {
    Ok(Action::Tell(answer))
}

/// The commands, as `help` tells of them.
pub(crate) fn command_list() -> Vec<&'static About> {
    COMMANDS.iter().map(|command| &command.about).collect()
}

fn read_help(state: &State, topic: &str) -> Reading {
    if topic.is_empty() || topic.eq_ignore_ascii_case("commands") {
        return tell(Answer::Help(Page::Overview(command_list())));
    }
    let language = state.display.language;
    let english = plain_words::command(language, topic).map_or(topic, |said| said.word);
    let command = look_up(english).map(|(command, _)| Page::Command(&command.about));
    tell(Answer::Help(manual::topic(language, topic).or(command).ok_or(Problem::UnknownTopic)?))
}

fn read_undo(state: &State, text: &str) -> Reading {
    if let Some(editor) = state.editor() {
        editor::read_undo(editor, text)
    } else if state.activity() == Activity::Playing {
        play::read_undo(state, text)
    } else {
        study::read_prev(state, text)
    }
}

fn read_redo(state: &State, text: &str) -> Reading {
    if state.activity() == Activity::Playing {
        play::read_redo(state, text)
    } else {
        study::read_next(state, text)
    }
}

fn read_next(state: &State, text: &str) -> Reading {
    if mistakes::is_asked_for(text) {
        mistakes::read(state, Direction::Next)
    } else if state.activity() == Activity::Exercising {
        only("exercise", text).map(|()| ExerciseAction::GoOn.into())
    } else {
        study::read_next(state, text)
    }
}

fn read_prev(state: &State, text: &str) -> Reading {
    if mistakes::is_asked_for(text) {
        mistakes::read(state, Direction::Previous)
    } else {
        study::read_prev(state, text)
    }
}

const SIDES: &[&str] = &["white", "black"];
const PLACES: &[&str] = &[
    "pawns",
    "knights",
    "bishops",
    "rooks",
    "queens",
    "kings",
    "white",
    "black",
    "rank ",
    "file ",
    "diagonal ",
];

#[rustfmt::skip]
pub(crate) static COMMANDS: &[Command] = &[
    Command::with(Play, &["undo", "takeback"], "[N|all]", read_undo)
        .takes(Words(&["all"])).scope(Scope::Game),
    Command::with(Play, &["redo"], "[N|all]", read_redo).takes(Words(&["all"])).scope(Scope::Game),
    Command::with(Play, &["draw"], "[white|black]", draws::read_draw)
        .takes(Words(SIDES)).scope(Scope::Play),
    Command::bare(Play, &["yes", "accept", "y"], draws::read_accept),
    Command::bare(Play, &["no", "decline", "n"], draws::read_decline),
    Command::with(Play, &["computer"], "[white|black] [1-8]|off", computer::read)
        .takes(Words(&["white", "black", "off"])).scope(Scope::Game),
    Command::with(Play, &["resign"], "[white|black]", play::read_resign)
        .takes(Words(SIDES)).scope(Scope::Play),

    Command::with(Look, &["moves"], "[PIECE]", looking::read_moves).takes(Pieces(&[])).looks(),
    Command::with(Look, &["where"], "WHAT", looking::read_where).takes(Pieces(PLACES)).looks(),
    Command::with(Look, &["attackers"], "WHAT", looking::read_attackers).takes(Pieces(&[])).looks(),
    Command::bare(Look, &["turn"], |_| tell(Answer::Turn)).looks(),
    Command::bare(Look, &["last"], |_| tell(Answer::Last)).looks(),
    Command::bare(Look, &["history"], |_| tell(Answer::History)).looks(),
    Command::bare(Look, &["captured"], |_| tell(Answer::Captured)).looks(),
    Command::bare(Look, &["opening"], |_| Ok(Action::NameOpening)).looks(),
    Command::bare(Look, &["fen"], |_| tell(Answer::Fen)).looks(),
    Command::bare(Look, &["pgn"], |state| tell(Answer::Pgn(pgn::write(&state.record, state.environment.now)))).looks().scope(Scope::Game),

    Command::with(Show, &["visualize", "visualise"], "field|turn N", looking::read_board)
        .takes(Words(&["field", "turn "])).looks(),
    Command::with(Show, &["board"], "[STYLE]", looking::read_board)
        .takes(Words(&Style::NAMES)).looks(),
    Command::with(Show, &["screen"], "[off]", settings::read_screen).takes(Words(&["on", "off"])).looks(),
    Command::with(Show, &["set"], "[NAME VALUE]", settings::read_set).takes(Settings).looks(),
    Command::with(Show, &["flip"], "[auto]", looking::read_flip).takes(Words(&["auto"])).looks(),
    Command::with(Show, &["notation"], "names|san", looking::read_notation)
        .takes(Words(&Notation::NAMES)).looks(),
    Command::with(Show, &["letters"], "LANGUAGE", looking::read_letters).takes(Letters).looks(),

    Command::bare(Coach, &["hint"], coaching::read_hint).looks().slow(),
    Command::with(Coach, &["why"], "[MOVE]", why::read).looks_when_alone().slow(),
    Command::with(Coach, &["eval"], "[N|on|off]", coaching::read_eval).takes(Words(&["on", "off"])).looks().slow(),
    Command::bare(Coach, &["threats"], coaching::read_threats).looks().slow(),
    Command::with(Coach, &["warn"], "[white|black|both|off]", warn::read)
        .takes(Words(&Warned::NAMES)).looks_when_alone(),
    Command::bare(Coach, &["review"], |state| coaching::read_review(state, Action::Review))
        .scope(Scope::Game).slow(),

    Command::with(Learn, &["learn"], "[LESSON|FILE]", learning::read_learn)
        .takes(Lessons).looks_when_alone().slow(),
    Command::with(Learn, &["puzzle", "puzzles"], "[FILE] [LEVEL] [THEME]", puzzles::read_puzzle)
        .takes(Themes).slow(),
    Command::with(Learn, &["practice", "practise"], "[white|black]", learning::read_practice)
        .takes(Words(SIDES)).slow(),
    Command::bare(Learn, &["skip"], |_| Ok(ExerciseAction::Skip.into())).scope(Scope::Exercise),

    Command::bare(Study, &["study"], study::read_study).scope(Scope::Game),
    Command::with(Study, &["next"], "[N|mistake]", read_next).takes(Words(&["mistake"])),
    Command::with(Study, &["prev"], "[N|mistake]", read_prev).takes(Words(&["mistake"])).scope(Scope::Game),
    Command::with(Study, &["goto"], "13|13...|start|end", study::read_goto)
        .takes(Words(&["start", "end", "turn "])).scope(Scope::Game),
    Command::bare(Study, &["lines"], |_| tell(Answer::Lines)).looks().scope(Scope::Game),
    Command::bare(Study, &["mainline"], study::read_mainline).scope(Scope::Study),
    Command::with(Study, &["promote"], "line", |state, text| study::read_line_edit(state, text, Action::PromoteLine))
        .takes(Words(&["line"])).scope(Scope::Study),
    Command::with(Study, &["delete"], "line", |state, text| study::read_line_edit(state, required(text)?, Action::DeleteLine))
        .takes(Words(&["line"])).scope(Scope::Study),
    Command::with(Study, &["play"], "here", |_, text| only("here", required(text)?).map(|()| Action::PlayHere))
        .takes(Words(&["here"])).scope(Scope::Study),
    Command::bare(Study, &["done"], editor::read_done).scope(Scope::Aside),

    Command::with(Notes, &["comment"], "TEXT", study::read_comment).takes(Text).scope(Scope::Game),
    Command::with(Notes, &["mark"], "!?", study::read_mark).scope(Scope::Game),
    Command::bare(Notes, &["uncomment"], |_| Ok(Action::Uncomment)).scope(Scope::Game),
    Command::with(Notes, &["replace"], "MOVE", study::read_replace).scope(Scope::Game),
    Command::with(Notes, &["tag"], "NAME [VALUE]", tagging::read_tag)
        .takes(Text).scope(Scope::Game),
    Command::bare(Notes, &["tags"], |_| tell(Answer::Tags)).looks().scope(Scope::Game),
    Command::with(Notes, &["result"], "1-0|0-1|1/2-1/2", play::read_result)
        .takes(Words(&["1-0", "0-1", "1/2-1/2"])).scope(Scope::Play),

    Command::bare(Games, &["new"], |_| Ok(Action::New)),
    Command::with(Games, &["setup"], "FEN|PIECES", editor::read_setup),
    Command::bare(Games, &["edit"], |_| Ok(Action::Editor(EditorAction::Open))),
    Command::with(Games, &["save"], "FILE", |state, text| games::read_save(state, text, Overwrite::Nothing))
        .takes(File),
    Command::with(Games, &["save!"], "FILE", |state, text| games::read_save(state, text, Overwrite::OneGame))
        .takes(File),
    Command::with(Games, &["append"], "FILE", collections::read_append).takes(File).scope(Scope::Game).slow(),
    Command::with(Games, &["load"], "FILE [N]", |state, text| games::read_load(state, text, false))
        .takes(File),
    Command::with(Games, &["load!"], "FILE [N]", |state, text| games::read_load(state, text, true))
        .takes(File),
    Command::with(Games, &["games"], "[FILE]", listing::read_games).takes(File).looks(),
    Command::with(Games, &["find"], "WORDS", listing::read_find).takes(Text).looks(),
    Command::bare(Games, &["more"], listing::read_more).looks(),
    Command::with(Games, &["explore"], "[FILE]", collections::read_explore)
        .takes(File).looks().scope(Scope::Game).slow(),
    Command::with(Games, &["resume"], "[N]", games::read_resume).slow(),

    Command::with(Match, &["name"], "white|black NAME", tagging::read_name)
        .takes(Words(&["white ", "black "])).scope(Scope::Game),
    Command::bare(Match, &["rematch"], |_| Ok(Action::Rematch)),
    Command::bare(Match, &["score"], |_| Ok(Action::Score)).looks(),
    Command::with(Match, &["odds"], "SIDE PIECES|off", odds::read)
        .takes(Words(&["white ", "black ", "off"])).looks_when_alone().scope(Scope::Play),
    Command::with(Match, &["export"], "FILE", |state, text| matches::read_export(state, text, false))
        .takes(File),
    Command::with(Match, &["export!"], "FILE", |state, text| matches::read_export(state, text, true))
        .takes(File),

    Command::with(Match, &["clock"], "[CONTROL]", clocks::read_clock)
        .takes(Words(&["add white ", "add black ", "set white ", "set black "]))
        .looks_when_alone().scope(Scope::Game),
    Command::bare(Match, &["pause"], clocks::read_pause).scope(Scope::Play),
    Command::bare(Match, &["continue"], clocks::read_continue).scope(Scope::Play),

    Command::with(Play, &["help", "?"], "[TOPIC]", read_help).takes(Topics).looks(),
    Command::bare(Play, &["quit", "exit"], |_| Ok(Action::Quit)),
];

/// The fixed words and the names that may follow a command's word now.
pub(crate) fn arguments(command: &Command, state: &State) -> Vec<String> {
    let owned =
        |words: &[&str]| -> Vec<String> { words.iter().map(|&word| word.to_owned()).collect() };
    match command.follows {
        Words(words) => owned(words),
        Pieces(words) => {
            let names = state.position().names_on(state.position().own_pieces());
            owned(words)
                .into_iter()
                .chain(names.iter().map(|name| name.short().to_string()))
                .collect()
        }
        Topics => {
            manual::topics().chain(COMMANDS.iter().map(Command::word)).map(str::to_owned).collect()
        }
        Letters => letters::Letters::codes().map(str::to_owned).collect(),
        Settings => settings::arguments(),
        Lessons => {
            in_both_languages(state, training::lessons().iter().map(|lesson| lesson.name.as_str()))
        }
        Themes => in_both_languages(state, training::THEMES.into_iter()),
        File | Text => Vec::new(),
    }
}

fn in_both_languages<'a>(state: &State, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let both = |name: &str| [name.to_owned(), training::local_name(state.display.language, name)];
    let mut names: Vec<String> = names.flat_map(both).collect();
    names.dedup();
    names
}

#[cfg(test)]
mod tests {
    use super::COMMANDS;

    #[test]
    fn every_command_has_a_summary() {
        for command in COMMANDS {
            assert!(command.about.summary().to_string().ends_with('.'), "{}", command.word());
        }
    }

    #[test]
    fn the_manual_has_every_command() {
        let manual = include_str!("../../../docs/commands.md");
        for word in COMMANDS.iter().flat_map(|command| command.about.words) {
            let listed = [" ", "`"].iter().any(|end| manual.contains(&format!("`{word}{end}")));
            assert!(listed, "{word} is missing from docs/commands.md");
        }
    }
}

//! The table of commands.

use super::command::Follows::{File, Lessons, Letters, Pieces, Text, Topics, Words};
use super::command::{Command, Scope};
use super::manual::Group::{
    Clock, Coach, Games, Learn, Look, Match, Notes, Other, Play, Show, Study,
};
use super::manual::{self, Page};
use super::{
    clocks, coaching, draws, exercises, games, listing, looking, matches, odds, play, study,
    tagging,
};
use crate::archive::Overwrite;
use crate::notation::letters;
use crate::repl::action::{Action, Reading};
use crate::repl::input::arguments::{only, required, split};
use crate::repl::problem::Problem;
use crate::repl::reply::Answer;
use crate::repl::state::settings::{Notation, Style};
use crate::repl::state::{Activity, State};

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

fn read_help(_: &State, topic: &str) -> Reading {
    if topic.is_empty() || topic.eq_ignore_ascii_case("commands") {
        let commands = COMMANDS.iter().map(|command| &command.about);
        return tell(Answer::Help(Page::Overview {
            commands: commands.collect(),
            topics: manual::topics().collect(),
        }));
    }
    let command = look_up(topic).map(|(command, _)| Page::Command(&command.about));
    tell(Answer::Help(manual::topic(topic).or(command).ok_or(Problem::UnknownTopic)?))
}

fn read_undo(state: &State, text: &str) -> Reading {
    if state.activity() == Activity::Playing {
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
    if state.activity() == Activity::Exercising {
        only("exercise", text).map(|()| Action::Skip)
    } else {
        study::read_next(state, text)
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
        .does("Takes back turns. Nothing is erased.")
        .takes(Words(&["all"])).scope(Scope::Game),
    Command::with(Play, &["redo"], "[N|all]", read_redo)
        .does("Plays again the turns that were taken back.")
        .takes(Words(&["all"])).scope(Scope::Game),
    Command::with(Play, &["draw"], "[white|black]", draws::read_draw)
        .does("Claims a draw, accepts the other side's offer, or offers one. It can also follow a move: Nf3 draw.")
        .takes(Words(SIDES)).scope(Scope::Play),
    Command::bare(Play, &["yes", "accept", "y"], draws::read_accept)
        .does("Accepts a draw, a suggestion or any other question."),
    Command::bare(Play, &["no", "decline", "n"], draws::read_decline)
        .does("Declines a draw, a suggestion or any other question."),
    Command::with(Play, &["resign"], "[white|black]", play::read_resign)
        .does("Gives up the game.")
        .takes(Words(SIDES)).scope(Scope::Play),

    Command::with(Look, &["moves"], "[PIECE]", looking::read_moves)
        .does("Lists where one piece can go, or one kind, or all.")
        .takes(Pieces(&[])).looks(),
    Command::with(Look, &["where"], "WHAT", looking::read_where)
        .does("Finds pieces: where kB, knights, E4, rank 1, file A or diagonal A1 H8.")
        .takes(Pieces(PLACES)).looks(),
    Command::with(Look, &["attackers"], "WHAT", looking::read_attackers)
        .does("Says what attacks and what defends a square or a piece: attackers E5.")
        .takes(Pieces(&[])).looks(),
    Command::bare(Look, &["turn"], |_| tell(Answer::Turn))
        .does("Says whose turn it is.").looks(),
    Command::bare(Look, &["last"], |_| tell(Answer::Last))
        .does("Repeats the last move.").looks(),
    Command::bare(Look, &["history"], |_| tell(Answer::History))
        .does("Lists the moves so far.").looks(),
    Command::bare(Look, &["captured"], |_| tell(Answer::Captured))
        .does("Lists the lost pieces, and who is ahead.").looks(),
    Command::bare(Look, &["opening"], |_| Ok(Action::NameOpening))
        .does("Names the opening.").looks(),
    Command::bare(Look, &["fen"], |_| tell(Answer::Fen))
        .does("Prints the position in FEN.").looks(),
    Command::bare(Look, &["pgn"], |_| tell(Answer::Pgn))
        .does("Prints the game in PGN.").looks().scope(Scope::Game),

    Command::with(Show, &["visualize", "visualise"], "field|turn N", looking::read_board)
        .does("Draws the board, now or as an earlier turn began.")
        .takes(Words(&["field", "turn "])).looks(),
    Command::with(Show, &["board"], "[STYLE]", looking::read_board)
        .does("Draws the board. The styles are auto, large, boxed, short, glyphs and words.")
        .takes(Words(&Style::NAMES)).looks(),
    Command::with(Show, &["flip"], "[auto]", looking::read_flip)
        .does("Turns the board round. With auto, it turns to the player to move.")
        .takes(Words(&["auto"])).looks(),
    Command::with(Show, &["notation"], "names|san", looking::read_notation)
        .does("Lists moves by name (Turn 38: RH E8) or in algebraic notation (19... Re8).")
        .takes(Words(&Notation::NAMES)).looks(),
    Command::with(Show, &["letters"], "LANGUAGE", looking::read_letters)
        .does("Reads and shows algebraic notation with another language's piece letters: letters de.")
        .takes(Letters).looks(),

    Command::bare(Coach, &["hint"], coaching::read_hint)
        .does("Suggests a good move, and says why.").looks().slow(),
    Command::bare(Coach, &["why"], coaching::read_why)
        .does("Explains the last thing said: a hint, a refusal, or else the last move.").looks().slow(),
    Command::bare(Coach, &["eval"], coaching::read_eval)
        .does("Says who stands better, by how much, and the best line.").looks().slow(),
    Command::bare(Coach, &["threats"], coaching::read_threats)
        .does("Says what the opponent is about to win.").looks().slow(),
    Command::bare(Coach, &["review"], |state| coaching::read_review(state, Action::Review))
        .does("Finds where the game was won and lost.").scope(Scope::Game).slow(),

    Command::with(Learn, &["learn"], "[LESSON]", exercises::read_learn)
        .does("Lists the lessons, or starts one: learn knight.").takes(Lessons).looks_when_alone(),
    Command::with(Learn, &["practice", "practise"], "[white|black]", exercises::read_practice)
        .does("Sets the game's mistakes as exercises: find a better move.").takes(Words(SIDES)).slow(),
    Command::bare(Learn, &["skip"], |_| Ok(Action::Skip))
        .does("Goes on to the next exercise.").scope(Scope::Exercise),

    Command::bare(Study, &["study"], study::read_study)
        .does("Opens the game for looking and trying. A move that you type there starts a variation.")
        .scope(Scope::Game),
    Command::with(Study, &["next"], "[N]", read_next)
        .does("Steps forward. In study, so do Enter and the right arrow. In an exercise, it skips."),
    Command::with(Study, &["prev"], "[N]", study::read_prev)
        .does("Steps back. In study, so does the left arrow.").scope(Scope::Game),
    Command::with(Study, &["goto"], "13|13...|start|end", study::read_goto)
        .does("Goes to the main line after White's 13th move, after Black's, or as turn N began: goto turn N.")
        .takes(Words(&["start", "end", "turn "])).scope(Scope::Game),
    Command::bare(Study, &["lines"], |_| tell(Answer::Lines))
        .does("Lists the continuations from here.").looks().scope(Scope::Game),
    Command::bare(Study, &["mainline"], study::read_mainline)
        .does("Goes back to where this variation left the main line.").scope(Scope::Study),
    Command::with(Study, &["promote"], "line", |state, text| study::read_line_edit(state, text, Action::PromoteLine))
        .does("Makes this variation the main line.")
        .takes(Words(&["line"])).scope(Scope::Study),
    Command::with(Study, &["delete"], "line", |state, text| study::read_line_edit(state, required(text)?, Action::DeleteLine))
        .does("Removes this variation, from the move that led here on.")
        .takes(Words(&["line"])).scope(Scope::Study),
    Command::with(Study, &["play"], "here", |_, text| only("here", required(text)?).map(|()| Action::PlayHere))
        .does("Leaves study, and plays on from this position.")
        .takes(Words(&["here"])).scope(Scope::Study),
    Command::bare(Study, &["done"], |_| Ok(Action::Done))
        .does("Leaves study or an exercise, and returns to the game as it stood.").scope(Scope::Aside),

    Command::with(Notes, &["comment"], "TEXT", study::read_comment)
        .does("Adds a comment to the move that led here.").takes(Text).scope(Scope::Game),
    Command::with(Notes, &["mark"], "!?", study::read_mark)
        .does("Marks the move that led here as !, ?, !!, ??, !? or ?!.").scope(Scope::Game),
    Command::bare(Notes, &["uncomment"], |_| Ok(Action::Uncomment))
        .does("Removes the comments and the mark of the move that led here.").scope(Scope::Game),
    Command::with(Notes, &["replace"], "MOVE", study::read_replace)
        .does("Puts MOVE in place of the move that led here, and keeps the later moves that stay legal.")
        .scope(Scope::Game),
    Command::with(Notes, &["tag"], "NAME [VALUE]", tagging::read_tag)
        .does("Sets a tag, or removes it: tag Event Club night, tag Date 9 March 2026.")
        .takes(Text).scope(Scope::Game),
    Command::bare(Notes, &["tags"], |_| tell(Answer::Tags))
        .does("Lists the game's tags.").looks().scope(Scope::Game),
    Command::with(Notes, &["result"], "1-0|0-1|1/2-1/2", play::read_result)
        .does("Records how a game from a score sheet ended.")
        .takes(Words(&["1-0", "0-1", "1/2-1/2"])).scope(Scope::Play),

    Command::bare(Games, &["new"], |_| Ok(Action::New))
        .does("Starts a new game with the same options."),
    Command::with(Games, &["setup"], "FEN", games::read_setup)
        .does("Starts a game from a position."),
    Command::with(Games, &["save"], "FILE", |state, text| games::read_save(state, text, Overwrite::Nothing))
        .does("Writes the game as PGN. It replaces only a file that this game wrote.").takes(File),
    Command::with(Games, &["save!"], "FILE", |state, text| games::read_save(state, text, Overwrite::OneGame))
        .does("Writes the game over any file that does not hold several games.").takes(File),
    Command::with(Games, &["load"], "FILE [N]", |state, text| games::read_load(state, text, false))
        .does("Opens a PGN file, or game N of it. With only N, it is the file last opened or listed.")
        .takes(File),
    Command::with(Games, &["load!"], "FILE [N]", |state, text| games::read_load(state, text, true))
        .does("Opens a game that has a fault, as far as it goes.").takes(File),
    Command::with(Games, &["games"], "[FILE]", listing::read_games)
        .does("Lists the autosaved games, or those of a file.").takes(File).looks(),
    Command::with(Games, &["find"], "WORDS", listing::read_find)
        .does("Lists the games with these words in their tags, in the file last opened or listed.")
        .takes(Text).looks(),
    Command::bare(Games, &["more"], listing::read_more)
        .does("Shows the next page of a list of games.").looks(),
    Command::with(Games, &["resume"], "[N]", games::read_resume)
        .does("Continues the latest unfinished game, or autosaved game N.").slow(),

    Command::with(Match, &["name"], "white|black NAME", tagging::read_name)
        .does("Names a player.").takes(Words(&["white ", "black "])).scope(Scope::Game),
    Command::bare(Match, &["rematch"], |_| Ok(Action::Rematch))
        .does("Starts the next game of a match, with the players' colours swapped."),
    Command::bare(Match, &["score"], |_| Ok(Action::Score))
        .does("Gives the match game by game, and named players' record in all saved games.").looks(),
    Command::with(Match, &["odds"], "SIDE PIECES|off", odds::read)
        .does("Takes pieces off before the first move: odds black Q RA, odds white queen.")
        .takes(Words(&["white ", "black ", "off"])).looks_when_alone().scope(Scope::Play),
    Command::with(Match, &["export"], "FILE", |state, text| matches::read_export(state, text, Overwrite::Nothing))
        .does("Writes the match as one PGN file. It replaces only a file that it wrote.").takes(File),
    Command::with(Match, &["export!"], "FILE", |state, text| matches::read_export(state, text, Overwrite::Match))
        .does("Writes the match over a file, unless that is a collection of other games.").takes(File),

    Command::with(Clock, &["clock"], "[CONTROL]", clocks::read_clock)
        .does("Shows the clocks, or sets them before the first move: 10, 5+3, 25d5, 10/5, 40/90+30,30+30, off. To correct one: clock add white 2, clock set black 4:30.")
        .takes(Words(&["add white ", "add black ", "set white ", "set black "]))
        .looks_when_alone().scope(Scope::Game),
    Command::bare(Clock, &["pause"], clocks::read_pause)
        .does("Stops the clocks.").scope(Scope::Play),
    Command::bare(Clock, &["continue"], clocks::read_continue)
        .does("Starts the clocks again, or asks the computer again for its move.").scope(Scope::Play),

    Command::with(Other, &["help", "?"], "[TOPIC]", read_help)
        .does("Explains a command, a piece or a rule.").takes(Topics).looks(),
    Command::bare(Other, &["quit", "exit"], |_| Ok(Action::Quit))
        .does("Leaves. It never resigns."),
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
        Lessons => crate::training::lessons().iter().map(|lesson| lesson.name.clone()).collect(),
        File | Text => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::COMMANDS;

    #[test]
    fn the_manual_has_every_command() {
        let manual = include_str!("../../../docs/commands.md");
        for word in COMMANDS.iter().flat_map(|command| command.about.words) {
            let listed = [" ", "`"].iter().any(|end| manual.contains(&format!("`{word}{end}")));
            assert!(listed, "{word} is missing from docs/commands.md");
        }
    }
}

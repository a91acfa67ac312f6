//! The one table of commands. Parsing, suggestions, completion and help all come from it.

use super::Style;
use super::command::{Command, count, optional, required, split, view};
use crate::notation::moves::colour;
use crate::notation::typography::unquoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Look,
    Play,
    Games,
    Clock,
    Coach,
    Other,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) group: Group,
    /// The main word, then its synonyms.
    pub(crate) words: &'static [&'static str],
    /// What follows the word, as help shows it.
    pub(crate) usage: &'static str,
    pub(crate) summary: &'static str,
    /// The fixed words that may follow, to be completed and suggested.
    pub(super) arguments: &'static [&'static str],
    /// Reads what follows the word.
    pub(super) read: fn(&str) -> Option<Command>,
}

/// The entry for the line's first word, and the rest of the line.
pub(super) fn look_up(line: &str) -> Option<(&'static Entry, &str)> {
    let (word, rest) = split(line);
    // Most lines are moves, and those hold a digit.
    if word.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let has_word =
        |entry: &&Entry| entry.words.iter().any(|known| known.eq_ignore_ascii_case(word));
    // Followed by anything, n is a knight and not "no".
    COMMANDS
        .iter()
        .find(has_word)
        .filter(|_| word.len() > 1 || rest.is_empty())
        .map(|entry| (entry, rest))
}

pub(super) fn parse(line: &str) -> Option<Command> {
    look_up(line).and_then(|(entry, rest)| (entry.read)(rest))
}

/// A command that takes nothing after its word.
macro_rules! bare {
    ($group:ident, $words:expr, $command:ident, $summary:literal) => {
        Entry {
            group: Group::$group,
            words: &$words,
            usage: "",
            summary: $summary,
            arguments: &[],
            read: |rest| rest.is_empty().then_some(Command::$command),
        }
    };
}

pub(crate) static COMMANDS: &[Entry] = &[
    Entry {
        group: Group::Look,
        words: &["visualize", "visualise"],
        usage: "field|turn N",
        summary: "Draws the board, now or as an earlier turn began.",
        arguments: &["field", "turn "],
        read: view,
    },
    Entry {
        group: Group::Look,
        words: &["board"],
        usage: "[STYLE]",
        summary: "Draws the board. The styles are auto, boxed, short, glyphs and words.",
        arguments: &Style::NAMES,
        read: view,
    },
    Entry {
        group: Group::Look,
        words: &["flip"],
        usage: "[auto]",
        summary: "Turns the board round. With auto, it turns to the player to move.",
        arguments: &["auto"],
        read: |rest| {
            (rest.is_empty() || rest.eq_ignore_ascii_case("auto"))
                .then_some(Command::Flip { auto: !rest.is_empty() })
        },
    },
    Entry {
        group: Group::Look,
        words: &["moves"],
        usage: "[PIECE]",
        summary: "Lists where one piece can go, or where all can.",
        arguments: &[],
        read: |rest| Some(Command::Moves(required(rest))),
    },
    Entry {
        group: Group::Look,
        words: &["where"],
        usage: "WHAT",
        summary: "Finds pieces: where kB, where knights, where E4, where rank 1, where file A.",
        arguments: &[
            "pawns", "knights", "bishops", "rooks", "queens", "kings", "white", "black", "rank ",
            "file ",
        ],
        read: |rest| required(rest).map(Command::Where),
    },
    bare!(Look, ["last"], Last, "Repeats the last move."),
    bare!(Look, ["history"], History, "Lists the moves so far."),
    bare!(Look, ["captured"], Captured, "Lists the lost pieces, and who is ahead."),
    bare!(Look, ["fen"], Fen, "Prints the position in FEN."),
    bare!(Look, ["pgn"], Pgn, "Prints the game in PGN."),
    Entry {
        group: Group::Play,
        words: &["undo", "takeback"],
        usage: "[N|all]",
        summary: "Takes back turns. Nothing is erased.",
        arguments: &["all"],
        read: |rest| count(rest).map(Command::Undo),
    },
    Entry {
        group: Group::Play,
        words: &["redo"],
        usage: "[N|all]",
        summary: "Plays again the turns that were taken back.",
        arguments: &["all"],
        read: |rest| count(rest).map(Command::Redo),
    },
    bare!(Play, ["draw"], Draw, "Claims a draw if one can be claimed, and otherwise offers one."),
    bare!(Play, ["yes", "accept", "y"], Yes, "Accepts a draw, a suggestion or any other question."),
    bare!(Play, ["no", "decline", "n"], No, "Declines a draw, a suggestion or any other question."),
    Entry {
        group: Group::Play,
        words: &["resign"],
        usage: "[white|black]",
        summary: "Gives up the game.",
        arguments: &["white", "black"],
        read: |rest| optional(rest, colour).map(Command::Resign),
    },
    bare!(Games, ["new"], New, "Starts a new game with the same options."),
    bare!(Games, ["rematch"], Rematch, "Starts again, with the players' colours swapped."),
    Entry {
        group: Group::Games,
        words: &["setup"],
        usage: "FEN",
        summary: "Starts a game from a position.",
        arguments: &[],
        read: |rest| required(rest).map(Command::Setup),
    },
    Entry {
        group: Group::Games,
        words: &["name"],
        usage: "white|black NAME",
        summary: "Names a player.",
        arguments: &["white ", "black "],
        read: |rest| {
            let (side, name) = split(rest);
            Some(Command::Name(colour(side)?, required(unquoted(name).trim())?))
        },
    },
    Entry {
        group: Group::Games,
        words: &["save"],
        usage: "FILE",
        summary: "Writes the game as PGN. It replaces only a file that this game wrote.",
        arguments: &[],
        read: |rest| required(rest).map(|path| Command::Save { path, force: false }),
    },
    Entry {
        group: Group::Games,
        words: &["save!"],
        usage: "FILE",
        summary: "Writes the game over any file that does not hold several games.",
        arguments: &[],
        read: |rest| required(rest).map(|path| Command::Save { path, force: true }),
    },
    Entry {
        group: Group::Games,
        words: &["load"],
        usage: "FILE [N]",
        summary: "Opens a PGN file, or game N of it.",
        arguments: &[],
        read: |rest| required(rest).map(Command::Load),
    },
    bare!(Games, ["games"], Games, "Lists the autosaved games."),
    Entry {
        group: Group::Games,
        words: &["resume"],
        usage: "[N]",
        summary: "Continues the latest unfinished game, or game N of that list.",
        arguments: &[],
        read: |rest| optional(rest, |number| number.parse().ok()).map(Command::Resume),
    },
    Entry {
        group: Group::Clock,
        words: &["clock"],
        usage: "[CONTROL]",
        summary: "Shows the clocks. Before the first move, sets them: 10, 5+3, 25d5, 10/5, off.",
        arguments: &[],
        read: |rest| Some(Command::Clock(required(rest))),
    },
    bare!(Clock, ["pause"], Pause, "Stops the clocks."),
    bare!(
        Clock,
        ["continue"],
        Continue,
        "Starts the clocks again, or asks the computer again for its move."
    ),
    bare!(Coach, ["hint"], Hint, "Suggests a good move."),
    bare!(
        Coach,
        ["threats"],
        Threats,
        "Says which of your pieces can be won, and if mate is threatened."
    ),
    bare!(Coach, ["review"], Review, "Finds where the game was won and lost."),
    Entry {
        group: Group::Other,
        words: &["help", "?"],
        usage: "[TOPIC]",
        summary: "Explains a command, a piece or a rule.",
        arguments: &[],
        read: |rest| Some(Command::Help(rest.to_owned())),
    },
    bare!(Other, ["quit", "exit"], Quit, "Leaves. It never resigns."),
];

#[cfg(test)]
mod tests {
    use super::COMMANDS;

    #[test]
    fn the_manual_has_every_command() {
        let manual = include_str!("../../docs/commands.md");
        for word in COMMANDS.iter().flat_map(|entry| entry.words) {
            let listed = [" ", "`"].iter().any(|end| manual.contains(&format!("`{word}{end}")));
            assert!(listed, "{word} is missing from docs/commands.md");
        }
    }
}

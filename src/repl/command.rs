//! What a line can ask for, other than a move.

use shakmaty::Color;

use super::Style;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Board,
    EarlierBoard(u64),
    Style(Style),
    Flip { auto: bool },
    Moves(Option<String>),
    Where(String),
    Last,
    History,
    Captured,
    Fen,
    Pgn,
    Undo(usize),
    Redo(usize),
    Draw,
    Yes,
    No,
    Resign(Option<Color>),
    Name(Color, String),
    New,
    Rematch,
    Setup(String),
    Save { path: String, force: bool },
    Load(String),
    Games,
    Resume(Option<u32>),
    Clock(Option<String>),
    Pause,
    Continue,
    Hint,
    Threats,
    Review,
    Help(String),
    Quit,
}

impl Command {
    /// Whether it only looks, and so leaves an open question open.
    pub(super) fn is_query(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Board
                | EarlierBoard(_)
                | Style(_)
                | Flip { .. }
                | Moves(_)
                | Where(_)
                | Last
                | History
                | Captured
                | Fen
                | Pgn
                | Games
                | Clock(None)
                | Hint
                | Threats
                | Help(_)
        )
    }

    /// Whether the game in hand is gone afterwards.
    pub(super) fn leaves_game(&self) -> bool {
        use Command::*;
        matches!(self, New | Rematch | Setup(_) | Load(_) | Resume(_) | Quit)
    }
}

/// The first word of a text, and the rest.
pub(super) fn split(text: &str) -> (&str, &str) {
    let plain = text.bytes().take_while(u8::is_ascii_graphic).count();
    let (word, rest) = text
        .split_at(text[plain..].find(char::is_whitespace).map_or(text.len(), |more| plain + more));
    (word, rest.trim_start())
}

/// How many turns to go: one, a number, or `all`.
pub(super) fn count(text: &str) -> Option<usize> {
    match text {
        "" => Some(1),
        _ if text.eq_ignore_ascii_case("all") => Some(usize::MAX),
        _ => text.parse().ok().filter(|&count| count > 0),
    }
}

/// What may follow `visualize` or `board`.
pub(super) fn view(text: &str) -> Option<Command> {
    let (word, rest) = split(text);
    match (word.to_ascii_lowercase().as_str(), rest) {
        ("" | "field" | "board", "") => Some(Command::Board),
        ("turn", turn) => turn.parse().ok().map(Command::EarlierBoard),
        _ => Style::named(text).map(Command::Style),
    }
}

/// `Some(None)` when there is no argument, and `None` when there is one that cannot be read.
pub(super) fn optional<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if text.is_empty() { Some(None) } else { read(text).map(Some) }
}

pub(super) fn required(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}

//! Lists of games, a line for each.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::archive::shown;
use crate::repl::{GameList, Listed, Standing};
use crate::rules::words::counted;
use crate::view::layout::wrap::clip;

/// A page at the prompt. With `columns`, no game takes more than one line of that width.
pub(crate) fn page(out: &mut String, list: &GameList, columns: Option<usize>) -> fmt::Result {
    writeln!(out, "{}", heading(list))?;
    for game in &list.games {
        writeln!(out, "{}", row(game, columns))?;
    }
    if list.games.is_empty() {
        return Ok(());
    }
    write!(out, "Type {} N to open game N", if list.is_folder { "resume" } else { "load" })?;
    if list.unseen > 0 {
        write!(out, ", more for the other {}, or find WORDS", list.unseen)?;
    }
    writeln!(out, ".")
}

pub(crate) fn heading(list: &GameList) -> String {
    let place = shown(&list.path);
    let noun = if list.is_folder { "saved game" } else { "game" };
    match (list.total, list.found) {
        (0, _) => format!("There are no {noun}s in {place}."),
        (total, 0) => format!(
            "None of the {} in {place} has all those words in its tags.",
            counted(total, noun)
        ),
        (total, found) if found < total => {
            format!("Found {found} of the {total} {noun}s in {place}:")
        }
        _ if list.is_folder => format!("Saved games in {place}:"),
        (total, _) => format!("{} in {place}:", counted(total, noun)),
    }
}

pub(crate) fn row(game: &Listed, columns: Option<usize>) -> String {
    let tag = |name: &str| game.tags.get(name).unwrap_or("?");
    let number = format!("{:>4}", game.number.map_or("-".to_owned(), |number| number.to_string()));
    let state = match &game.standing {
        Standing::Damaged(error) => return format!("{number}  Damaged: {error}"),
        Standing::Unread => {
            format!("{}  {}", tag("Result"), game.tags.known("Event").unwrap_or_default())
        }
        Standing::Unfinished { turn } => format!("unfinished, turn {turn}"),
        Standing::Finished(outcome) => format!("{outcome} by {}", outcome.termination.phrase()),
        Standing::Stray(path) => shown(path),
    };
    // The number, the date and the result take about forty columns.
    let name_width = columns.map_or(usize::MAX, |columns| (columns.saturating_sub(40) / 2).max(8));
    let [white, black] = ["White", "Black"].map(|side| shorten(tag(side), name_width));
    let line = format!(
        "{number}  {}  {white} - {black}  {state}",
        game.tags.get("Date").unwrap_or("????.??.??")
    );
    shorten(line.trim_end(), columns.unwrap_or(usize::MAX))
}

fn shorten(text: &str, width: usize) -> String {
    const CUT: &str = "..";
    if text.width() <= width {
        return text.to_owned();
    }
    clip(text, width.saturating_sub(CUT.len())) + CUT
}

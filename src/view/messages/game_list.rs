//! Lists of games, a line for each.

use unicode_width::UnicodeWidthStr;

use super::voice::Voice;
use crate::archive::shown;
use crate::catalogue::{Locale, Message, message, word};
use crate::repl::{GameList, Listed, Standing};
use crate::view::layout::wrap::clip;

/// A page at the prompt. With `columns`, no game takes more than one line of that width.
pub(crate) fn page(out: &mut String, voice: Voice, list: &GameList, columns: Option<usize>) {
    voice.tell(out, heading(list));
    rows(out, voice, list, columns);
}

/// The games, and how to open one.
pub(crate) fn rows(out: &mut String, voice: Voice, list: &GameList, columns: Option<usize>) {
    for game in &list.games {
        voice.tell(out, row(voice.locale, game, columns));
    }
    let command = voice.command(if list.is_folder { "resume" } else { "load" });
    match list.unseen {
        _ if list.games.is_empty() => {}
        0 => voice.tell(out, message!("games-open", command)),
        unseen => voice.tell(out, message!("games-open-or-more", command, unseen)),
    }
}

pub(crate) fn heading(list: &GameList) -> Message {
    let (place, saved) = (shown(&list.path), list.is_folder);
    match (list.total, list.found) {
        (0, _) => message!("games-none", saved, place),
        (total, 0) => message!("games-none-found", saved, place, total),
        (total, found) if found < total => message!("games-found", saved, place, total, found),
        (total, _) => message!("games-all", saved, place, total),
    }
}

pub(crate) fn row(locale: Locale, game: &Listed, columns: Option<usize>) -> String {
    let tag = |name: &str| game.tags.get(name).unwrap_or("?");
    let number = format!("{:>4}", game.number.map_or("-".to_owned(), |number| number.to_string()));
    let state = match &game.standing {
        Standing::Damaged(error) => {
            let damage = locale.say(message!("games-damaged", error));
            return format!("{number}  {damage}");
        }
        Standing::Unread => {
            format!("{}  {}", tag("Result"), game.tags.known("Event").unwrap_or_default())
        }
        Standing::Unfinished { turn } => locale.say(message!("games-unfinished", turn = *turn)),
        Standing::Finished(outcome) => {
            let (result, ending) = (outcome.to_string(), &outcome.termination);
            locale.say(message!("games-finished", result, ending))
        }
        Standing::Stray(path) => shown(path),
    };
    // The number, the date and the result take about forty columns.
    let name_width = columns.map_or(usize::MAX, |columns| (columns.saturating_sub(40) / 2).max(8));
    let [white, black] =
        ["White", "Black"].map(|side| shorten(&locale.say(word::player(tag(side))), name_width));
    let date = game.tags.get("Date").unwrap_or("????.??.??");
    let line = format!("{number}  {date}  {white} - {black}  {state}");
    shorten(line.trim_end(), columns.unwrap_or(usize::MAX))
}

fn shorten(text: &str, width: usize) -> String {
    const CUT: &str = "..";
    if text.width() <= width {
        return text.to_owned();
    }
    clip(text, width.saturating_sub(CUT.len())) + CUT
}

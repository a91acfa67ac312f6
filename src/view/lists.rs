//! Answers that list things: moves, pieces, games and commands.

use std::fmt::{self, Write};
use std::path::Path;

use shakmaty::{Bitboard, ByColor, Color};

use super::announce::{placed, sentence};
use crate::archive::shown;
use crate::game::Game;
use crate::notation::san;
use crate::repl::{COMMANDS, Entry, Group, Listed, Page, Summary};
use crate::rules::words::{self, Upper, counted, side};
use crate::rules::{Position, Reach};

pub(super) fn reaches(out: &mut String, reaches: &[Reach], full_names: bool) -> fmt::Result {
    match reaches {
        [] => writeln!(out, "You have no such piece."),
        [reach] => writeln!(out, "{reach}"),
        _ => reaches.iter().try_for_each(|Reach { piece, squares }| {
            let squares =
                if squares.any() { words::squares(*squares) } else { "no legal move".to_owned() };
            let name = if full_names { piece.to_string() } else { piece.short().to_string() };
            writeln!(out, "{name}: {squares}")
        }),
    }
}

pub(super) fn located(out: &mut String, position: &Position, squares: Bitboard) -> fmt::Result {
    let pieces =
        words::in_reading_order(squares).filter_map(|at| Some(placed(at, position.name_at(at)?)));
    match (words::joined(pieces, ", "), squares.single_square()) {
        (none, Some(square)) if none.is_empty() => writeln!(out, "{} is empty.", Upper(square)),
        (none, None) if none.is_empty() => writeln!(out, "No pieces."),
        (pieces, _) => writeln!(out, "{pieces}."),
    }
}

pub(super) fn history(out: &mut String, game: &Game, in_sentences: bool) -> fmt::Result {
    if game.ply() == 0 {
        writeln!(out, "No moves yet.")?;
    }
    for (ply, (played, san)) in game
        .played()
        .iter()
        .zip(
            san::WrittenMove::line(
                game.start(),
                &game.played().iter().map(|played| played.mv).collect::<Vec<_>>(),
            )
            .into_iter()
            .map(|mv| mv.san),
        )
        .enumerate()
    {
        let turn = game.turn_at(ply);
        if in_sentences {
            writeln!(out, "Turn {turn}: {}", sentence(*played))?;
        } else {
            let (who, order) = (side(played.piece.colour), played.named().to_string());
            writeln!(out, "Turn {turn:<3} {who}  {order:<15} {} {san}", san::number(turn))?;
        }
    }
    match game.line().len() - game.ply() {
        0 => Ok(()),
        undone => {
            writeln!(out, "Taken back: {}. Type redo to go forward.", counted(undone, "turn"))
        }
    }
}

pub(super) fn captured(out: &mut String, position: &Position) -> fmt::Result {
    for colour in Color::ALL {
        let lost = position.captures().iter().map(|capture| capture.victim);
        let lost = words::list(lost.filter(|victim| victim.colour == colour), "and");
        writeln!(
            out,
            "{} has lost {}.",
            side(colour),
            if lost.is_empty() { "nothing" } else { &lost }
        )?;
    }
    match position.material_balance() {
        0 => writeln!(out, "Material is even."),
        lead => {
            let (leader, points) =
                (side(Color::from_white(lead > 0)), lead.unsigned_abs() as usize);
            writeln!(out, "{leader} is ahead by {}.", counted(points, "point"))
        }
    }
}

pub(super) fn games(out: &mut String, folder: &Path, games: &[Listed]) -> fmt::Result {
    if games.is_empty() {
        return writeln!(out, "There are no saved games in {}.", shown(folder));
    }
    writeln!(out, "Saved games in {}:", shown(folder))?;
    for Listed { number, path, summary } in games {
        let label = number.map_or_else(|| shown(path), |number| format!("{number:>4}"));
        match summary {
            Ok(Summary { date, players: ByColor { white, black }, turn, outcome }) => {
                let state = outcome.map_or(format!("unfinished, turn {turn}"), |outcome| {
                    format!("{outcome} by {}", outcome.termination.phrase())
                });
                writeln!(out, "{label}  {date}  {white} - {black}  {state}")?;
            }
            Err(error) => writeln!(out, "{label}  Damaged: {error}")?,
        }
    }
    Ok(())
}

pub(super) fn usage(entry: &Entry) -> String {
    format!("{} {}", entry.words[0], entry.usage).trim_end().to_owned()
}

pub(super) fn help(out: &mut String, page: &Page) -> fmt::Result {
    let topics = match page {
        Page::Topic(text) => return text.lines().try_for_each(|line| writeln!(out, "{line}")),
        Page::Command(entry) => {
            writeln!(out, "{}\n{}", usage(entry), entry.summary)?;
            return match &entry.words[1..] {
                [] => Ok(()),
                synonyms => writeln!(out, "Also typed as {}.", words::list(synonyms, "or")),
            };
        }
        Page::Overview(topics) => topics,
    };
    writeln!(out, "To move, type a piece's name and a square: PE E4, kG F3, castling short.")?;
    writeln!(out, "e4, Nf3 and g1f3 work too. A name alone lists that piece's moves.\n")?;
    let groups = [Group::Look, Group::Play, Group::Games, Group::Clock, Group::Coach, Group::Other];
    for group in groups {
        let commands = COMMANDS.iter().filter(|entry| entry.group == group).map(usage);
        hanging(out, &format!("{group:?}"), commands)?;
    }
    hanging(out, "Topics", topics.iter().map(|&topic| topic.to_owned()))?;
    writeln!(out, "\nType help and a command or a topic for more: help undo, help knight.")
}

/// A labelled list that wraps between its items.
fn hanging(out: &mut String, label: &str, items: impl Iterator<Item = String>) -> fmt::Result {
    const WIDTH: usize = 78;
    let mut line = format!("{label:<7}");
    for item in items {
        if line.len() + item.len() + 2 > WIDTH {
            writeln!(out, "{line}")?;
            line = " ".repeat(7);
        }
        write!(line, " {item},")?;
    }
    writeln!(out, "{}", line.trim_end_matches(','))
}

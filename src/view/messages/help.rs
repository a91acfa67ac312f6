//! The pages of `help`.

use std::fmt::{self, Write};

use crate::repl::{About, Activity, Group, Page, Scene, Style};
use crate::rules::{Rules, words};

const WIDTH: usize = 79;
const LABEL_WIDTH: usize = 6;

pub(crate) fn usage(about: &About) -> String {
    format!("{} {}", about.words[0], about.usage).trim_end().to_owned()
}

pub(crate) fn write(out: &mut String, scene: Scene<'_>, page: &Page) -> fmt::Result {
    match page {
        Page::Overview { commands, topics } => overview(out, scene.activity, commands, topics),
        Page::Command(about) => {
            writeln!(out, "{}\n{}", usage(about), about.summary)?;
            match &about.words[1..] {
                [] => Ok(()),
                synonyms => writeln!(out, "Also typed as {}.", words::list(synonyms, "or")),
            }
        }
        Page::Topic(text) => {
            // A screen reader would spell a diagram out.
            let is_shown = |line: &&str| {
                scene.display.style != Style::Words
                    || !(line.starts_with("    ") || line.is_empty())
            };
            for line in text.lines().filter(is_shown) {
                writeln!(out, "{line}")?;
            }
            if scene.cursor.position.rules() == Rules::KingCapture {
                writeln!(
                    out,
                    "This game has no check, castling, en passant, promotion or automatic draw."
                )?;
            }
            Ok(())
        }
    }
}

/// One screen of 80 by 24. What matters in the present mode comes first, and with its usage.
fn overview(
    out: &mut String,
    activity: Activity,
    commands: &[&About],
    topics: &[&str],
) -> fmt::Result {
    let (introduction, foremost) = match activity {
        Activity::Playing => (
            "To move, type a piece's name and a square: PE E4, kG F3, castling short.\n\
             e4, Nf3 and plain words work too. A name alone lists that piece's moves.",
            &[Group::Play, Group::Look],
        ),
        Activity::Studying => (
            "You are studying. Enter and the arrow keys step through the game, and a move\n\
             that you type starts a variation. The game itself stays as it is.",
            &[Group::Study, Group::Notes],
        ),
        Activity::Exercising => (
            "This is an exercise. To move, type a piece's name and a square: PE E4.\n\
             hint shows a right move, skip goes on, and done returns to your game.",
            &[Group::Learn, Group::Look],
        ),
    };
    writeln!(out, "{introduction}\n")?;
    let mut groups = foremost.to_vec();
    for about in commands {
        if !groups.contains(&about.group) {
            groups.push(about.group);
        }
    }
    for group in groups {
        let entry = |about: &&About| {
            if foremost.contains(&group) { usage(about) } else { about.words[0].to_owned() }
        };
        hanging(
            out,
            &format!("{group:?}"),
            commands.iter().filter(|about| about.group == group).map(entry),
        )?;
    }
    hanging(out, "Topics", topics.iter().map(|&topic| topic.to_owned()))?;
    writeln!(out, "\nType help and a command or a topic for more: help undo, help knight.")
}

/// A labelled list that wraps between its items.
pub(crate) fn hanging(
    out: &mut String,
    label: &str,
    items: impl Iterator<Item = String>,
) -> fmt::Result {
    let mut line = format!("{label:<LABEL_WIDTH$}");
    for item in items {
        if line.len() + item.len() + 2 > WIDTH {
            writeln!(out, "{line}")?;
            line = " ".repeat(LABEL_WIDTH);
        }
        write!(line, " {item},")?;
    }
    writeln!(out, "{}", line.trim_end_matches(','))
}

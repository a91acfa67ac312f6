//! What is said as a game is taken up.

use std::fmt::{self, Write};

use shakmaty::{Color, Square};

use super::{announce, clocks, matches};
use crate::game::Record;
use crate::notation::san;
use crate::repl::{Answer, Reply, Scene, Start, Style};
use crate::rules::Rules;
use crate::rules::words::{counted, joined};
use crate::text::typography::excerpt;

pub(crate) fn write(out: &mut String, scene: Scene<'_>, start: &Start) -> fmt::Result {
    let record = scene.record;
    let players = || joined(Color::ALL.map(|colour| excerpt(record.player(colour))), " - ");
    match (start, record.game().tags.known("Round")) {
        (Start::First, _) => {}
        (Start::New, Some(round)) => writeln!(out, "New game, round {round}: {}.", players())?,
        (Start::New, None) => writeln!(out, "New game: {}.", players())?,
        (Start::Resumed(number), _) => writeln!(out, "Resumed game {number}: {}.", players())?,
        (Start::Loaded { number, total }, _) => loaded(out, record, *number, *total)?,
    }
    if record.game().start().rules() == Rules::KingCapture {
        writeln!(out, "King-capture rules: there is no check, and taking the king wins.")?;
    }
    if matches!(start, Start::First) {
        clocks::how_it_was_read(out, record)?;
    }
    matches::odds(out, scene)?;
    if record.round.is_some() {
        writeln!(out, "{}", matches::standing(scene))?;
    }
    announce::situation(out, scene)?;
    if let Some(maker) = record.offer {
        announce::offer(out, record, maker)?;
    }
    clocks::pause(out, record)
}

fn loaded(out: &mut String, record: &Record, number: usize, total: Option<usize>) -> fmt::Result {
    let tags = &record.game().tags;
    let player = |colour: Color| match tags.known(colour.fold_wb("WhiteElo", "BlackElo")) {
        Some(rating) => format!("{} ({})", excerpt(record.player(colour)), excerpt(rating)),
        None => excerpt(record.player(colour)),
    };
    write!(out, "Loaded ")?;
    match total {
        Some(1) => {}
        Some(total) => write!(out, "game {number} of {total}: ")?,
        None => write!(out, "game {number}: ")?,
    }
    let occasion = ["Event", "Date"].into_iter().filter_map(|name| tags.known(name)).map(excerpt);
    let turns = counted(record.game().tree.main_line().count(), "turn");
    let parts = [joined(Color::ALL.map(player), " - ")].into_iter().chain(occasion).chain([turns]);
    writeln!(out, "{}.", joined(parts, ", "))?;
    write!(out, "Type goto start to go through it")?;
    if total.is_some_and(|total| number < total) {
        write!(out, ", or load {} for the next game", number + 1)?;
    }
    writeln!(out, ".")
}

/// How to begin at a terminal, with a move that is legal in this game.
pub(crate) fn greeting(scene: Scene<'_>, reply: &Reply) -> String {
    let position = &scene.cursor.position;
    let is_fresh = matches!(reply.body, Ok(Answer::Started(Start::First)))
        && scene.cursor.outcome.is_none()
        && !reply.more;
    let moves = position.legal_moves();
    let example = moves.iter().find(|mv| mv.to() == Square::E4).or(moves.first());
    let legend = match scene.display.style {
        Style::Words => "Type last, where or moves to ask about the board.",
        _ => "k is a knight, K the king.",
    };
    match example.filter(|_| is_fresh) {
        Some(&mv) => {
            let algebraic = scene.display.letters.spell(san::san(position, mv).san);
            format!(
                "Try {} or {algebraic}; help lists commands, learn teaches. {legend}\n",
                position.named(mv)
            )
        }
        None => format!("Typing help lists commands. {legend}\n"),
    }
}

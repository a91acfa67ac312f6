//! What is told besides an answer.

use std::fmt::{self, Write};

use shakmaty::ByColor;

use super::announce;
use super::coaching::Viewport;
use super::span::Span;
use crate::repl::{Notice, Scene};
use crate::rules::words::{self, counted, did_you_mean};

/// More notes on a file than this would push its board out of a window.
const MOST_REMARKS_ON_SCREEN: usize = 3;

pub(crate) fn write_all(
    out: &mut String,
    scene: Scene<'_>,
    notices: &[Notice],
    room: Viewport,
) -> fmt::Result {
    let most = if room.is_window() { MOST_REMARKS_ON_SCREEN } else { usize::MAX };
    let mut remarks = 0;
    for notice in notices {
        remarks += usize::from(matches!(notice, Notice::Pgn(_)));
        if remarks <= most || !matches!(notice, Notice::Pgn(_)) {
            write(out, scene, notice, room)?;
        }
    }
    match remarks.saturating_sub(most) {
        0 => Ok(()),
        unseen => {
            writeln!(out, "Run hotseat check on the file for {}.", counted(unseen, "more note"))
        }
    }
}

fn write(out: &mut String, scene: Scene<'_>, notice: &Notice, room: Viewport) -> fmt::Result {
    match notice {
        Notice::Fen(repair) => writeln!(out, "{repair}"),
        Notice::Pgn(remark) => writeln!(out, "Line {}: {remark}", remark.line),
        Notice::NoResult => {
            writeln!(out, "No result closes the moves, so the file may be cut short.")
        }
        Notice::CutAtFault(error) => writeln!(out, "The game stops at a fault. {error}"),
        Notice::Damaged(error) => writeln!(out, "A damaged game was left alone. {error}"),
        Notice::Unfinished { players: ByColor { white, black }, turn } => {
            writeln!(
                out,
                "Type resume for the unfinished game {white:.12} - {black:.12} (turn {turn})."
            )
        }
        Notice::OpenElsewhere => {
            writeln!(out, "Another running hotseat has this game, so your moves go into a copy.")
        }
        Notice::AutosaveFailed(error) => writeln!(
            out,
            "Autosave failed. {error}\nYou can play on, and keep the game with save FILE."
        ),
        Notice::AutosaveRecovered => writeln!(out, "Autosave is working again."),
        Notice::AutosaveMoved(number) => writeln!(
            out,
            "This game's file had gone or been changed, so it is now saved as game {number}."
        ),
        Notice::Coach(warning) => writeln!(out, "{warning}"),
        Notice::HowToQuit => writeln!(out, "Type quit to leave."),
        Notice::StudyOpened if !room.is_window() => writeln!(
            out,
            "Studying. Step with next and prev, try any move, and type done to return."
        ),
        Notice::StudyOpened => writeln!(
            out,
            "Studying. Step with the arrow keys, try any move, and type done to return."
        ),
        Notice::ResultDropped(outcome) => {
            writeln!(out, "The result {outcome} belonged to the old line. This one has none yet.")
        }
        Notice::DrawOffered(maker) => announce::offer(out, scene.record, *maker),
        Notice::DrawDeclined => writeln!(out, "{}", announce::DECLINED),
        Notice::SmallB(named) => {
            writeln!(out, "A small b means the pawn on the b-file. {}", did_you_mean([named]))
        }
        Notice::Incomplete(named) => writeln!(out, "The one capture that fits is {named}."),
        Notice::OtherLetters(letters, named) => writeln!(
            out,
            "In {} that is a {}'s move. To use those piece letters, type letters {}.",
            letters.language,
            words::kind(named.mv.role()),
            letters.codes[0]
        ),
        Notice::SheetStopped { typed, has_rest: true } => writeln!(
            out,
            "{} was not played, and nor was the rest of the line.",
            Span::Verbatim(typed)
        ),
        Notice::SheetStopped { typed, has_rest: false } => {
            writeln!(out, "{} was not played.", Span::Verbatim(typed))
        }
        Notice::Misnumbered { written, actual } => {
            writeln!(
                out,
                "The move numbered {written} is move {actual} of the game. Is one missing or repeated?"
            )
        }
    }
}

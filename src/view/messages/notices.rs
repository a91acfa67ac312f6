//! What is told besides an answer.

use super::coaching::{self, Viewport};
use super::voice::Voice;
use super::{announce, editor, learning};
use crate::catalogue::{Argument, message, word};
use crate::repl::{Notice, Scene};
use crate::rules::words::Namer;
use crate::text::typography::printable;
use crate::view::layout::wrap::clip;

/// More notes on a file than this would push its board out of a window.
const MOST_NOTES_IN_WINDOW: usize = 3;
/// So that the offer to resume a game fits one line.
const LONGEST_NAME: usize = 12;

pub(crate) fn write_all(out: &mut String, scene: Scene<'_>, notices: &[Notice], room: Viewport) {
    let voice = Voice::of(scene.display);
    let most = if room.is_window() { MOST_NOTES_IN_WINDOW } else { usize::MAX };
    let mut notes = 0;
    for notice in notices {
        notes += usize::from(matches!(notice, Notice::Pgn(_)));
        if notes <= most || !matches!(notice, Notice::Pgn(_)) {
            voice.tell(out, wording(scene, notice, room));
        }
    }
    if notes > most {
        voice.tell(out, message!("notice-more-notes", notes = notes - most));
    }
}

fn wording(scene: Scene<'_>, notice: &Notice, room: Viewport) -> Argument {
    let voice = Voice::of(scene.display);
    let namer = voice.at(&scene.cursor.position);
    Argument::from(match notice {
        Notice::Fen(repair) => return repair.into(),
        Notice::Pgn(note) => message!("notice-at-line", line = note.line, note),
        Notice::Sheet(notice) => return notice.into(),
        Notice::NoResult => message!("notice-no-result"),
        Notice::CutAtFault(error) => message!("notice-cut-at-fault", error),
        Notice::Damaged(error) => message!("notice-damaged", error),
        Notice::Unfinished { players, turn } => {
            let [white, black] = [&players.white, &players.black]
                .map(|name| clip(&voice.say(word::player(name)), LONGEST_NAME));
            message!("notice-unfinished", white, black, turn = *turn)
        }
        Notice::OpenElsewhere => message!("notice-open-elsewhere"),
        Notice::AutosaveFailed(error) => {
            message!("notice-autosave-failed", error)
        }
        Notice::AutosaveRecovered => message!("notice-autosave-recovered"),
        Notice::AutosaveMoved(number) => message!("notice-autosave-moved", number = *number),
        Notice::Coach(warning) => return warning.into(),
        Notice::Glance(Ok(best)) => return coaching::glance(voice, best),
        Notice::Glance(Err(error)) => return error.into(),
        Notice::Stockfish => message!("review-stockfish"),
        Notice::SettingsFile(error) => return error.into(),
        Notice::NotRemembered(error) => message!("setting-not-remembered", error),
        Notice::Left(number) if scene.record.game().outcome().is_some() => {
            message!("setting-left-finished", number = *number)
        }
        Notice::Left(_) => message!("setting-left-unfinished"),
        Notice::UntrueMark { typed, mark } => message!("input-untrue-mark", typed, mark = *mark),
        Notice::CastlingAssumed => return editor::castling(&scene.cursor.position),
        Notice::Training(notice) => learning::notice(notice),
        Notice::HowToQuit => message!("notice-how-to-quit"),
        Notice::StudyOpened if room.is_window() => message!("notice-studying-keys"),
        Notice::StudyOpened => message!("notice-studying"),
        Notice::ResultDropped(outcome) => {
            message!("notice-result-dropped", result = outcome.to_string())
        }
        Notice::DrawOffered(maker) => announce::offer(scene, *maker),
        Notice::DrawDeclined => message!("move-draw-declined"),
        Notice::SmallB(named) => message!("notice-small-b", mv = namer.mv(*named)),
        Notice::Incomplete(named) => message!("notice-incomplete", mv = namer.mv(*named)),
        Notice::OtherLetters(letters, named) => {
            let (code, kind) = (letters.codes[0], word::kind(named.mv.role()));
            message!("notice-other-letters", language = word::letters(code), kind, code)
        }
        Notice::SheetStopped { typed, has_rest: true } => {
            message!("notice-sheet-stopped-early", typed = printable(typed))
        }
        Notice::SheetStopped { typed, has_rest: false } => {
            message!("notice-sheet-stopped", typed = printable(typed))
        }
        Notice::Misnumbered { written, actual } => {
            message!("notice-misnumbered", written = *written, actual = *actual)
        }
    })
}

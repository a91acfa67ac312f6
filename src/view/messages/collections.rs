//! What is said of score sheets, pastes and collections.

use super::game_list;
use super::voice::Voice;
use crate::archive::{Continuation, shown};
use crate::catalogue::{Localise, Message, message};
use crate::notation::san::WrittenMove;
use crate::repl::{Explored, Scene, SheetNotice};

/// With `columns`, no game takes more than one line of that width.
pub(crate) fn explored(
    out: &mut String,
    scene: Scene<'_>,
    explored: &Explored,
    columns: Option<usize>,
) {
    let (voice, list) = (Voice::of(scene.display), &explored.list);
    if list.total == 0 {
        return voice.tell(out, message!("collection-no-saved-games"));
    }
    let (found, total, file) = (list.found, list.total, shown(&list.path));
    voice.tell(
        out,
        match list.is_folder {
            true => message!("collection-found-saved", found, total),
            false => message!("collection-found", found, total, file),
        },
    );
    for &Continuation { mv, games, white, draws, black } in &explored.moves {
        let mv = voice.mv(&WrittenMove::new(&scene.cursor.position, mv));
        voice.tell(out, message!("collection-move", mv, games, white, draws, black));
    }
    game_list::rows(out, voice, list, columns);
}

impl Localise for SheetNotice {
    fn message(&self) -> Message {
        match self {
            Self::Warning(warning) => warning.message(),
            Self::Error(error) => message!("collection-notes-cut-short", error = error.cause()),
            Self::AwaitingBracket => message!("collection-awaiting-bracket"),
            Self::AwaitingResult => message!("collection-awaiting-result"),
            Self::ResultRecorded(outcome) => {
                message!("collection-result-recorded", result = outcome.to_string())
            }
            Self::ResultIgnored(outcome) => {
                message!("collection-result-ignored", result = outcome.to_string())
            }
            &Self::SeveralGames(games) => message!("collection-several-pasted", games),
        }
    }
}

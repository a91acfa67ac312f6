//! Decides how a game is read: by the standard, or else with repairs that leave one possible game.

use super::error::{ErrorKind, GameError};
use super::game_text::GameText;
use super::repair::Repairs;
use super::replay;
use super::replay::summary::Summary;
use super::warning::{Warning, WarningKind};
use crate::game::Record;
use crate::notation::letters::{ENGLISH, LANGUAGES};
use crate::rules::{Position, Refusal};

/// Another language's error is reported if it comes this many half-moves after the English one.
const CONVINCING_LEAD: usize = 4;

/// One way of reading a game, and what came of it.
struct Trial {
    repairs: Repairs,
    summary: Summary,
}

impl Trial {
    fn new(game: &GameText, repairs: Repairs, target: Option<&Position>) -> Self {
        Self { repairs, summary: replay::check(game, repairs, target) }
    }

    fn is_sound(&self) -> bool {
        self.summary.error.is_none()
    }

    fn kind(&self) -> Option<&ErrorKind> {
        self.summary.error.as_deref().map(|error| &error.kind)
    }
}

/// Replays a game without keeping its moves or notes.
pub(crate) fn check(game: &GameText) -> Summary {
    decide(game, None).summary
}

/// As [`check`], and looks for `target` in the main line. A game that cannot reach it may be
/// replayed only in part.
pub(crate) fn search(game: &GameText, target: &Position) -> Summary {
    decide(game, Some(target)).summary
}

/// The summary of [`check`], and the game.
pub(super) fn load(game: &GameText) -> (Summary, Record) {
    let Trial { repairs, summary } = decide(game, None);
    let record = replay::build(game, repairs, &summary);
    (summary, record)
}

fn decide(game: &GameText, target: Option<&Position>) -> Trial {
    let mut trial = Trial::new(game, Repairs::NONE, target);
    if game.oversized {
        trial.summary.warnings.clear();
        trial = with_error(trial, game.error(0, ErrorKind::TooLarge));
    } else if !trial.is_sound() || trial.summary.foreign_capital.is_some() {
        trial = second_try(game, target);
    }
    trial.summary.warnings.splice(..0, game.warnings.iter().cloned());
    trial.summary.warnings.sort_by_key(|warning| warning.line);
    trial
}

fn with_error(mut trial: Trial, error: Box<GameError>) -> Trial {
    trial.summary.error = Some(error);
    trial.summary.outcome = None;
    trial
}

#[cold]
fn second_try(game: &GameText, target: Option<&Position>) -> Trial {
    let english = Trial::new(game, Repairs::in_language(ENGLISH), target);
    // English may misread a game without failing: Dxe5 is also the d-pawn's capture.
    let refused = match english.summary.error.as_deref() {
        Some(GameError { kind: ErrorKind::Move { .. }, at, .. }) => Some(*at),
        _ => None,
    };
    let Some(at) = english.summary.foreign_capital.or(refused) else { return english };
    let others = LANGUAGES.iter().filter(|letters| !letters.is_english());
    let mut trials = vec![english];
    trials.extend(others.map(|letters| Trial::new(game, Repairs::in_language(letters), target)));

    let (mut sound, faulty): (Vec<Trial>, Vec<Trial>) =
        trials.into_iter().partition(Trial::is_sound);
    // The variations may tell languages apart that agree on the main line.
    sound.sort_by_key(|trial| trial.summary.unread_variations);
    let mut chosen = if sound.is_empty() { likeliest(faulty) } else { sound.remove(0) };
    let language = chosen.repairs.letters;
    if let Some(other) = sound.iter().find(|other| !other.summary.has_same_moves(&chosen.summary)) {
        let kind = ErrorKind::Languages(language, other.repairs.letters);
        chosen.summary.warnings.clear();
        return with_error(chosen, game.error(at, kind));
    }
    if !chosen.repairs.letters.is_english() {
        let warning = Warning { line: game.line_at(at), kind: WarningKind::Letters(language) };
        chosen.summary.warnings.insert(0, warning);
    }
    chosen
}

/// Of failed trials, with the English one first, the one whose error is reported.
fn likeliest(mut trials: Vec<Trial>) -> Trial {
    let met_unknown_word =
        matches!(trials[0].kind(), Some(ErrorKind::Move { refusal: Refusal::Unreadable, .. }));
    let mut best = 0;
    let mut to_beat = trials[0].summary.plies + if met_unknown_word { 0 } else { CONVINCING_LEAD };
    for (index, trial) in trials.iter().enumerate() {
        if trial.summary.plies > to_beat {
            best = index;
            to_beat = trial.summary.plies;
        }
    }
    trials.swap_remove(best)
}

//! Decides how a game is read: by the standard, or else with repairs that leave one possible game.

use super::error::{Fault, Flaw};
use super::game_text::GameText;
use super::repair::Repairs;
use super::replay;
use super::replay::summary::Verdict;
use super::warning::{Remark, RemarkKind};
use crate::game::Record;
use crate::notation::letters::{ENGLISH, LANGUAGES};
use crate::rules::Refusal;

/// Another language's fault is the one to tell if it comes this many half-moves after the English.
const CONVINCING_LEAD: usize = 4;

/// One way of reading a game, and what came of it.
struct Trial {
    repairs: Repairs,
    verdict: Verdict,
}

impl Trial {
    fn new(game: &GameText, repairs: Repairs) -> Self {
        Self { repairs, verdict: replay::check(game, repairs) }
    }

    fn is_sound(&self) -> bool {
        self.verdict.fault.is_none()
    }

    fn flaw(&self) -> Option<&Flaw> {
        self.verdict.fault.as_deref().map(|fault| &fault.flaw)
    }
}

/// Replays a game without keeping its moves or notes.
pub(crate) fn check(game: &GameText) -> Verdict {
    decide(game).verdict
}

/// The verdict of [`check`], and the game that it is on.
pub(super) fn load(game: &GameText) -> (Verdict, Record) {
    let Trial { repairs, verdict } = decide(game);
    let record = replay::build(game, repairs, &verdict);
    (verdict, record)
}

fn decide(game: &GameText) -> Trial {
    let mut trial = Trial::new(game, Repairs::NONE);
    if game.oversized {
        trial.verdict.remarks.clear();
        trial = condemn(trial, game.fault(0, Flaw::TooLarge));
    } else if !trial.is_sound() || trial.verdict.foreign_capital.is_some() {
        trial = second_try(game);
    }
    trial.verdict.remarks.splice(..0, game.remarks.iter().cloned());
    trial.verdict.remarks.sort_by_key(|remark| remark.line);
    trial
}

fn condemn(mut trial: Trial, fault: Box<Fault>) -> Trial {
    trial.verdict.fault = Some(fault);
    trial.verdict.outcome = None;
    trial
}

#[cold]
fn second_try(game: &GameText) -> Trial {
    let english = Trial::new(game, Repairs::in_language(ENGLISH));
    // English may misread a game without failing: Dxe5 is also the d-pawn's capture.
    let refused = match english.verdict.fault.as_deref() {
        Some(Fault { flaw: Flaw::Move { .. }, at, .. }) => Some(*at),
        _ => None,
    };
    let Some(at) = english.verdict.foreign_capital.or(refused) else { return english };
    let others = LANGUAGES.iter().filter(|letters| !letters.is_english());
    let mut trials = vec![english];
    trials.extend(others.map(|letters| Trial::new(game, Repairs::in_language(letters))));

    let (mut sound, faulty): (Vec<Trial>, Vec<Trial>) =
        trials.into_iter().partition(Trial::is_sound);
    // The variations may tell languages apart that agree on the main line.
    sound.sort_by_key(|trial| trial.verdict.unread_variations);
    let mut chosen = if sound.is_empty() { likeliest(faulty) } else { sound.remove(0) };
    let language = chosen.repairs.letters.language;
    if let Some(other) = sound.iter().find(|other| !other.verdict.has_same_moves(&chosen.verdict)) {
        let flaw = Flaw::Languages(language, other.repairs.letters.language);
        chosen.verdict.remarks.clear();
        return condemn(chosen, game.fault(at, flaw));
    }
    if !chosen.repairs.letters.is_english() {
        let remark = Remark { line: game.line_at(at), kind: RemarkKind::Letters(language) };
        chosen.verdict.remarks.insert(0, remark);
    }
    chosen
}

/// Of failed trials, with the English one first, the one whose fault is worth telling.
fn likeliest(mut trials: Vec<Trial>) -> Trial {
    let met_unknown_word =
        matches!(trials[0].flaw(), Some(Flaw::Move { refusal: Refusal::Unreadable, .. }));
    let mut best = 0;
    let mut to_beat = trials[0].verdict.plies + if met_unknown_word { 0 } else { CONVINCING_LEAD };
    for (index, trial) in trials.iter().enumerate() {
        if trial.verdict.plies > to_beat {
            best = index;
            to_beat = trial.verdict.plies;
        }
    }
    trials.swap_remove(best)
}

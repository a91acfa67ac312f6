//! Decides how a game is read: by the standard, or else with repairs that leave one possible game.

use super::fault::{Fault, Flaw};
use super::game_text::GameText;
use super::remark::{Remark, RemarkKind};
use super::repair::Repairs;
use super::replay;
use super::verdict::Verdict;
use crate::game::Record;
use crate::notation::letters::{ENGLISH, LANGUAGES, Letters};
use crate::rules::Refusal;

/// Another language's fault is the one to tell if it comes this many half-moves after the English.
const CONVINCING_LEAD: usize = 4;

/// One way of reading a game, and what came of it.
struct Attempt {
    repairs: Repairs,
    verdict: Verdict,
}

impl Attempt {
    fn new(game: &GameText, repairs: Repairs) -> Self {
        Self { repairs, verdict: replay::check(game, repairs) }
    }

    fn is_sound(&self) -> bool {
        self.verdict.fault.is_none()
    }

    fn flaw(&self) -> Option<&Flaw> {
        self.verdict.fault.as_deref().map(|fault: &Fault| &fault.flaw)
    }
}

/// Replays a game without keeping its moves or notes.
pub(crate) fn check(game: &GameText) -> Verdict {
    decide(game).verdict
}

/// The verdict of [`check`], and the game that it is on.
pub(super) fn load(game: &GameText) -> (Verdict, Record) {
    let Attempt { repairs, verdict } = decide(game);
    let record: Record = replay::build(game, repairs, &verdict);
    (verdict, record)
}

fn decide(game: &GameText) -> Attempt {
    let mut attempt: Attempt = Attempt::new(game, Repairs::NONE);
    if game.oversized {
        attempt.verdict.remarks.clear();
        attempt = condemn(attempt, game.fault(0, Flaw::TooLarge));
    } else if !attempt.is_sound() || attempt.verdict.foreign_capital.is_some() {
        attempt = second_try(game);
    }
    attempt.verdict.remarks.splice(..0, game.remarks.iter().cloned());
    attempt.verdict.remarks.sort_by_key(|remark: &Remark| remark.line);
    attempt
}

fn condemn(mut attempt: Attempt, fault: Box<Fault>) -> Attempt {
    attempt.verdict.fault = Some(fault);
    attempt.verdict.outcome = None;
    attempt
}

#[cold]
fn second_try(game: &GameText) -> Attempt {
    let english: Attempt = Attempt::new(game, Repairs::in_language(ENGLISH));
    // English may misread a game without failing: Dxe5 is also the d-pawn's capture.
    let doubt: Option<usize> = match english.verdict.fault.as_deref() {
        None => english.verdict.foreign_capital,
        Some(fault) => english.verdict.foreign_capital.or(Some(fault.at)),
    };
    let Some(at) = doubt else { return english };
    let others = LANGUAGES.iter().filter(|letters: &&Letters| !letters.is_english());
    let mut attempts: Vec<Attempt> = vec![english];
    attempts
        .extend(others.map(|letters: &Letters| Attempt::new(game, Repairs::in_language(letters))));

    let (mut sound, faulty): (Vec<Attempt>, Vec<Attempt>) =
        attempts.into_iter().partition(Attempt::is_sound);
    // The variations may tell languages apart that agree on the main line.
    sound.sort_by_key(|attempt: &Attempt| attempt.verdict.unread_variations);
    let mut chosen: Attempt = if sound.is_empty() { likeliest(faulty) } else { sound.remove(0) };
    let language: &'static str = chosen.repairs.letters.language;
    if let Some(other) =
        sound.iter().find(|other: &&Attempt| !other.verdict.has_same_moves(&chosen.verdict))
    {
        let flaw: Flaw = Flaw::Languages(language, other.repairs.letters.language);
        chosen.verdict.remarks.clear();
        return condemn(chosen, game.fault(at, flaw));
    }
    if !chosen.repairs.letters.is_english() {
        let remark: Remark = Remark { line: game.line_at(at), kind: RemarkKind::Letters(language) };
        chosen.verdict.remarks.insert(0, remark);
    }
    chosen
}

/// Of failed attempts, with the English one first, the one whose fault is worth telling.
fn likeliest(mut attempts: Vec<Attempt>) -> Attempt {
    let met_unknown_word: bool =
        matches!(attempts[0].flaw(), Some(Flaw::Move { refusal: Refusal::Unreadable, .. }));
    let mut best: usize = 0;
    let mut to_beat: usize =
        attempts[0].verdict.plies + if met_unknown_word { 0 } else { CONVINCING_LEAD };
    for (index, attempt) in attempts.iter().enumerate() {
        if attempt.verdict.plies > to_beat {
            best = index;
            to_beat = attempt.verdict.plies;
        }
    }
    attempts.swap_remove(best)
}

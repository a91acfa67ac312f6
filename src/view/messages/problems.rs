//! Why a line was refused, and what to type instead.

use super::voice::Voice;
use super::{coaching, exercises, help, learning};
use crate::archive::shown;
use crate::catalogue::{Argument, Message, message, word};
use crate::game::Computer;
use crate::notation::letters::Letters;
use crate::notation::san;
use crate::repl::{Problem, Scene, TagProblem};
use crate::rules::Refusal;
use crate::text::lines::LONGEST_LINE;
use crate::text::typography::{excerpt, printable};

pub(crate) fn write(out: &mut String, scene: Scene<'_>, problem: &Problem, suggestions: &[String]) {
    let voice = Voice::of(scene.display);
    voice.tell(out, explain(scene, problem));
    if let Some(advice) = advice(scene, problem, suggestions) {
        voice.tell(out, advice);
    }
}

/// What follows a line that could not be read.
fn advice(scene: Scene<'_>, problem: &Problem, suggestions: &[String]) -> Option<Message> {
    let voice = Voice::of(scene.display);
    let offer = |line: &String| voice.at(&scene.cursor.position).suggestion(line);
    Some(match problem {
        _ if !problem.is_unreadable() && !matches!(problem, Problem::Wish) => return None,
        _ if !suggestions.is_empty() => word::did_you_mean(suggestions.iter().map(offer)),
        Problem::Usage(about) => message!("problem-usage", usage = help::usage(voice, about)),
        Problem::UnknownTopic
        | Problem::Setting(_)
        | Problem::Training(_)
        | Problem::UnknownPlace => return None,
        _ if scene.cursor.outcome.is_some() => message!("problem-type-help"),
        _ => message!("problem-type-moves"),
    })
}

fn explain(scene: Scene<'_>, problem: &Problem) -> Argument {
    let voice = Voice::of(scene.display);
    Argument::from(match problem {
        Problem::Move(refusal) => return refusal.explain(&voice.at(&scene.cursor.position)),
        Problem::Replacement(Refusal::PromotionNeeded(_)) => {
            message!("problem-replacement-promotion")
        }
        Problem::Replacement(refusal) => {
            let replaced = scene.cursor.last_ply(scene.tree);
            let before = scene.tree.position_at(scene.tree[replaced].parent().unwrap_or(replaced));
            message!("problem-replacement", refusal = refusal.explain(&voice.at(&before)))
        }
        Problem::Misused | Problem::Usage(_) => message!("problem-invalid"),
        Problem::Wish => message!("problem-wish"),
        Problem::UnknownWord(word) => message!("problem-unknown-word", word = printable(word)),
        Problem::UnknownName(word) => message!("problem-unknown-name", word = printable(word)),
        Problem::Setting(error) => return error.into(),
        Problem::NoSuchLevel => message!("setting-no-such-level", top = Computer::TOP_LEVEL),
        Problem::NoScreen => message!("setting-no-screen"),
        Problem::PgnTag => message!("problem-pgn-tag"),
        Problem::Paste(error) => message!("collection-bad-paste", error),
        Problem::ColourCodes => message!("problem-colour-codes"),
        Problem::LooseAssent { is_draw: false } => message!("input-plain-yes"),
        Problem::LooseAssent { is_draw: true } => message!("input-plain-yes-draw"),
        Problem::RepeatedTask => message!("input-repeated-task"),
        Problem::UnknownPlace => message!("problem-unknown-place"),
        Problem::UnknownTopic => message!("problem-unknown-topic"),
        Problem::UnknownLetters(code) => {
            let codes = Argument::joined(Letters::codes(), ", ");
            message!("problem-unknown-letters", code = printable(code), codes)
        }
        Problem::UnknownMark => message!("problem-unknown-mark"),
        Problem::TooLong => message!("problem-too-long", kibibytes = LONGEST_LINE >> 10),
        Problem::Fen(error) => message!("problem-position", error),
        Problem::PieceList(error) => return error.into(),
        Problem::Editing => message!("editor-wrong-mode"),
        Problem::NoQuestion => message!("problem-no-question"),
        Problem::NothingToUndo => message!("problem-nothing-to-undo"),
        Problem::NothingToRedo => message!("problem-nothing-to-redo"),
        &Problem::NoSuchTurn { first, last } => message!("problem-no-such-turn", first, last),
        Problem::NoSuchMove { first, last } if last < first => message!("problem-no-moves"),
        &Problem::NoSuchMove { first, last } => {
            let place = |turn: u64| match turn % 2 {
                0 => san::number(turn),
                _ => turn.div_ceil(2).to_string(),
            };
            message!("problem-no-such-move", first = place(first), last = place(last))
        }
        Problem::EndOfLine => message!("problem-end-of-line"),
        Problem::StartOfGame => message!("problem-start-of-game"),
        Problem::NoMoveYet => message!("problem-no-move-yet"),
        Problem::SameMove => message!("problem-same-move"),
        Problem::MainLine => message!("problem-main-line"),
        Problem::Variation => message!("problem-variation"),
        Problem::Studying => message!("problem-studying"),
        Problem::NotStudying => message!("problem-not-studying"),
        Problem::Exercising => message!("problem-exercising"),
        Problem::NotExercising => message!("problem-not-exercising"),
        Problem::Training(problem) => learning::problem(voice, problem),
        Problem::TryAgain(answer) => {
            let mut text = String::new();
            exercises::wrong(&mut text, scene, answer);
            return text.trim_end().into();
        }
        Problem::Solved => message!("exercise-is-over"),
        Problem::NoMoreGames => message!("problem-no-more-games"),
        Problem::Paused => message!("clock-paused"),
        Problem::NoClock => message!("problem-no-clock"),
        Problem::ClockTooLate => message!("problem-clock-too-late"),
        Problem::Control(error) => return error.into(),
        Problem::BadCorrection => message!("problem-bad-correction"),
        Problem::Odds(error) => return error.into(),
        Problem::OddsTooLate => message!("problem-odds-too-late"),
        Problem::Tag(TagProblem::BadName(name)) => {
            message!("problem-tag-name", name = printable(name))
        }
        Problem::Tag(TagProblem::Owned(name)) if name == "Result" => message!("problem-tag-result"),
        Problem::Tag(TagProblem::Owned(name)) => {
            message!("problem-tag-owned", name = excerpt(name))
        }
        Problem::Tag(TagProblem::Absent(name)) => {
            message!("problem-tag-absent", name = excerpt(name))
        }
        Problem::Tag(TagProblem::Date(error)) => return error.into(),
        Problem::ComputerMakesNoOffer => message!("problem-computer-offers"),
        Problem::Archive(error) => return error.as_ref().into(),
        Problem::Exists { path, forcing } => {
            message!("problem-exists", path = shown(path), command = voice.command(forcing))
        }
        Problem::Faulty { error, typed } => {
            message!("problem-faulty", error = error.as_ref(), typed = printable(typed))
        }
        Problem::NothingToResume(damaged) => {
            let notes = damaged.iter().map(|error| message!("notice-damaged", error));
            let lines = [message!("problem-nothing-to-resume")].into_iter().chain(notes);
            return Argument::joined(lines, "\n");
        }
        Problem::Warned(judgement) => coaching::warning(voice, judgement),
        Problem::WhichMove(choices) => {
            coaching::which_move(voice.at(&scene.cursor.position), choices)
        }
        Problem::NoMistake(direction) => coaching::no_mistake(*direction),
        Problem::Coach(error) => return error.into(),
        Problem::Computer(error) => message!("problem-computer-failed", error),
    })
}

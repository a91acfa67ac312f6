//! An exercise in words: its task, and the answers to right and wrong moves.

use shakmaty::{Role, Square};

use super::announce;
use super::coaching::{self, Narrator};
use super::voice::Voice;
use crate::catalogue::{Argument, Message, message, word};
use crate::coach::Judgement;
use crate::notation::san::{self, WrittenMove};
use crate::repl::{Scene, WrongAnswer};
use crate::rules::{Played, Termination};
use crate::training::{Difficulty, Exercise, Goal, Lesson, Puzzle, Series, Stage};

/// A text of `lesson.ftl`. Its squares are said as the players have chosen.
pub(super) fn lesson_text(voice: Voice, key: &str) -> String {
    let text = voice.say(Lesson::text(key));
    let say = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        match word.to_ascii_lowercase().parse::<Square>() {
            Ok(square) => voice.say(square) + &piece[word.len()..],
            Err(_) => piece.to_owned(),
        }
    };
    text.split_inclusive(|c: char| !c.is_alphanumeric()).map(say).collect()
}

/// A lesson's comments are keys, and a file's are its author's own words.
fn said(voice: Voice, exercise: &Exercise, comments: &[String]) -> Option<String> {
    let say = |comment: &String| match exercise.series {
        Series::Lesson(_) => lesson_text(voice, comment),
        _ => comment.clone(),
    };
    (!comments.is_empty()).then(|| comments.iter().map(say).collect::<Vec<_>>().join(" "))
}

/// `The knight, 1 of 4`
pub(crate) fn heading(voice: Voice, exercise: &Exercise) -> String {
    let (step, steps) = exercise.count();
    voice.say(match (&exercise.series, exercise.goal()) {
        (Series::Lesson(lesson), _) => {
            message!("exercise-heading", title = lesson_text(voice, &lesson.name), step, steps)
        }
        (_, Goal::Chapter { title: Some(title) }) => {
            message!("exercise-heading", title, step, steps)
        }
        (_, Goal::Puzzle(puzzle)) => match puzzle.difficulty {
            Difficulty::Level(level) => message!("exercise-puzzle-heading", step, steps, level),
            Difficulty::Rating(rating) => message!("exercise-rated-heading", step, steps, rating),
        },
        (Series::Practice, _) => message!("exercise-practice-heading", step, steps),
        _ => message!("exercise-untitled-heading", step, steps),
    })
}

pub(crate) fn task(out: &mut String, scene: Scene<'_>) {
    let Some(exercise) = scene.exercise else { return };
    let voice = Voice::of(scene.display);
    let (heading, side) = (heading(voice, exercise), word::side(exercise.learner));
    match exercise.count() {
        (1, _) => voice.tell(out, message!("exercise-first-opening", heading)),
        _ => voice.tell(out, message!("exercise-opening", heading)),
    }
    let comments = said(voice, exercise, &exercise.comments());
    let sentences: Vec<Argument> = match exercise.goal() {
        Goal::Lesson | Goal::Drill => comments.into_iter().map(Argument::from).collect(),
        Goal::Improve(mistake) => {
            let played = &mistake.played;
            let played = if voice.is_algebraic() {
                message!("exercise-played", side, mv = voice.numbered(played))
            } else {
                message!("exercise-played-at-turn", side, mv = voice.mv(played), turn = played.turn)
            };
            vec![played.into(), demand(exercise).into()]
        }
        Goal::Puzzle(_) => {
            let last = san::written_move(scene.tree, scene.cursor.node)
                .map(|mv| last_move(voice, exercise, &mv));
            last.into_iter()
                .chain([message!("exercise-to-move", side), demand(exercise)])
                .map(Argument::from)
                .collect()
        }
        Goal::Chapter { .. } => {
            comments.into_iter().for_each(|comments| voice.tell(out, comments));
            match exercise.stage {
                Stage::ReplyDue => vec![message!("exercise-you-are", side).into()],
                _ => vec![message!("exercise-to-move", side).into(), demand(exercise).into()],
            }
        }
    };
    voice.tell(out, Argument::joined(sentences, " "));
}

/// The opponent's move that sets a puzzle.
fn last_move(voice: Voice, exercise: &Exercise, mv: &WrittenMove) -> Message {
    let narrator = Narrator::to(exercise.learner, voice);
    if narrator.is_algebraic() {
        return message!(
            "exercise-played",
            side = word::side(!exercise.learner),
            mv = voice.numbered(mv)
        );
    }
    message!("exercise-event", event = narrator.event(mv, None))
}

/// What to look for, where no comment says so. A puzzle's motif is told only to a beginner, or
/// to someone who asked for it.
fn demand(exercise: &Exercise) -> Message {
    let (Series::Puzzles(wanted), Some(puzzle)) = (&exercise.series, exercise.puzzle()) else {
        return match exercise.goal() {
            Goal::Improve(_) => message!("exercise-find-better"),
            _ => message!("exercise-find-best"),
        };
    };
    let is_told =
        |&motif: &&str| puzzle.difficulty.level() == 1 || wanted.theme.as_deref() == Some(motif);
    match (exercise.mate_due(), puzzle.motif.filter(is_told), puzzle.difficulty) {
        (Some(moves), ..) => message!("exercise-find-mate", moves),
        // Some of Lichess's puzzles only save the game.
        (None, None, Difficulty::Rating(_)) => message!("exercise-find-best"),
        (None, motif, _) => message!("exercise-find-gain", motif = motif.unwrap_or("none")),
    }
}

/// What is to be done now, in a sentence.
pub(crate) fn brief(voice: Voice, exercise: &Exercise) -> String {
    let instructions = exercise.instructions();
    let task = &instructions[instructions.len().saturating_sub(1)..];
    match exercise.stage {
        Stage::Solved => voice.say(message!("exercise-solved")),
        Stage::Drawn => voice.say(message!("exercise-is-over")),
        _ => said(voice, exercise, task).unwrap_or_else(|| voice.say(demand(exercise))),
    }
}

/// The task once more, with its explanation.
pub(crate) fn reminder(out: &mut String, scene: Scene<'_>) {
    let Some(exercise) = scene.exercise else { return };
    let voice = Voice::of(scene.display);
    let instructions = said(voice, exercise, &exercise.instructions());
    voice.tell(out, instructions.unwrap_or_else(|| voice.say(demand(exercise))));
}

/// A right move. In practice it comes with the coach's `judgement`.
pub(crate) fn right(
    out: &mut String,
    scene: Scene<'_>,
    played: Played,
    judgement: Option<&Judgement>,
    waits: bool,
) {
    let Some(exercise) = scene.exercise else { return };
    let voice = Voice::of(scene.display);
    let is_drill = matches!(exercise.goal(), Goal::Drill);
    // With a reply to come, there is only room for what is new to the learner.
    if voice.is_spoken() || is_drill || (exercise.is_over() && judgement.is_none()) {
        voice.tell(out, announce::sentence(voice, played));
    }
    if exercise.stage == Stage::Drawn {
        announce::situation(out, scene);
    }
    match (judgement, said(voice, exercise, &exercise.comments())) {
        (Some(judgement), _) => coaching::judgement(out, voice, judgement),
        (None, Some(comments)) => voice.tell(out, comments),
        (None, None) if exercise.is_over() => voice.tell(out, conclusion(exercise)),
        (None, None) if is_drill => {}
        (None, None) => voice.tell(out, message!("exercise-right")),
    }
    if exercise.is_over() && waits {
        voice.tell(out, message!("exercise-press-enter"));
    }
}

/// The other side's reply, and what is to be done next.
pub(crate) fn countered(out: &mut String, scene: Scene<'_>, played: Played, waits: bool) {
    let Some(exercise) = scene.exercise else { return };
    let voice = Voice::of(scene.display);
    voice.tell(out, announce::sentence(voice, played));
    announce::situation(out, scene);
    let is_first = scene.tree[scene.cursor.node].ply() == 1;
    match said(voice, exercise, &exercise.comments()) {
        Some(comments) => voice.tell(out, comments),
        None if exercise.is_over() => voice.tell(out, conclusion(exercise)),
        None if is_first => {}
        None => voice.tell(out, message!("exercise-again")),
    }
    if is_first && !exercise.is_over() {
        voice.tell(out, demand(exercise));
    }
    if exercise.is_over() && waits {
        voice.tell(out, message!("exercise-press-enter"));
    }
}

/// What is said at the end of a task that has no comment there.
fn conclusion(exercise: &Exercise) -> Message {
    let termination = exercise.cursor.outcome.map(|outcome| outcome.termination);
    let is_mate = termination == Some(Termination::Checkmate)
        && exercise.cursor.position.mover() != exercise.learner;
    match (exercise.drill_moves(), exercise.puzzle()) {
        (Some((moves, fewest)), _) => match termination {
            _ if is_mate && moves == fewest => message!("exercise-drill-perfect", moves),
            _ if is_mate => message!("exercise-drill-won", moves, fewest),
            Some(Termination::Stalemate) => message!("exercise-drill-stalemate"),
            Some(Termination::InsufficientMaterial) => message!("exercise-drill-piece-lost"),
            _ => message!("exercise-drill-drawn"),
        },
        // The learner may have found another mate than the one that the motif describes.
        _ if is_mate => message!("exercise-checkmate"),
        (_, Some(&Puzzle { motif: Some(motif), .. })) => message!("exercise-solved-with", motif),
        _ => message!("exercise-solved"),
    }
}

pub(crate) fn wrong(out: &mut String, scene: Scene<'_>, answer: &WrongAnswer) {
    let Some(exercise) = scene.exercise else { return };
    let voice = Voice::of(scene.display);
    match answer {
        WrongAnswer::Foreseen(comments) => {
            voice.tell(out, said(voice, exercise, comments).unwrap_or_default())
        }
        WrongAnswer::Answered(line) => voice.tell(out, answered(voice, exercise, line)),
        WrongAnswer::Stalemate => {
            voice.tell(out, message!("exercise-stalemate", side = word::side(!exercise.learner)))
        }
        WrongAnswer::Judged(judgement) => coaching::judgement(out, voice, judgement),
        WrongAnswer::Other => voice.tell(out, message!("exercise-not-asked-for")),
    }
    let repeats_task = match exercise.goal() {
        Goal::Lesson => !matches!(answer, WrongAnswer::Foreseen(_)),
        goal => matches!(goal, Goal::Puzzle(_)),
    };
    if repeats_task {
        voice.tell(out, brief(voice, exercise));
    }
    out.push_str(&voice.say(message!("exercise-try-again")));
}

fn answered(voice: Voice, exercise: &Exercise, [tried, answer]: &[WrittenMove; 2]) -> Message {
    let narrator = Narrator::to(tried.played.piece.colour, voice);
    let (is_check, played) = (tried.san.suffix.is_some(), answer.played);
    let flees = is_check && played.piece.role() == Role::King && played.captured.is_none();
    if flees && exercise.mate_due().is_some() {
        return message!("exercise-check-but-escapes", square = played.mv.to());
    }
    let (side, reply) = (word::side(played.piece.colour), narrator.event(answer, Some(tried)));
    match (is_check, narrator.is_algebraic()) {
        (true, false) => message!("exercise-check-but", reply),
        (false, false) => message!("exercise-answered", reply),
        (true, true) => message!("exercise-check-but-plays", side, reply = voice.numbered(answer)),
        (false, true) => message!("exercise-answered-by", side, reply = voice.numbered(answer)),
    }
}

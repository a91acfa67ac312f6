//! The lines that a person reads in a reply, without the board and the turn header.

use std::fmt::{self, Write};

use super::coaching::Viewport;
use super::span::{Span, Voice};
use super::{
    announce, clocks, coaching, exercises, game_list, help, lists, matches, notices, problems,
    rules, start, study,
};
use crate::archive::shown;
use crate::catalogue::{Argument, message, word};
use crate::notation::fen;
use crate::pgn;
use crate::repl::{Activity, Answer, Declaration, Notation, Reply, Scene};
use crate::rules::words::{counted, side};

/// What text in a pipe is laid out for.
pub(crate) const PIPE: Viewport = Viewport { columns: 80, rows: usize::MAX, unicode: false };

/// Appends the reply's lines, each with its line end.
pub(crate) fn write(out: &mut String, scene: Scene<'_>, reply: &Reply) {
    write_in(out, scene, reply, PIPE);
}

pub(crate) fn write_in(out: &mut String, scene: Scene<'_>, reply: &Reply, room: Viewport) {
    compose(out, scene, reply, room).expect("writing to a String cannot fail");
}

fn compose(out: &mut String, scene: Scene<'_>, reply: &Reply, room: Viewport) -> fmt::Result {
    if let Some(flag) = &reply.flag {
        writeln!(out, "{}", announce::ending(&flag.players, flag.outcome, flag.mover))?;
        if matches!(reply.body, Ok(Answer::Nothing)) {
            matches::after_the_game(out, scene)?;
        }
    }
    match &reply.body {
        Ok(answer) => write_answer(out, scene, answer, room)?,
        Err(problem) => problems::write(out, scene, problem, &reply.suggestions)?,
    }
    notices::write_all(out, scene, &reply.notices, room)
}

fn write_answer(
    out: &mut String,
    scene: Scene<'_>,
    answer: &Answer,
    room: Viewport,
) -> fmt::Result {
    let record = scene.record;
    let voice = Voice::of(scene.display);
    match answer {
        Answer::Started(how) => start::write(out, scene, how),
        Answer::Moved(played) => {
            announce::movement(out, voice, *played)?;
            announce::situation(out, scene)?;
            clocks::spoken_warning(out, scene)?;
            matches::after_the_game(out, scene)
        }
        Answer::Stepped { from } => {
            announce::stepped(out, scene, *from)?;
            announce::situation(out, scene)?;
            clocks::pause(out, record)
        }
        Answer::Ended => {
            announce::situation(out, scene)?;
            matches::after_the_game(out, scene)
        }
        Answer::DrawOffered(maker) => announce::offer(out, record, *maker),
        Answer::DrawDeclined => writeln!(out, "{}", announce::DECLINED),
        Answer::Who(Declaration::Resign) => {
            writeln!(out, "Who resigns? Type white or black, or no to play on.")
        }
        Answer::Who(Declaration::OfferDraw) => {
            writeln!(out, "Who wants a draw? Type white or black, or no to play on.")
        }
        Answer::ConfirmDiscard => {
            writeln!(out, "This game is not saved. Drop it? Type yes or no, or save FILE first.")
        }
        Answer::Withdrawn => writeln!(out, "Nothing was changed."),
        Answer::Named(colour) => {
            writeln!(out, "{} plays {}.", Span::Verbatim(record.player(*colour)), side(*colour))
        }
        Answer::Clock => clocks::times(out, scene),
        Answer::ClockSet => {
            clocks::times(out, scene)?;
            clocks::how_stages_are_written(out, record)
        }
        Answer::Odds | Answer::OddsSet if record.odds.is_none() => {
            writeln!(out, "No odds are given. To give some before the first move: odds white Q")
        }
        Answer::Odds | Answer::OddsSet => matches::odds(out, scene),
        Answer::EarlierBoard(node) => {
            let shown = scene.tree.turn_at(*node);
            writeln!(
                out,
                "This is the board as turn {shown} began. The game is at turn {}.",
                scene.cursor.position.turn()
            )
        }
        Answer::Notation => match scene.display.notation {
            Notation::Names => writeln!(out, "Moves are listed by name, as in Turn 3: kG F3."),
            Notation::San => writeln!(
                out,
                "Moves are listed in algebraic notation, as in 2. {}.",
                voice.letters.spell("Nf3")
            ),
        },
        Answer::Letters => {
            let entry = |(role, letter)| message!("list-letter", letter, kind = word::kind(role));
            let letters = Argument::joined(voice.letters.table().map(entry), ", ");
            voice.tell(out, message!("list-letters", language = voice.letters.language, letters));
            Ok(())
        }
        Answer::AllMoves(reaches) | Answer::Reaches(reaches) => lists::reaches(out, voice, reaches),
        Answer::Located(squares) => lists::located(out, voice, &scene.cursor.position, *squares),
        Answer::Attackers(squares) => {
            lists::attackers(out, voice, &scene.cursor.position, *squares)
        }
        Answer::Allowed(verdict) => match verdict.as_ref() {
            Ok(mv) => writeln!(out, "Yes, {} is allowed. Type yes to play it.", voice.mv(mv)),
            Err(refusal) => {
                writeln!(out, "No. If you tried it, this would be the answer:")?;
                refusal.explain(out, voice.naming)?;
                writeln!(out)
            }
        },
        Answer::Captures => lists::captures(out, voice, &scene.cursor.position),
        Answer::Turn => announce::whose_turn(out, scene),
        Answer::Last => announce::last(out, scene),
        Answer::History => lists::history(out, scene),
        Answer::Captured => {
            lists::captured(out, voice, &scene.cursor.position);
            Ok(())
        }
        Answer::Fen => writeln!(out, "{}", fen::write(&scene.cursor.position)),
        Answer::Pgn => writeln!(out, "{}", pgn::write(record, scene.now).trim_end()),
        Answer::Arrived(_) => study::arrival(out, scene),
        Answer::Lines => study::lines(out, scene),
        Answer::Edited(edit) => study::edit(out, scene, edit),
        Answer::Returned => {
            writeln!(out, "Back to the game.")?;
            announce::situation(out, scene)?;
            clocks::pause(out, record)
        }
        Answer::PlayingOn => {
            writeln!(out, "The game goes on from here.")?;
            announce::situation(out, scene)?;
            clocks::pause(out, record)
        }
        Answer::Opening(Some(opening)) => writeln!(out, "{} {}", opening.eco, opening.name),
        Answer::Opening(None) => writeln!(out, "No position on the way here has a name."),
        Answer::Tags => lists::tags(out, scene),
        Answer::Tagged(name) => match record.game().tags.known(name) {
            Some(value) => writeln!(out, "{name}: {}", Span::Verbatim(value)),
            None => writeln!(out, "The {name} tag is removed."),
        },
        Answer::Saved(path) => writeln!(out, "Saved to {}.", shown(path)),
        Answer::Exported { path, games } => {
            writeln!(out, "Exported {} to {}.", counted(*games, "game"), shown(path))
        }
        Answer::Games(list) => game_list::page(out, list, room.is_window().then_some(room.columns)),
        Answer::Score(overall) => matches::score(out, scene, *overall),
        Answer::Hint(hint) => coaching::hint(out, voice, hint),
        Answer::WhyHint(hint) => coaching::why_hint(out, voice, hint),
        Answer::WhyMove(judgement) => coaching::why_move(out, voice, judgement),
        Answer::WhyRefused(refusal) => rules::write(out, voice, refusal),
        Answer::Evaluation(evaluation) => coaching::evaluation(out, voice, evaluation),
        Answer::Lessons => exercises::lessons(out),
        Answer::Task => exercises::task(out, scene),
        Answer::Reminder(task) => writeln!(out, "{task}"),
        Answer::Solution(mv) => writeln!(out, "Try {}. Type yes to play it.", voice.mv(mv)),
        Answer::Right(played, judgement) => {
            exercises::right(out, scene, *played, judgement.as_deref(), room.is_window())
        }
        Answer::Countered(played) => exercises::countered(out, scene, *played),
        Answer::Finished(lesson) => {
            exercises::finished(out, *lesson)?;
            announce::situation(out, scene)?;
            clocks::pause(out, record)
        }
        Answer::NothingToPractise(colour) => exercises::nothing_to_practise(out, *colour),
        Answer::Threats(threats) => coaching::threats(out, voice, threats),
        Answer::Review { review, opening } => {
            if let Some(opening) = opening {
                writeln!(out, "{} {}", opening.eco, opening.name)?;
            }
            coaching::review(out, voice, review, &record.players(), room)?;
            if room.is_window()
                && scene.activity == Activity::Playing
                && !review.findings.is_empty()
            {
                writeln!(
                    out,
                    "Type study to go through the game, or practice to try its mistakes again."
                )?;
            }
            Ok(())
        }
        Answer::Help(page) => help::write(out, scene, page),
        Answer::Board | Answer::Nothing | Answer::Quit => Ok(()),
    }
}

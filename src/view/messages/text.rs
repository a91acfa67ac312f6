//! The lines that a person reads in a reply, without the board and the turn header.

use super::coaching::Viewport;
use super::voice::Voice;
use super::{
    announce, clocks, coaching, collections, editor, exercises, game_list, help, learning, lists,
    matches, notices, problems, rules, settings, start, study,
};
use crate::archive::shown;
use crate::catalogue::{message, word};
use crate::repl::{Answer, Declaration, Reply, Scene};
use crate::text::typography::printable;

/// What text in a pipe is laid out for.
pub(crate) const PIPE: Viewport = Viewport { columns: 80, rows: usize::MAX, unicode: false };

/// Appends the reply's lines, each with its line end.
pub(crate) fn write(out: &mut String, scene: Scene<'_>, reply: &Reply) {
    write_in(out, scene, reply, PIPE);
}

pub(crate) fn write_in(out: &mut String, scene: Scene<'_>, reply: &Reply, room: Viewport) {
    let start = out.len();
    if reply.is_computers_move {
        Voice::of(scene.display).tell(out, message!("setting-computers-move"));
    }
    match &reply.body {
        Ok(Answer::Nothing) if reply.flag.is_some() => matches::after_the_game(out, scene),
        Ok(answer) => write_answer(out, scene, answer, room),
        Err(problem) => problems::write(out, scene, problem, &reply.suggestions),
    }
    if let Some(flag) = &reply.flag {
        let ending = announce::ending(&flag.players, flag.outcome, flag.mover);
        let line = Voice::of(scene.display).say(ending) + "\n";
        // An answer such as that to `turn` tells the ending itself.
        if !out[start..].contains(&line) {
            out.insert_str(start, &line);
        }
    }
    notices::write_all(out, scene, &reply.notices, room);
}

fn write_answer(out: &mut String, scene: Scene<'_>, answer: &Answer, room: Viewport) {
    let (record, position) = (scene.record, &scene.cursor.position);
    let voice = Voice::of(scene.display);
    match answer {
        Answer::Started(how) => start::write(out, scene, how),
        Answer::Moved(played) => {
            announce::movement(out, scene, *played);
            announce::situation(out, scene);
            clocks::spoken_warning(out, scene);
            matches::after_the_game(out, scene);
        }
        Answer::Stepped { from } => {
            announce::stepped(out, scene, *from);
            resume(out, scene);
        }
        Answer::Ended => {
            announce::situation(out, scene);
            matches::after_the_game(out, scene);
        }
        Answer::DrawOffered(maker) => voice.tell(out, announce::offer(scene, *maker)),
        Answer::DrawDeclined => voice.tell(out, message!("move-draw-declined")),
        Answer::Who(Declaration::Resign) => voice.tell(out, message!("answer-who-resigns")),
        Answer::Who(Declaration::OfferDraw) => voice.tell(out, message!("answer-who-offers")),
        Answer::ConfirmDiscard => voice.tell(out, message!("answer-confirm-discard")),
        Answer::Confirm(word) => {
            voice.tell(out, message!("screen-confirm", command = voice.command(word)));
        }
        Answer::Withdrawn => voice.tell(out, message!("answer-withdrawn")),
        Answer::Named(colour) => {
            let player = word::player(&printable(record.player(*colour)));
            voice.tell(out, message!("answer-named", player, side = word::side(*colour)));
        }
        Answer::Clock => clocks::times(out, scene),
        Answer::ClockSet => {
            clocks::times(out, scene);
            clocks::how_stages_are_written(out, scene);
        }
        Answer::Odds | Answer::OddsSet if record.odds.is_none() => {
            voice.tell(out, message!("answer-no-odds"));
        }
        Answer::Odds | Answer::OddsSet => matches::odds(out, scene),
        Answer::EarlierBoard(node) => {
            let (shown, turn) = (scene.tree.turn_at(*node), position.turn());
            voice.tell(out, message!("answer-earlier-board", shown, turn));
        }
        Answer::Notation if voice.is_algebraic() => {
            voice.tell(out, message!("answer-notation-san", mv = voice.letters.spell("Nf3")));
        }
        Answer::Notation => voice.tell(out, message!("answer-notation-names")),
        Answer::Letters => voice.tell(out, lists::letters(voice)),
        Answer::AllMoves(reaches) | Answer::Reaches(reaches) => {
            lists::reaches(out, voice, position, reaches);
        }
        Answer::Located(squares) => voice.tell(out, lists::located(position, *squares)),
        Answer::Attackers(squares) => lists::attackers(out, voice, position, *squares),
        Answer::Allowed(verdict) => match verdict.as_ref() {
            Ok(mv) => voice.tell(out, message!("answer-allowed", mv = voice.mv(mv))),
            Err(refusal) => {
                voice.tell(out, message!("answer-not-allowed"));
                voice.tell(out, refusal.explain(&voice.at(position)));
            }
        },
        Answer::Captures => lists::captures(out, voice, position),
        Answer::Turn => announce::whose_turn(out, scene),
        Answer::Last => announce::last(out, scene),
        Answer::History => lists::history(out, scene),
        Answer::Captured => lists::captured(out, voice, position),
        Answer::Fen => voice.tell(out, editor::fen_in_sight(scene)),
        Answer::Editor(answer) => editor::write(out, scene, answer),
        Answer::Pgn(text) => voice.tell(out, text.trim_end()),
        Answer::Arrived(_) => study::arrival(out, scene),
        Answer::Lines => study::lines(out, scene),
        Answer::Edited(edit) => study::edit(out, scene, edit),
        Answer::Returned => {
            voice.tell(out, message!("answer-returned"));
            resume(out, scene);
        }
        Answer::PlayingOn => {
            voice.tell(out, message!("answer-playing-on"));
            resume(out, scene);
        }
        Answer::Opening(Some(opening)) => {
            voice.tell(out, format!("{} {}", opening.eco, opening.name));
        }
        Answer::Opening(None) => voice.tell(out, message!("answer-no-opening")),
        Answer::Tags => lists::tags(out, scene),
        Answer::Tagged(name) => match record.game().tags.known(name) {
            Some(value) => voice.tell(out, format!("{name}: {}", printable(value))),
            None => voice.tell(out, message!("answer-tag-removed", name)),
        },
        Answer::Saved(path) => voice.tell(out, message!("answer-saved", path = shown(path))),
        Answer::Exported { path, games } => {
            voice.tell(out, message!("answer-exported", games = *games, path = shown(path)));
        }
        Answer::Appended { path, number } => {
            voice.tell(out, message!("collection-appended", file = shown(path), number = *number));
        }
        Answer::Explored(explored) => {
            collections::explored(out, scene, explored, room.is_window().then_some(room.columns));
        }
        Answer::Games(list) => {
            game_list::page(out, voice, list, room.is_window().then_some(room.columns));
        }
        Answer::Score(overall) => matches::score(out, scene, *overall),
        Answer::Hint(hint) => coaching::hint(out, voice, hint),
        Answer::WhyHint(hint) => coaching::why_hint(out, voice, hint),
        Answer::WhyMove(judgement) => coaching::why_move(out, scene, judgement),
        Answer::Verdict { judgement, is_offered } => {
            coaching::verdict(out, scene, judgement, *is_offered)
        }
        Answer::WhyEnded(ending) => coaching::ending(out, voice, ending),
        Answer::Mistake(finding) => coaching::mistake(out, voice, finding),
        Answer::WhyMistake(finding) => coaching::why_mistake(out, voice, finding),
        Answer::Warned => {
            voice.tell(out, message!("verdict-warned", sides = scene.record.warned.name()))
        }
        Answer::BestLines(lines) => coaching::best_lines(out, voice, lines),
        Answer::EvalShown(true) => voice.tell(out, message!("coach-eval-on")),
        Answer::EvalShown(false) => voice.tell(out, message!("coach-eval-off")),
        Answer::WhyRefused(refusal) => rules::write(out, voice, position, refusal),
        Answer::Evaluation(evaluation) => coaching::evaluation(out, voice, evaluation),
        Answer::Lessons(progress) => learning::lessons(out, voice, progress, room),
        Answer::Task => exercises::task(out, scene),
        Answer::Reminder => exercises::reminder(out, scene),
        Answer::Solution(mv) => voice.tell(out, message!("answer-solution", mv = voice.mv(mv))),
        Answer::Right(played, judgement) => {
            exercises::right(out, scene, *played, judgement.as_deref(), room.is_window());
        }
        Answer::Countered(played) => exercises::countered(out, scene, *played, room.is_window()),
        Answer::Finished(finish) => {
            learning::finished(out, voice, finish);
            resume(out, scene);
        }
        Answer::NothingToPractise(side) => voice.tell(out, learning::nothing_to_practise(*side)),
        Answer::Threats(threats) => coaching::threats(out, voice, threats),
        Answer::Review { review, opening } => {
            coaching::review(out, scene, review, opening.as_ref(), room)
        }
        Answer::Settings(list) => settings::list(out, voice, list),
        Answer::Computer => settings::computer(out, scene),
        Answer::Help(page) => help::write(out, scene, page),
        Answer::Board | Answer::Nothing | Answer::Quit => {}
    }
}

/// How things stand where play is to go on.
pub(crate) fn resume(out: &mut String, scene: Scene<'_>) {
    announce::situation(out, scene);
    clocks::pause(out, scene);
}

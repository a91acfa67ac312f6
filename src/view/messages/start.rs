//! What is said as a game is taken up.

use shakmaty::{Color, Square};

use super::voice::Voice;
use super::{announce, clocks, matches};
use crate::catalogue::{Argument, message, word};
use crate::game::Record;
use crate::notation::san::WrittenMove;
use crate::repl::{Answer, Reply, Scene, Start};
use crate::rules::Rules;
use crate::text::typography::excerpt;

pub(crate) fn write(out: &mut String, scene: Scene<'_>, start: &Start) {
    let (voice, record) = (Voice::of(scene.display), scene.record);
    let players = Argument::joined(Color::ALL.map(|colour| player(record, colour)), " - ");
    match (start, record.game().tags.known("Round")) {
        (Start::First, _) => {}
        (Start::New, Some(round)) => voice.tell(out, message!("start-new-round", round, players)),
        (Start::New, None) => voice.tell(out, message!("start-new", players)),
        (&Start::Resumed(number), _) => voice.tell(out, message!("start-resumed", number, players)),
        (&Start::Loaded { number, total }, _) => loaded(out, voice, record, number, total),
    }
    if record.game().start().rules() == Rules::KingCapture {
        voice.tell(out, message!("start-king-capture"));
    }
    if matches!(start, Start::First) {
        clocks::how_it_was_read(out, scene);
    }
    matches::odds(out, scene);
    if record.round.is_some() {
        voice.tell(out, matches::standing(scene));
    }
    announce::situation(out, scene);
    if let Some(maker) = record.offer {
        voice.tell(out, announce::offer(scene, maker));
    }
    clocks::pause(out, scene);
}

fn player(record: &Record, colour: Color) -> Argument {
    word::player(&excerpt(record.player(colour)))
}

fn loaded(out: &mut String, voice: Voice, record: &Record, number: usize, total: Option<usize>) {
    let tag = |name: &str| record.game().tags.known(name).map(excerpt);
    let rated = |colour: Color| {
        let rating = tag(colour.fold_wb("WhiteElo", "BlackElo")).map(|elo| format!(" ({elo})"));
        voice.say(player(record, colour)) + &rating.unwrap_or_default()
    };
    let length =
        voice.say(message!("start-length", turns = record.game().tree.main_line().count()));
    let facts = [Some(Color::ALL.map(rated).join(" - ")), tag("Event"), tag("Date"), Some(length)];
    let game = Argument::joined(facts.into_iter().flatten(), ", ");
    match total {
        Some(1) => voice.tell(out, message!("start-loaded", game)),
        Some(total) => voice.tell(out, message!("start-loaded-of", number, total, game)),
        None => voice.tell(out, message!("start-loaded-number", number, game)),
    }
    if total.is_some_and(|total| number < total) {
        voice.tell(out, message!("start-go-through-or-next", next = number + 1));
    } else {
        voice.tell(out, message!("start-go-through"));
    }
}

/// How to begin at a terminal, with a move that is legal in this game.
pub(crate) fn greeting(scene: Scene<'_>, reply: &Reply) -> String {
    let (voice, position) = (Voice::of(scene.display), &scene.cursor.position);
    let is_fresh = matches!(reply.body, Ok(Answer::Started(Start::First)))
        && scene.cursor.outcome.is_none()
        && !reply.more;
    let moves = position.legal_moves();
    let example = moves.iter().find(|mv| mv.to() == Square::E4).or(moves.first());
    let legend =
        if voice.is_spoken() { message!("start-legend-spoken") } else { message!("start-legend") };
    let greeting = match example.filter(|_| is_fresh).map(|&mv| WrittenMove::new(position, mv)) {
        Some(mv) if voice.is_spoken() => {
            message!("start-greeting-spoken", mv = voice.mv(&mv), legend)
        }
        None if voice.is_spoken() => message!("start-greeting-plain-spoken", legend),
        Some(mv) if voice.is_algebraic() => {
            message!("start-greeting-algebraic", algebraic = voice.mv(&mv), legend)
        }
        Some(mv) => {
            let algebraic = voice.letters.spell(mv.san);
            message!("start-greeting", named = voice.mv(&mv), algebraic, legend)
        }
        None => message!("start-greeting-plain", legend),
    };
    voice.say(greeting) + "\n"
}

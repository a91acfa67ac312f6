//! Moves, checks and endings as they are announced.

use shakmaty::{ByColor, Color};

use super::direct;
use super::voice::Voice;
use crate::catalogue::{Argument, Message, message, word};
use crate::game::{NodeId, Tree};
use crate::repl::{Activity, Scene};
use crate::rules::words::wing;
use crate::rules::{Outcome, Played, Position, Termination, landing};

/// The most turns that `undo` and `redo` name one by one.
const MOST_TURNS_NAMED: usize = 3;

/// `Turn 3 - Player 1`
pub(crate) fn header(out: &mut String, scene: Scene<'_>) {
    let voice = Voice::of(scene.display);
    let turn = scene.cursor.position.turn();
    let name = scene.record.player(scene.cursor.position.mover());
    if voice.locale.is_default() {
        return direct::header(out, turn, name);
    }
    let player = word::player(name);
    if voice.is_algebraic() {
        voice.tell(out, message!("move-header-numbered", number = turn.div_ceil(2), player));
    } else {
        voice.tell(out, message!("move-header", turn, player));
    }
}

/// The answer to the move that has just been played.
pub(crate) fn movement(out: &mut String, scene: Scene<'_>, played: Played) {
    let voice = Voice::of(scene.display);
    let Played { mv, piece, .. } = played;
    if voice.is_spoken() {
        return voice.tell(out, sentence(voice, played));
    }
    if voice.is_algebraic() {
        return voice.tell(out, voice.numbered_ply(scene.tree, scene.cursor.last_ply(scene.tree)));
    }
    if voice.locale.is_default() {
        direct::movement(out, played);
    } else {
        voice.tell(out, by_name(played));
    }
    if mv.is_en_passant() {
        voice.tell(out, message!("move-en-passant", piece, to = mv.to()));
    }
    if let Some(kind) = mv.promotion().map(word::kind) {
        voice.tell(out, message!("move-promotion", piece, kind, promoted = played.new_name()));
    }
}

pub(super) fn by_name(Played { mv, piece, captured, castled_rook }: Played) -> Message {
    let to = landing(mv);
    match (captured, castled_rook.zip(mv.castling_side())) {
        (Some(victim), _) => message!("move-capture", piece, victim),
        (_, Some((rook, side))) => {
            message!("move-castling", king = piece, to, rook, rook_to = side.rook_to(piece.colour))
        }
        _ => message!("move-plain", label = piece.short().to_string(), to),
    }
}

/// A whole move in one sentence.
pub(crate) fn sentence(voice: Voice, played: Played) -> String {
    let Played { mv, piece, captured, castled_rook } = played;
    let (from, to) = (played.from(), landing(mv));
    let (promotes, promoted) = (mv.is_promotion(), played.new_name());
    voice.say(match (captured, castled_rook.zip(mv.castling_side())) {
        (_, Some((rook, towards))) => {
            let (side, wing) = (word::side(piece.colour), wing(towards));
            let rook_to = towards.rook_to(piece.colour);
            message!("move-sentence-castling", side, wing, king = piece, to, rook, rook_to)
        }
        (Some(victim), _) if mv.is_en_passant() => {
            message!("move-sentence-en-passant", piece, from, victim, to)
        }
        (Some(victim), _) => {
            message!("move-sentence-capture", piece, from, victim, to, promotes, promoted)
        }
        _ if voice.is_spoken() && voice.is_algebraic() => {
            message!("move-sentence-brief", piece, from, to, promotes, promoted)
        }
        _ => message!("move-sentence", piece, from, to, promotes, promoted),
    })
}

/// The move or pass that leads to `node`, in one sentence.
pub(crate) fn ply_sentence(voice: Voice, tree: &Tree, node: NodeId) -> String {
    let side = word::side(Color::from_white(tree.turn_at(node).is_multiple_of(2)));
    match tree[node].played() {
        Some(played) => sentence(voice, played),
        None => voice.say(message!("move-sentence-pass", side)),
    }
}

/// The same with its number. In algebraic notation, it is only a sentence to the ear.
pub(crate) fn numbered_sentence(voice: Voice, tree: &Tree, node: NodeId) -> String {
    if voice.is_algebraic() && !voice.is_spoken() {
        return voice.numbered_ply(tree, node);
    }
    voice.at_turn(tree.turn_at(node) - 1, ply_sentence(voice, tree, node))
}

/// The ending, or else any check and any draw that can be claimed.
pub(crate) fn situation(out: &mut String, scene: Scene<'_>) {
    let voice = Voice::of(scene.display);
    let position = &scene.cursor.position;
    let is_playing = scene.activity == Activity::Playing;
    let termination = scene.cursor.outcome.map(|outcome| outcome.termination);
    if matches!(termination, None | Some(Termination::Checkmate)) {
        check(out, voice, position, termination.is_some());
    }
    if let Some(outcome) = scene.cursor.outcome {
        // A line that is only tried wins nothing for the players.
        let players = if is_playing {
            scene.record.players()
        } else {
            ByColor::new_with(|colour| voice.say(word::side(colour)))
        };
        voice.tell(out, ending(&players, outcome, position.mover()));
    } else if let Some(claim) = scene.cursor.claim(scene.tree).filter(|_| is_playing) {
        voice.tell(out, message!("move-claimable", ending = &claim));
    }
}

/// Names the king that is in check, if one is, and the pieces that give it.
fn check(out: &mut String, voice: Voice, position: &Position, is_mate: bool) {
    let checkers = position.checkers();
    let king = || position.name_at(position.board().king_of(position.mover())?);
    let Some(king) = checkers.any().then(king).flatten() else { return };
    let only_attacker = checkers.single_square().and_then(|square| position.name_at(square));
    if let Some(attacker) = only_attacker.filter(|_| !is_mate && voice.locale.is_default()) {
        return direct::check(out, king, attacker);
    }
    let attackers = if voice.is_spoken() || voice.is_algebraic() {
        let placed = position.roll_call(checkers).into_iter();
        Argument::and(placed.map(|(square, name)| word::placed(name, square)))
    } else {
        Argument::and(position.names_on(checkers))
    };
    match is_mate {
        true => voice.tell(out, message!("move-no-way-out", king, attackers)),
        false => voice.tell(out, message!("move-check", king, attackers)),
    }
}

pub(crate) fn ending(players: &ByColor<String>, outcome: Outcome, mover: Color) -> Message {
    let player = |colour: Color| word::player(&players[colour]);
    let result = outcome.to_string();
    match (outcome.winner, outcome.termination) {
        (Some(colour), ending) => {
            let (winner, loser) = (player(colour), player(!colour));
            message!("move-won", ending = ending.code(), winner, loser, result)
        }
        (None, Termination::Stalemate) => {
            message!("move-drawn-stalemate", side = word::side(mover), result)
        }
        (None, Termination::Resignation) => message!("move-drawn-resignation", result),
        (None, Termination::Timeout) => {
            let side = word::side(!mover);
            message!("move-drawn-timeout", player = player(mover), side, result)
        }
        (None, Termination::Recorded) => message!("move-drawn-recorded", result),
        (None, ending) => message!("move-drawn", ending = &ending, result),
    }
}

pub(crate) fn offer(scene: Scene<'_>, maker: Color) -> Message {
    let [player, opponent] = [maker, !maker].map(|side| word::player(scene.record.player(side)));
    message!("move-draw-offered", player, opponent)
}

pub(crate) fn whose_turn(out: &mut String, scene: Scene<'_>) {
    let voice = Voice::of(scene.display);
    let mover = scene.cursor.position.mover();
    if scene.cursor.outcome.is_none() {
        let (side, player) = (word::side(mover), word::player(scene.record.player(mover)));
        match scene.activity {
            Activity::Playing => voice.tell(out, message!("move-to-move", side, player)),
            _ => voice.tell(out, message!("move-to-move-side", side)),
        }
        if scene.cursor.position.checkers().is_empty() {
            voice.tell(out, message!("move-no-check", side = word::side(mover)));
        }
    }
    situation(out, scene);
}

pub(crate) fn last(out: &mut String, scene: Scene<'_>) {
    let voice = Voice::of(scene.display);
    match scene.cursor.last_ply(scene.tree) {
        NodeId::ROOT => voice.tell(out, message!("move-none-yet")),
        node => voice.tell(out, numbered_sentence(voice, scene.tree, node)),
    }
    situation(out, scene);
}

/// Says what `undo` or `redo` has passed over on its way from the node `from`.
pub(crate) fn stepped(out: &mut String, scene: Scene<'_>, from: NodeId) {
    let (voice, tree, to) = (Voice::of(scene.display), scene.tree, scene.cursor.node);
    if let Some(outcome) = tree[from].declared() {
        let (result, ending) = (outcome.to_string(), &outcome.termination);
        voice.tell(out, message!("move-ending-undone", result, ending));
    }
    let is_back = tree[to].ply() < tree[from].ply();
    let direction = if is_back { "back" } else { "forward" };
    let count = tree[to].ply().abs_diff(tree[from].ply());
    let mut passed: Vec<_> = tree.plies_back(if is_back { from } else { to }).take(count).collect();
    let turn = |node: NodeId| tree.turn_at(node) - 1;
    if count > MOST_TURNS_NAMED {
        let ends = [passed[count - 1], passed[0]];
        let span = if voice.is_algebraic() {
            let [first, last] = ends.map(|node| voice.numbered_ply(tree, node));
            message!("move-stepped-moves", direction, first, last)
        } else {
            let [first, last] = ends.map(turn);
            message!("move-stepped-turns", direction, first, last)
        };
        return voice.tell(out, span);
    }
    if !is_back {
        passed.reverse();
    }
    for node in passed {
        let step = if voice.is_algebraic() {
            message!("move-stepped-move", direction, mv = numbered_sentence(voice, tree, node))
        } else {
            let sentence = ply_sentence(voice, tree, node);
            message!("move-stepped-turn", direction, turn = turn(node), sentence)
        };
        voice.tell(out, step);
    }
}

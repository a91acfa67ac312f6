//! Moves, checks and endings as they are announced.

use std::fmt::{self, Write};

use shakmaty::{ByColor, Color};

use super::span::{Span, Voice};
use crate::game::{NodeId, Record, Tree};
use crate::repl::{Activity, Scene};
use crate::rules::words::{self, Upper, side};
use crate::rules::{Name, Outcome, Played, Termination, landing};

pub(crate) const DECLINED: &str = "The draw is declined.";
/// The most turns that `undo` and `redo` name one by one.
const MOST_TURNS_NAMED: usize = 3;

pub(crate) fn movement(out: &mut String, voice: Voice, played: Played) -> fmt::Result {
    if voice.is_spoken() {
        return writeln!(out, "{}", sentence(voice, played));
    }
    let Played { mv, piece, captured, castled_rook } = played;
    // A long script is mostly plain moves and captures, so those do without the formatting machinery.
    match (captured, castled_rook.zip(mv.castling_side())) {
        (Some(victim), _) => {
            push_name(out, piece, " is capturing ");
            push_name(out, victim, "!\n");
            push_name(out, victim, " was captured!\n");
        }
        (_, Some((rook, wing))) => {
            writeln!(out, "Moving {piece} to {}", Upper(landing(mv)))?;
            writeln!(out, "Moving {rook} to {}", Upper(wing.rook_to(piece.colour)))?;
        }
        _ => {
            out.push_str("Moving ");
            piece.letters().for_each(|letter| out.push(letter));
            out.push_str(" to ");
            out.extend([mv.to().file().upper_char(), mv.to().rank().char(), '\n']);
        }
    }
    if mv.is_en_passant() {
        writeln!(out, "That was en passant: {piece} is now on {}.", Upper(mv.to()))?;
    }
    match mv.promotion().map(words::kind) {
        Some(kind) => {
            writeln!(out, "{piece} is promoted to a {kind}, and is now {}.", played.new_name())
        }
        None => Ok(()),
    }
}

fn push_name(out: &mut String, name: Name, then: &str) {
    name.full_letters().for_each(|letter| out.push(letter));
    out.push_str(then);
}

/// A whole move in one sentence.
pub(crate) fn sentence(voice: Voice, played: Played) -> String {
    let piece = voice.piece(played.piece);
    let from = Span::Square(played.from());
    let to = Span::Square(landing(played.mv));
    if let Some((rook, wing)) = played.castled_rook.zip(played.mv.castling_side()) {
        let colour = played.piece.colour;
        let rook_to = Span::Square(wing.rook_to(colour));
        return format!(
            "{} castles {}: {piece} to {to} and {} to {rook_to}.",
            side(colour),
            words::wing(wing),
            voice.piece(rook)
        );
    }
    let action = match played.captured.map(|victim| voice.piece(victim)) {
        Some(victim) if played.mv.is_en_passant() => {
            format!("on {from} takes {victim} en passant, moving to {to}")
        }
        Some(victim) => format!("on {from} takes {victim} on {to}"),
        None => format!("moves from {from} to {to}"),
    };
    match played.mv.promotion() {
        Some(_) => format!("{piece} {action} and becomes {}.", voice.piece(played.new_name())),
        None => format!("{piece} {action}."),
    }
}

/// The move or pass that leads to `node`, in one sentence.
pub(crate) fn ply_sentence(voice: Voice, tree: &Tree, node: NodeId) -> String {
    match tree[node].played() {
        Some(played) => sentence(voice, played),
        None => {
            format!("{} passes.", side(Color::from_white(tree.turn_at(node).is_multiple_of(2))))
        }
    }
}

/// The ending, or else any check and any draw that can be claimed.
pub(crate) fn situation(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    let position = &scene.cursor.position;
    let attack = || {
        let voice = Voice::of(scene.display);
        let king = position.board().king_of(position.mover()).and_then(|at| position.name_at(at));
        let attackers = if voice.is_spoken() {
            let checkers = position.roll_call(position.checkers()).into_iter();
            words::joined(checkers.map(|(square, name)| voice.placed(square, name)), " and ")
        } else {
            voice.pieces(&position.names_on(position.checkers()), "and")
        };
        king.map(|king| format!("{} is attacked by {attackers}", voice.piece(king)))
            .unwrap_or_default()
    };
    let is_playing = scene.activity == Activity::Playing;
    if let Some(outcome) = scene.cursor.outcome {
        if outcome.termination == Termination::Checkmate {
            writeln!(out, "{}, and there is no way out.", attack())?;
        }
        // A line that is only tried wins nothing for the players.
        let players = if is_playing {
            scene.record.players()
        } else {
            ByColor::new_with(|colour| side(colour).to_owned())
        };
        return writeln!(out, "{}", ending(&players, outcome, position.mover()));
    }
    if position.checkers().any() {
        writeln!(out, "Check! {}.", attack())?;
    }
    match scene.cursor.claim(scene.tree).filter(|_| is_playing) {
        Some(claim) => writeln!(out, "A draw can be claimed by {}: type draw.", claim.phrase()),
        None => Ok(()),
    }
}

pub(crate) fn ending(players: &ByColor<String>, outcome: Outcome, mover: Color) -> String {
    let loser = &players[outcome.winner.map_or(mover, |winner| !winner)];
    let cause = match (outcome.termination, outcome.winner) {
        (Termination::Checkmate, _) => "Checkmate!".to_owned(),
        (Termination::Stalemate, _) => format!("Stalemate! {} has no legal move.", side(mover)),
        (Termination::Resignation, Some(_)) => format!("{loser} resigns."),
        (Termination::Resignation, None) => {
            "A resignation loses nothing when the opponent cannot mate.".to_owned()
        }
        (Termination::Timeout, Some(_)) => format!("{loser} has run out of time."),
        (Termination::Timeout, None) => {
            format!("{loser} has run out of time, but {} cannot mate.", side(!mover))
        }
        (Termination::KingCaptured, _) => "The king is captured!".to_owned(),
        (Termination::Recorded, _) => "The game is over.".to_owned(),
        (drawn, _) => return format!("The game is drawn by {} ({outcome}).", drawn.phrase()),
    };
    match outcome.winner {
        Some(winner) => format!("{cause} {} wins ({outcome}).", players[winner]),
        None => format!("{cause} It is a draw ({outcome})."),
    }
}

pub(crate) fn offer(out: &mut String, record: &Record, maker: Color) -> fmt::Result {
    writeln!(
        out,
        "{} offers a draw. {}, type accept or decline.",
        record.player(maker),
        record.player(!maker)
    )
}

pub(crate) fn whose_turn(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    let mover = scene.cursor.position.mover();
    match scene.activity {
        _ if scene.cursor.outcome.is_some() => {}
        Activity::Playing => writeln!(
            out,
            "It is {}'s turn: {} is to move.",
            side(mover),
            scene.record.player(mover)
        )?,
        _ => writeln!(out, "It is {}'s turn.", side(mover))?,
    }
    if scene.cursor.outcome.is_none() && scene.cursor.position.checkers().is_empty() {
        writeln!(out, "{} is not in check.", side(mover))?;
    }
    situation(out, scene)
}

pub(crate) fn last(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    match scene.cursor.last_ply(scene.tree) {
        NodeId::ROOT => writeln!(out, "No moves yet.")?,
        node => writeln!(
            out,
            "{} {}",
            turn_label(scene, node),
            ply_sentence(Voice::of(scene.display), scene.tree, node)
        )?,
    }
    situation(out, scene)
}

/// `Turn 3:`, or `2. Nf3:`.
fn turn_label(scene: Scene<'_>, node: NodeId) -> String {
    let voice = Voice::of(scene.display);
    if voice.algebraic {
        format!("{}:", voice.numbered_ply(scene.tree, node))
    } else {
        format!("Turn {}:", scene.tree.turn_at(node) - 1)
    }
}

/// Says what `undo` or `redo` has passed over on its way from the node `from`.
pub(crate) fn stepped(out: &mut String, scene: Scene<'_>, from: NodeId) -> fmt::Result {
    let tree = scene.tree;
    let to = scene.cursor.node;
    if let Some(ending) = tree[from].declared() {
        writeln!(out, "Took back the ending ({ending} by {}).", ending.termination.phrase())?;
    }
    let is_back = tree[to].ply() < tree[from].ply();
    let verb = if is_back { "Took back" } else { "Replayed" };
    let count = tree[to].ply().abs_diff(tree[from].ply());
    let later = if is_back { from } else { to };
    if count > MOST_TURNS_NAMED {
        return writeln!(
            out,
            "{verb} turns {} to {}.",
            tree.turn_at(later) - count as u64,
            tree.turn_at(later) - 1
        );
    }
    let mut passed: Vec<NodeId> = tree.plies_back(later).take(count).collect();
    if !is_back {
        passed.reverse();
    }
    for node in passed {
        let label = turn_label(scene, node).replacen("Turn", "turn", 1);
        writeln!(out, "{verb} {label} {}", ply_sentence(Voice::of(scene.display), tree, node))?;
    }
    Ok(())
}

//! What stands beside the board: players, captured pieces, the opening and the latest moves.

use shakmaty::Color;

use super::wrap::{clip, wrap};
use crate::catalogue::{Argument, message, word};
use crate::coach;
use crate::game::NodeId;
use crate::repl::{Activity, Scene};
use crate::rules::{Name, Position};
use crate::view::messages::voice::Voice;
use crate::view::messages::{exercises, study};

pub(crate) const NARROWEST: usize = 18;
pub(crate) const WIDEST: usize = 36;
const LATEST_MOVES: usize = 6;
const MOST_OPENING_LINES: usize = 3;

/// Exactly `height` lines. Each player is at their own side of the board.
pub(crate) fn lines(scene: Scene<'_>, viewer: Color, width: usize, height: usize) -> Vec<String> {
    let voice = Voice::of(scene.display);
    if let Some(exercise) = scene.exercise {
        let text = [
            &exercises::heading(voice, exercise),
            "",
            &voice.say(message!("panel-learner", side = exercise.learner)),
            "",
            &exercises::brief(voice, exercise),
            "",
            "hint  skip  done",
        ];
        let lines = text.iter().flat_map(|line| wrap(line, width)).map(str::to_owned);
        return lines.chain(std::iter::repeat(String::new())).take(height).collect();
    }
    let top = player(scene, !viewer, width);
    let mut bottom = player(scene, viewer, width);
    bottom.rotate_left(1);
    let room = height.saturating_sub(top.len() + bottom.len());
    let middle = middle(scene, width, room.saturating_sub(2));
    let above = (room - middle.len()) / 2;
    let below = room - middle.len() - above;
    let all =
        [top, vec![String::new(); above], middle, vec![String::new(); below], bottom].concat();
    all.iter().take(height).map(|line| clip(line, width)).collect()
}

/// At most `room` lines. The moves come first in the sharing, and the opening gets what is left.
fn middle(scene: Scene<'_>, width: usize, room: usize) -> Vec<String> {
    let is_studying = scene.activity == Activity::Studying;
    let mut ways_on = if is_studying { study::continuations(scene) } else { Vec::new() };
    ways_on.truncate(room / 3);
    for (index, way) in ways_on.iter_mut().enumerate() {
        *way =
            Voice::of(scene.display).say(message!("panel-next", is_first = index == 0, mv = &*way));
    }
    let most_moves = if is_studying { LATEST_MOVES - 2 } else { LATEST_MOVES };
    let mut lines = latest_moves(scene, most_moves.min(room - ways_on.len()));
    lines.append(&mut ways_on);
    let spare = (room - lines.len()).saturating_sub(1).min(MOST_OPENING_LINES);
    // The index of names is only built once there is a move to name.
    let opening = (spare > 0 && scene.cursor.node != NodeId::ROOT)
        .then(|| coach::opening_name(scene.tree, scene.cursor.node));
    if let Some(opening) = opening.flatten() {
        let whole = format!("{} {}", opening.eco, opening.name);
        // Rather the family's name than a variation's that is cut off.
        let shorter = whole.rmatch_indices([',', ':']).map(|(at, _)| &whole[..at]);
        let name = [whole.as_str()]
            .into_iter()
            .chain(shorter)
            .find(|name| wrap(name, width).count() <= spare)
            .unwrap_or(&opening.eco);
        lines.splice(..0, wrap(name, width).chain([""]).map(str::to_owned));
    }
    lines
}

/// Those of a variation are in brackets.
fn latest_moves(scene: Scene<'_>, count: usize) -> Vec<String> {
    let tree = scene.tree;
    let voice = Voice::of(scene.display);
    let fork = (scene.activity == Activity::Studying)
        .then(|| tree.branch_point(scene.cursor.node))
        .flatten();
    let line = |node: NodeId| {
        let mv = if voice.is_algebraic() {
            voice.numbered_ply(tree, node)
        } else {
            format!("{:>3} {}", tree.turn_at(node) - 1, voice.ply(tree, node))
        };
        let mv = mv + &study::glyphs(voice, tree[node].notes());
        if fork.is_some_and(|fork| tree[node].ply() > tree[fork].ply()) {
            format!(" ({})", mv.trim_start())
        } else {
            mv
        }
    };
    let mut lines: Vec<String> = tree.plies_back(scene.cursor.node).take(count).map(line).collect();
    lines.reverse();
    lines
}

/// The player's name, then what they have taken.
fn player(scene: Scene<'_>, side: Color, width: usize) -> Vec<String> {
    let voice = Voice::of(scene.display);
    let (taken, lead) = gains(&scene.cursor.position, side);
    let pieces = Argument::joined(taken.iter().map(|victim| victim.short().to_string()), " ");
    let took = (!taken.is_empty()).then(|| voice.say(message!("panel-took", pieces)));
    let parts: Vec<String> =
        took.into_iter().chain((lead > 0).then(|| format!("(+{lead})"))).collect();
    let mut lines = vec![player_name(scene, side)];
    lines.extend(wrap(&parts.join(" "), width).filter(|row| !row.is_empty()).map(str::to_owned));
    lines
}

/// `White: Ann`
pub(crate) fn player_name(scene: Scene<'_>, side: Color) -> String {
    let player = word::player(scene.record.player(side));
    Voice::of(scene.display).say(message!("panel-player", side, player))
}

/// The pieces that a side has taken, the most valuable first, and its lead in material.
pub(crate) fn gains(position: &Position, side: Color) -> (Vec<Name>, i32) {
    let mut taken: Vec<Name> = position.captures().iter().map(|capture| capture.victim).collect();
    taken.retain(|victim| victim.colour != side);
    taken.sort_by_key(|victim| victim.precedence());
    (taken, position.material_balance() * side.fold_wb(1, -1))
}

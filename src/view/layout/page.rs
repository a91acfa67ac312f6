//! Puts a reply's board, text and turn header together.

use std::borrow::Cow;

use crate::game::NodeId;
use crate::repl::{Activity, Answer, EditorAnswer, Reply, Scene};
use crate::rules::Position;
use crate::view::board::{Diagram, spoken};
use crate::view::messages::announce;
use crate::view::messages::editor;
use crate::view::messages::voice::Voice;

/// The place whose board is part of the reply, if one is.
pub(crate) fn requested_board(scene: Scene<'_>, reply: &Reply) -> Option<NodeId> {
    match reply.body {
        Ok(Answer::Started(_) | Answer::Board | Answer::OddsSet | Answer::Task) => {
            Some(scene.cursor.node)
        }
        Ok(Answer::Settings(ref list)) if list.changes_board() => Some(scene.cursor.node),
        Ok(Answer::Editor(EditorAnswer::Opened)) => Some(scene.cursor.node),
        Ok(Answer::EarlierBoard(node)) => Some(node),
        _ => None,
    }
}

pub(crate) fn diagram(scene: Scene<'_>, node: NodeId) -> Diagram {
    if let Some(arrangement) = scene.arrangement {
        return Diagram::unnamed(&arrangement.board, scene.viewer());
    }
    let last_ply = scene.tree.plies_back(node).next();
    let last_move = last_ply.and_then(|node| scene.tree[node].played());
    Diagram::of(&position_at(scene, node), last_move, scene.viewer())
}

pub(crate) fn in_words(scene: Scene<'_>, node: NodeId) -> Vec<String> {
    if let Some(arrangement) = scene.arrangement {
        return editor::in_words(scene, arrangement);
    }
    spoken::position(Voice::of(scene.display).locale, &position_at(scene, node))
}

pub(crate) fn position_at(scene: Scene<'_>, node: NodeId) -> Cow<'_, Position> {
    if node == scene.cursor.node {
        Cow::Borrowed(&scene.cursor.position)
    } else {
        Cow::Owned(scene.tree.position_at(node))
    }
}

pub(crate) fn has_header(scene: Scene<'_>, reply: &Reply) -> bool {
    reply.changes_position()
        && scene.activity == Activity::Playing
        && scene.cursor.outcome.is_none()
}

pub(crate) fn header(out: &mut String, scene: Scene<'_>, reply: &Reply) {
    if has_header(scene, reply) {
        announce::header(out, scene);
    }
}

//! Puts a reply's board, text and turn header together.

use std::borrow::Cow;

use shakmaty::Bitboard;

use crate::game::NodeId;
use crate::repl::{Activity, Answer, Reply, Scene, Style};
use crate::rules::Position;
use crate::view::board::picture::Picture;
use crate::view::messages::text;

/// What the output can show besides plain text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Capabilities {
    pub(crate) coloured: bool,
    /// The locale is UTF-8.
    pub(crate) unicode: bool,
}

impl Capabilities {
    pub(crate) fn has_pictures(self) -> bool {
        self.coloured && self.unicode
    }
}

/// Appends a reply as a pipe gets it: with a board only at the start of a game and on request.
pub(crate) fn transcribe(
    out: &mut String,
    scene: Scene<'_>,
    reply: &Reply,
    capabilities: Capabilities,
) {
    if let Some(node) = requested_board(scene, reply) {
        // Whatever reads a pipe gets the same characters in every locale.
        let capabilities =
            Capabilities { unicode: scene.display.style == Style::Glyphs, ..capabilities };
        for line in draw(scene, node, scene.display.style, Bitboard::EMPTY, capabilities) {
            out.extend([&line, "\n"]);
        }
    }
    text::write(out, scene, reply);
    header(out, scene, reply);
}

/// The place whose board is part of the reply, if one is.
pub(crate) fn requested_board(scene: Scene<'_>, reply: &Reply) -> Option<NodeId> {
    match reply.body {
        Ok(Answer::Started(_) | Answer::Board | Answer::OddsSet | Answer::Task) => {
            Some(scene.cursor.node)
        }
        Ok(Answer::EarlierBoard(node)) => Some(node),
        _ => None,
    }
}

pub(crate) fn position_at(scene: Scene<'_>, node: NodeId) -> Cow<'_, Position> {
    if node == scene.cursor.node {
        Cow::Borrowed(&scene.cursor.position)
    } else {
        Cow::Owned(scene.tree.position_at(node))
    }
}

pub(crate) fn draw(
    scene: Scene<'_>,
    node: NodeId,
    style: Style,
    destinations: Bitboard,
    capabilities: Capabilities,
) -> Vec<String> {
    let last_ply = scene.tree.plies_back(node).next();
    let last_move = last_ply.and_then(|node| scene.tree[node].played());
    let Capabilities { coloured, unicode } = capabilities;
    Picture {
        position: &position_at(scene, node),
        viewer: scene.viewer(),
        last_move,
        destinations,
        coloured,
        unicode,
    }
    .lines(style)
}

pub(crate) fn has_header(scene: Scene<'_>, reply: &Reply) -> bool {
    reply.changes_position()
        && scene.activity == Activity::Playing
        && scene.cursor.outcome.is_none()
}

pub(crate) fn header(out: &mut String, scene: Scene<'_>, reply: &Reply) {
    if has_header(scene, reply) {
        let position = &scene.cursor.position;
        out.push_str("Turn ");
        out.push_str(itoa::Buffer::new().format(position.turn()));
        out.push_str(" - ");
        out.push_str(scene.record.player(position.mover()));
        out.push('\n');
    }
}

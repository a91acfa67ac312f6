//! Puts a reply's board, text and turn header together.

use std::borrow::Cow;

use shakmaty::Bitboard;

use super::boards::Picture;
use super::text;
use crate::repl::{Answer, Reply, Scene, Style};
use crate::rules::Position;

/// Appends a reply as a pipe gets it: with a board only at the start of a game and on request.
pub(crate) fn transcribe(out: &mut String, scene: Scene<'_>, reply: &Reply, coloured: bool) {
    if let Some(ply) = requested_board(scene, reply) {
        for line in draw(scene, ply, scene.look.style, Bitboard::EMPTY, coloured) {
            out.extend([&line, "\n"]);
        }
    }
    text::write(out, scene, reply);
    header(out, scene, reply);
}

/// The number of moves before the position that the reply shows, if it shows one.
pub(super) fn requested_board(scene: Scene<'_>, reply: &Reply) -> Option<usize> {
    match reply.body {
        Ok(Answer::Started(_) | Answer::Board) => Some(scene.record.game().ply()),
        Ok(Answer::EarlierBoard { ply }) => Some(ply),
        _ => None,
    }
}

pub(super) fn position_at(scene: Scene<'_>, ply: usize) -> Cow<'_, Position> {
    let game = scene.record.game();
    if ply == game.ply() {
        Cow::Borrowed(game.position())
    } else {
        Cow::Owned(game.position_at(ply))
    }
}

pub(super) fn draw(
    scene: Scene<'_>,
    ply: usize,
    style: Style,
    destinations: Bitboard,
    coloured: bool,
) -> Vec<String> {
    let game = scene.record.game();
    let (viewer, last_move) =
        (scene.look.facing.viewer(game.position()), game.line()[..ply].last().copied());
    Picture { position: &position_at(scene, ply), viewer, last_move, destinations, coloured }
        .lines(style)
}

pub(super) fn changes_turn(reply: &Reply) -> bool {
    matches!(reply.body, Ok(Answer::Started(_) | Answer::Moved(_) | Answer::Stepped { .. }))
}

pub(super) fn header(out: &mut String, scene: Scene<'_>, reply: &Reply) {
    let game = scene.record.game();
    if changes_turn(reply) && game.outcome().is_none() {
        let player = scene.record.player(game.position().mover());
        out.push_str("Turn ");
        out.push_str(itoa::Buffer::new().format(game.position().turn()));
        out.push_str(" - ");
        out.push_str(player);
        out.push('\n');
    }
}

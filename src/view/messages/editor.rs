//! The position editor's answers.

use shakmaty::fen::Fen;
use shakmaty::{Bitboard, Board, CastlingSide, Color, Position as _, Role};

use super::voice::Voice;
use crate::catalogue::{Argument, Message, message, word};
use crate::notation::fen;
use crate::repl::{EditorAnswer, Scene};
use crate::rules::{Arrangement, Position};

pub(crate) fn write(out: &mut String, scene: Scene<'_>, answer: &EditorAnswer) {
    let Some(now) = scene.arrangement else { return };
    let sentences = match answer {
        EditorAnswer::Opened => vec![message!("editor-opened")],
        EditorAnswer::Changed(before) => changes(before, now),
    };
    sentences.into_iter().for_each(|sentence| Voice::of(scene.display).tell(out, sentence));
}

fn changes(before: &Arrangement, now: &Arrangement) -> Vec<Message> {
    let differ: Bitboard = Bitboard::FULL
        .into_iter()
        .filter(|&at| before.board.piece_at(at) != now.board.piece_at(at))
        .collect();
    let (removed, placed) = (pieces(&before.board, differ), pieces(&now.board, differ));
    let mut sentences = Vec::new();
    if differ.any() && now.board.is_empty() {
        sentences.push(message!("editor-empty"));
    } else if differ.any() && now.board == now.home {
        sentences.push(message!("editor-at-home"));
    } else {
        if !removed.is_empty() {
            sentences.push(message!("editor-removed", pieces = Argument::and(removed)));
        }
        if !placed.is_empty() {
            sentences.push(message!("editor-placed", pieces = Argument::and(placed)));
        }
    }
    if before.allows_castling && !now.allows_castling {
        sentences.push(message!("editor-castling-off"));
    }
    if before.mover != now.mover || sentences.is_empty() {
        sentences.push(to_move(now));
    }
    sentences
}

/// Those on `squares`, White's first, from the king down.
fn pieces(board: &Board, squares: Bitboard) -> Vec<Message> {
    let mut pieces: Vec<_> = board.iter().filter(|&(at, _)| squares.contains(at)).collect();
    pieces.sort_by_key(|(_, piece)| (piece.color.is_black(), std::cmp::Reverse(piece.role)));
    let phrase = |(square, piece): (_, shakmaty::Piece)| {
        message!("editor-piece", side = piece.color, kind = word::kind(piece.role), square)
    };
    pieces.into_iter().map(phrase).collect()
}

fn to_move(arrangement: &Arrangement) -> Message {
    message!("editor-to-move", side = word::side(arrangement.mover))
}

/// The board for screen readers: a line for each kind of piece, and then the side to move.
pub(crate) fn in_words(scene: Scene<'_>, arrangement: &Arrangement) -> Vec<String> {
    let voice = Voice::of(scene.display);
    let mut out = String::new();
    for side in Color::ALL {
        for kind in Role::ALL.into_iter().rev() {
            let on = arrangement.board.by_piece(kind.of(side));
            if on.any() {
                let (count, squares) = (on.count(), Argument::joined(on, ", "));
                let (side, kind) = (word::side(side), word::kind(kind));
                voice.tell(&mut out, message!("editor-kind", side, kind, count, squares));
            }
        }
    }
    if arrangement.board.is_empty() {
        voice.tell(&mut out, message!("editor-empty"));
    }
    voice.tell(&mut out, to_move(arrangement));
    out.lines().map(str::to_owned).collect()
}

/// Says who may castle in a position that was set up without saying so.
pub(crate) fn castling(position: &Position) -> Argument {
    let may_castle = |colour: Color| {
        let castles = position.chess()?.castles();
        let wings = match CastlingSide::ALL.map(|wing| castles.has(colour, wing)) {
            [true, true] => "both",
            [true, false] => "short",
            [false, true] => "long",
            [false, false] => return None,
        };
        Some(message!("editor-may-castle", side = word::side(colour), wings))
    };
    match Color::ALL.map(may_castle) {
        [None, None] => message!("editor-no-castling").into(),
        sentences => Argument::joined(sentences.into_iter().flatten(), "\n"),
    }
}

/// The FEN of the board that is being edited, or else of the position in sight.
pub(crate) fn fen_in_sight(scene: Scene<'_>) -> String {
    let Some(arrangement) = scene.arrangement else { return fen::write(&scene.cursor.position) };
    Fen::try_from_setup(arrangement.to_setup()).unwrap_or_else(|lossy| lossy.ignore()).to_string()
}

//! Why a position is checkmate or stalemate, in words.

use shakmaty::{Bitboard, Square, attacks};

use super::narrator::{KNOWN, Narrator, phrase};
use crate::catalogue::{Argument, Message, message, word};
use crate::coach::{Ending, Pin};
use crate::view::messages::voice::Voice;

pub(crate) fn ending(out: &mut String, voice: Voice, ending: &Ending) {
    let Ending { position, king, checkers, guards, own_neighbours, pins } = ending;
    let narrator = Narrator::neutral(voice);
    let mut tell = |sentence: Message| voice.tell(out, sentence);
    let on = |squares: Bitboard| {
        Argument::and(
            position.pieces(squares).map(|(square, name)| narrator.piece_on(name, square)),
        )
    };
    let at = |square: Square| on(square.into());
    let known = |squares: Bitboard| {
        Argument::and(
            position.pieces(squares).map(|(square, name)| phrase(KNOWN, name, Some(square))),
        )
    };
    let side = || word::side(position.mover());
    tell(if checkers.any() {
        message!("ending-checkmate", king = at(*king), checkers = on(*checkers))
    } else {
        message!("ending-stalemate", king = at(*king), side = side())
    });
    let occupied = position.board().occupied();
    for &(guard, squares) in guards {
        for square in squares & occupied {
            tell(message!("ending-protected", piece = known(square.into()), guard = at(guard)));
        }
    }
    for &(guard, squares) in guards {
        let empty = squares & !occupied;
        if empty.any() {
            let (squares, count) = (Argument::or(empty), empty.count());
            tell(message!("ending-guarded", squares, count, guard = at(guard)));
        }
    }
    if own_neighbours.any() {
        let (squares, count) = (Argument::or(*own_neighbours), own_neighbours.count());
        tell(message!("ending-own-pieces", squares, count));
    }
    let mut others = position.own_pieces().without(*king);
    for &Pin { pinned, pinner, to } in pins {
        let wish = match checkers.first() {
            Some(checker) if checker == to => "take",
            Some(_) => "block",
            None => "move",
        };
        others.discard(pinned);
        tell(message!("ending-pinned", wish, piece = at(pinned), pinner = at(pinner), square = to));
    }
    match checkers.single_square() {
        _ if others.is_empty() => {}
        Some(checker) if attacks::between(*king, checker).any() => {
            tell(message!("ending-no-capture-or-block", side = side(), checker = known(*checkers)));
        }
        Some(_) => tell(message!("ending-no-capture", side = side(), checker = known(*checkers))),
        None if checkers.any() => tell(message!("ending-double-check")),
        None => {
            let pieces = Argument::and(narrator.pieces_in(position, &position.names_on(others)));
            tell(message!("ending-stuck", pieces, count = others.count()));
        }
    }
}

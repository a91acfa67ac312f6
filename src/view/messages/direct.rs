//! The English for an ordinary move, written without the catalogue. A long script is mostly these
//! few lines, and the catalogue would make it a third slower.

use shakmaty::Square;

use crate::rules::{Name, Played, landing};

pub(super) fn header(out: &mut String, turn: u64, player: &str) {
    out.extend(["Turn ", itoa::Buffer::new().format(turn), " - ", player, "\n"]);
}

pub(super) fn movement(out: &mut String, Played { mv, piece, captured, castled_rook }: Played) {
    if let Some(victim) = captured {
        push_name(out, piece, " is capturing ");
        push_name(out, victim, "!\n");
        push_name(out, victim, " was captured!\n");
    } else if let Some((rook, side)) = castled_rook.zip(mv.castling_side()) {
        push_step(out, piece.full_letters(), landing(mv));
        push_step(out, rook.full_letters(), side.rook_to(piece.colour));
    } else {
        push_step(out, piece.letters(), mv.to());
    }
}

pub(super) fn check(out: &mut String, king: Name, attacker: Name) {
    out.push_str("Check! ");
    push_name(out, king, " is attacked by ");
    push_name(out, attacker, ".\n");
}

fn push_name(out: &mut String, name: Name, then: &str) {
    name.full_letters().for_each(|letter| out.push(letter));
    out.push_str(then);
}

fn push_step(out: &mut String, name: impl Iterator<Item = char>, to: Square) {
    out.push_str("Moving ");
    name.for_each(|letter| out.push(letter));
    out.push_str(" to ");
    out.extend([to.file().upper_char(), to.rank().char(), '\n']);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{Message, message};
    use crate::notation::moves;
    use crate::rules::{Position, Rules};
    use crate::view::messages::announce::by_name;

    fn assert_same(write: impl Fn(&mut String), message: Message) {
        let mut direct = String::new();
        write(&mut direct);
        assert_eq!(direct, format!("{message}\n"));
    }

    #[test]
    fn it_says_what_the_catalogue_says() {
        let mut position = Position::start(Rules::Standard);
        for typed in ["e4", "Nf6", "Nf3", "Nxe4", "Be2", "e5", "O-O"] {
            let played = position.play(moves::read(&position, typed).unwrap());
            assert_same(|out| movement(out, played), by_name(played));
        }
        let [king, attackers] = [Square::G1, Square::E4].map(|at| position.name_at(at).unwrap());
        assert_same(|out| check(out, king, attackers), message!("move-check", king, attackers));
        assert_same(|out| header(out, 8, "Mia"), message!("move-header", turn = 8, player = "Mia"));
    }
}

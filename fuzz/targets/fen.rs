//! No position causes a panic, and one that is accepted can be written, read again and played.

#![no_main]

use hotseat::{Rules, notation};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in [Rules::Standard, Rules::Chess960, Rules::KingCapture] {
        let Ok(mut game) = notation::read_fen(text, rules) else { continue };
        let written = notation::write_fen(&game);
        let again = notation::read_fen(&written, rules).expect("a written FEN is read");
        assert_eq!(notation::write_fen(&again), written);
        for mv in game.legal_moves() {
            let san = notation::write_move(&game, mv).expect("a legal move is written");
            assert_eq!(notation::read_move(&game, &san).ok(), Some(mv));
            game.play(mv).expect("a legal move is played");
            game.undo();
        }
    }
});

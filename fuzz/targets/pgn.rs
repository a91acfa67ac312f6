//! No file causes a panic, and whatever loads is saved so that it loads as the same game.

#![no_main]

use hotseat::notation;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for game in notation::read_games(file).flatten() {
        let saved = notation::write_pgn(&game);
        let again = notation::read_pgn(saved.as_bytes()).expect("a saved game loads");
        assert_eq!(again.history(), game.history());
        assert_eq!(again.outcome(), game.outcome());
    }
});

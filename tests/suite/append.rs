//! Adding a game to a collection.

use std::fs;

use crate::support::*;

const GAME: &str = "[Event \"Old\"]\n\n1. d4 d5 1-0";

#[test]
fn a_new_file_grows_game_by_game() {
    let home = Home::new();
    assert_says(
        &home.last(&[], "e4; comment Mine.; append all.pgn; new; d4; append all.pgn"),
        "as game 2",
    );
    home.play(&[], "load all.pgn 1; save one.pgn; load all.pgn 2; save two.pgn");
    assert_eq!(home.read("all.pgn"), home.read("one.pgn") + &home.read("two.pgn"));
}

#[test]
fn the_old_bytes_stay_and_an_empty_line_follows_them() {
    let windows = format!("\u{FEFF}{}\r\n", GAME.replace('\n', "\r\n"));
    let open = GAME.replace("1-0", "{unclosed");
    for (old, gap) in [(GAME, "\n\n"), (&windows, "\r\n"), (&open, "\n\n"), ("", ""), ("\n", "\n")]
    {
        let home = Home::new();
        home.write("club.pgn", old);
        assert_says(&home.last(&["--white", "Åsa"], "e4; append club.pgn"), "Added to club.pgn");
        let now = home.read("club.pgn");
        assert!(now.starts_with(&format!("{old}{gap}[Event ")), "{now:?}");
        assert_eq!(now.contains("1. e4 *\r\n"), old == windows);
        assert_eq!(check(now).last().unwrap()["white"], "Åsa");
    }
}

#[test]
fn a_file_that_is_not_pgn_in_utf_8_is_left_alone() {
    let utf_16: Vec<u8> = GAME.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (old, why) in [
        (&b"[White \"M\xFCller\"] 1. e4 *"[..], "UTF-8"),
        (&utf_16, "UTF-8"),
        (b"Dear Ann,\nsee you on Friday.\n", "not a collection"),
        (b"4k3/8/8/8/8/8/8/R3K3 w - -\n", "not a collection"),
    ] {
        let home = Home::new();
        home.write("file", old);
        assert_refused(&home.last(&[], "e4; append file"), "bad-pgn", why);
        assert_eq!(fs::read(home.path("file")).unwrap(), old);
    }
}

#[test]
fn an_autosaved_game_a_folder_and_a_missing_folder_are_refused() {
    let append = |path: &str| Home::new().last(&["--autosave"], &format!("e4; append {path}"));
    assert_refused(&append(&Home::game(1)), "file-exists", "autosave");
    assert_refused(&append("data"), "cannot-write", "folder");
    assert_refused(&append("none/club.pgn"), "cannot-write", "does not exist");
}

#[test]
fn programs_that_append_at_once_all_get_in() {
    let home = Home::new();
    let lines = format!("e4{}", "; append club.pgn".repeat(5));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| home.play(&[], &lines));
        }
    });
    assert_eq!(check(home.read("club.pgn")).len(), 20);
}

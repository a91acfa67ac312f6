//! Piece lists, and the position editor.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_piece_list_may_have_any_usual_punctuation() {
    for list in [
        "White: Kg1, Qd1, a2, b2, Bc4; Black: Kg8, f7; Black to move",
        "white kg1 qd1 a2 b2 bc4 black kg8 f7 black to play",
        "W: Kg1,Qd1,Pa2,Pb2,B c4 / B: f7,Kg8. Black to play and win.",
        "Black to move. White (5): K g1, Q d1, B: c4, pawns a2, b2 - Black (2): Kg8, f7",
        "White: king on g1, queen on d1, bishop c4, a2 and b2. Black moves: king g8, pawn f7",
        "wKg1 wQd1 wPa2 wPb2 W-Bc4 bKg8 bPf7 black to move",
        "White: ♔g1 ♕d1 ♗c4 ♙a2 ♙b2 — Black: ♚g8 ♟\u{FE0E}f7 (Black to move)",
    ] {
        let answers = Home::new().run(&["--json"], format!("setup {list}")).objects();
        assert_eq!(answers[1]["fen"], "6k1/5p2/8/8/2B5/8/PP6/3Q2K1 b - - 0 1", "{list}");
    }
}

#[test]
fn a_piece_list_is_read_in_the_chosen_letters() {
    for (letters, list) in [
        ("de", "white Ke1 Th1 black Ke8 Sb8"),
        ("fr", "white Re1 ♖h1 black Re8 Cb8"),
        ("ru", "white Кре1 Лh1 black Крe8 Кb8"),
    ] {
        let answer = Home::new().last(&["--letters", letters], &format!("setup {list}"));
        assert_eq!(answer["fen"], "1n2k3/8/8/8/8/8/8/4K2R w K - 0 1", "{list}");
    }
}

#[test]
fn castling_is_allowed_where_king_and_rook_are_at_home_and_that_is_said() {
    let list = "setup white Ke1 Ra1 Rh1 black Ke8 Ra8 Rg8";
    assert_says(&after(list), "White may castle on either side");
    assert_says(&after(list), "Black may castle long");
    assert_says(&after(&format!("{list}, no castling")), "Neither side may castle.");
}

#[test]
fn a_bad_list_names_the_wrong_word_and_changes_nothing() {
    for (list, part) in [
        ("White: Kg1, Xd1, Black: Kg8", "\"Xd1\""),
        ("White: Kg9, Black: Kg8", "\"Kg9\""),
        ("Whte: Kg1, Black: Kg8", "\"Whte\""),
        ("White: Kg1, a2-h2, Black: Kg8", "\"a2-h2\""),
        ("Kg1, Black: Kg8", "Whose is Kg1?"),
        ("White: Kg1, Q, Black: Kg8", "\"Q\" needs a square"),
        ("White: Kg1, Qg8, Black: Kg8", "two pieces on the square of Kg8"),
        ("White: Qd1, Black: Kg8", "White has no king"),
    ] {
        let answer = after(&format!("e4; setup {list}"));
        assert_refused(&answer, "bad-fen", part);
        assert_eq!(answer["turn"], 2);
    }
}

#[test]
fn the_editor_shows_the_board_as_it_stands_and_done_plays_from_it() {
    let lines = "edit; clear; white Kg1 Ra1; black Kg8 f7 g7 h7; remove h7; black to move; done";
    let answers = Home::new().play(&[], lines);
    assert_eq!(answers[1]["fen"], "8/8/8/8/8/8/8/8 w - - 0 1");
    assert_eq!(text(&answers[2]), "Placed the white king on G1 and the white rook on A1.");
    assert_eq!((&answers[5]["editing"], &answers[5]["to_move"]), (&json!(true), &json!("black")));
    assert_eq!(answers[6]["fen"], "6k1/5pp1/8/8/8/8/8/R5K1 b - - 0 1");
    assert_eq!(answers[6]["editing"], Value::Null);
}

#[test]
fn the_editors_faults_are_those_of_a_fen_and_it_stays_open() {
    for (change, part) in [
        ("remove e1", "White has no king"),
        ("remove a2; white a8", "pawns cannot be on rank 1 or 8"),
        ("remove d1; white Qf7", "Black is in check"),
    ] {
        let answer = after(&format!("edit; {change}; done"));
        assert_refused(&answer, "bad-fen", part);
        assert_eq!(answer["editing"], true);
    }
}

#[test]
fn a_bad_line_in_the_editor_changes_nothing_and_plays_nothing() {
    let start = &after("edit")["fen"];
    for (line, code) in [
        ("e4", "bad-fen"),
        ("remove e2 e4", "bad-fen"),
        ("remove Qe1", "bad-fen"),
        ("white Qd4 dragon", "bad-fen"),
        ("resign", "wrong-mode"),
        ("save a.pgn", "wrong-mode"),
        ("undo", "nothing-to-undo"),
    ] {
        let answer = after(&format!("edit; {line}"));
        assert_refused(&answer, code, "");
        assert_eq!(&answer["fen"], start);
    }
    assert_eq!(&after("edit; clear; undo")["fen"], start);
    assert_eq!(&after("e4; edit; start")["fen"], start);
}

#[test]
fn the_editor_opens_the_position_in_sight_and_cancel_returns_to_the_game() {
    let answers = Home::new().play(&[], "e4; e5; goto 1; edit; clear; cancel");
    assert_eq!(answers[3]["fen"], answers[0]["fen"]);
    assert_eq!((&answers[5]["fen"], &answers[5]["editing"]), (&answers[1]["fen"], &Value::Null));
}

#[test]
fn by_ear_the_board_is_a_list() {
    let lines = "edit\nclear\nwhite Kg1 anna 2 b2\nboard";
    let out = Home::new().run(&["--board", "words"], lines).out;
    assert!(out.ends_with("White king: G1.\nWhite pawns: A2, B2.\nWhite is to move.\n"), "{out}");
}

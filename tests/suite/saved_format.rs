//! Files that this version saved, which every later one must open whole. Never edit them.

use serde_json::{Value, json};

use crate::support::*;

/// The tags in any order, and the movetext.
fn contents(pgn: &str) -> (std::collections::BTreeSet<&str>, &str) {
    let (tags, moves) = pgn.split_once("\n\n").unwrap();
    (tags.lines().collect(), moves.trim_end())
}

/// Resumes a saved file, and returns the opening answer and those to `lines`.
fn resumed(name: &str, lines: &str) -> Vec<Value> {
    let home = Home::new();
    let saved = std::fs::read_to_string(project(&format!("tests/data/saved/{name}.pgn"))).unwrap();
    home.write(&Home::game(1), &saved);
    home.play(&["--resume", "--game", "1"], "save copy.pgn");
    assert_eq!(contents(&home.read("copy.pgn")), contents(&saved), "nothing is lost");
    home.run(&["--resume", "--game", "1", "--json"], lines.replace("; ", "\n")).objects()
}

#[test]
fn unequal_clocks_names_a_variation_and_a_takeback() {
    let answers = resumed("clocks", "redo; clock");
    assert_says(&answers[0], "Zoë \"Z\" - Ben");
    assert_eq!((&answers[0]["turn"], &answers[0]["clock"]["black"]), (&json!(4), &json!(180_000)));
    assert_eq!(
        answers[1]["fen"],
        "r1bqkbnr/pp1ppppp/2n5/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"
    );
    assert_says(&answers[2], "Black has 3 minutes, and a delay of 2 seconds.");
}

#[test]
fn chess960_with_castling_and_an_agreed_draw() {
    let opening = &resumed("chess960", "")[0];
    assert_ended(opening, "agreement", "1/2-1/2");
    assert_eq!(
        (&opening["pieces"]["f1"], &opening["pieces"]["g1"]),
        (&json!("W-RG"), &json!("W-K"))
    );
}

#[test]
fn king_capture() {
    assert_ended(&resumed("king-capture", "")[0], "king-captured", "0-1");
}

#[test]
fn a_fen_start_with_a_promotion_and_a_fallen_flag() {
    let opening = &resumed("from-fen", "")[0];
    assert_ended(opening, "timeout", "0-1");
    assert_eq!((&opening["pieces"]["a1"], &opening["turn"]), (&json!("B-QPA"), &json!(81)));
}

#[test]
fn a_game_against_the_computer() {
    assert_eq!(resumed("computer", "Nc3")[2]["to_move"], "white");
}

#[test]
fn stages_odds_a_correction_a_standing_offer_and_a_place_in_a_match() {
    let answers = resumed("match-round-2", "accept; rematch");
    assert_eq!(
        (&answers[0]["offer"], &answers[0]["clock"]["black"]),
        (&json!("white"), &json!(720_000))
    );
    assert_says(&answers[0], "Dad plays without B-Q and B-RA.");
    assert_says(&answers[2], "round 3: Dad - Mia.\nDad plays without W-Q and W-RA.");
}

#[test]
fn a_match_is_joined_from_its_files() {
    let home = Home::new();
    for round in 1..=2 {
        home.write(
            &Home::game(round),
            std::fs::read(project(&format!("tests/data/saved/match-round-{round}.pgn"))).unwrap(),
        );
    }
    assert_eq!(
        home.last(&["--resume"], "score")["match"],
        json!({"games": 1, "points": {"Dad": 0.0, "Mia": 1.0}})
    );
}

#[test]
fn comments_marks_and_variations_from_study() {
    let answers = resumed("match-round-1", "goto 1; c5");
    assert_eq!(
        answers[2]["study"],
        json!({"main": false, "lines": [], "comments": ["Sharper."], "glyphs": [5]})
    );
}

#[test]
fn a_game_that_ended_again_stands_for_the_one_that_it_replaces() {
    let home = Home::new();
    home.write(&Home::game(1), "[White \"Ann\"]\n[Black \"Ben\"]\n[Result \"1-0\"]\n\n1. e4 1-0\n");
    home.write(&Home::game(2), std::fs::read(project("tests/data/saved/ended-again.pgn")).unwrap());
    let answer = home.last(&["--resume", "--game", "2"], "score");
    assert_ended(&answer, "resignation", "0-1");
    assert_says(&answer, "In 1 saved game: Ann won 0, Ben won 1");
}

#[test]
fn a_round_follows_the_game_that_it_names_and_a_loaded_copy_counts_once() {
    let home = Home::new();
    for (number, name) in [(1, "linked-round-1"), (2, "linked-round-2"), (3, "loaded-copy")] {
        let saved = std::fs::read(project(&format!("tests/data/saved/{name}.pgn"))).unwrap();
        home.write(&Home::game(number), saved);
    }
    let answer = home.last(&["--resume", "--game", "2"], "score");
    assert_ended(&answer, "dead-position", "1/2-1/2");
    assert_eq!((&answer["match"]["games"], &answer["record"]["games"]), (&json!(2), &json!(2)));
}

#[test]
fn a_player_who_is_warned_of_blunders() {
    assert_eq!(resumed("warned", "Qxf7")[1]["error"], "warned");
}

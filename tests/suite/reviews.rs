//! Reviews on the built-in search.

use serde_json::{Value, json};

use crate::support::*;

const SCHOLARS_MATE: &str = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#";

fn finding(pgn: &str, turn: u64) -> Value {
    let home = Home::new();
    home.write("a.pgn", pgn);
    let review = home.run(&["review", "a.pgn", "--json", "--movetime", "100"], "").objects();
    let findings = review[0]["findings"].as_array().unwrap();
    findings.iter().find(|finding| finding["turn"] == turn).unwrap().clone()
}

#[test]
fn a_finding_has_what_the_move_allowed_or_missed() {
    let mate = json!({"line": ["h5f7"], "mate": 1, "motifs": []});
    let allowing = finding(SCHOLARS_MATE, 6);
    assert_eq!(
        (&allowing["san"], &allowing["grade"], &allowing["allowed"]),
        (&json!("Nf6"), &json!("blunder"), &mate)
    );
    let missing = finding("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qf3 *", 7);
    assert_eq!((&missing["better"], &missing["missed"]), (&json!("Qxf7#"), &mate));
    assert_eq!(finding("1. d4 d5 2. Nc3 Nf6 3. Qd3 e6 4. Qg6 *", 7)["allowed"]["gain"], 9);
}

#[test]
fn a_dropped_piece_costs_accuracy_in_a_lopsided_game() {
    let odds = "1nb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1";
    let flags = ["--fen", odds, "--movetime", "100"];
    let review = text(&Home::new().last(&flags, "1. e4 e6 2. d4 Ba3; review"));
    assert_has(&review, "Turn 4: BF A3, blunder. It allows ");
    let accuracy = review.split("(Black): ").nth(1).unwrap().split('%').next().unwrap();
    assert!(accuracy.parse::<u32>().unwrap() < 70, "{review}");
}

#[test]
fn a_review_fits_80_columns_and_ends_with_its_summary() {
    let flags = ["--movetime", "50", "--black", &"Bartholomew ".repeat(9)];
    let review = text(&Home::new().last(&flags, &format!("{SCHOLARS_MATE}; review")));
    assert_has(&review, "Turn 6: kG F6, blunder");
    assert_has(&review, "100% |");
    assert!(review.lines().all(|line| line.chars().count() <= 80), "{review}");
    let summary: Vec<&str> = review.lines().rev().take(4).collect();
    assert_has(summary[0], "1 blunder");
    assert_has(summary[3], "Player 1 (White): ");
}

#[test]
fn a_review_is_saved_once_as_annotations_with_their_reasons() {
    let home = Home::new();
    home.play(&["--movetime", "50"], &format!("{SCHOLARS_MATE}; review; review; save a.pgn"));
    let saved = home.read("a.pgn").replace('\n', " ");
    assert_has(&saved, "3... Nf6 $4 { [%eval #1]");
    assert_eq!(saved.matches("It allows Qxf7#, which mates in one.").count(), 1);
}

#[test]
fn in_words_the_graph_is_a_list() {
    let home = Home::new();
    home.write("a.pgn", SCHOLARS_MATE);
    let spoken = home.run(&["review", "a.pgn", "--movetime", "50", "--board", "words"], "").out;
    assert_has(&spoken, "Turn 7: 100%.");
    assert!(!spoken.contains('|'));
}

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
    assert_has(
        &review,
        "Turn 4: moving Black's bishop to A3 is a blunder. It loses Black's bishop",
    );
    let accuracy = review.split("(Black): ").nth(1).unwrap().split('%').next().unwrap();
    assert!(accuracy.parse::<u32>().unwrap() < 70, "{review}");
}

#[test]
fn a_review_fits_80_columns_and_ends_with_its_summary() {
    let flags = ["--movetime", "50", "--black", &"Bartholomew ".repeat(9)];
    let review = text(&Home::new().last(&flags, &format!("{SCHOLARS_MATE}; review")));
    assert_has(&review, "Turn 6: moving Black's knight to F6 is a blunder (");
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
    assert_eq!(saved.matches("It allows checkmate: 4. Qxf7#.").count(), 1);
}

#[test]
fn in_words_the_graph_is_a_list() {
    let home = Home::new();
    home.write("a.pgn", SCHOLARS_MATE);
    let spoken = home.run(&["review", "a.pgn", "--movetime", "50", "--board", "words"], "").out;
    assert_has(&spoken, "Turn 7: 100%.");
    assert!(!spoken.contains('|'));
}

#[test]
fn a_review_has_its_numbers_in_json() {
    let review = Home::new().last(&["--movetime", "20"], &format!("{SCHOLARS_MATE}; review"));
    let scores = review["scores"].as_array().unwrap();
    assert!(scores[0]["centipawns"].is_i64(), "{review}");
    assert_eq!(scores[6..], [json!({"mate": 1}), json!({"mate": 0})]);
    assert!(review["accuracy"]["white"].as_f64() > review["accuracy"]["black"].as_f64());
    let last = review["findings"].as_array().unwrap().last().unwrap();
    let before = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
    assert_eq!((&last["side"], &last["fen"]), (&json!("black"), &json!(before)));
    let one_move = Home::new().last(&["--movetime", "20"], "e4; review");
    assert_eq!(one_move["accuracy"].as_object().unwrap().len(), 1);
}

#[test]
fn against_the_computer_the_persons_moves_come_first() {
    let home = Home::new();
    home.write("a.pgn", SCHOLARS_MATE);
    let review = text(&home.last(&["a.pgn", "--computer", "white", "--movetime", "20"], "review"));
    assert!(review.rfind("(Black): ").unwrap() < review.rfind("(White): ").unwrap(), "{review}");
}

/// White misses the mate that Black allows.
const TWO_BLUNDERS: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qe2";

fn last_of(lines: &str) -> Value {
    Home::new().last(&["--movetime", "20"], &format!("{TWO_BLUNDERS}; {lines}"))
}

#[test]
fn next_mistake_goes_to_the_position_before_it_and_offers_the_better_move() {
    let missed = last_of("next mistake; next mistake");
    assert_eq!((&missed["turn"], &missed["suggestions"]), (&json!(7), &json!(["Q F7"])));
    assert_says(&missed, "Turn 7: moving White's queen to E2 is a blunder.");
    assert_says(&missed, "Try Q F7 instead. Type yes to play it.");
    let played = last_of("prev mistake; yes");
    assert_eq!(
        (&played["move"]["san"], &played["study"]["main"]),
        (&json!("Qxf7#"), &json!(false))
    );
}

#[test]
fn the_walk_through_the_mistakes_goes_on_from_a_variation_and_has_two_ends() {
    assert_eq!(last_of("next mistake; yes; next mistake")["turn"], 7);
    assert_eq!(last_of("prev mistake; prev mistake")["turn"], 6);
    assert_refused(&last_of("prev mistake; next mistake"), "no-such-turn", "no mistake after");
    assert_refused(&last_of("next mistake; prev mistake"), "no-such-turn", "no mistake before");
    assert_refused(&after("next mistake"), "cannot-coach", "no moves");
}

#[test]
fn a_hint_on_the_way_does_not_repeat_a_mistake() {
    assert_eq!(last_of("next mistake; hint; why; next mistake")["turn"], 7);
}

#[test]
fn in_study_a_finding_is_told_in_the_players_own_words() {
    assert_says(&last_of("review; next mistake; next"), "It allows checkmate: White's queen takes");
    let german = text(&last_of("review; set language de; next mistake; next"));
    assert!(german.contains("Patzer") && !german.contains("blunder"), "{german}");
}

#[test]
fn moves_that_are_played_again_after_a_replacement_lose_the_reviews_verdicts() {
    let lines =
        "e4; e5; Qh5; Nc6; Bc4; Nf6; comment hurried; Qxf7#; review; goto 2; replace Nc3; pgn";
    let saved = Home::new().last(&["--movetime", "20"], lines);
    let pgn = saved["pgn"].as_str().unwrap().replace('\n', " ");
    assert!(pgn.contains("Nf6 $4"), "{pgn}");
    assert!(pgn.trim().ends_with(" Nc6 3. Bc4 Nf6 { hurried } *"), "{pgn}");
}

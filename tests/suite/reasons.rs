//! The reasons that `hint`, `why`, `threats` and `eval` give, on the built-in search.

use serde_json::{Value, json};

use crate::support::*;

const FORK: &str = "q3k3/pp3ppp/8/3N4/8/8/PP3PPP/4KR2";

/// These tactics are found in the first few thousand nodes, however slow the machine.
fn coached(fen: &str, lines: &str) -> Value {
    Home::new().last(&["--fen", fen, "--movetime", "300"], lines)
}

#[test]
fn a_hint_tells_of_a_mate() {
    let back_rank = coached("6k1/5ppp/8/8/8/8/8/R3K3 w", "hint");
    assert_eq!(text(&back_rank), "Try RA A8. It mates in one: B-K is shut in on the back rank.");
    assert_eq!(
        back_rank["reason"],
        json!({"line": ["a1a8"], "mate": 1, "motifs": ["back-rank-mate"]})
    );
    assert_eq!(text(&coached("kbK5/pp6/1P6/8/8/8/8/R7 w", "hint")), "Try RA A6. It mates in two.");
}

#[test]
fn a_hint_tells_what_is_won_and_what_it_costs() {
    assert_eq!(
        text(&coached("4k3/7p/8/3q4/8/2N5/7P/4K3 w", "hint")),
        "Try kB D5. It wins B-Q, which nothing defends."
    );
    assert_eq!(
        text(&coached("4k3/8/4p3/3q4/8/2N5/6PP/4K3 w", "hint")),
        "Try kB D5. It wins B-Q for W-kB."
    );
}

#[test]
fn a_hint_names_a_fork_and_why_explains_it() {
    let hint = coached(&format!("{FORK} w"), "hint");
    assert_says(&hint, "Try kB C7. It forks B-K and B-Q: after K ");
    assert_says(&hint, ", W-kB takes B-Q.");
    assert_eq!(hint["reason"]["motifs"], json!(["fork"]));
    let why = coached(&format!("{FORK} w"), "hint; why");
    assert_says(&why, "Play could go: kB C7, K ");
    assert_says(&why, "kB C7 is a fork: it attacks B-K and B-Q at the same time.");
}

#[test]
fn a_screen_reader_hears_the_pieces_of_a_reason_in_full() {
    let flags = ["--fen", &format!("{FORK} w"), "--movetime", "300", "--board", "words"];
    assert_says(&Home::new().last(&flags, "hint"), "forks Black king and Black queen");
}

#[test]
fn no_mate_is_promised_that_the_75_move_rule_prevents() {
    let hint = coached("7k/8/8/8/8/8/R7/1R4K1 w - - 149 80", "hint");
    assert!(hint["reason"]["mate"].is_null() && !text(&hint).contains("mate"), "{hint}");
}

#[test]
fn why_explains_the_last_move() {
    let why = |moves: &str| Home::new().last(&["--movetime", "300"], &format!("{moves}; why"));
    let blunder = why("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6");
    assert_says(&blunder, "Turn 6: kG F6 is a blunder");
    assert_says(&blunder, "It allows Q F7, which mates in one.");
    assert_says(
        &why("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qf3"),
        "It misses Q F7, which mates in one.",
    );
    assert_says(&why("1. e4 e6 2. d4 Qg5 3. Bxg5"), "is a good move. It wins B-Q.");
}

#[test]
fn threats_names_what_can_be_won_and_any_mate() {
    let answer = after("1. e4 e5 2. Qh5 Nc6 3. Bc4; threats");
    assert_says(&answer, "White threatens mate in one, by Q F7.\n");
    assert_says(&answer, "B-PF on F7 can be won by W-Q or W-BF.");
    assert_eq!(answer["threats"][0], json!({"line": ["h5f7"], "mate": 1, "motifs": []}));
    assert_says(&after("1. e4 e5 2. Nf3; threats"), "B-PE on E5 can be won by W-kG.");
    assert_eq!(after("1. e4 e5 2. Nf3 Nc6 3. a3; threats")["threats"], json!([]));
}

#[test]
fn threats_sees_a_quiet_fork() {
    let answer = from(&format!("{FORK} b"), "threats");
    assert_says(&answer, "White threatens kB C7. It forks B-K and B-Q");
    assert_eq!(answer["threats"].as_array().unwrap().len(), 1, "{answer}");
}

#[test]
fn in_check_threats_names_the_checker_and_what_else_hangs() {
    let answer = from(&format!("{FORK} w"), "Nc7+; threats");
    assert_eq!(text(&answer), "Your king is in check from W-kB.\nB-Q on A8 can be won by W-kB.");
}

#[test]
fn a_pinned_attacker_is_no_threat() {
    assert_says(&from("4k3/8/4n3/8/3B4/8/8/K3R3 w", "threats"), "no threat");
}

#[test]
fn eval_is_from_whites_side_whoever_is_to_move() {
    let behind = coached("q3k3/pp6/8/8/8/8/PP6/4K3 b", "eval");
    assert!(behind["eval"]["centipawns"].as_i64().unwrap() < -500, "{behind}");
    assert_says(&behind, "Black is winning, by about ");
    let mated = Home::new().last(&[], "f3; e5; g4; eval");
    assert_eq!(mated["eval"], json!({"mate": -1, "line": ["d8h4"]}));
    assert_says(&mated, "Black can force mate in one.");
}

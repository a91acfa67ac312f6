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
    assert_eq!(
        text(&back_rank),
        "Try RA A8. It gives checkmate: Black's king is shut in on the back rank.\nType yes to play it."
    );
    assert_eq!(
        back_rank["reason"],
        json!({"line": ["a1a8"], "mate": 1, "motifs": ["back-rank-mate"]})
    );
    assert_says(
        &coached("kbK5/pp6/1P6/8/8/8/8/R7 w", "hint"),
        "Try RA A6. It forces checkmate in two moves.",
    );
}

#[test]
fn a_hint_tells_what_is_won_and_what_it_costs() {
    assert_says(
        &coached("4k3/7p/8/3q4/8/2N5/7P/4K3 w", "hint"),
        "Try kB D5. It wins Black's queen, which nothing protects.",
    );
    assert_says(
        &coached("4k3/8/4p3/3q4/8/2N5/6PP/4K3 w", "hint"),
        "Try kB D5. It wins Black's queen for your knight.",
    );
}

#[test]
fn a_hint_names_a_fork_and_why_explains_it() {
    let hint = coached(&format!("{FORK} w"), "hint");
    assert_says(&hint, "Try kB C7. It forks Black's king and queen: after Black's king goes to ");
    assert_says(&hint, ", your knight takes the queen on A8.");
    assert_eq!(hint["reason"]["motifs"], json!(["fork"]));
    let why = coached(&format!("{FORK} w"), "hint; why");
    assert_says(
        &why,
        "Play could go like this:\n  Your knight gives check on C7.\n  Black's king goes to ",
    );
    assert_says(&why, "attacks Black's king and queen at the same time. That is called a fork.");
}

#[test]
fn a_screen_reader_hears_even_the_hinted_move_in_words() {
    let flags = ["--fen", &format!("{FORK} w"), "--movetime", "300", "--board", "words"];
    assert_says(
        &Home::new().last(&flags, "hint"),
        "Try moving your knight to C7. It forks Black's king and queen",
    );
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
    assert_says(&blunder, "Turn 6: moving Black's knight to F6 is a blunder.");
    assert_says(&blunder, "It allows checkmate: White's queen takes the pawn on F7.");
    assert_says(
        &why("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qf3"),
        "White overlooks a checkmate: White's queen takes the pawn on F7.",
    );
    assert_says(&why("1. e4 e6 2. d4 Qg5 3. Bxg5"), "is a good move. It wins Black's queen.");
}

#[test]
fn threats_names_what_can_be_won_and_any_mate() {
    let answer = after("1. e4 e5 2. Qh5 Nc6 3. Bc4; threats");
    assert_says(&answer, "White threatens checkmate: White's queen takes your pawn on F7.\n");
    assert_says(
        &answer,
        "Your pawn on F7 is in danger: White's bishop on C4 or White's queen on H5 can take it.",
    );
    assert_eq!(answer["threats"][0], json!({"line": ["h5f7"], "mate": 1, "motifs": []}));
    assert_says(
        &after("1. e4 e5 2. Nf3; threats"),
        "Your pawn on E5 is in danger: White's knight on F3 can take it.",
    );
    assert_eq!(after("1. e4 e5 2. Nf3 Nc6 3. a3; threats")["threats"], json!([]));
}

#[test]
fn threats_sees_a_quiet_fork() {
    let answer = from(&format!("{FORK} b"), "threats");
    assert_says(
        &answer,
        "White threatens to win your queen with a fork: White's knight gives check on C7, ",
    );
    assert_eq!(answer["threats"].as_array().unwrap().len(), 1, "{answer}");
}

#[test]
fn in_check_threats_names_the_checker_and_what_else_hangs() {
    let answer = from(&format!("{FORK} w"), "Nc7+; threats");
    assert_eq!(
        text(&answer),
        "Your king is in check from White's knight.\nYour queen on A8 is in danger: White's knight on C7 can take it."
    );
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
    assert_says(&mated, "Black can give checkmate with one move.");
}

#[test]
fn in_algebraic_notation_moves_have_numbers_and_pieces_have_no_names() {
    let flags = ["--fen", &format!("{FORK} w - - 0 20"), "--notation", "san", "--letters", "de"];
    let hint = Home::new().last(&[&flags[..], &["--movetime", "300"]].concat(), "hint");
    assert_says(&hint, "Try 20. Sc7+. It forks Black's king and queen: 20... K");
    assert_says(&hint, " 21. Sxa8.");
}

#[test]
fn eval_with_a_number_gives_the_best_lines_in_order() {
    let answer = coached(&format!("{FORK} w"), "eval 3");
    let lines = answer["eval"]["lines"].as_array().unwrap();
    assert_eq!((lines.len(), &lines[0]["line"][0]), (3, &json!("d5c7")));
    assert_eq!(answer["eval"]["line"], lines[0]["line"]);
    assert!(lines[0]["centipawns"].as_i64() > lines[1]["centipawns"].as_i64(), "{answer}");
    assert_says(&answer, "  kB C7, and then Black's king goes to ");
    assert_refused(&after("eval 6"), "invalid-command", "eval");
}

#[test]
fn eval_on_scores_each_step_in_study_until_eval_off() {
    let lines = "1. f3 e5 2. g4 Qh4#; eval on; prev; next; eval off; prev";
    let answers = Home::new().play(&["--movetime", "20"], lines).split_off(5);
    assert_eq!(answers[0]["eval"], json!({"mate": -1, "line": ["d8h4"]}));
    assert_says(&answers[0], "Best play: Black's queen goes to H4.");
    assert!(answers[1..].iter().all(|answer| answer["eval"].is_null()), "{answers:?}");
}

#[test]
fn an_even_trade_is_no_threat_because_something_else_hangs() {
    let told = text(&after("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Nc3 Nxe4 5. Nxe4 d5; threats"));
    assert!(told.contains("Your bishop on C4 is in danger") && !told.contains("pin"), "{told}");
}

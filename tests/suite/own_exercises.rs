//! `learn FILE`.

use serde_json::{Value, json};

use crate::support::*;

const STUDY: &str = r#"[Event "Class: Welcome"]

{Only words.} *

[Event "Class: Two rooks"]
[ChapterName "Two rooks"]
[FEN "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"]

{Look at the back rank. [%cal Ge2e8]} 1. Re8+ (1. Re7 {Too slow.}) 1... Rxe8 {Now finish.}
2. Rxe8# 1-0

[Orientation "black"]

1. e4 e5 (1... c5! {The Sicilian.}) 2. Qh5 Nc6 3. Bc4 *
"#;

fn studying(file: &str, lines: &str) -> Vec<Value> {
    let home = Home::new();
    home.write("study.pgn", file);
    home.play(&["--movetime", "50"], &format!("learn study.pgn{lines}"))
}

#[test]
fn the_main_line_is_the_solution_and_comments_come_as_they_are_reached() {
    let answers = studying(STUDY, "; Re7; Re8");
    assert_eq!(answers[0]["exercise"], json!({"name": "file", "step": 1, "steps": 2}));
    assert_says(&answers[0], "Two rooks, 1 of 2.");
    assert_refused(&answers[1], "try-again", "Too slow.");
    assert_says(&answers[3], "Now finish.");
}

#[test]
fn nothing_is_given_away_beforehand() {
    for answer in studying(STUDY, "; why; history; pgn; lines; last; study; tags") {
        let all = answer.to_string().to_lowercase();
        assert!(!all.contains("e8") && !all.contains("finish"), "{answer}");
    }
}

#[test]
fn the_learner_has_the_side_at_the_bottom_and_the_line_may_end_with_a_reply() {
    let answers = studying(STUDY, "; skip; e5; Nc6");
    assert_eq!(
        (&answers[2]["move"]["san"], &answers[2]["to_move"]),
        (&json!("e4"), &json!("black"))
    );
    assert_says(answers.last().unwrap(), "You solved 1 of 2");
    assert_says(&studying(STUDY, "; skip; c5")[3], "The Sicilian.");
}

#[test]
fn a_faulty_game_is_passed_over_and_named() {
    let faulty = "[Event \"?\"]\n\n1. e5 *\n\n";
    assert_says(&studying(&format!("{faulty}{STUDY}"), "")[0], "1 game with a fault. study.pgn:3:");
    assert_refused(&studying(faulty, "")[0], "bad-pgn", "study.pgn:3:");
    assert_refused(&studying("", "")[0], "no-exercise", "no game with a move to find");
    assert_refused(&after("learn nothing.pgn"), "cannot-read", "nothing.pgn");
}

#[test]
fn a_lessons_name_outranks_a_files() {
    let home = Home::new();
    home.write("fork", STUDY);
    assert_eq!(home.last(&[], "learn fork")["exercise"]["name"], "fork");
    assert_eq!(home.last(&[], "learn ./fork")["exercise"]["name"], "file");
}

//! `why MOVE`, and `why` against the computer and after the end.

use serde_json::{Value, json};

use crate::support::*;

const QUEEN_OUT: &str = "1. e4 e5 2. Qh5 Nc6";
const MATE: &str = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#";

fn coached(lines: &str) -> Value {
    Home::new().last(&["--movetime", "50"], lines)
}

#[test]
fn a_bad_move_gets_what_it_loses_after_what_it_takes() {
    let answer = coached(&format!("{QUEEN_OUT}; why Qxf7"));
    assert_says(
        &answer,
        "Q F7 is a blunder. It loses your queen for a pawn: Black's king takes your queen on F7.",
    );
    let judgement = &answer["judgement"];
    assert_eq!((&judgement["san"], &judgement["grade"]), (&json!("Qxf7+"), &json!("blunder")));
    assert_eq!((&answer["turn"], &judgement["fen"]), (&json!(5), &answer["fen"]));
    assert_refused(&coached(&format!("{QUEEN_OUT}; why Qxf7; yes")), "no-question", "");
}

#[test]
fn a_good_move_has_no_better_one_and_yes_plays_it() {
    let answer = coached("1. e4 e5; why kG F3");
    assert_says(&answer, "kG F3 is a good move. It ");
    assert_eq!(answer["judgement"]["grade"], "good");
    assert!(answer["judgement"]["better"].is_null());
    assert_eq!(coached("1. e4 e5; why kG F3; yes")["move"]["san"], "Nf3");
}

#[test]
fn an_illegal_move_gets_its_refusal_also_after_the_end() {
    assert_says(&coached("why Bc4"), "Blocked by");
    assert_says(&coached(&format!("{MATE}; why Kxf7")), "W-BF");
}

#[test]
fn a_question_about_an_incomplete_move_never_leads_to_playing_it() {
    let knights = coached("1. d4 d5 2. Nf3 Nf6; why Nd2");
    assert_refused(&knights, "ambiguous", "Type why kB D2 or why kG D2.");
    let flags = ["--fen", "8/P6k/8/8/8/8/8/K7 w", "--movetime", "20"];
    let answers = Home::new().play(&flags, "why a8; rook");
    assert_eq!((&answers[0]["judgement"]["san"], &answers[1]["turn"]), (&json!("a8=Q"), &json!(1)));
}

#[test]
fn the_move_just_played_can_be_named() {
    assert_eq!(coached("Nf3; why Nf3")["judgement"]["turn"], 1);
    assert_says(&coached("1. e4 e5; why e5"), "Blocked by");
}

#[test]
fn against_the_computer_why_is_about_the_persons_move() {
    let flags = ["--computer", "black", "--level", "1", "--movetime", "50"];
    assert_says(&Home::new().last(&flags, "e4; why"), "Turn 1: moving your pawn to E4 is a good");
}

#[test]
fn after_mate_why_goes_through_the_ways_out() {
    let expected = "\
It is checkmate: Black's king on E8 is in check from White's queen on F7, and there is no way out.
The king cannot take the queen on F7, because White's bishop on C4 protects it.
The king cannot go to E7, because White's queen on F7 attacks that square.
The king cannot go to D7, D8 or F8, because its own pieces stand there.
None of Black's other pieces can take the queen on F7.";
    assert_eq!(text(&coached(&format!("{MATE}; why"))), expected);
    assert_eq!(text(&coached(&format!("{MATE}; Ke7; why"))), expected);
}

#[test]
fn after_mate_why_names_a_pinned_defender_and_a_double_check() {
    assert_says(
        &from("R6k/6rp/8/8/8/8/1B6/K7 b", "why"),
        "Black's rook on G7 cannot block on G8, because White's bishop on B2 pins it to the king.",
    );
    assert_says(&from("3rkr2/3p1p2/5N2/8/8/8/8/K3R3 b", "why"), "Two pieces give check at once");
}

#[test]
fn after_stalemate_why_says_what_guards_each_square_and_what_is_stuck() {
    let expected = "\
It is stalemate: Black's king on H8 is not in check, but Black has no legal move. That is a draw.
The king cannot go to G7, H7 or G8, because White's queen on G6 attacks those squares.
Black's pawn on A3 is blocked, so it cannot move.";
    assert_eq!(text(&from("7k/8/8/8/8/p7/P7/K5Q1 w", "Qg6; why")), expected);
}

#[test]
fn after_mate_no_ways_out_are_listed() {
    assert_says(&after("f3; e5; g4; Qh4; why a3"), "from B-Q, and there is no way out.");
}

#[test]
fn a_question_about_a_capture_that_is_out_of_reach_is_told_what_can_be_taken() {
    for question in ["should I take the pawn", "can I take the queen"] {
        let what_can = text(&after("e4; c5; what can I take"));
        assert_eq!(text(&after(&format!("e4; c5; {question}"))), what_can);
    }
}

//! The built-in coach.

use serde_json::{Value, json};

use crate::support::*;

fn coached(fen: &str, movetime: &str, lines: &str) -> Value {
    Home::new().last(&["--fen", fen, "--movetime", movetime], lines)
}

#[test]
fn a_hint_is_a_suggestion_that_yes_plays() {
    let answers = Home::new().play(&["--movetime", "20"], "hint; yes");
    assert_eq!((&answers[0]["turn"], &answers[1]["turn"]), (&json!(1), &json!(2)));
    assert_says(&answers[0], answers[0]["suggestions"][0].as_str().unwrap());
}

#[test]
fn the_search_saves_a_lost_game_by_repetition() {
    let shuffles = "Kg1; Qa7; Kh1; Qa8; Kg1; Qa7; Kh1; Qa8; hint";
    assert_eq!(
        coached("qr2k3/8/8/2p5/8/8/6PP/5R1K w", "100", shuffles)["suggestions"],
        json!(["K G1"])
    );
}

#[test]
fn the_search_mates_with_a_queen_or_a_rook() {
    for fen in ["8/8/8/4k3/8/8/8/1Q2K3 w", "8/8/8/4k3/8/8/8/R3K3 w"] {
        // Level 7 stops at a depth, so its play does not depend on the machine's speed.
        let (mut game, _) = Home::new().converse(&[
            "--fen",
            fen,
            "--computer",
            "white",
            "--level",
            "7",
            "--movetime",
            "9000",
        ]);
        let mut defender = hotseat::notation::read_fen(fen, hotseat::Rules::Standard).unwrap();
        let mut answer = game.hear();
        while answer["status"] == "ongoing" {
            defender
                .play(
                    hotseat::notation::read_move(
                        &defender,
                        answer["move"]["uci"].as_str().unwrap(),
                    )
                    .unwrap(),
                )
                .unwrap();
            let from_centre = |mv: &hotseat::Move| {
                let square = mv.to().to_string().into_bytes();
                (2 * (square[0] - b'a')).abs_diff(7) + (2 * (square[1] - b'1')).abs_diff(7)
            };
            let flight = defender.legal_moves().into_iter().min_by_key(from_centre).unwrap();
            defender.play(flight).unwrap();
            answer = game.ask(&format!("{}{}", flight.from(), flight.to()));
            answer = if answer["more"] == true { game.hear() } else { answer };
        }
        assert_ended(&answer, "checkmate", "1-0");
    }
}

#[test]
fn the_computer_answers_in_an_object_of_its_own_and_undo_returns_to_the_person() {
    let answers = Home::new().play(&["--computer", "black", "--level", "1"], "e4; undo; redo");
    assert_eq!(
        (&answers[0]["more"], &answers[1]["line"], &answers[1]["to_move"]),
        (&json!(true), &json!(1), &json!("white"))
    );
    assert_eq!((&answers[2]["turn"], &answers[3]["turn"]), (&json!(1), &json!(3)));
}

#[test]
fn the_computer_opens_as_white_and_comes_back_with_a_resumed_game() {
    let home = Home::new();
    assert_eq!(home.last(&["--computer", "white", "--autosave"], "")["turn"], 2);
    assert_eq!(home.last(&["--resume"], "Nc6")["turn"], 4);
}

#[test]
fn the_computer_keeps_to_its_clock() {
    let answer = Home::new().last(
        &["--computer", "black", "--level", "8", "--movetime", "60000", "--clock", "0.1"],
        "e4",
    );
    assert_eq!((&answer["status"], &answer["turn"]), (&json!("ongoing"), &json!(3)));
}

#[test]
fn the_coach_says_when_it_cannot_help() {
    for answer in
        Home::new().play(&["--rules", "king-capture"], "e4; hint; threats; review").split_off(1)
    {
        assert_refused(&answer, "cannot-coach", "king-capture");
    }
    assert_refused(&after("review"), "cannot-coach", "no moves");
}

#[test]
fn the_computer_waits_for_the_end_of_a_score_sheet() {
    let answers = Home::new().play(&["--computer", "black", "--level", "1"], "1. e4 h6 2. d4");
    assert_eq!((answers.len(), &answers[1]["move"]["san"]), (4, &json!("h6")));
}

//! Sentences in a newcomer's own words, typed at the program.

use serde_json::Value;

use crate::support::*;

fn is_right(product: &str, what: &str, before: &Value, answer: &Value) -> bool {
    let unchanged = answer["fen"] == before["fen"] && answer["status"] == before["status"];
    let offered = answer["suggestions"].as_array().cloned().unwrap_or_default();
    let mut choices = what.split('|');
    match product {
        "plays" => answer["move"]["uci"] == what,
        "refuses" => unchanged && answer["error"] == what,
        "answers" => {
            let said = text(answer).to_lowercase();
            unchanged && answer["ok"] == true && choices.any(|part| said.contains(part))
        }
        "suggests" => unchanged && offered.len() == 1 && choices.any(|line| offered[0] == line),
        "unknown" => {
            let codes = ["invalid-command", "unknown-piece"];
            offered.is_empty() && codes.iter().any(|code| answer["error"] == *code)
        }
        _ => panic!("{product:?} is nothing that the program does"),
    }
}

#[test]
fn sentences_are_played_refused_answered_or_turned_into_a_suggestion() {
    let mut wrong = Vec::new();
    for row in table("plain-words.tsv") {
        let [moves, typed, product, what] = &row[..] else { panic!("{row:?}") };
        let lines: Vec<&str> =
            ["fen"].into_iter().chain(moves.split_whitespace()).chain([&**typed]).collect();
        let answers = Home::new().play(&["--movetime", "20"], &lines.join("; "));
        let [.., before, answer] = &answers[..] else { panic!("{answers:?}") };
        if !is_right(product, what, before, answer) {
            wrong.push(format!("{typed:?} {product} {what}: {}", text(answer)));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_denial_or_a_question_plays_nothing() {
    for typed in ["don't take the pawn", "can my pawn take the pawn", "what if I play e5"] {
        let answer = after(&format!("e4; d5; {typed}; fen"));
        assert_eq!(answer["fen"], after("e4; d5")["fen"], "{typed}");
    }
}

#[test]
fn a_wish_is_carried_out_only_after_a_yes() {
    let start = after("fen");
    assert_eq!(after("e4; oops; ok")["fen"], start["fen"]);
    assert_eq!(after("e4; oops; nope")["fen"], after("e4")["fen"]);
}

#[test]
fn a_described_move_is_refused_once_the_game_is_over() {
    assert_refused(&after(&format!("{FOOLS_MATE}; move my horse to c3")), "game-over", "over");
}

#[test]
fn a_question_about_one_move_is_answered_for_the_position() {
    for (typed, verdict) in [("can I take the pawn", "Yes"), ("can I castle", "No")] {
        let answer = after(&format!("e4; d5; {typed}"));
        assert!(text(&answer).starts_with(verdict), "{answer}");
        assert_eq!(answer["fen"], after("e4; d5")["fen"], "{typed}");
    }
}

#[test]
fn left_is_certain_only_when_the_board_faces_the_mover() {
    assert_eq!(after("e4; left pawn forward")["error"], "ambiguous");
    assert_eq!(after("e4; flip; left pawn forward")["move"]["uci"], "h7h6");
}

#[test]
fn a_wish_to_stop_ends_only_the_exercise() {
    assert_eq!(after("learn pawn; I want to stop")["suggestions"][0], "done");
}

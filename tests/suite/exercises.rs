//! Lessons, practice and `why`.

use serde_json::{Value, json};

use crate::support::*;

const BLUNDERED: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";

#[test]
fn every_lesson_can_be_played_through_and_leaves_the_game_untouched() {
    let home = Home::new();
    let (mut game, _) = home.converse(&["--autosave"]);
    let fen = game.ask("e4")["fen"].clone();
    let saved = home.read(&Home::game(1));
    let names: Vec<String> = serde_json::from_value(game.ask("learn")["lessons"].clone()).unwrap();
    assert!(names.len() >= 20);
    for (index, name) in names.iter().enumerate() {
        let mut answer = game.settle(&format!("learn {name}"));
        assert!((2..=5).contains(&answer["exercise"]["steps"].as_u64().unwrap()), "{name}");
        while !answer["exercise"].is_null() {
            assert!(text(&answer).len() <= 3 * 80 + 40, "it must fit under the board: {answer}");
            assert_eq!(game.ask("hint")["ok"], true, "{answer}");
            answer = game.settle("yes");
            assert_eq!(answer["ok"], true, "{answer}");
        }
        assert_eq!(answer["fen"], fen);
        assert_says(
            &answer,
            &names.get(index + 1).map_or("last lesson".to_owned(), |next| format!("learn {next}")),
        );
    }
    assert_eq!(home.read(&Home::game(1)), saved);
}

#[test]
fn the_lessons_have_no_fault() {
    assert_has(&Home::new().run(&["check", &project("assets/lessons.pgn")], "").out, "no faults");
}

#[test]
fn a_wrong_move_is_answered_and_changes_nothing() {
    let answers = Home::new().play(&[], "learn pawn; e4; Kd1; e5");
    assert_refused(&answers[1], "try-again", "That is two squares.");
    assert_refused(&answers[2], "try-again", "not the one asked for");
    assert_refused(&answers[3], "no-piece-can", "");
    assert_eq!(answers[3]["fen"], answers[0]["fen"]);
}

#[test]
fn the_reply_is_played_for_the_learner() {
    let answers = Home::new().play(&[], "learn pawn; e3");
    assert_eq!([&answers[2]["move"]["piece"], &answers[2]["to_move"]], ["B-K", "white"]);
}

#[test]
fn skip_goes_on_and_done_leaves() {
    let answers = Home::new().play(&[], "learn knight; skip; undo; done; skip");
    assert_eq!(
        (&answers[1]["exercise"]["name"], &answers[1]["exercise"]["step"]),
        (&json!("knight"), &json!(2))
    );
    assert_refused(&answers[2], "wrong-mode", "Type done");
    assert_eq!(answers[3]["exercise"], Value::Null);
    assert_refused(&answers[4], "wrong-mode", "no exercise");
    assert_refused(&after("learn knigt"), "invalid-command", "Did you mean learn knight?");
}

#[test]
fn practice_takes_any_good_move_and_says_what_a_bad_one_allows() {
    let home = Home::new();
    let (mut game, _) = home.converse(&["--movetime", "100"]);
    let end = game.settle(BLUNDERED);
    let mut task = game.settle("practice black");
    while task["turn"] != 6 {
        task = game.ask("skip");
    }
    assert_says(&task, "Black played kG F6 at turn 6. Find a better move.");
    assert_refused(&game.ask("a6"), "try-again", "It allows checkmate");
    assert_eq!(game.settle("g6")["fen"], end["fen"]);
}

#[test]
fn why_explains_the_last_thing_said() {
    let why =
        |lines: &str| text(&Home::new().last(&["--movetime", "100"], &format!("{lines}; why")));
    assert_has(
        &why("f3; e5; g4; hint; board"),
        "Q H4 is the move that the coach likes best. It gives checkmate.",
    );
    assert_has(&why("BF C4"), "Only a knight jumps");
    assert_has(&why("f3; e5; Bc4; g4"), "is a blunder");
    assert_has(&why("undo"), "Takes back turns.");
    assert_refused(&after("why"), "cannot-coach", "no move to explain");
}

#[test]
fn a_check_that_is_not_mate_is_answered_with_the_defence() {
    let answer = after("learn checkmate; Re7");
    assert_refused(&answer, "try-again", "That is check, but Black's king takes your rook on E7.");
    assert_says(&answer, "Give checkmate with your other rook.");
}

#[test]
fn a_lessons_squares_are_said_as_the_learner_has_chosen() {
    assert_says(&Home::new().last(&["--squares", "anna"], "learn pawn"), "the square Eva 3.");
}

const QUEEN_DRILL: &str = "learn queen-mate; skip; skip; skip";

#[test]
fn a_drill_is_won_in_the_fewest_moves_by_following_its_hints() {
    let answers = Home::new().play(&[], &format!("{QUEEN_DRILL}{}", "; hint; yes".repeat(7)));
    assert_says(&answers[answers.len() - 2], "Checkmate in 7 moves! There is no quicker way.");
}

#[test]
fn a_lost_piece_or_stalemate_starts_a_drill_again() {
    let start = after(QUEEN_DRILL);
    let lost = Home::new().play(&[], &format!("{QUEEN_DRILL}; Qd4"));
    assert_says(&lost[5], "Keep your piece safe");
    assert_eq!((&lost[6]["fen"], &lost[6]["exercise"]), (&start["fen"], &start["exercise"]));
    let stalemate = Home::new().play(&[], &format!("{QUEEN_DRILL}; Qd7; Ke2; Qe7; Ke3; Kf4; Qf7"));
    assert_says(&stalemate[stalemate.len() - 2], "Always leave the king a move");
    assert_eq!(stalemate.last().unwrap()["fen"], start["fen"]);
}

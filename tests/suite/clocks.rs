//! Clocks through the program. Their arithmetic is tested beside the clock, with time passed in.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::support::*;

/// White has six milliseconds.
const HURRIED: &str = "0.0001/5";
const LONG_ENOUGH: Duration = Duration::from_millis(30);

#[test]
fn controls_are_minutes_with_an_increment_a_delay_or_neither() {
    for (control, white, black) in
        [("5+3", 300_000, 300_000), ("0.5d5", 30_000, 30_000), ("10+5/3", 600_000, 180_000)]
    {
        assert_eq!(
            after(&format!("clock {control}"))["clock"],
            json!({"white": white, "black": black})
        );
    }
    for control in ["soon", "0", "-5", "5+", "5+3+1", "1e9", "inf", "5/5/5", "99999999999"] {
        assert_refused(&after(&format!("clock {control}")), "bad-clock", "Examples: 10");
    }
}

#[test]
fn a_control_is_set_before_the_first_move() {
    assert_refused(&after("e4; clock 5"), "clock-too-late", "");
    assert_refused(&after("clock 5; clock off; pause"), "no-clock", "");
}

#[test]
fn no_move_is_taken_while_paused() {
    let answers = Home::new().play(&["--clock", "5"], "e4; pause; e5; continue; e5");
    assert_refused(&answers[2], "paused", "continue");
    assert_eq!(answers[2]["clock"], answers[1]["clock"]);
    assert_eq!(answers[4]["turn"], 3);
}

#[test]
fn a_fallen_flag_loses_unless_the_opponent_cannot_mate() {
    for row in table("timeouts.tsv") {
        let (mut game, _) =
            Home::new().converse(&["--clock", HURRIED, "--fen", &row[1].replace(" w ", " b ")]);
        game.ask("K E7");
        sleep(LONG_ENOUGH);
        let answer = game.ask("K E2");
        assert_refused(&answer, "game-over", "Player 1 has run out of time");
        assert_ended(&answer, "timeout", &row[3]);
    }
}

#[test]
fn taking_back_a_fallen_flag_restores_the_time_and_pauses() {
    let home = Home::new();
    let (mut game, _) = home.converse(&["--clock", HURRIED, "--autosave"]);
    tell(&mut game, "e4; e5");
    sleep(LONG_ENOUGH);
    let answer = game.ask("undo");
    assert_says(&answer, "The clocks are paused.");
    assert_eq!((&answer["turn"], &answer["clock"]["white"]), (&json!(3), &json!(6)));
    assert_has(&home.read(&Home::game(1)), "[Termination \"time forfeit\"]");
}

#[test]
fn clocks_come_back_paused_and_as_they_were() {
    let home = Home::new();
    let paused = home.last(&["--autosave", "--clock", "10+5/3d2"], "e4; e5; Nf3; pause");
    let (mut game, opening) = home.converse(&["--resume"]);
    assert_eq!(opening["clock"], paused["clock"]);
    assert_refused(&game.ask("Nc6"), "paused", "");
    assert_eq!(game.ask("undo 2")["clock"], json!({"white": 605_000, "black": 180_000}));
}

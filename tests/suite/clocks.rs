//! Clocks through the program. What needs time to pass is tested in `src/testing`.

use serde_json::json;

use crate::support::*;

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
    for control in [
        "soon",
        "0",
        "0+0",
        "-5",
        "5+",
        "5+3+1",
        "1e9",
        "inf",
        "5/5/5",
        "99999999999",
        "90,30",
        "0/5,5",
        "40/90,",
    ] {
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
fn the_tag_is_the_standards_in_whole_seconds_or_else_unknown() {
    for (control, tag) in [
        ("40/90+30,30+30", "40/5400+30:1800+30"),
        ("5", "300"),
        ("0.001", "?"),
        ("5+0.5", "?"),
        ("40/90d5,30", "?"),
        ("10/5", "?"),
    ] {
        assert_eq!(after(&format!("clock {control}; tags"))["tags"]["TimeControl"], tag);
    }
}

#[test]
fn what_looks_like_a_stage_without_a_comma_is_explained() {
    let opening = Home::new().converse(&["--clock", "40/90+30"]).1;
    assert_says(&opening, "White 40 minutes and Black 90 minutes");
    assert_says(&opening, "40/90+30,30+30");
    assert_says(&after("clock 40/90,30"), "White has 90 minutes for 40 moves.");
}

#[test]
fn a_correction_survives_a_kill() {
    let home = Home::new();
    tell(
        &mut home.converse(&["--clock", "5", "--autosave"]).0,
        "e4; pause; clock set black 4:30; clock add white 2",
    );
    assert_eq!(
        home.converse(&["--resume"]).1["clock"],
        json!({"white": 420_000, "black": 270_000})
    );
    for correction in ["add 2", "set white 0", "set white 4:75", "add black soon"] {
        assert_refused(&after(&format!("clock 5; clock {correction}")), "bad-clock", "Examples");
    }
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

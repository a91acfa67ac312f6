//! `warn` and `--warn`.

use serde_json::{Value, json};

use crate::support::*;

const QUEEN_OUT: &str = "e4; e5; Qh5; Nc6";

fn warned(side: &str, lines: &str) -> Value {
    after(&format!("{QUEEN_OUT}; warn {side}; {lines}"))
}

#[test]
fn a_blunder_is_held_back_with_what_it_allows() {
    let answer = warned("white", "Qxf7");
    assert_refused(&answer, "warned", "Careful! Q F7 is a blunder. It loses your queen for a pawn");
    assert_says(&answer, "Type yes to play it anyway");
    assert_eq!((&answer["turn"], &answer["judgement"]["grade"]), (&json!(5), &json!("blunder")));
}

#[test]
fn yes_plays_it_anyway_and_no_does_not() {
    assert_eq!(warned("both", "Qxf7; yes")["move"]["uci"], "h5f7");
    assert_eq!(warned("both", "Qxf7; why; yes")["move"]["uci"], "h5f7");
    assert_eq!(warned("both", "Qxf7; no; Qxf7")["error"], "warned");
}

#[test]
fn sound_moves_the_other_side_and_study_are_left_alone() {
    assert_eq!(warned("white", "Bc4")["move"]["uci"], "f1c4");
    for (side, lines) in [("black", "Qxf7"), ("white", "warn off; Qxf7"), ("white", "study; Qxf7")]
    {
        assert_eq!(warned(side, lines)["move"]["uci"], "h5f7");
    }
}

#[test]
fn the_warnings_follow_the_player_through_a_rematch_and_a_resumed_game() {
    let home = Home::new();
    home.play(&["--warn", "black", "--autosave"], &format!("e4; resign; rematch; {QUEEN_OUT}"));
    assert_eq!(home.last(&["--resume"], "Qxf7")["error"], "warned");
    assert_says(&home.last(&["--resume"], "warn"), "warns White");
    assert_says(&home.last(&["--resume", "--warn", "both"], "warn"), "warns both");
}

#[test]
fn a_wrong_side_and_king_capture_rules_are_refused() {
    assert_refused(&after("warn purple"), "invalid-command", "warn");
    let answer = Home::new().last(&["--rules", "king-capture"], "warn white");
    assert_refused(&answer, "cannot-coach", "king-capture");
}

//! When a flag falls, and when it does not.

use super::harness::Harness;
use crate::view::Prompt;

#[test]
fn a_fallen_flag_loses_unless_the_opponent_cannot_mate() {
    for row in include_str!("../../tests/data/timeouts.tsv").lines().skip(1) {
        let row: Vec<&str> = row.split('\t').collect();
        let mut game = Harness::new("1");
        game.say(&format!("setup {}; K E7", row[1].replace(" w ", " b ")));
        assert_eq!(game.wait(59).say("fen")["status"], "ongoing");
        let answer = game.wait(1).say("K E2");
        assert_eq!(
            [&answer["error"], &answer["status"], &answer["result"]],
            ["game-over", "timeout", row[3]]
        );
    }
}

#[test]
fn taking_back_a_fallen_flag_restores_the_time_and_pauses() {
    let mut game = Harness::new("1");
    game.say("e4; e5");
    assert_eq!(game.wait(70).say("undo")["turn"], 3);
    assert_eq!(game.wait(70).say("Nf3")["error"], "paused");
    assert_eq!(game.times(), [60, 60]);
}

#[test]
fn looking_back_from_a_mate_stops_the_clocks_until_a_move_is_played() {
    let mut game = Harness::new("1");
    game.say("f3; e5; g4; Qh4; undo all; redo 2");
    assert_eq!(game.wait(500).times(), [60, 60]);
    game.say("e4");
    assert_eq!(game.wait(10).times(), [60, 50]);
}

#[test]
fn the_clocks_stand_still_in_study_and_in_a_lesson() {
    for aside in ["goto start", "learn rook"] {
        let mut game = Harness::new("1");
        game.say("e4");
        game.wait(10).say(aside);
        game.wait(500).say("done");
        assert_eq!(game.wait(5).times(), [60, 45]);
    }
}

#[test]
fn a_refused_move_costs_time_and_does_not_press_the_clock() {
    let mut game = Harness::new("1+5");
    game.say("e4");
    game.wait(10).say("Bc5");
    assert_eq!(game.wait(10).times(), [65, 40]);
}

#[test]
fn low_time_is_told_once_in_words_and_the_flag_rings() {
    let mut game = Harness::new("5");
    game.say("board words; e4");
    let mut prompt = Prompt::new(game.session.scene(), true, false);
    assert_eq!(prompt.take_warning(game.wait(239).now()), None);
    assert_eq!(
        prompt.take_warning(game.wait(1).now()).unwrap(),
        "Black is short of time: 1 minute left.\n"
    );
    assert_eq!(prompt.take_warning(game.wait(1).now()), None);
    assert!(prompt.flag_fall(game.wait(59).now()).unwrap().starts_with('\x07'));
}

#[test]
fn a_turn_that_begins_with_little_time_says_so_in_words() {
    let mut game = Harness::new("5");
    game.say("board words; e4");
    assert_eq!(
        game.wait(270).say("e5; Nf3")["text"][1],
        "Black is short of time: 30 seconds left."
    );
}

#[test]
fn with_no_main_time_the_first_move_gets_the_increment_too() {
    let mut game = Harness::new("0+5");
    game.say("e4");
    assert_eq!(game.wait(4).say("e5")["status"], "ongoing");
    assert_eq!(game.times(), [10, 6]);
}

#[test]
fn with_only_a_delay_the_clock_counts_the_delay_down() {
    let mut game = Harness::new("0d10");
    game.say("e4");
    assert_eq!(game.wait(4).times(), [10, 6]);
    game.say("e5");
    assert_eq!(game.wait(9).times(), [1, 10]);
    assert_eq!(game.wait(1).say("Nf3")["status"], "timeout");
}

#[test]
fn a_fallen_flag_is_announced_once() {
    let mut game = Harness::new("1");
    game.say("e4");
    let text = game.wait(60).say("turn")["text"].to_string();
    assert_eq!(text.matches("out of time").count(), 1);
}

#[test]
fn the_clocks_stand_still_in_the_editor() {
    let mut game = Harness::new("1");
    game.say("e4");
    game.wait(10).say("edit");
    game.wait(500).say("cancel");
    assert_eq!(game.wait(5).times(), [60, 45]);
}

//! The computer joins, changes and leaves at any point of a game.

use crate::support::*;

const QUICK: [&str; 2] = ["--movetime", "1"];

#[test]
fn it_moves_at_once_if_it_is_its_turn_and_says_that_the_move_is_its_own() {
    let answer = Home::new().last(&QUICK, "e4; computer black 1");
    assert_eq!(answer["turn"], 3);
    assert_has(&text(&answer), "The computer plays:");
}

#[test]
fn given_no_side_it_takes_the_one_that_is_not_to_move() {
    assert_has(&text(&Home::new().last(&QUICK, "e4; computer 2")), "White, at level 2");
}

#[test]
fn a_level_alone_keeps_its_side() {
    let answer = Home::new().last(&QUICK, "computer white 1; computer 8");
    assert_has(&text(&answer), "White, at level 8");
}

#[test]
fn once_it_has_left_both_sides_are_typed_and_its_name_is_gone() {
    let answer = Home::new().last(&QUICK, "computer black 1; e4; computer off; a3; turn");
    assert_eq!(answer["turn"], 4);
    assert_has(&text(&answer), "Player 2");
}

#[test]
fn resign_means_the_person_even_on_the_computers_turn() {
    let answer = Home::new().last(&["--engine", "missing"], "computer black; e4; resign");
    assert_eq!(answer["result"], "0-1");
}

#[test]
fn a_wrong_level_or_rule_changes_nothing() {
    assert_refused(&Home::new().last(&[], "computer 9"), "invalid-command", "to 8");
    let answer = Home::new().last(&["--rules", "king-capture"], "computer");
    assert_eq!(answer["ok"], false);
}

#[test]
fn a_wish_beyond_the_last_level_is_told_what_else_there_is() {
    assert_says(&after("computer black 1; make it easier"), "odds SIDE PIECES");
    assert_says(&after("computer black 8; make it harder"), "level");
    assert_eq!(after("computer black 8; make it harder")["ok"], true);
}

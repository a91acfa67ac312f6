use crate::support::*;

#[test]
fn the_passing_pawn_is_taken_and_that_is_announced() {
    let answer = after("e4; a6; e5; d5; PE D6");
    assert_eq!(answer["move"]["captured"], "B-PD");
    assert_says(&answer, "en passant");
}

#[test]
fn the_chance_lasts_one_move() {
    assert_refused(&after("e4; a6; e5; d5; a3; h6; PE D6"), "nothing-to-capture", "expired: B-PD");
}

#[test]
fn two_single_steps_never_give_it() {
    assert_refused(&after("e4; d6; e5; d5; PE D6"), "nothing-to-capture", "D6 is empty");
}

#[test]
fn it_may_not_open_a_rank_to_the_king() {
    assert_refused(&from("8/8/8/8/k2p3R/8/4P3/4K3 w", "e4; dxe3"), "pinned", "W-RH");
}

#[test]
fn it_may_take_a_pawn_that_gives_check() {
    assert_eq!(from("8/8/8/5k2/3p4/8/4P3/4K3 w", "e4; dxe3")["ok"], true);
}

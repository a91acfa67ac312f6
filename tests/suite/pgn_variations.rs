//! Variations are played into the game, and whatever else stands in brackets is kept.

use crate::pgn_repairs::assert_read;

#[test]
fn variations_are_saved_in_export_form() {
    assert_read(
        "1.e4 ({Or} 1.d2d4!? ♞f6 (1...d5 2.c4) {then} 2.c4 Z0) (1.e4) {Now} e5 *",
        "1. e4 ({ Or } 1. d4 $5 Nf6 (1... d5 2. c4) { then } 2. c4 --) (1. e4) { Now } 1... e5 *",
        "",
    );
}

#[test]
fn a_variation_is_kept_as_written_from_its_first_illegal_move() {
    assert_read(
        "1. e4 e5 (1... c5 2.Ke3!? {no}\n(2. d4) d6) 2. Nf3 *",
        "1. e4 e5 (1... c5 2. Ke3 $5 { no } (2. d4) d6) 2. Nf3 *",
        "cannot be played from Ke3!? on, at White's move 2",
    );
    assert_read("1. e4 (1... c5) *", "1. e4 (1... c5) *", "cannot be played from c5");
}

#[test]
fn an_illegal_move_and_its_answer_are_not_taken_for_coordinates() {
    let pgn = "1. Nc3 e6 2. e4 (2. c3 d5) *";
    assert_read(pgn, pgn, "cannot be played from c3");
}

#[test]
fn brackets_that_hold_no_alternative_become_notes() {
    assert_read("1. e4 () (+-) ({why}) *", "1. e4 $18 { why } *", "");
    assert_read(
        "1. e4 (in time, trouble) (12) *",
        "1. e4 { (in time, trouble) } { (12) } *",
        "comment",
    );
    assert_read("[Event \"?\"] (1. d4 {or} d5) 1. e4 *", "{ (1. d4 (or) d5) } 1. e4 *", "comment");
    assert_read("1. e4 (⌓1. d4 1-0) *", "1. e4 (1. d4 $142 { 1-0 }) *", "");
}

use crate::support::*;

const BOTH: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";

#[test]
fn the_right_is_lost_for_a_named_reason() {
    assert_refused(&from(BOTH, "Ke2; Ra7; Ke1; Ra8; O-O"), "castling-lost", "The king has moved");
    assert_refused(&from(BOTH, "Rh2; Ra7; Rh1; Ra8; O-O"), "castling-lost", "rook has moved");
    assert_refused(
        &from("4k2r/p7/8/8/8/8/1B6/4K3 w k", "Bxh8; O-O"),
        "castling-lost",
        "was captured",
    );
    assert_refused(&from("4k3/8/8/8/8/8/8/4K2R w -", "O-O"), "castling-lost", "set up without");
}

#[test]
fn moving_one_rook_leaves_the_other_side_and_undo_restores_both() {
    assert_eq!(from(BOTH, "Rh2; Ra7; O-O-O")["ok"], true);
    assert_eq!(from(BOTH, "Ke2; undo; O-O")["ok"], true);
}

#[test]
fn the_square_beside_the_rook_must_be_empty_but_may_be_attacked() {
    assert_refused(&from("4k3/8/8/8/8/8/8/RN2K3 w Q", "O-O-O"), "blocked", "W-kB");
    assert_eq!(from("1r2k3/8/8/8/8/8/8/R3K3 w Q", "O-O-O")["ok"], true);
}

#[test]
fn not_out_of_through_or_into_check() {
    assert_refused(
        &from("k3r3/8/8/8/8/8/8/4K2R w K", "O-O"),
        "castling-in-check",
        "E1 is attacked by B-RH",
    );
    assert_refused(
        &from("k4r2/8/8/8/8/8/8/4K2R w K", "O-O"),
        "castling-through-check",
        "F1 is attacked by B-RH",
    );
    assert_refused(
        &from("k5r1/8/8/8/8/8/8/4K2R w K", "O-O"),
        "castling-into-check",
        "G1 is attacked by B-RH",
    );
}

#[test]
fn the_rook_can_give_check() {
    assert_says(&from("5k2/8/8/8/8/8/8/4K2R w K", "O-O"), "Check! B-K is attacked by W-RH.");
}

use crate::support::*;

const SHUFFLE: &str = "Nf3; Nf6; Ng1; Ng8; ";

#[test]
fn the_third_time_can_be_claimed() {
    assert!(after(SHUFFLE)["claim"].is_null());
    assert_says(&after(&SHUFFLE.repeat(2)), "A draw can be claimed by threefold repetition");
    assert_ended(&after(&(SHUFFLE.repeat(2) + "draw")), "threefold-repetition", "1/2-1/2");
}

#[test]
fn the_fifth_time_ends_the_game() {
    assert_ended(&after(&SHUFFLE.repeat(4)), "fivefold-repetition", "1/2-1/2");
}

#[test]
fn moves_taken_back_do_not_count() {
    assert!(after(&format!("{SHUFFLE}{SHUFFLE}undo 4"))["claim"].is_null());
}

#[test]
fn only_a_legal_en_passant_capture_makes_a_position_different() {
    let shuffles = format!("e4; {}", "Kd8; Kd1; Ke8; Ke1; ".repeat(2));
    assert!(from("4k3/8/8/8/3p4/8/4P3/4K3 w", &shuffles)["claim"].is_null());
    assert_eq!(from("4k3/8/8/3p4/8/8/4P3/4K3 w", &shuffles)["claim"], "threefold-repetition");
}

#[test]
fn a_lost_castling_right_makes_a_position_different() {
    let shuffles = "Ke2; Ke7; Ke1; Ke8; ".repeat(2);
    assert!(from("r3k2r/8/8/8/8/8/8/R3K2R w KQkq", &shuffles)["claim"].is_null());
}

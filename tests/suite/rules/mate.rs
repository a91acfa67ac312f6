use crate::support::*;

#[test]
fn checkmate_ends_the_game() {
    let answer = after(FOOLS_MATE);
    assert_ended(&answer, "checkmate", "0-1");
    assert_says(&answer, "Checkmate! Player 2 wins (0-1).");
}

#[test]
fn a_double_check_names_both_attackers() {
    assert_says(
        &from("4k3/8/8/8/4N3/8/8/K3R3 w", "Nf6"),
        "Check! B-K is attacked by W-RH and W-kG.",
    );
}

#[test]
fn stalemate_is_a_draw() {
    assert_ended(&from("8/5P1k/5K2/8/8/8/8/8 w", "f8=Q"), "stalemate", "1/2-1/2");
}

#[test]
fn a_pinned_pawn_does_not_prevent_stalemate() {
    assert_ended(&from("7k/5Kp1/8/8/8/3B4/8/2B5 w", "Bb2"), "stalemate", "1/2-1/2");
}

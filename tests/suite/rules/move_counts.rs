use crate::support::*;

fn with_clock_at(half_moves: u32, lines: &str) -> serde_json::Value {
    from(&format!("6k1/8/6K1/8/8/8/P7/1R6 w - - {half_moves} 120"), lines)
}

#[test]
fn fifty_moves_can_be_claimed_once_they_stand() {
    assert!(with_clock_at(98, "Rb2")["claim"].is_null());
    assert_eq!(with_clock_at(99, "Rb2")["claim"], "fifty-moves");
    assert_ended(&with_clock_at(99, "Rb2; draw"), "fifty-moves", "1/2-1/2");
}

#[test]
fn a_pawn_move_starts_the_count_again() {
    assert!(with_clock_at(99, "a3")["claim"].is_null());
}

#[test]
fn seventy_five_moves_end_the_game_unless_the_last_one_mates() {
    assert_ended(&with_clock_at(149, "Rb2"), "seventy-five-moves", "1/2-1/2");
    assert_ended(&with_clock_at(149, "Rb8"), "checkmate", "1-0");
}

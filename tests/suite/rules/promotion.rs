use serde_json::json;

use crate::support::*;

const FEN: &str = "8/P7/8/8/8/7k/7P/4K3 w";

#[test]
fn without_a_piece_the_move_is_held_back() {
    let answer = from(FEN, "PA A8");
    assert_refused(&answer, "promotion-needed", "Which piece");
    assert_eq!(answer["suggestions"], json!(["PA A8 Q", "PA A8 R", "PA A8 B", "PA A8 k"]));
    assert_refused(&from(FEN, "a8=K"), "promotion-needed", "Which piece");
}

#[test]
fn the_new_kind_goes_in_front_and_the_old_name_still_works() {
    assert_says(&from(FEN, "a8=N"), "is now W-kPA");
    for name in ["RPA", "PA"] {
        assert_eq!(from(FEN, &format!("a8=R; Kg4; {name} A1"))["move"]["piece"], "W-RPA");
    }
}

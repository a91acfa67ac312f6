use serde_json::Value;

use crate::support::*;

fn simplified(lines: &str) -> Value {
    Home::new().last(&["--rules", "king-capture"], lines)
}

#[test]
fn there_is_no_check_and_taking_the_king_wins() {
    assert_ended(&simplified(FOOLS_MATE), "ongoing", "*");
    assert_ended(&simplified(&format!("{FOOLS_MATE}; a3; Q E1")), "king-captured", "0-1");
}

#[test]
fn there_is_no_castling_or_en_passant() {
    assert_refused(
        &simplified("castling short"),
        "castling-lost",
        "no castling under king-capture",
    );
    assert_refused(&simplified("e4; a6; e5; d5; PE D6"), "nothing-to-capture", "D6 is empty");
}

#[test]
fn a_pawn_on_the_last_rank_stays_a_pawn_and_bare_kings_play_on() {
    assert_eq!(simplified("setup 4k3/P7/8/8/8/8/8/4K3 w; a8; board")["pieces"]["a8"], "W-PA");
    assert_ended(&simplified("setup 4k3/8/8/8/8/8/8/4K3 w - - 200 200; Ke2"), "ongoing", "*");
}

//! Each reason for refusing a move names the piece at fault and the way forward.

use serde_json::json;

use crate::support::*;

#[test]
fn the_piece_cannot_be_moved_at_all() {
    assert_refused(&after(&format!("{FOOLS_MATE}; a3")), "game-over", "0-1 by checkmate");
    assert_refused(&after("RB A3"), "unknown-piece", "Did you mean RA or RH?");
    assert_refused(
        &after("e4; d5; exd5; PD D4"),
        "captured-piece",
        "B-PD was captured by W-PE on turn 3",
    );
    assert_refused(&after("B-kB C6"), "opponents-piece", "it is White's turn");
    assert_refused(&after("e7e5"), "opponents-piece", "B-PE");
    assert_refused(&after("e3e4"), "empty-square", "E3");
}

#[test]
fn the_square_is_off_the_board() {
    for line in ["kB B9", "kB P5", "PA A10", "Nf0", "e9", "e2e9", "i2 i4"] {
        assert_refused(&after(line), "out-of-bounds", "Attempted move is out of bounds!");
    }
    assert_refused(&after("kT B9"), "unknown-piece", "kT");
}

#[test]
fn no_piece_of_the_kind_moves_so() {
    assert_refused(&after("Nd4"), "no-piece-can", "kB to A3, C3; kG to F3, H3");
    assert_refused(&after("e2"), "no-piece-can", "W-PE stands there");
    assert_refused(&after("e4; d5; d5"), "no-piece-can", "Did you mean PE D5?");
    assert_refused(&after("Bd3"), "blocked", "Blocked by W-PE!");
}

#[test]
fn the_piece_does_not_move_so() {
    assert_refused(&after("kB B1"), "same-square", "W-kB is already on B1");
    let answer = after("e3; e6; PE E5");
    assert_refused(&answer, "wrong-shape", "Pawns move one square forward");
    assert_eq!(answer["destinations"], json!(["e4"]));
    assert_refused(&after("RA A5"), "blocked", "W-PA");
    assert_refused(&after("e4; e5; PE E5"), "blocked", "B-PE");
    assert_refused(&after("PE D3"), "nothing-to-capture", "D3 is empty");
}

#[test]
fn the_king_would_not_be_safe() {
    assert_refused(&from("3rk3/8/8/8/8/8/8/4K3 w", "K D1"), "square-attacked", "B-RA");
    assert_refused(&from("k3r3/8/8/8/8/8/4K3/8 w", "K E1"), "square-attacked", "on E1");
    assert_refused(&after("e4; f5; Qh5; a6"), "in-check", "from W-Q.\nWays out: PG to G6.");
    let pinned = from("k3r3/8/8/8/8/8/4R3/4K3 w", "Rd2");
    assert_refused(&pinned, "pinned", "B-RH");
    assert_eq!(pinned["destinations"], json!(["e3", "e4", "e5", "e6", "e7", "e8"]));
}

#[test]
fn unreadable_lines_get_the_nearest_that_work() {
    for (typed, offered) in [
        ("kB JA3", json!(["kB A3"])),
        ("PE E", json!(["PE E3", "PE E4"])),
        ("visualize feild", json!(["visualize field"])),
        ("moevs kB", json!(["moves kB"])),
        ("PE E4 Q", json!(["PE E4"])),
    ] {
        let answer = after(typed);
        assert_refused(&answer, "invalid-command", "Did you mean");
        assert_eq!(answer["suggestions"], offered);
    }
    assert_eq!(after("undoo")["suggestions"], json!(null), "there is nothing to undo yet");
    assert_eq!(after("e4; undoo")["suggestions"], json!(["undo"]));
}

#[test]
fn of_many_like_names_those_that_can_make_the_move_are_offered() {
    assert_refused(&after("PZ E4"), "unknown-piece", "Did you mean PE?");
    assert_eq!(after("kT C3")["suggestions"], json!(["kB C3"]));
}

#[test]
fn a_capture_that_lacks_a_part_is_suggested_first() {
    for typed in ["d4; e5; xe5", "d4; e5; de"] {
        assert_eq!(after(typed)["suggestions"][0], "PD E5");
    }
    assert_eq!(after("1. h4 a6 2. h5 g5; g6")["suggestions"][0], "PH G6");
}

#[test]
fn after_the_game_only_a_line_shaped_like_a_move_gets_game_over() {
    for (typed, code) in [
        ("e4", "game-over"),
        ("kT C3", "game-over"),
        ("sandwich", "invalid-command"),
        ("lunch e5", "unknown-piece"),
    ] {
        let answer = after(&format!("{FOOLS_MATE}; {typed}"));
        assert_eq!((&answer["error"], &answer["suggestions"]), (&json!(code), &json!(null)));
    }
}

#[test]
fn colour_codes_in_a_script_are_named() {
    assert_refused(&after("\x1b[32me4\x1b[0m"), "invalid-command", "colour codes");
}

#[test]
fn a_small_b_that_only_a_bishop_could_mean_is_pointed_out() {
    let answer = after("1. e4 e5 2. Bb5 Nc6; bxc6");
    assert_eq!((&answer["ok"], &answer["suggestions"]), (&json!(false), &json!(["BF C6"])));
    assert_says(&answer, "A small b means the pawn");
}

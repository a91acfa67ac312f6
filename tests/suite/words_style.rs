//! Playing without a screen.

use crate::support::*;

fn heard(lines: &str) -> String {
    text(&Home::new().last(&["--board", "words"], lines))
}

#[test]
fn the_position_is_a_list() {
    let out =
        Home::new().run(&["--board", "words", "--fen", "4k3/8/8/8/8/8/8/1N2K1N1 w -"], "").out;
    let expected = "White king: K on E1.\nWhite knights: kB on B1, kG on G1.\nBlack king: K on E8.\nTurn 1 - Player 1\n";
    assert_eq!(out, expected);
}

#[test]
fn each_move_is_one_sentence_that_needs_no_letter_case() {
    assert_eq!(heard("kg f3"), "White knight kG moves from G1 to F3.");
    assert_eq!(heard("e4; d5; exd5"), "White pawn PE on E4 takes Black pawn PD on D5.");
    assert_eq!(
        heard("setup 4k3/8/8/8/8/8/8/4K2R w K; O-O"),
        "White castles short: White king to G1 and White rook RH to F1."
    );
    assert_eq!(
        heard("setup 4k3/P7/8/8/8/8/7P/4K3 w; a8=N"),
        "White pawn PA moves from A7 to A8 and becomes White knight kPA."
    );
}

#[test]
fn refusals_and_queries_say_the_kind_too() {
    assert_has(&heard("bf d3"), "Blocked by White pawn PE!");
    assert_eq!(heard("where e8"), "Black king on E8.");
    assert_has(
        &heard("e4; f5; Qh5; last"),
        "from D1 to H5.\nCheck! Black king is attacked by White queen on H5.",
    );
    assert_has(
        &heard("clock 1.5+2"),
        "White has 1 minute 30 seconds, and 2 seconds more per move.",
    );
}

#[test]
fn a_list_of_moves_names_each_kind() {
    assert_has(&heard("moves"), "White knight kB: A3, C3");
}

#[test]
fn help_leaves_its_diagrams_out() {
    assert_has(&text(&after("help knight")), "\n    ");
    assert!(!heard("help knight").contains("\n    "));
}

//! FEN as people paste it.

use crate::support::*;

#[test]
fn the_table_of_fens() {
    for row in table("fen.tsv") {
        let answers = Home::new().run(&["--json"], format!("e4\nsetup {}", row[0])).objects();
        let expected =
            if row[1] == "ok" { row[2].as_str() } else { answers[1]["fen"].as_str().unwrap() };
        assert_eq!(
            (&answers[2]["ok"], &answers[2]["fen"]),
            (&(row[1] == "ok").into(), &expected.into()),
            "{}",
            row[3]
        );
    }
}

#[test]
fn slips_of_order_spacing_punctuation_and_counters_are_mended() {
    for typed in [
        "r3k3/8/8/8/8/8/8/4K2R b qK - 0 1",
        "r3k3/8/8/8/8/8/8/4K2R Kq B - 0 0",
        "FEN: “r3k3 / 8 / 8 / 8 / 8 / 8 / 8 / 4K2R/ black Kq – 0 1”.",
        "https://example.org/analysis/r3k3/8/8/8/8/8/8/4K2R_b_Kq_-_0_1",
        "r3k3/8/8/44/8/8/8/4K2R,b,Kq,-",
    ] {
        assert_eq!(
            after(&format!("setup {typed}"))["fen"],
            "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 1",
            "{typed}"
        );
    }
}

#[test]
fn each_fault_is_named() {
    for (fen, cause) in [
        ("4k3/8/8/8/8/8/4K3 w", "7 ranks"),
        ("4k3/8/8/8/8/8/PPPP5/4K3 w", "rank 2 has 9 squares"),
        ("4k3/8/8/8/8/8/4S3/4K3 w", "S is not a piece letter"),
        ("4k3/8/8/8/8/8/8/4K3 x", "the side to move is x"),
        ("4k3/8/8/8/8/8/8/4K3 w KX -", "KX is neither"),
        ("8/8/8/8/8/8/8/4K3 w", "Black has no king"),
        ("4k3/8/8/8/8/8/8/K3K3 w", "more than one king"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "a pawn stands on A8"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "White has more pieces"),
        ("4k3/8/8/8/8/8/8/K3R3 w", "Black is in check, but it is White's move"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", "en passant square E6"),
        ("4k3/8/8/8/8/3n1n2/8/4K3 w", "no move could have given this check"),
    ] {
        assert_refused(&after(&format!("setup {fen}")), "bad-fen", cause);
    }
}

#[test]
fn whatever_is_assumed_or_dropped_is_said() {
    assert_says(&after("setup 4k3/8/8/8/8/8/4P3/4K3"), "no side to move, so White moves");
    assert_says(&after("setup 4k3/8/8/8/8/8/8/4K2R w KQk"), "does not allow: Qk.");
    assert_says(
        &after("setup 4k3/8/8/8/8/8/8/4K2R w - - bm Rh8"),
        "Ignored the end of the FEN: bm Rh8",
    );
}

#[test]
fn the_turn_follows_the_move_number() {
    assert_eq!(after("setup 4k3/8/8/8/8/8/4P3/4K3 b - - 0 30")["turn"], 60);
}

#[test]
fn a_fen_in_a_web_address_ends_where_the_next_part_begins() {
    let fen = "6k1/5ppp/8/8/8/8/5PPP/1R2K3 w - - 12 40";
    let (path, query) = (fen.replace(' ', "_"), fen.replace(' ', "%20").replace('/', "%2F"));
    for address in [
        format!("https://example.org/analysis/{path}?color=white"),
        format!("example.org/analysis/standard/{path}#0"),
        format!("https://example.com/analysis?tab=a&fen={query}&back=/a/b"),
        format!("https://example.com/board#fen={}", fen.replace(' ', "+")),
    ] {
        assert_eq!(after(&format!("setup {address}"))["fen"], fen, "{address}");
    }
}

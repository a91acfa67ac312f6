//! Input at and past each limit.

use crate::support::*;

fn nested(depth: usize) -> String {
    format!("1. e4 e5 {}{} *", "(1... d5 ".repeat(depth), ")".repeat(depth))
}

#[test]
fn a_line_past_64_kib_is_refused_and_the_script_goes_on() {
    let padded = |length: usize| format!("e4{}\n", " ".repeat(length - 2));
    let answers =
        Home::new().run(&["--json"], padded(1 << 20) + &padded(65_537) + &padded(65_536)).objects();
    assert_refused(&answers[1], "too-long", "64 KiB");
    assert_refused(&answers[2], "too-long", "64 KiB");
    assert_eq!((answers[3]["line"].as_u64(), answers[3]["turn"].as_u64()), (Some(3), Some(2)));
}

#[test]
fn variations_nest_256_deep() {
    assert_eq!(check(nested(256))[0]["ok"], true);
    assert_has(check(nested(257))[0]["message"].as_str().unwrap(), "256");
}

#[test]
fn a_takeback_never_nests_variations_too_deep_to_be_read_back() {
    let home = Home::new();
    home.write("deep.pgn", nested(256));
    let answer = home.last(&["deep.pgn"], "undo all; d4; save deeper.pgn; load deeper.pgn");
    assert_eq!(answer["ok"], true, "{answer}");
    assert_eq!(home.read("deeper.pgn").matches("d5").count(), 256);
}

#[test]
fn a_game_past_16_mib_is_refused_and_the_next_is_read() {
    let filler = |part: &str| part.repeat((17 << 20) / part.len());
    for game in [
        format!("1. e4 {{{}}} *", filler("x ")),
        filler("Nf3 Nf6 Ng1 Ng8 "),
        format!("[Event \"{}\"]", filler("x")),
    ] {
        let games = check(game + "\n[Event \"Next\"]\n1. d4 *");
        assert_has(games[0]["message"].as_str().unwrap(), "16 MiB");
        assert_eq!(games[1]["plies"], 1);
    }
}

#[test]
fn a_variation_that_cannot_be_played_has_the_same_limit() {
    let illegal = |depth| nested(depth).replacen("d5", "d4", 1);
    assert_eq!(check(illegal(256))[0]["ok"], true);
    assert_has(check(illegal(257))[0]["message"].as_str().unwrap(), "256");
}

#[test]
fn a_gap_past_16_mib_does_not_cut_a_game_short() {
    let games = check(format!("1. e4 {} e5 *\n[Event \"Next\"]\n1. d4 *", ".".repeat(17 << 20)));
    assert_has(games[0]["message"].as_str().unwrap(), "16 MiB");
    assert_eq!(games[1]["plies"], 1);
}

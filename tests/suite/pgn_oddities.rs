//! Results, tags and escapes in odd places, files of positions, and other programs' notes.

use serde_json::{Value, json};

use crate::pgn_repairs::{assert_read, rewritten};
use crate::support::*;

fn loaded(file: &str, flags: &[&str], lines: &str) -> Value {
    let home = Home::new();
    home.write("file", file);
    home.last(flags, &format!("load file; {lines}"))
}

#[test]
fn a_missing_brace_that_swallows_the_last_moves_is_a_fault_in_any_letters_or_spacing() {
    for rest in [
        "2. Sf3 Sc6 {normal 3. Lb5 a6 {Morphy}",
        "{normal 2. Cf3 Cc6 {so}",
        "{normal 2. Кf3 {so}",
        "2. Nf3 Nc6 {usual.3.Bb5 a6{Morphy}",
        "{usual2.Nf3 Nc6{so}",
        "{good!Nf3 {so}",
        "{usual 2. N f3 N c6 {so}",
        "{usual 2. g1 f3 {so}",
    ] {
        let game = &check(format!("[Event \"?\"]\n1. e4 e5 {rest} 1-0"))[0];
        assert_has(game["message"].as_str().unwrap_or(rest), "never closed");
    }
    assert_read("1. e4 e5 {a set {of words} 1-0", "1. e4 e5 { a set {of words } 1-0", "");
}

#[test]
fn a_result_before_the_first_move_does_not_end_the_game() {
    assert_read("[Event \"?\"]\n\n1-0\n1. e4 e5 1-0", "1. e4 e5 1-0", "before the first move");
    assert_read(
        "[Event \"?\"]\n\n0-1 {So.}\n\n1. e4",
        "{ So. } 1. e4 0-1",
        "before the first move",
    );
    assert_eq!(check("[Event \"a\"]\n\n1-0\n\n[Event \"b\"]\n\n1. e4 *").len(), 2);
}

#[test]
fn a_tag_among_moves_whose_numbers_go_on_is_of_the_same_game() {
    for moves in [
        "1. e4 e5 2. Nf3\n[Annotator \"A\"]\n2... Nc6",
        "1. e4 [Annotator \"A\"] [X \"y\"] e5 2. Nf3 Nc6",
    ] {
        let pgn = format!("[Event \"?\"]\n{moves} *");
        assert_read(&pgn, "1. e4 e5 2. Nf3 Nc6 *", "stands among the moves");
        assert_has(&rewritten(pgn), "[Annotator \"A\"]");
    }
    for next in [
        "[Event \"b\"] 2. Nf3",
        "[White \"b\"] 1. d4",
        "[Site \"b\"] [FEN \"k7/8/8/8/8/8/8/KR6 w - - 0 9\"] 9. Ka2",
    ] {
        assert_eq!(check(format!("[Event \"a\"] 1. e4 e5\n{next} *")).len(), 2, "{next}");
    }
}

#[test]
fn moves_after_a_percent_sign_are_skipped_with_a_note() {
    assert_read(
        "1. e4 e5\n%2. Nf3 Nc6\n1-0",
        "1. e4 e5 1-0",
        "-:2: note: A line that starts with %",
    );
    assert_read("1. e4 e5\n%2. Nf3 1-0\n", "1. e4 e5 *", "starts with %");
    assert_read("1. e4 e5\n% a remark\n2. Nf3 *", "1. e4 e5 2. Nf3 *", "");
}

#[test]
fn three_dashes_are_a_pass() {
    assert_read("1. e4 e5 (1... --- 2. d4) *", "1. e4 e5 (1... -- 2. d4) *", "");
}

#[test]
fn a_tag_given_twice_has_both_values_unless_it_is_a_defined_one() {
    let tags =
        &loaded(r#"[A "x"] [A "y"] [A ""] [WhiteElo "1"] [WhiteElo "2"] *"#, &[], "tags")["tags"];
    assert_eq!([&tags["A"], &tags["WhiteElo"]], ["x y", "2"]);
}

#[test]
fn each_line_of_a_file_of_positions_is_a_game() {
    let file = "# Tests\n6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#; id \"one\";\nSecond part\n\
                4k3/8/8/8/8/8/8/R3K3 b - - hmvc 7; fmvn 31;\n\n4k3/8/8/8/8/8/R3K3 w - - 0 1\n\
                4k3/8/8/8/8/8/8/R3K3 w Q - 2 9 ;D1 16";
    let games = check(file);
    assert_eq!(games[1]["fen"], "4k3/8/8/8/8/8/8/R3K3 b - - 7 31");
    assert_eq!((&games[2]["ok"], &games[2]["line"]), (&json!(false), &json!(6)));
    assert_eq!((games.len(), &games[3]["fen"]), (4, &json!("4k3/8/8/8/8/8/8/R3K3 w Q - 2 9")));
    let saved = rewritten(file);
    assert!(saved.starts_with("[Event \"one\"]") && saved.ends_with("{ bm Ra8# } *"), "{saved}");
    assert_eq!(check("4k3/8/8/8/8/8/8/R3K3 w - -\n\n[Event \"?\"] 1. e4 *").len(), 1);
}

#[test]
fn setup_reads_epd_counters_and_dots_for_empty_squares() {
    for (typed, fen) in [
        ("4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8;fmvn 80;hmvc 99;", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80"),
        ("....k.../......../8/8/8/8/8/R...K... b - - 0 1.", "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"),
    ] {
        assert_eq!(after(&format!("setup {typed}"))["fen"], fen);
    }
}

#[test]
fn the_orientation_tag_turns_the_board_for_its_own_game() {
    let shown =
        |lines: &str| Home::new().run(&[], lines).out.lines().rev().take(8).collect::<String>();
    let home = Home::new();
    home.write("file", "[Orientation \"black\"] *");
    let after_loading = |lines: &str| {
        home.run(&[], format!("load file\n{lines}")).out.lines().rev().take(8).collect::<String>()
    };
    assert_eq!(after_loading("board"), shown("flip\nboard"));
    assert_eq!(after_loading("new\nboard"), shown("board"));
}

#[test]
fn a_whole_number_with_a_depth_is_in_centipawns() {
    for (score, said) in
        [("32,18", "+0.32"), ("-150,20", "-1.50"), ("0.25,18", "+0.25"), ("2", "+2.00")]
    {
        assert_says(&loaded(&format!("1. e4 {{[%eval {score}]}} *"), &[], "goto 1"), said);
    }
}

#[test]
fn a_new_review_replaces_our_scores_and_leaves_others() {
    let game = "1. e4 {[%eval 9.99] [%by hotseat]} e5 {[%eval 8.88]} *";
    let saved = text(&loaded(game, &["--movetime", "5"], "review; review; pgn"));
    assert!(!saved.contains("9.99") && saved.contains("8.88"), "{saved}");
    assert_eq!(saved.matches("[%eval").count(), 2);
}

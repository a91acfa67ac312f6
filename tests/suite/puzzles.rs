//! `puzzle`: those that are built in, and those of a Lichess file.

use std::collections::HashSet;

use serde_json::{Value, json};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

use crate::support::*;

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes\n";
/// White mates by Rd8.
const BACK_RANK: &str = "6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a7a6 d1d8";
/// White mates by Kg6 and Ra8, or by Kf7 and Rh1.
const TWO_WAYS: &str = "6k1/8/5K2/8/8/8/8/R7 b - - 0 1,g8h8 f6g6 h8g8 a1a8";
/// White forks by Ne7.
const FORK: &str = "1r4k1/5ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1,b8c8 d5e7 g8f8 e7c8";

fn row(id: &str, puzzle: &str, rating: u32, themes: &str) -> String {
    format!("{id},{puzzle},{rating},80,90,500,{themes}\n")
}

fn with_file(contents: impl AsRef<[u8]>, lines: &str) -> Vec<Value> {
    let home = Home::new();
    home.write("my puzzles.csv", contents);
    home.play(&["--movetime", "50"], &format!("puzzle my puzzles.csv{lines}"))
}

fn trying(puzzle: &str, mv: &str) -> Value {
    with_file(row("a", puzzle, 900, ""), &format!("; {mv}")).remove(1)
}

fn exercises(answers: &[Value], field: &str) -> Vec<Value> {
    answers.iter().filter_map(|answer| answer["exercise"].get(field).cloned()).collect()
}

const FIVE_SKIPS: &str = "; skip; skip; skip; skip; skip";

#[test]
fn a_set_has_five_puzzles_of_the_level_asked_for_and_then_offers_more() {
    let answers = Home::new().play(&[], &format!("puzzle 3{FIVE_SKIPS}; yes"));
    assert_eq!(exercises(&answers, "level"), [3; 6]);
    assert_says(&answers[0], "Puzzle 1 of 5, level 3.");
    assert_says(&answers[0], "and it is your move.");
    assert_says(&answers[5], "You solved 0 of 5.");
    assert_eq!(answers[5]["suggestions"], json!(["puzzle 3"]));
}

#[test]
fn no_puzzle_comes_again_until_its_kind_is_used_up() {
    let all = include_str!("../../assets/puzzles.csv").matches("trapped-piece").count();
    let set = format!("puzzle trapped pieces{FIVE_SKIPS}; ");
    let ids = exercises(&Home::new().play(&[], &set.repeat(all / 5 + 1)), "id");
    assert_eq!(ids[..all].iter().collect::<HashSet<_>>().len(), all);
    assert_eq!(ids[all], ids[0]);
}

#[test]
fn a_motif_that_is_asked_for_is_named_and_is_in_the_hint() {
    let answers = Home::new().play(&[], "puzzle fork; hint");
    assert_says(&answers[0], "with a fork");
    assert!(answers[1]["reason"]["motifs"].as_array().unwrap().contains(&json!("fork")));
    assert_refused(&after("puzzle frok"), "invalid-command", "Did you mean puzzle fork?");
    assert_refused(&after("puzzle 6"), "no-exercise", "a level from 1 to 5");
}

#[test]
fn a_wrong_move_is_answered_with_what_goes_wrong() {
    assert_refused(&trying(TWO_WAYS, "Ra8"), "try-again", "check, but the king escapes to H7.");
    assert_refused(&trying(FORK, "Nf6"), "try-again", "pawn on G7 takes your knight on F6");
    assert_refused(&trying(BACK_RANK, "h3"), "try-again", "Give checkmate in one move.");
    let stalemate = "1k6/8/1K6/8/8/8/8/2Q5 b - - 0 1,b8a8 c1c8";
    assert_refused(&trying(stalemate, "Qc7"), "try-again", "That is stalemate");
}

#[test]
fn any_mate_that_is_as_quick_counts() {
    let answers = with_file(row("a", TWO_WAYS, 900, "mate"), "; Kf7; Rh1");
    assert_eq!(answers[2]["move"]["san"], "Kh7");
    assert_says(&answers[4], "You solved 1 of 1, and 1 at the first try");
}

#[test]
fn a_file_gives_puzzles_of_the_theme_near_the_rating_after_the_opponents_move() {
    let file = [
        row("far", FORK, 1700, "fork"),
        row("near", FORK, 1300, "hangingPiece fork"),
        row("mate", BACK_RANK, 1200, "mate"),
    ];
    let chosen = |options: &str| with_file(file.concat(), options).remove(0);
    let near = chosen(" 1200 fork");
    assert_eq!(
        near["exercise"],
        json!({"name": "puzzle", "step": 1, "steps": 1, "id": "near", "rating": 1300})
    );
    assert_eq!(near["fen"], "2r3k1/5ppp/8/3N4/8/8/5PPP/6K1 w - - 1 2");
    assert_eq!(chosen(" hanging piece")["exercise"]["id"], "near");
    assert_eq!(chosen(" 3000")["exercise"]["id"], "far");
    assert_refused(&chosen(" zugzwang"), "no-exercise", "no puzzle of that kind");
}

#[test]
fn a_file_is_read_as_a_spreadsheet_saves_it() {
    let plain = HEADER.to_owned() + &row("a", FORK, 900, "fork");
    let utf_16: Vec<u8> =
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let quoted = plain
        .lines()
        .map(|line| format!("\"{}\"\r\n", line.replace(',', "\";\"")))
        .collect::<String>();
    let reordered =
        format!("My puzzles\n\nThemes,Rating,PuzzleId,FEN,Moves\nfork,900,a,{FORK}\n,,,,\n");
    let expected = with_file(&plain, " fork");
    assert_eq!(expected[0]["exercise"]["id"], "a");
    for file in [utf_16, quoted.into(), reordered.into()] {
        assert_eq!(with_file(file, " fork"), expected);
    }
}

#[test]
fn bad_rows_are_passed_over_and_counted() {
    let illegal = row("b", &FORK.replace("e7c8", "e7e8"), 2900, "");
    let answer =
        with_file([HEADER, &row("a", FORK, 900, ""), &illegal, "c,cut sho"].concat(), "").remove(0);
    assert_says(&answer, "Passed over 2 bad rows, the first on line 3.");
    assert_eq!(answer["exercise"]["id"], "a");
}

#[test]
fn numbers_may_be_written_as_a_spreadsheet_has_them() {
    for rating in ["\"1,810\"", "1.810", "1 810", "1810.0"] {
        let file = format!("a,{FORK},{rating},80,90,\"12,500\",fork\n");
        assert_says(&with_file(file, " fork")[0], "rated 1810");
    }
}

#[test]
fn a_file_that_holds_no_puzzles_is_told_apart() {
    assert_refused(&with_file(b"\x28\xb5\x2f\xfd\x00", "")[0], "cannot-read", "Unpack it first");
    assert_refused(&with_file("1. e4 e5 *", "")[0], "cannot-read", "For a PGN file, use learn.");
    assert_refused(&after("puzzle none.csv 1200 fork"), "cannot-read", "Cannot read none.csv:");
}

#[allow(dead_code)]
#[path = "../../examples/find_puzzles/stockfish.rs"]
mod stockfish;

/// With far more nodes than the finder had.
#[test]
#[ignore = "needs Debian's stockfish"]
fn stockfish_confirms_a_sample_of_the_built_in_puzzles() {
    let mut rows: Vec<&str> = include_str!("../../assets/puzzles.csv").lines().skip(1).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut rows);
    let mut judge = stockfish::Stockfish::start();
    for row in &rows[..40] {
        let fields: Vec<&str> = row.split(',').collect();
        let fen: Fen = fields[1].parse().unwrap();
        let before: Chess = fen.into_position(CastlingMode::Standard).unwrap();
        let moves = stockfish::read_moves(&before, fields[2]).unwrap();
        let [best, second] = judge.best_two(&before.play(moves[0]).unwrap(), 300_000).unwrap();
        let is_alone = best.moves[0] == moves[1] && best.score >= second.score + 100;
        assert!(is_alone || best.mates_in() == Some(moves.len() / 2), "{row}");
    }
}

//! `hotseat review` on a file of several games.

use serde_json::json;

use crate::support::*;

const CLASS: &str = "\
[White \"Mia\"]\n[Black \"Tom\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n
[White \"Ben\"]\n\n1. e5 *\n
[White \"Ada\"]\n\n1-0\n
[White \"Eva\"]\n\n1. e4 {Mine.} e5 *\n";

fn review(home: &Home, flags: &[&str]) -> Finished {
    home.write("class.pgn", CLASS);
    home.run(&[&["review", "class.pgn", "--movetime", "20"], flags].concat(), "")
}

#[test]
fn every_game_gets_an_object_and_a_faulty_one_does_not_stop_the_rest() {
    let done = review(&Home::new(), &["--all", "--json"]);
    let games = done.objects();
    let outline: Vec<_> =
        games.iter().map(|game| json!([game["game"], game["ok"], game["white"]])).collect();
    assert_eq!(
        json!(outline),
        json!([[1, true, "Mia"], [2, false, "Ben"], [3, true, "Ada"], [4, true, "Eva"]])
    );
    assert_eq!(games[0]["findings"].as_array().unwrap().last().unwrap()["san"], "g4");
    assert_eq!(games[3]["scores"].as_array().unwrap().len(), 3);
    assert_eq!(games[3]["black"], "?");
    assert_eq!(done.status, 1);
}

#[test]
fn in_words_each_game_has_a_heading() {
    let out = review(&Home::new(), &["--all"]).out;
    assert_has(&out, "Game 1: Mia - Tom\n");
    assert_has(&out, "class.pgn:8: ");
    assert_has(&out, "Games reviewed: 3. Left out for a fault: 1.");
}

#[test]
fn the_sound_games_are_written_with_their_own_notes_and_the_coachs() {
    let home = Home::new();
    review(&home, &["--all", "--output", "notes.pgn"]);
    let written = home.read("notes.pgn");
    assert_eq!(written.matches("[White ").count(), 3);
    ["[%eval", "$4", "Mine."].into_iter().for_each(|part| assert_has(&written, part));
    assert_eq!(home.run(&["check", "notes.pgn"], "").status, 0);
}

#[test]
fn a_file_that_exists_is_never_replaced() {
    let home = Home::new();
    let done = review(&home, &["--all", "--output", "class.pgn"]);
    assert_eq!((done.status, done.out.as_str()), (1, ""));
    assert_has(&done.err, "class.pgn exists already.");
    assert_eq!(home.read("class.pgn"), CLASS);
}

#[test]
fn without_all_it_says_that_there_are_more() {
    let done = review(&Home::new(), &[]);
    assert_eq!(done.status, 0);
    assert_has(&done.out, "That was game 1 of 4.");
}

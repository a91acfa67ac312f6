//! UCI engines that misbehave, played by small shell scripts.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::*;

/// Plays with an engine that logs what it hears and runs `on_go` when asked for a move.
fn with_mock(home: &Home, on_go: &str, flags: &[&str], lines: &str) -> Vec<Value> {
    let script = format!(
        r#"echo $$ >> pids
        while read -r line; do
            echo "$line" >> heard
            case $line in uci) echo uciok;; isready) echo readyok;; go*) {on_go};; esac
        done"#
    );
    home.write("engine.sh", script);
    home.play(
        &[&["--engine", "sh", "--engine-arg", "engine.sh", "--movetime", "10"], flags].concat(),
        lines,
    )
}

#[track_caller]
fn assert_fails_and_the_game_goes_on(on_go: &str, message: &str) {
    let answers = with_mock(&Home::new(), on_go, &[], "hint; e4");
    assert_refused(&answers[0], "engine-failed", &format!("The engine sh engine.sh {message}."));
    assert_eq!(answers[1]["turn"], 2);
}

#[test]
fn no_move_an_illegal_move_or_an_exit() {
    assert_fails_and_the_game_goes_on("echo 'bestmove (none)'", "gave no move");
    assert_fails_and_the_game_goes_on("echo bestmove 0000", "gave no move");
    assert_fails_and_the_game_goes_on("echo bestmove e2e5", "gave the illegal move e2e5");
    assert_fails_and_the_game_goes_on("exit", "has exited");
}

#[test]
fn an_engine_that_never_stops_talking() {
    assert_fails_and_the_game_goes_on(
        "while :; do echo info depth 1; done",
        "did not answer go in time",
    );
}

#[test]
fn a_silent_or_missing_engine() {
    let silent = Home::new().last(&["--engine", "sleep", "--engine-arg", "60"], "hint");
    assert_refused(&silent, "engine-failed", "sleep 60 did not answer uci in time");
    let missing = Home::new().last(&["--engine", "no such; engine"], "hint");
    assert_refused(&missing, "engine-failed", "could not be started");
}

#[test]
fn an_answer_may_come_in_pieces_in_upper_case_or_without_a_score() {
    let hinted =
        |on_go: &str, flags: &[&str]| text(&with_mock(&Home::new(), on_go, flags, "hint")[0]);
    assert_eq!(hinted(r"printf best; sleep 0.2; printf 'move e2e4\r\n'", &[]), "Try PE E4.");
    assert_eq!(hinted("echo bestmove a7a8Q", &["--fen", "8/P7/8/8/8/7k/8/4K3 w"]), "Try PA A8 Q.");
}

#[test]
fn a_mate_that_the_engine_only_claims_is_no_reason() {
    let answers =
        with_mock(&Home::new(), "echo info score mate 2; echo bestmove e2e4", &[], "hint");
    assert_eq!(text(&answers[0]), "Try PE E4.");
}

#[test]
fn arguments_may_look_like_flags_and_options_cannot_hold_commands() {
    let home = Home::new();
    home.write("wrapper.sh", r#"[ "$1" = --uci ] && exec sh engine.sh"#);
    let flags = ["--engine-option", "Hash=1\nquit"];
    with_mock(&home, "echo bestmove e2e4", &flags, "hint");
    assert_has(&home.read("heard"), "setoption name Hash value 1 quit\n");
    let answer = home
        .last(&["--engine", "sh", "--engine-arg", "wrapper.sh", "--engine-arg", "--uci"], "hint");
    assert_eq!(answer["suggestions"], json!(["PE E4"]));
}

#[test]
fn castling_goes_both_ways_in_the_form_that_the_rules_need() {
    let fen = "4k2r/8/8/8/8/8/8/R3K3 w Qk - 0 1";
    for (rules, sent, answered) in [("standard", "e1c1", "e8g8"), ("chess960", "e1a1", "e8h8")] {
        let home = Home::new();
        let answers = with_mock(
            &home,
            &format!("echo bestmove {answered}"),
            &["--rules", rules, "--fen", fen],
            "O-O-O; hint",
        );
        assert_eq!(answers[1]["suggestions"], json!(["castling short"]));
        assert_has(&home.read("heard"), &format!("position fen {fen} moves {sent}\n"));
        assert_eq!(home.read("heard").contains("UCI_Chess960 value true"), rules == "chess960");
    }
}

#[test]
fn the_engine_starts_once_when_first_needed_and_ends_with_the_program() {
    let home = Home::new();
    with_mock(&home, "echo bestmove e2e4", &[], "e4; threats");
    assert!(!home.path("pids").exists());
    with_mock(&home, "echo bestmove e2e4", &[], "hint; new; hint");
    let pids = home.read("pids");
    assert_eq!(pids.lines().count(), 1);
    assert!(
        !Command::new("sh")
            .args(["-c", &format!("kill -0 {pids}")])
            .output()
            .unwrap()
            .status
            .success()
    );
}

#[test]
fn when_the_stand_in_fails_a_person_can_move_for_it_or_ask_again() {
    let once = "if [ -e asked ]; then echo bestmove e7e5; else : > asked; exit; fi";
    let answers = with_mock(&Home::new(), once, &["--computer", "black"], "e4; board; continue");
    assert_refused(&answers[1], "engine-failed", "continue to ask it again");
    assert_eq!(answers[4]["move"]["san"], "e5");
    assert_eq!(with_mock(&Home::new(), "exit", &["--computer", "black"], "e4; c5")[2]["turn"], 3);
}

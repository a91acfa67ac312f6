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
            case $line in
                uci) cat options; echo uciok;; isready) echo readyok;; go*) {on_go};; quit) exit;;
            esac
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
    assert_refused(&answers[0], "engine-failed", &format!("The engine sh engine.sh {message}"));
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
    let silent = Home::new()
        .last(&["--engine", "sleep", "--engine-arg", "60", "--engine-wait", "1"], "hint");
    assert_refused(&silent, "engine-failed", "sleep 60 did not answer uci in time");
    assert_says(&silent, "--engine-wait");
    let missing = Home::new().last(&["--engine", "no such; engine"], "hint");
    assert_refused(&missing, "engine-failed", "could not be started");
}

#[test]
fn an_answer_may_come_in_pieces_in_upper_case_or_without_a_score() {
    let hinted = |on_go: &str, flags: &[&str]| {
        with_mock(&Home::new(), on_go, flags, "hint")[0]["suggestions"][0].clone()
    };
    assert_eq!(hinted(r"printf best; sleep 0.2; printf 'move e2e4\r\n'", &[]), "PE E4");
    assert_eq!(hinted("echo bestmove a7a8Q", &["--fen", "8/P7/8/8/8/7k/8/4K3 w"]), "PA A8 Q");
}

#[test]
fn a_mate_that_the_engine_only_claims_is_no_reason() {
    let answers =
        with_mock(&Home::new(), "echo info score mate 2; echo bestmove e2e4", &[], "hint");
    assert_eq!(answers[0]["reason"], json!({"line": ["e2e4"], "motifs": []}));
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
        home.write("options", "option name UCI_Chess960 type check default false\n");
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
fn when_the_computer_fails_a_person_can_move_for_it_or_ask_again() {
    let once = "if [ -e asked ]; then echo bestmove e7e5; else : > asked; exit; fi";
    let answers = with_mock(&Home::new(), once, &["--computer", "black"], "e4; board; continue");
    assert_refused(&answers[1], "engine-failed", "continue to ask it again");
    assert_eq!(answers[4]["move"]["san"], "e5");
    assert_eq!(with_mock(&Home::new(), "exit", &["--computer", "black"], "e4; c5")[2]["turn"], 3);
}

#[test]
fn chess960_goes_only_to_an_engine_that_lists_it() {
    let home = Home::new();
    let answers = with_mock(&home, "echo bestmove e2e4", &["--start", "77"], "hint");
    assert_refused(&answers[0], "engine-failed", "cannot play Chess960");
    assert!(!home.read("heard").contains("position"));
}

#[test]
fn an_unlisted_option_is_reported_once_and_the_hint_is_still_given() {
    let home = Home::new();
    home.write("options", "option name Threads type spin\noption name Move Overhead type spin\n");
    let flags = ["--engine-option", "Treads=2", "--engine-option", "move overhead=5"];
    let answers = with_mock(&home, "echo bestmove e2e4", &flags, "hint; hint");
    assert_says(&answers[0], "The engine lists no option Treads. The nearest is Threads.");
    assert_eq!(answers[0]["suggestions"], json!(["PE E4"]));
    assert_eq!([0, 1].map(|at| text(&answers[at]).matches("no option").count()), [1, 0]);
}

#[test]
fn each_game_is_announced_once() {
    let home = Home::new();
    with_mock(&home, "echo bestmove e2e4", &[], "hint; hint; new; hint");
    assert_eq!(home.read("heard").matches("ucinewgame").count(), 2);
}

#[test]
fn a_stale_bestmove_is_not_the_next_answer() {
    let answers =
        with_mock(&Home::new(), "echo bestmove e2e4; echo bestmove a2a3", &[], "hint; hint");
    assert_eq!(answers[1]["suggestions"], json!(["PE E4"]));
}

#[test]
fn the_score_and_the_line_are_the_last_exact_ones_of_the_best_variation() {
    let reports = [
        "info depth 5 score cp 31 pv e2e4 e7e5 g1f3 e1e8",
        "info depth 5 multipv 2 score cp -80 pv a2a3",
        "info depth 6 score cp 900 lowerbound pv e2e4",
        "info depth 6 score mate -3 upperbound pv e2e4",
        "info string score cp 5",
        "bestmove e2e4",
    ];
    let on_go = reports.map(|line| format!("echo {line}")).join("; ");
    let answers = with_mock(&Home::new(), &on_go, &[], "eval");
    assert_eq!(answers[0]["eval"], json!({"centipawns": 31, "line": ["e2e4", "e7e5", "g1f3"]}));
}

#[test]
fn an_engines_line_is_read_into_a_reason() {
    let on_go = "echo info score cp 500 pv d5c7 e8d7 c7a8 d7c6 e1d2; echo bestmove d5c7";
    let answers = with_mock(&Home::new(), on_go, &["--fen", "r3k3/7p/8/3N4/8/8/7P/4K3 w"], "hint");
    assert_eq!(
        answers[0]["reason"],
        json!({"line": ["d5c7", "e8d7", "c7a8"], "gain": 5, "motifs": ["fork"]})
    );
}

#[test]
fn an_engines_mate_is_a_draw_if_the_move_count_comes_first() {
    let on_go = "echo info score mate 2 pv a2a7 h8g8 b1b8; echo bestmove a2a7";
    let flags = ["--fen", "7k/8/8/8/8/8/R7/1R4K1 w - - 149 80"];
    assert_eq!(with_mock(&Home::new(), on_go, &flags, "eval")[0]["eval"]["centipawns"], 0);
}

#[test]
fn the_engines_children_end_with_it() {
    let home = Home::new();
    assert!(Command::new("mkfifo").arg(home.path("pipe")).status().unwrap().success());
    // The child holds the pipe open, so reading it to its end waits for the child to go.
    let path = home.path("pipe");
    let reader = std::thread::spawn(move || std::fs::read_to_string(path).unwrap());
    let on_go = "exec 3> pipe; (sleep 60; echo outlived) >&3 & echo bestmove e2e4";
    with_mock(&home, on_go, &[], "hint");
    assert_eq!(reader.join().unwrap(), "");
}

#[test]
fn a_level_weakens_an_engine_by_skill_or_else_by_rating_or_else_by_depth() {
    let skill = "option name Skill Level type spin default 20 min 0 max 20\n";
    let rating = "option name UCI_Elo type spin default 1000 min 1000 max 2400\n";
    let heard = |options: &str, level: &str| {
        let home = Home::new();
        home.write("options", options);
        with_mock(&home, "echo bestmove e7e5", &["--computer", "black", "--level", level], "e4");
        let heard = home.read("heard");
        let orders = heard.lines().filter(|line| line.starts_with("set") || line.starts_with("go"));
        orders.collect::<Vec<_>>().join("; ").replace("setoption name ", "")
    };
    assert_eq!(heard(&[skill, rating].concat(), "3"), "Skill Level value 5; go movetime 10");
    assert_eq!(
        heard(rating, "3"),
        "UCI_LimitStrength value true; UCI_Elo value 1400; go movetime 10"
    );
    assert_eq!(heard("", "3"), "go movetime 10 depth 3");
    for options in [skill, rating, ""] {
        assert_eq!(heard(options, "8"), "go movetime 10");
    }
}

#[test]
fn chess960_as_an_option_changes_how_castling_is_sent_in_any_game() {
    let home = Home::new();
    let flags = ["--engine-option", "UCI_Chess960=true", "--fen", "4k2r/8/8/8/8/8/8/R3K3 w Qk"];
    let answers = with_mock(&home, "echo bestmove e8h8", &flags, "O-O-O; hint");
    assert_eq!(answers[1]["suggestions"], json!(["castling short"]));
    assert_has(&home.read("heard"), "moves e1a1\n");
    assert!(!home.read("heard").contains("value false"));
}

//! What is kept of each learner.

use std::thread;

use serde_json::{Value, json};

use crate::support::*;

const FILE: &str = "data/hotseat/progress.json";
const SAVING: [&str; 1] = ["--autosave"];
const CAPTURING: &str = "learn capturing; Bxb5; Rxa2; bxc3";

fn progress(home: &Home, learner: &str) -> Value {
    home.last(&["--autosave", "--learner", learner], "learn")["progress"].take()
}

/// Solves a file's only puzzle, which is of level 1, so many times.
fn solving(home: &Home, times: usize, help: &str) -> String {
    home.write("one.csv", "a,6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a7a6 d1d8,600");
    format!("puzzle one.csv; {help}Rd8; ").repeat(times)
}

#[test]
fn a_lesson_is_ticked_for_its_learner_only_and_the_next_is_offered() {
    let home = Home::new();
    home.play(&["--autosave", "--learner", "Mia"], CAPTURING);
    assert_eq!(progress(&home, "mia"), json!({"lessons": ["capturing"], "puzzles": 0, "level": 1}));
    assert_eq!(progress(&home, "Ben")["lessons"], json!([]));
    let answers = home.play(&["--autosave", "--learner", "Mia"], "learn; yes; learn; 2");
    assert_says(&answers[0], "x  7 capturing");
    assert_eq!(
        [&answers[1]["exercise"]["name"], &answers[3]["exercise"]["name"]],
        ["pawn", "rook"]
    );
}

#[test]
fn what_is_skipped_does_not_count() {
    let answer = after("learn capturing; skip; Rxa2; bxc3; puzzle; skip; done; learn");
    assert_eq!(answer["progress"], json!({"lessons": [], "puzzles": 0, "level": 1}));
}

#[test]
fn the_level_rises_with_what_is_solved_unaided_and_falls_with_help() {
    let home = Home::new();
    let level_after =
        |lines: String| home.last(&SAVING, &(lines + "puzzle"))["exercise"]["level"].take();
    assert_eq!(level_after(solving(&home, 4, "")), 1);
    assert_eq!(level_after(solving(&home, 1, "")), 2);
    assert_eq!(level_after(solving(&home, 1, "hint; ")), 1);
}

#[test]
fn without_autosave_it_lasts_until_the_program_ends() {
    let home = Home::new();
    assert_eq!(
        home.last(&[], &format!("{CAPTURING}; learn"))["progress"]["lessons"],
        json!(["capturing"])
    );
    assert!(!home.path("data").exists());
}

#[test]
fn two_programs_at_once_lose_nothing() {
    let home = Home::new();
    let lines = solving(&home, 10, "");
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| home.play(&SAVING, &lines));
        }
    });
    assert_eq!(home.last(&SAVING, "learn")["progress"]["puzzles"], 20);
}

#[test]
fn a_damaged_or_newer_file_is_reported_once_and_left_alone() {
    for (contents, report) in
        [("{\n\"version\": 1,\n\"lea", "damaged at line 3"), ("{\"version\": 2}", "newer version")]
    {
        let home = Home::new();
        home.write(FILE, contents);
        let answers = home.play(&SAVING, &format!("{CAPTURING}; learn"));
        assert_eq!(answers.iter().filter(|answer| text(answer).contains(report)).count(), 1);
        assert_eq!(answers.last().unwrap()["progress"]["lessons"], json!(["capturing"]));
        assert_eq!(home.read(FILE), contents);
    }
}

#[test]
fn the_first_version_of_the_file_opens_whole_and_is_written_the_same() {
    let (home, stored) = (Home::new(), include_str!("../data/saved/progress-1.json"));
    home.write(FILE, stored);
    assert_eq!(
        progress(&home, "Mia"),
        json!({"lessons": ["pawn", "rook"], "puzzles": 12, "level": 2})
    );
    home.play(&SAVING, CAPTURING);
    assert_eq!(home.read(FILE), stored);
}

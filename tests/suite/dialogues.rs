//! Whole transcripts, to the letter, and the samples.

use std::fs;

use crate::support::*;

#[test]
fn the_dialogues_are_exact() {
    for name in ["first-game", "slips"] {
        let expected =
            fs::read_to_string(project(&format!("tests/data/dialogues/{name}.txt"))).unwrap();
        let script: Vec<&str> =
            expected.lines().filter_map(|line| line.strip_prefix("> ")).collect();
        let actual = Home::new().run(&["--echo"], script.join("\n")).out;
        assert_eq!(actual, expected);
    }
}

fn sample(name: &str, flags: &[&str]) -> Finished {
    Home::new().run(flags, fs::read(project(&format!("assets/samples/{name}"))).unwrap())
}

#[test]
fn the_first_game_sample_has_one_slip_and_ends_in_resignation() {
    let answers = sample("first-game.txt", &["--json"]).objects();
    let errors: Vec<_> = answers.iter().filter_map(|answer| answer["error"].as_str()).collect();
    assert_eq!(errors, ["wrong-shape"]);
    assert_says(answers.last().unwrap(), "Parent resigns. Child wins (0-1).");
}

#[test]
fn the_special_moves_sample_shows_each_of_them() {
    let finished = sample("special-moves.txt", &["--strict"]);
    assert_eq!(finished.status, 0, "{}", finished.err);
    for part in ["en passant", "is now W-kPE", "Moving W-RH to F1", "Moving B-RH to F8"] {
        assert_has(&finished.out, part);
    }
}

#[test]
fn the_sample_mate_opens_and_can_be_stepped_through() {
    let answers = Home::new().play(&[&project("assets/samples/legal-mate.pgn")], "undo; redo");
    assert_ended(&answers[0], "ongoing", "*");
    assert_ended(&answers[1], "checkmate", "1-0");
}

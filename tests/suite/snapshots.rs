//! Whole dialogues, from the scripts in `tests/data/scripts`.
//!
//! After an intended change of wording, run these with `INSTA_UPDATE=always` and read the diff.

use std::fs;

use crate::support::*;

const FILES: [(&str, &str); 3] = [
    (
        "annotated.pgn",
        "[White \"Ann\"][WhiteElo \"1500\"][Black \"Ben\"] 1. e4 $1 {Best by test. [%clk 0:04:58]} \
         e5 $14 {[%eval 0.3]} 2. Qh5 {[%eval #3]} (2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6) 2... Nc6 1-0",
    ),
    ("faulty.pgn", "[Event \"Slip\"]\n\n1. e4 e5 2. Ke3 *"),
    ("untidy.pgn", "[Event \"Cut\"]\n\n1. e4+ e5"),
];

/// The ways of telling moves, each with its flags.
const VOICES: [(&str, &[&str]); 4] = [
    ("names", &["--board", "short"]),
    ("san", &["--board", "short", "--notation", "san"]),
    ("words", &["--board", "words"]),
    ("words-san", &["--board", "words", "--notation", "san"]),
];

fn dialogue(script: &str, flags: &[&str]) -> String {
    let home = Home::new();
    FILES.iter().for_each(|(name, text)| home.write(name, text));
    let script = fs::read(project(&format!("tests/data/scripts/{script}.txt"))).unwrap();
    let finished = home.run(&[&["--echo", "--seed", "1"], flags].concat(), script);
    assert_eq!((finished.status, &*finished.err), (0, ""));
    let today = after("tags")["tags"]["Date"].as_str().unwrap().to_owned();
    let folder = home.path("data").join("hotseat").join("games").display().to_string();
    finished.out.replace(&today, "YYYY.MM.DD").replace(&folder, "FOLDER")
}

fn assert_dialogue(name: &str, script: &str, flags: &[&str]) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, dialogue(script, flags));
    });
}

fn in_every_voice(script: &str) {
    for (voice, flags) in VOICES {
        assert_dialogue(&format!("{script}-{voice}"), script, flags);
    }
}

#[test]
fn moves_and_endings() {
    in_every_voice("moves");
}

#[test]
fn refusals() {
    in_every_voice("refusals");
}

#[test]
fn looking() {
    in_every_voice("looking");
}

#[test]
fn study() {
    in_every_voice("study");
}

#[test]
fn answers_that_tell_few_moves() {
    for script in ["slips", "club", "help", "lessons"] {
        assert_dialogue(script, script, &["--board", "short"]);
    }
}

#[test]
fn boards() {
    assert_dialogue("boards", "boards", &[]);
    assert_dialogue("boards-coloured", "boards", &["--color", "always"]);
}

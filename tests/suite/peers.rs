//! Tests with other chess programs. They run with `cargo test -- --ignored`.

use std::process::Command;

use crate::support::*;

const STOCKFISH: [&str; 4] = ["--engine", "stockfish", "--movetime", "50"];

#[test]
#[ignore = "needs Debian's stockfish"]
fn stockfish_gives_hints_and_reviews() {
    let answers = Home::new().play(&STOCKFISH, "f3; e5; g4; hint; yes; review");
    assert_says(&answers[3], "Try Q H4. It gives checkmate.");
    assert_says(&answers[5], "Turn 3: moving White's pawn to G4 is a blunder");
}

#[test]
#[ignore = "needs Debian's stockfish"]
fn stockfish_castles_and_follows_castling_in_chess960() {
    let flags = [&STOCKFISH[..], &["--rules", "chess960"]].concat();
    let mates_by_castling =
        Home::new().last(&flags, "setup 4rkr1/4p1p1/8/8/8/8/8/1K4R1 w K; hint; yes");
    assert_ended(&mates_by_castling, "checkmate", "1-0");
    let follows = Home::new().last(&flags, "setup 5k2/8/8/8/8/8/8/1K4R1 w K; O-O; hint; yes");
    assert_eq!(follows["move"]["piece"], "B-K");
}

#[test]
#[ignore = "needs Debian's stockfish"]
fn stockfishs_line_is_read_into_a_fork() {
    let hint = Home::new().last(&STOCKFISH, "setup q3k3/pp3ppp/8/3N4/8/8/PP3PPP/4KR2 w; hint");
    assert_says(&hint, "Try kB C7. It forks Black's king and queen");
}

#[test]
#[ignore = "needs Debian's pgn-extract"]
fn pgn_extract_reads_saved_games_to_the_same_position() {
    for name in ["clocks", "chess960", "from-fen", "computer"] {
        let path = project(&format!("tests/data/saved/{name}.pgn"));
        let home = Home::new();
        let ours = home.last(&[&path], "redo all; save copy.pgn");
        let mut command = home.confine(Command::new("/usr/games/pgn-extract"));
        command.args(["-s", "--quiet", "-F", "-w", "999", "copy.pgn"]);
        let theirs = finish(command, b"");
        assert_eq!(theirs.err, "");
        assert_has(&theirs.out, ours["fen"].as_str().unwrap().split(' ').next().unwrap());
    }
}

#[test]
#[ignore = "needs Debian's stockfish"]
fn stockfish_solves_the_tactical_exercises() {
    let lessons = std::fs::read(project("assets/lessons.pgn")).unwrap();
    let home = Home::new();
    let (mut learner, _) = home.converse(&[]);
    let (mut stockfish, _) = home.converse(&["--engine", "stockfish", "--movetime", "300"]);
    let mut solved = 0;
    for exercise in hotseat::notation::read_games(&lessons[..])
        .map(Result::unwrap)
        .filter(|game| game.tag("Tactic").is_some())
    {
        let mut task = learner.ask(&format!("learn {}", exercise.tag("Lesson").unwrap()));
        let round: u64 = exercise.tag("Round").unwrap().parse().unwrap();
        while task["exercise"]["step"] != round {
            task = learner.ask("skip");
        }
        let step = task["exercise"].clone();
        while task["exercise"] == step {
            stockfish.ask(&format!("setup {}", task["fen"].as_str().unwrap()));
            let best = stockfish.ask("hint")["reason"]["line"][0].clone();
            task = learner.settle(best.as_str().unwrap());
            assert_eq!(task["ok"], true, "{step}: {best}");
        }
        solved += 1;
    }
    assert!(solved >= 30);
}

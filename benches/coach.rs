//! How well the built-in coach plays and reviews. It needs Debian's `stockfish`.
//!
//! `cargo bench --bench coach -- [strength] [levels] [GAMES.pgn]`. A file adds the comparison of
//! reviews, on its first twenty games. With no arguments, both kinds of match are played.

#[path = "../tests/suite/support/conversation.rs"]
mod conversation;

use std::collections::BTreeSet;
use std::process::Command;
use std::thread;

use conversation::Conversation;
use hotseat::{Colour, Game, notation};

const HOTSEAT: &str = env!("CARGO_BIN_EXE_hotseat");
const STOCKFISH_1800: &str = "--level 8 --engine stockfish \
    --engine-option UCI_LimitStrength=true --engine-option UCI_Elo=1800";
const OPENING_PLIES: usize = 4;
const REVIEWED_GAMES: u64 = 20;
const THREADS: u64 = 2;

fn main() {
    let mut parts: Vec<String> =
        std::env::args().skip(1).filter(|part| !part.starts_with("--")).collect();
    if parts.is_empty() {
        parts = vec!["strength".into(), "levels".into()];
    }
    for part in parts {
        match part.as_str() {
            "strength" => {
                play_match("level 8 against Stockfish at 1800", "--level 8", STOCKFISH_1800, 40)
            }
            "levels" => (2..=8).for_each(|level| {
                let [upper, lower] = [level, level - 1].map(|level| format!("--level {level}"));
                play_match(
                    &format!("level {level} against level {}", level - 1),
                    &upper,
                    &lower,
                    20,
                );
            }),
            path => compare_reviews(path),
        }
    }
}

/// The results of `work` for 0 up to `count`, in no order.
fn in_parallel<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let share =
        |first: u64| (first..count).step_by(THREADS as usize).map(&work).collect::<Vec<T>>();
    thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS).map(|first| scope.spawn(move || share(first))).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("the work does not fail"))
            .collect()
    })
}

/// Each opening is a few seeded random moves, and is played once with either colour.
fn play_match(label: &str, first: &str, second: &str, games: u64) {
    let results = in_parallel(games, |number| {
        let (mut random, mut game) = (fastrand::Rng::with_seed(number / 2), Game::new());
        for _ in 0..OPENING_PLIES {
            game.play(random.choice(game.legal_moves()).expect("a move")).expect("a legal move");
        }
        let first_is_white = number % 2 == 0;
        let players = if first_is_white { [first, second] } else { [second, first] };
        play_game(game, players).map(|winner| (winner == Colour::White) == first_is_white)
    });
    let [won, drawn, lost] = [Some(true), None, Some(false)]
        .map(|kind| results.iter().filter(|&&result| result == kind).count());
    let score = 100.0 * (won as f64 + drawn as f64 / 2.0) / games as f64;
    println!("{label}: {won} won, {drawn} drawn, {lost} lost: {score:.0}%");
}

/// Each side is the computer of one program, and its moves are typed into the other.
fn play_game(mut game: Game, [white, black]: [&str; 2]) -> Option<Colour> {
    let fen = notation::write_fen(&game);
    let mut programs = [(white, "white"), (black, "black")].map(|(flags, side)| {
        let mut command = Command::new(HOTSEAT);
        command
            .args(["--fen", &fen, "--movetime", "100", "--computer", side])
            .args(flags.split(' '));
        command.env_remove("HOTSEAT_ENGINE");
        Conversation::start(command).0
    });
    loop {
        let answer = programs[0].hear();
        let mv = answer["move"]["uci"].as_str().unwrap_or_else(|| panic!("no move: {answer}"));
        game.play(notation::read_move(&game, mv).expect("a legal move")).expect("a legal move");
        if game.outcome().is_some() || !answer["claim"].is_null() {
            return game.outcome().and_then(|outcome| outcome.winner());
        }
        programs.reverse();
        programs[0].ask(mv);
    }
}

fn compare_reviews(path: &str) {
    let counts = in_parallel(REVIEWED_GAMES, |index| {
        let (judged, ours) =
            (review(path, index + 1, &["--engine", "stockfish"]), review(path, index + 1, &[]));
        let (theirs, blunders, faults) =
            (turns(&judged, ", blunder"), turns(&ours, ", blunder"), turns(&ours, ""));
        [
            theirs.len(),
            (&theirs & &blunders).len(),
            (&theirs & &faults).len(),
            (&blunders - &turns(&judged, "")).len(),
        ]
    });
    let [total, found, flagged, unfounded] =
        [0, 1, 2, 3].map(|at| counts.iter().map(|game| game[at]).sum::<usize>());
    let share = |count: usize| 100.0 * count as f64 / total as f64;
    println!(
        "Of Stockfish's {total} blunders, the built-in review calls {found} a blunder ({:.0}%)",
        share(found)
    );
    println!(
        "and criticises {flagged} ({:.0}%). It finds {unfounded} where Stockfish sees no fault.",
        share(flagged)
    );
}

fn review(path: &str, game: u64, flags: &[&str]) -> String {
    let mut command = Command::new(HOTSEAT);
    command
        .args(["review", path, "--game", &game.to_string()])
        .args(flags)
        .env_remove("HOTSEAT_ENGINE");
    let output = command.output().expect("the program runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// The turns of the findings whose line holds `grade`.
fn turns<'a>(review: &'a str, grade: &str) -> BTreeSet<&'a str> {
    let findings = review.lines().filter(|line| line.contains(grade));
    findings.filter_map(|line| line.strip_prefix("  Turn ")?.split(':').next()).collect()
}

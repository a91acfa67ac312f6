//! Finds the puzzles of `assets/puzzles.csv`. See `docs/contributing/lessons.md`.

mod choice;
#[allow(dead_code)]
#[path = "../../tests/suite/support/conversation.rs"]
mod conversation;
mod difficulty;
mod finder;
mod material;
mod self_play;
mod solution;
mod stockfish;

use std::collections::BTreeMap;
use std::process::{Command, ExitCode};
use std::{env, fs, io, path};

use choice::Puzzle;
use finder::Finder;

const USAGE: &str = "\
usage: find_puzzles find|find-hard FIRST_SEED LAST_SEED >> FOUND.csv
       find_puzzles choose FOUND.csv > assets/puzzles.csv
       find_puzzles compare LICHESS.csv";

fn main() -> io::Result<ExitCode> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [mode @ ("find" | "find-hard"), first, last]
            if let (Ok(first), Ok(last)) = (first.parse(), last.parse()) =>
        {
            let mut finder = Finder::new(mode == "find-hard");
            (first..=last).for_each(|seed| finder.search_game(seed));
        }
        ["choose", path] => choice::choose(&fs::read_to_string(path)?)?,
        ["compare", path] => compare(&fs::read_to_string(path)?),
        _ => {
            eprintln!("{USAGE}");
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn hotseat() -> Command {
    let program = env::var("HOTSEAT").unwrap_or("target/release/hotseat".into());
    let mut command = Command::new(path::absolute(program).expect("a path"));
    command.env_remove("HOTSEAT_ENGINE");
    command
}

/// Prints the quartiles of Lichess's ratings for the puzzles that would be at each of our levels.
fn compare(lichess: &str) {
    let mut levels: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
    for puzzle in lichess.lines().filter_map(Puzzle::read) {
        levels.entry(puzzle.level()).or_default().extend(puzzle.rating());
    }
    for (level, mut ratings) in levels {
        ratings.sort_unstable();
        let quartiles = [1, 2, 3].map(|quarters| ratings.get(ratings.len() * quarters / 4));
        let quartiles: Vec<_> = quartiles.into_iter().flatten().collect();
        println!("level {level}: {} puzzles, quartiles {quartiles:?}", ratings.len());
    }
}

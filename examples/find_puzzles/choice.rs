//! Labels the puzzles that were found, and keeps a varied choice of them.

use std::collections::{HashMap, HashSet};
use std::{fs, io};

use serde_json::Value;
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Move, Position};

use super::conversation::Conversation;
use super::difficulty;
use super::material::{after, points_won};
use super::stockfish::read_moves;

/// At one level, so that no kind of puzzle crowds out the others.
const MOST_ALIKE: usize = 150;

/// A line that starts `id,FEN,moves`, as `find` prints it and as Lichess has it.
pub struct Puzzle<'a> {
    fields: Vec<&'a str>,
    position: Chess,
    solution: Vec<Move>,
}

impl<'a> Puzzle<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let fields: Vec<&str> = line.split(',').collect();
        let before =
            fields.get(1)?.parse::<Fen>().ok()?.into_position(CastlingMode::Standard).ok()?;
        let moves = read_moves(&before, fields.get(2)?)?;
        let (&first, solution) = moves.split_first()?;
        Some(Self { fields, position: after(&before, first), solution: solution.to_vec() })
    }

    pub fn level(&self) -> usize {
        difficulty::level(&self.position, &self.solution)
    }

    pub fn rating(&self) -> Option<u32> {
        self.fields.get(3)?.parse().ok()
    }

    /// A single move is found without looking if it gets out of check, and if it has no theme its
    /// point lies in moves that are never played.
    fn is_dull(&self, themes: &str) -> bool {
        let wins_only_pawns = self.solution.iter().all(|&mv| points_won(mv) <= 1);
        (self.solution.len() == 1 && (self.position.is_check() || themes.is_empty()))
            || (wins_only_pawns && !themes.starts_with("mate"))
    }
}

/// Prints `assets/puzzles.csv`.
pub fn choose(found: &str) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut command = super::hotseat();
    command.current_dir(folder.path());
    let (mut hotseat, _) = Conversation::start(command);
    let (mut boards, mut alike) = (HashSet::new(), HashMap::new());
    println!("id,fen,moves,level,themes");
    for puzzle in found.lines().filter_map(Puzzle::read) {
        if !boards.insert(puzzle.position.board().clone()) {
            continue;
        }
        let row = puzzle.fields[..3].join(",");
        fs::write(folder.path().join("one.csv"), format!("{row},1000"))?;
        assert_eq!(hotseat.ask("puzzle one.csv")["ok"], true, "{row}");
        let Some(themes) =
            themes(&hotseat.ask("hint")["reason"]).filter(|themes| !puzzle.is_dull(themes))
        else {
            continue;
        };
        let count = alike.entry((puzzle.level(), themes.clone())).or_insert(0);
        *count += 1;
        if *count <= MOST_ALIKE {
            println!("{row},{},{themes}", puzzle.level());
        }
    }
    Ok(())
}

/// `None` if the coach cannot say what the solution achieves.
fn themes(reason: &Value) -> Option<String> {
    let motifs = reason["motifs"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let mate = reason.get("mate").map(|_| "mate");
    reason.get("mate").or(reason.get("gain"))?;
    Some(mate.into_iter().chain(motifs).collect::<Vec<_>>().join(" "))
}

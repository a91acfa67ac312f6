//! Stockfish on one thread with a node limit, so that its answers are the same on every run.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, EnPassantMode, Move, Position};

/// The score of a mate, less one for each move that it takes.
pub const MATE: i32 = 100_000;

pub struct Variation {
    /// In centipawns, for the mover.
    pub score: i32,
    pub moves: Vec<Move>,
}

impl Variation {
    pub fn mates_in(&self) -> Option<usize> {
        (self.score > MATE / 2).then_some((MATE - self.score) as usize)
    }
}

pub struct Stockfish {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Stockfish {
    pub fn start() -> Self {
        let program = std::env::var("STOCKFISH").unwrap_or("/usr/games/stockfish".into());
        let mut command = Command::new(program);
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.expect("Stockfish should be installed, or named by STOCKFISH");
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut stockfish = Self { child, output };
        stockfish.send("uci\nsetoption name MultiPV value 2");
        stockfish
    }

    pub fn new_game(&mut self) {
        self.send("ucinewgame");
    }

    /// The best variation and the second best. `None` unless there are two legal moves.
    pub fn best_two(&mut self, position: &Chess, nodes: u32) -> Option<[Variation; 2]> {
        let fen = Fen::from_position(position, EnPassantMode::Legal);
        self.send(&format!("position fen {fen}\ngo nodes {nodes}"));
        let mut latest = [String::new(), String::new()];
        for line in (&mut self.output).lines().map(Result::unwrap) {
            if line.starts_with("bestmove") {
                break;
            } else if line.contains(" multipv ") && !line.contains("bound ") {
                let rank = usize::from(line.contains(" multipv 2 "));
                latest[rank] = line;
            }
        }
        let [best, second] = latest.map(|line| read_variation(position, &line));
        Some([best?, second?])
    }

    fn send(&mut self, commands: &str) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(format!("{commands}\n").as_bytes()).unwrap();
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn read_variation(position: &Chess, info: &str) -> Option<Variation> {
    let mut words = info.split_once(" score ")?.1.split(' ');
    let score = match (words.next()?, words.next()?.parse::<i32>().ok()?) {
        ("mate", moves) => moves.signum() * MATE - moves,
        (_, centipawns) => centipawns,
    };
    Some(Variation { score, moves: read_moves(position, info.split_once(" pv ")?.1)? })
}

/// `None` unless every move is legal.
pub fn read_moves(position: &Chess, moves: &str) -> Option<Vec<Move>> {
    let mut position = position.clone();
    let read = |word: &str| {
        let mv = word.parse::<UciMove>().ok()?.to_move(&position).ok()?;
        position.play_unchecked(mv);
        Some(mv)
    };
    moves.split_whitespace().map(read).collect()
}

//! How well the built-in coach plays, reviews and explains.
//!
//! `cargo bench --bench coach -- [strength] [levels] [GAMES.pgn] [PUZZLES.csv]`. A PGN file adds the
//! comparison of reviews, on its first twenty games. Any other file is read as Lichess puzzles. With
//! no arguments, both kinds of match are played. `strength` and reviews need Debian's `stockfish`.

#[allow(dead_code)]
#[path = "../tests/suite/support/conversation.rs"]
mod conversation;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Command;
use std::thread;

use conversation::Conversation;
use hotseat::{Colour, Game, notation};
use serde_json::Value;
use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, Piece, Position, Square};

const HOTSEAT: &str = env!("CARGO_BIN_EXE_hotseat");
const STOCKFISH_1800: &str = "--level 8 --engine stockfish \
    --engine-option UCI_LimitStrength=true --engine-option UCI_Elo=1800";
const OPENING_PLIES: usize = 4;
const REVIEWED_GAMES: u64 = 20;
const THREADS: u64 = 2;
const MOST_PUZZLES: usize = 500;
const HIGHEST_RATING: u32 = 2000;
/// Lichess's themes, and our motifs for them.
const THEMES: [(&str, &str); 6] = [
    ("fork", "fork"),
    ("pin", "pin"),
    ("skewer", "skewer"),
    ("promotion", "promotion"),
    ("discoveredAttack", "discovered-attack"),
    ("backRankMate", "back-rank-mate"),
];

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
            "levels" => {
                for upper in 2..=8 {
                    let lower = upper - 1;
                    let label = format!("level {upper} against level {lower}");
                    play_match(
                        &label,
                        &format!("--level {upper}"),
                        &format!("--level {lower}"),
                        20,
                    );
                }
            }
            path if path.to_ascii_lowercase().ends_with(".pgn") => compare_reviews(path),
            path => explain_puzzles(path),
        }
    }
}

fn hotseat() -> Command {
    let mut command = Command::new(HOTSEAT);
    command.env_remove("HOTSEAT_ENGINE");
    command
}

fn share(count: usize, total: usize) -> String {
    format!("{count} of {total} ({:.0}%)", 100.0 * count as f64 / total.max(1) as f64)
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
        let mut command = hotseat();
        command
            .args(["--fen", &fen, "--movetime", "100", "--computer", side])
            .args(flags.split(' '));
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

/// The grade of each finding, by game and turn.
type Grades = BTreeMap<(u64, u64), String>;

fn compare_reviews(path: &str) {
    let by_stockfish = |index: u64| review(path, index + 1, &["--engine", "stockfish"]);
    let theirs: Grades = in_parallel(REVIEWED_GAMES, by_stockfish).into_iter().flatten().collect();
    // The built-in review uses every core by itself.
    let ours: Grades = (1..=REVIEWED_GAMES).flat_map(|game| review(path, game, &[])).collect();
    let wanted = blunders(&theirs);
    let called = blunders(&ours);
    let criticised = wanted.iter().filter(|at| ours.contains_key(at)).count();
    let unfounded = called.iter().filter(|at| !theirs.contains_key(at)).count();
    let agreed = wanted.intersection(&called).count();
    println!("Stockfish's blunders that are graded as blunders: {}", share(agreed, wanted.len()));
    println!("Stockfish's blunders that are criticised: {}", share(criticised, wanted.len()));
    println!("Our blunders in which Stockfish sees no fault: {}", share(unfounded, called.len()));
}

fn blunders(grades: &Grades) -> BTreeSet<(u64, u64)> {
    grades.keys().copied().filter(|at| grades[at] == "blunder").collect()
}

fn review(path: &str, game: u64, flags: &[&str]) -> Grades {
    let mut command = hotseat();
    command.args(["review", path, "--json", "--game", &game.to_string()]).args(flags);
    let output = command.output().expect("the program runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let review: Value = serde_json::from_slice(&output.stdout).expect("one object");
    let mut grades = Grades::new();
    for finding in review["findings"].as_array().expect("findings") {
        let turn = finding["turn"].as_u64().expect("a turn");
        grades.insert((game, turn), finding["grade"].as_str().expect("a grade").to_owned());
    }
    grades
}

struct Puzzle {
    /// After the opponent's move that sets the puzzle.
    position: Chess,
    solution: String,
    motifs: BTreeSet<&'static str>,
}

/// A row starts with the id, the FEN, the moves and the rating, as in Lichess's own file, and has
/// the themes in some later column. Tabs may stand for its commas. The heading gives `None`.
fn read_puzzle(row: &str) -> Option<Puzzle> {
    let cells: Vec<&str> = row.split([',', '\t']).collect();
    let [_, fen, moves, rating, rest @ ..] = cells.as_slice() else { return None };
    if rating.parse::<u32>().ok()? > HIGHEST_RATING {
        return None;
    }
    let start = fen.parse::<Fen>().ok()?.into_position(CastlingMode::Standard).ok()?;
    let moves: Vec<&str> = moves.split(' ').collect();
    let words: Vec<&str> = rest.iter().flat_map(|cell| cell.split(' ')).collect();
    let mut motifs = BTreeSet::new();
    for (theme, motif) in THEMES {
        motifs.extend(words.contains(&theme).then_some(motif));
    }
    Some(Puzzle { position: play(start, moves[0])?, solution: moves.get(1)?.to_string(), motifs })
}

fn play(position: Chess, uci: &str) -> Option<Chess> {
    let mv = uci.parse::<UciMove>().ok()?.to_move(&position).ok()?;
    position.play(mv).ok()
}

#[derive(Default)]
struct PuzzleCounts {
    solved: usize,
    claims: usize,
    true_claims: usize,
    explained: usize,
    their_motifs: usize,
    our_motifs: usize,
    shared_motifs: usize,
}

fn explain_puzzles(path: &str) {
    let rows = BufReader::new(File::open(path).expect("the file opens")).lines();
    let puzzles: Vec<Puzzle> =
        rows.map_while(Result::ok).filter_map(|row| read_puzzle(&row)).take(MOST_PUZZLES).collect();
    let mut command = hotseat();
    command.args(["--movetime", "200"]);
    let mut program = Conversation::start(command).0;
    let mut counts = PuzzleCounts::default();
    for puzzle in &puzzles {
        program
            .ask(&format!("setup {}", Fen::from_position(&puzzle.position, EnPassantMode::Legal)));
        let reason = &program.ask("hint")["reason"];
        let is_solved = reason["line"][0] == *puzzle.solution || reason["mate"].is_number();
        counts.solved += usize::from(is_solved);
        if reason["mate"].is_number() || reason["gain"].is_number() {
            counts.claims += 1;
            counts.true_claims += usize::from(is_true(&puzzle.position, reason));
            counts.explained += usize::from(is_solved);
        }
        for (_, motif) in THEMES {
            let is_named = strings(&reason["motifs"]).any(|named| named == motif);
            counts.their_motifs += usize::from(puzzle.motifs.contains(motif));
            counts.our_motifs += usize::from(is_named);
            counts.shared_motifs += usize::from(is_named && puzzle.motifs.contains(motif));
        }
    }
    println!("Puzzles solved: {}", share(counts.solved, puzzles.len()));
    println!("Explained by a mate or a gain: {}", share(counts.explained, puzzles.len()));
    println!("Lichess's motifs named: {}", share(counts.shared_motifs, counts.their_motifs));
    println!("Named motifs that are Lichess's: {}", share(counts.shared_motifs, counts.our_motifs));
    println!("Reasons true of their line: {}", share(counts.true_claims, counts.claims));
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// Whether the line is legal, and ends in the mate or with the gain that is claimed.
fn is_true(start: &Chess, reason: &Value) -> bool {
    let Some(end) = strings(&reason["line"]).try_fold(start.clone(), play) else { return false };
    if let Some(moves) = reason["mate"].as_u64() {
        return end.is_checkmate() && strings(&reason["line"]).count() as u64 == 2 * moves - 1;
    }
    let side = start.turn();
    let settled = lead_after_captures(&end, -999, 999, 6) * if end.turn() == side { 1 } else { -1 };
    reason["gain"] == lead(&end, side) - lead(start, side) && settled > lead(start, side)
}

fn lead(position: &Chess, side: Color) -> i64 {
    let points = |(_, piece): (Square, Piece)| {
        [1, 3, 3, 5, 9, 0][piece.role as usize - 1] * if piece.color == side { 1 } else { -1 }
    };
    position.board().iter().map(points).sum()
}

fn lead_after_captures(position: &Chess, alpha: i64, beta: i64, depth: u32) -> i64 {
    let mut best = alpha.max(lead(position, position.turn()));
    let mut captures = position.capture_moves();
    captures.sort_by_key(|mv| std::cmp::Reverse(mv.capture()));
    for mv in captures {
        if depth == 0 || best >= beta {
            break;
        }
        let mut next = position.clone();
        next.play_unchecked(mv);
        best = best.max(-lead_after_captures(&next, -beta, -best, depth - 1));
    }
    best
}

//! Whole-process speed and memory, beside other programs in the same run.
//!
//! `cargo bench --bench speed [-- GAMES.pgn]`. Without a file it makes its own games from a seed.
//! It needs Debian's `pgn-extract`, `gnuchess` and `time`, and PyPI's `chess`.

#[cfg(unix)]
#[allow(dead_code)]
#[path = "../tests/suite/support/pty.rs"]
mod pty;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use hotseat::{Game, notation};
use tempfile::TempDir;

const HOTSEAT: &str = env!("CARGO_BIN_EXE_hotseat");
const PGN_EXTRACT: &str = "/usr/games/pgn-extract";
const PYTHON_LOOP: &str = "
import sys, chess
board = chess.Board()
for line in map(str.strip, sys.stdin):
    if line == 'new':
        board.reset()
    else:
        print('Moving', board.push_san(line), board.outcome())
";

struct Bench(TempDir);

fn main() {
    let bench = Bench(tempfile::tempdir().expect("a scratch folder"));
    let given = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let games =
        given.map_or_else(seeded_games, |path| fs::read(path).expect("a readable PGN file"));
    let games = [&games[..], b"\n\n"].concat();
    let script = script_of(&bench.file("games.pgn", &games));
    let (many_games, long_script) = (games.repeat(20), script.repeat(3));

    println!("Times faster than the peer (median of paired runs), and peak memory:");
    let input = bench.file("script", &long_script);
    bench.compare("piped play", &["--strict"], &["python3", "-c", PYTHON_LOOP], &input, 7);
    let input = bench.file("many.pgn", &many_games);
    let path = input.to_str().expect("a plain path");
    bench.compare("check", &["check", path], &[PGN_EXTRACT, "-s", "-r", path], &input, 15);
    let position = bench.file("position", b"1. e4 e5 2. Nf3 Nc6 *\n");
    let search = format!("-x{}", position.display());
    let input = bench.file("explore", format!("e4 e5 Nf3 Nc6\nexplore {path}\n").as_bytes());
    bench.compare("explore", &["--strict"], &[PGN_EXTRACT, "-s", &search, path], &input, 15);
    bench.compare(
        "start and quit",
        &[],
        &["/usr/games/gnuchess", "-m", "-q"],
        &bench.file("quit", b"quit\n"),
        31,
    );

    println!("\nTen times the input:");
    bench.scale("script", &["--strict"], &long_script);
    bench.scale("check", &["check", "-"], &many_games);
    let shuffle = b"Nf3\nNf6\nNg1\nNg8\n".repeat(25_000);
    bench.scale("one game of 100,000 turns", &["--strict", "--rules", "king-capture"], &shuffle);

    println!("\nPeak memory to load and save one game, as a multiple of its size:");
    let comments = "{ a } ".repeat(2_000_000);
    bench.load_and_save("short comments on one move", &format!("1. e4 {comments} *"));
    let moves = "Nf3 {Out.} Nf6 {Out.} Ng1 {Back.} Ng8 {Back.} ".repeat(125_000);
    bench.load_and_save("a comment on every move", &format!("1. {moves} *"));
    bench.load_and_save("bare moves", &format!("1. {} *", "Nf3 Nf6 Ng1 Ng8 ".repeat(250_000)));

    #[cfg(unix)]
    {
        bench.start_among_saved_games(10_000);
        println!("\nFrom Enter to the next prompt at a terminal, around move 200:");
        bench.latency("autosave and board", &["--clock", "90"]);
        bench.latency("neither", &["--clock", "90", "--no-autosave", "--board", "words"]);
    }
}

/// Plays random moves, up to `plies` of them.
fn random_game(random: &mut fastrand::Rng, plies: usize) -> (Game, Vec<String>) {
    let (mut game, mut moves) = (Game::new(), Vec::new());
    while let Some(mv) = random.choice(game.legal_moves()).filter(|_| moves.len() < plies) {
        moves.push(notation::write_move(&game, mv).expect("a legal move"));
        game.play(mv).expect("a legal move");
    }
    (game, moves)
}

fn seeded_games() -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..450)
        .flat_map(|_| (notation::write_pgn(&random_game(&mut random, 70).0) + "\n").into_bytes())
        .collect()
}

/// Each game's moves, a line apiece, up to where the game ends by the rules, and then `new`.
fn script_of(games: &Path) -> Vec<u8> {
    let flags = [
        "-s",
        "-C",
        "-N",
        "-V",
        "--nosetuptags",
        "--notags",
        "--nomovenumbers",
        "--noresults",
        "-w100000",
    ];
    let listing = Command::new(PGN_EXTRACT)
        .args(flags)
        .arg(games)
        .output()
        .expect("pgn-extract is installed");
    let mut script = String::new();
    for line in String::from_utf8_lossy(&listing.stdout).lines().filter(|line| !line.is_empty()) {
        let mut game = Game::new();
        for san in line.split_whitespace() {
            let Ok(()) = notation::read_move(&game, san).and_then(|mv| game.play(mv)) else {
                break;
            };
            script.extend([san, "\n"]);
        }
        script.push_str("new\n");
    }
    script.into_bytes()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

impl Bench {
    fn file(&self, name: &str, contents: &[u8]) -> PathBuf {
        let path = self.0.path().join(name);
        fs::write(&path, contents).expect("room in the scratch folder");
        path
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(self.0.path()).env("XDG_DATA_HOME", self.0.path());
        command
    }

    fn seconds(&self, words: &[&str], input: &Path) -> f64 {
        let mut command = self.command(words);
        command
            .stdin(File::open(input).expect("the input"))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let began = Instant::now();
        assert!(command.status().is_ok_and(|status| status.success()), "{} failed", words[0]);
        began.elapsed().as_secs_f64()
    }

    fn mebibytes(&self, words: &[&str], input: &Path) -> f64 {
        self.seconds(&[&["/usr/bin/time", "-f", "%M", "-o", "memory"], words].concat(), input);
        let kibibytes = fs::read_to_string(self.0.path().join("memory")).expect("time's report");
        kibibytes.trim().parse::<f64>().expect("a number") / 1024.0
    }

    fn compare(&self, work: &str, flags: &[&str], peer: &[&str], input: &Path, runs: usize) {
        let ours = [&[HOTSEAT], flags].concat();
        let pairs: Vec<_> =
            (0..runs).map(|_| (self.seconds(&ours, input), self.seconds(peer, input))).collect();
        let typical = |figure: fn(&(f64, f64)) -> f64| median(pairs.iter().map(figure).collect());
        println!(
            "  {work:<15} {:>6.1} times   {:.1} ms against {:.0} ms   {:.1} MiB against {:.1} MiB",
            typical(|(ours, theirs)| theirs / ours),
            typical(|(ours, _)| ours * 1e3),
            typical(|(_, theirs)| theirs * 1e3),
            self.mebibytes(&ours, input),
            self.mebibytes(peer, input),
        );
    }

    fn scale(&self, work: &str, flags: &[&str], input: &[u8]) {
        let ours = [&[HOTSEAT], flags].concat();
        let (small, large) = (self.file("small", input), self.file("large", &input.repeat(10)));
        let ratio = median(
            (0..5).map(|_| self.seconds(&ours, &large) / self.seconds(&ours, &small)).collect(),
        );
        let (before, after) = (self.mebibytes(&ours, &small), self.mebibytes(&ours, &large));
        println!("  {work:<26} {ratio:>5.1} times as long   {before:.1} MiB to {after:.1} MiB");
    }

    fn load_and_save(&self, label: &str, game: &str) {
        self.file("one.pgn", game.as_bytes());
        let script = self.file("script", b"load one.pgn\nsave! copy.pgn\n");
        let peak = self.mebibytes(&[HOTSEAT, "--strict"], &script);
        let size = game.len() as f64 / f64::from(1 << 20);
        println!("  {label:<26} {:>5.1} times   {peak:.0} MiB for {size:.1} MiB", peak / size);
    }

    /// Only at a terminal does the program look for an unfinished game to mention.
    #[cfg(unix)]
    fn start_among_saved_games(&self, count: usize) {
        let milliseconds = || {
            let began = Instant::now();
            let mut terminal =
                pty::Pty::start(self.command(&[HOTSEAT]).env("TERM", "xterm"), 100, 40);
            terminal.prompts_after("Turn 1 ");
            began.elapsed().as_secs_f64() * 1e3
        };
        let with_none = median((0..15).map(|_| milliseconds()).collect());
        let folder = self.0.path().join("hotseat/games");
        fs::create_dir_all(&folder).expect("room in the scratch folder");
        let (mut game, _) = random_game(&mut fastrand::Rng::with_seed(1), 70);
        game.resign(game.to_move());
        let finished = notation::write_pgn(&game);
        for number in 1..=count {
            self.file(&format!("hotseat/games/{number:04}.pgn"), finished.as_bytes());
        }
        let with_all = median((0..15).map(|_| milliseconds()).collect());
        fs::remove_dir_all(folder).expect("the folder was just made");
        println!("\nFrom start to the first prompt at a terminal:");
        println!("  {with_none:.1} ms with no saved game, {with_all:.1} ms with {count}");
    }

    #[cfg(unix)]
    fn latency(&self, label: &str, flags: &[&str]) {
        let mut random = fastrand::Rng::with_seed(1);
        let moves = std::iter::repeat_with(|| random_game(&mut random, 420))
            .find(|(game, _)| game.outcome().is_none());
        let mut terminal = pty::Pty::start(
            self.command(&[&[HOTSEAT], flags].concat()).env("TERM", "xterm"),
            100,
            40,
        );
        terminal.prompts_after("Turn 1 ");
        let time = |(ply, san): (usize, &String)| {
            let began = Instant::now();
            terminal.enter(san, &format!("Turn {} ", ply + 2));
            began.elapsed().as_secs_f64() * 1e3
        };
        let times = moves
            .expect("the search has no end")
            .1
            .iter()
            .enumerate()
            .map(time)
            .collect::<Vec<_>>()
            .split_off(380);
        let slowest = times.iter().copied().fold(0.0, f64::max);
        println!("  {label:<26} median {:.1} ms, slowest {slowest:.1} ms", median(times));
    }
}

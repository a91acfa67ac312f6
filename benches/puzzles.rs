//! How quickly five puzzles are chosen from a file as long as Lichess's, beside a Python script.
//!
//! `cargo bench --bench puzzles [-- ROWS]`. It needs Debian's `time`, and 1 GB of scratch space.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};

const HOTSEAT: &str = env!("CARGO_BIN_EXE_hotseat");
const LICHESS_ROWS: usize = 5_000_000;
const PYTHON_SCRIPT: &str = "
import csv, heapq, random
rows = csv.reader(open('puzzles.csv'))
near = (row for row in rows if abs(int(row[3]) - 1500) <= 100 and 'fork' in row[7].split())
print(heapq.nsmallest(5, near, key=lambda row: random.random()))
";

fn main() {
    let rows = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(LICHESS_ROWS);
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("puzzles.csv");
    generate(&path, rows);
    println!(
        "Choosing five forks from {rows} rows ({} MiB):",
        path.metadata().unwrap().len() >> 20
    );
    fs::write(folder.path().join("input"), "puzzle puzzles.csv 1500 fork\n").unwrap();
    measure(folder.path(), "hotseat", &[HOTSEAT, "--strict"]);
    measure(folder.path(), "Python", &["python3", "-c", PYTHON_SCRIPT]);
}

/// Our own puzzles over and over, with seeded ratings, in rows as long as Lichess's.
fn generate(path: &Path, rows: usize) {
    let (mut file, mut random) =
        (BufWriter::new(File::create(path).unwrap()), fastrand::Rng::with_seed(1));
    let ours = include_str!("../assets/puzzles.csv").lines().skip(1);
    for (id, line) in ours.cycle().take(rows).enumerate() {
        let [_, fen, moves, _, themes] = line.split(',').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (rating, rest) =
            (random.u32(400..3000), "https://example.org/abcdefgh/black#48,Opening_Tag");
        writeln!(
            file,
            "{id:06x},{fen},{moves},{rating},80,90,500,crushing {themes} middlegame,{rest}"
        )
        .unwrap();
    }
}

fn measure(folder: &Path, label: &str, words: &[&str]) {
    let mut command = Command::new("/usr/bin/time");
    command
        .args(["-f", &format!("  {label:<8} %e s (%U s user, %S s system), %M KiB")])
        .args(words);
    command.current_dir(folder).env("XDG_DATA_HOME", folder);
    command.stdin(File::open(folder.join("input")).unwrap()).stdout(Stdio::null());
    assert!(command.status().is_ok_and(|status| status.success()), "{label} failed");
}

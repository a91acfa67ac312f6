//! Reads a file in the form of Lichess's puzzle database, a row at a time.

use std::io::{self, BufRead, BufReader, Read};

use fastrand::Rng;

use super::progress::Progress;
use super::puzzles::{Chooser, Row, Wanted};
use super::task::{Difficulty, Task};
use crate::text::decode::Encoding;
use crate::text::lines::Lines;

/// The columns that are read, and where they are in a file that has no header.
const COLUMNS: [(&str, usize); 5] =
    [("PuzzleId", 0), ("FEN", 1), ("Moves", 2), ("Rating", 3), ("Themes", 7)];
/// Past this line, a row's moves are only played through if it is about to be chosen.
const LINES_PLAYED_THROUGH: usize = 10_000;
/// How zstd, parallel zstd, gzip, bzip2, xz, zip and 7z files begin.
const COMPRESSED: [&[u8]; 7] = [
    b"\x28\xb5\x2f\xfd",
    b"\x50\x2a\x4d\x18",
    b"\x1f\x8b",
    b"BZh91AY",
    b"\xfd7zXZ",
    b"PK\x03\x04",
    b"7z\xbc\xaf",
];

#[derive(Debug, thiserror::Error)]
pub(crate) enum PuzzleFileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is compressed")]
    Compressed,
    #[error("no row is a puzzle")]
    NoPuzzles,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BadRows {
    pub(crate) count: usize,
    pub(crate) first_line: usize,
}

/// The chosen puzzles, and the rows that were passed over.
pub(crate) fn puzzles_from_file(
    file: impl Read,
    encoding: Encoding,
    wanted: &Wanted,
    progress: &Progress,
    random: &mut Rng,
) -> Result<(Vec<Task>, Option<BadRows>), PuzzleFileError> {
    let mut file = BufReader::new(file);
    let start = file.fill_buf()?;
    if COMPRESSED.iter().any(|magic| start.starts_with(magic)) {
        return Err(PuzzleFileError::Compressed);
    }
    let (mut lines, mut chooser) =
        (Lines::new(file, encoding), Chooser::new(wanted, progress, random));
    let (mut columns, mut bad, mut has_puzzle) = (COLUMNS.map(|(_, at)| at), None, false);
    for number in 1.. {
        let Some(line) = lines.next(|| Ok(()))? else { break };
        let is_sound = |row: &Row<'_>| {
            (has_puzzle && number > LINES_PLAYED_THROUGH) || row.task(None).is_some()
        };
        if row(line, columns).is_some_and(|row| is_sound(&row) && chooser.offer(&row)) {
            has_puzzle = true;
        } else if let Some(named) = header(line) {
            columns = named;
            // What stands above the first header is a title.
            bad = bad.filter(|_| has_puzzle);
        } else if fields(line).any(|field| !field.is_empty()) {
            bad.get_or_insert(BadRows { count: 0, first_line: number }).count += 1;
        }
    }
    if has_puzzle { Ok((chooser.finish(), bad)) } else { Err(PuzzleFileError::NoPuzzles) }
}

/// A spreadsheet's choice of separator does not matter. It quotes a field that holds one.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let (mut start, mut seen, mut is_quoted) = (0, 0, false);
    let has_quotes = line.contains('"');
    let ends = memchr::memchr3_iter(b',', b';', b'\t', line.as_bytes()).filter(move |&at| {
        is_quoted ^=
            has_quotes && line[std::mem::replace(&mut seen, at)..at].matches('"').count() % 2 == 1;
        !is_quoted
    });
    ends.chain([line.len()]).map(move |end| {
        line[std::mem::replace(&mut start, end + 1)..end].trim().trim_matches('"').trim()
    })
}

/// Also as a spreadsheet writes it: `1,810`, `1 810`, `1810.0`. A rating has no fraction.
fn rating(text: &str) -> Option<u16> {
    match text.split_once(|c: char| !c.is_ascii_digit()) {
        None => text.parse().ok(),
        Some((high, low)) if high.len() == 1 && low.len() == 3 => [high, low].concat().parse().ok(),
        Some((whole, "0" | "00")) => whole.parse().ok(),
        Some(_) => None,
    }
}

fn header(line: &str) -> Option<[usize; 5]> {
    let find =
        |(name, _): (&str, usize)| fields(line).position(|field| field.eq_ignore_ascii_case(name));
    let [id, fen, moves, rating, themes] = COLUMNS.map(find);
    Some([id?, fen?, moves?, rating?, themes.unwrap_or(usize::MAX)])
}

fn row(line: &str, columns: [usize; 5]) -> Option<Row<'_>> {
    let mut found = [""; 5];
    for (at, field) in fields(line).enumerate() {
        if let Some(column) = columns.iter().position(|&wanted| wanted == at) {
            found[column] = field;
        }
    }
    let [id, fen, moves, rated, themes] = found;
    let difficulty = Difficulty::Rating(rating(rated)?);
    (!id.is_empty() && fen.contains('/') && moves.contains(' ')).then_some(Row {
        id,
        fen,
        moves,
        difficulty,
        themes,
    })
}

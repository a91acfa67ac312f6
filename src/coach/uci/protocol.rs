//! Writes and reads the lines of the Universal Chess Interface.

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position};

use crate::coach::engine::{Query, SearchResult};
use crate::coach::score::Score;

pub(super) fn position_command(query: &Query, mode: CastlingMode) -> String {
    let fen = Fen::from_position(&query.start, EnPassantMode::Legal);
    let mut command = if fen == Fen::default() {
        "position startpos".to_owned()
    } else {
        format!("position fen {fen}")
    };
    if !query.moves.is_empty() {
        command.push_str(" moves");
        command.extend(query.moves.iter().map(|mv| format!(" {}", mv.to_uci(mode))));
    }
    command
}

pub(super) fn go_command(query: &Query, mode: CastlingMode, depth: Option<u8>) -> String {
    let mut command = format!("go movetime {}", query.time.as_millis().max(1));
    command.extend(depth.map(|depth| format!(" depth {depth}")));
    if query.excluded.is_some() {
        command.push_str(" searchmoves");
        command.extend(query.candidates().iter().map(|mv| format!(" {}", mv.to_uci(mode))));
    }
    command
}

pub(super) struct ListedOption {
    pub(super) name: String,
    /// The least and the greatest value of a number.
    pub(super) range: Option<(i32, i32)>,
}

/// Reads an `option` line. The name may be several words.
pub(super) fn read_option(line: &str) -> Option<ListedOption> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let ["option", "name", name @ ..] = words.split(|&word| word == "type").next()? else {
        return None;
    };
    let number = |key| following(&words, key).first()?.parse().ok();
    let range = number("min").zip(number("max"));
    (!name.is_empty()).then(|| ListedOption { name: name.join(" "), range })
}

/// `None` unless the move is legal.
pub(super) fn read_move(position: &Chess, word: &str) -> Option<Move> {
    word.to_ascii_lowercase().parse::<UciMove>().ok()?.to_move(position).ok()
}

/// What the `info` lines of one search have said.
pub(super) struct Reports {
    /// The latest score of the best line.
    score: Option<Score>,
    /// The latest best line for each first move, since `bestmove` need not be the last reported.
    best_lines: Vec<SearchResult>,
    /// The latest second line, third line and so on.
    other_lines: Vec<Option<SearchResult>>,
}

impl Reports {
    pub(super) fn new(lines: usize) -> Self {
        Self {
            score: None,
            best_lines: Vec::new(),
            other_lines: vec![None; lines.saturating_sub(1)],
        }
    }

    pub(super) fn hear(&mut self, position: &Chess, line: &str) {
        let words: Vec<&str> =
            line.split_whitespace().take_while(|&word| word != "string").collect();
        let is_bound = words.contains(&"lowerbound") || words.contains(&"upperbound");
        if words.first() != Some(&"info") || is_bound {
            return;
        }
        let score = match following(&words, "score") {
            ["cp", lead, ..] => lead.parse().ok().map(Score::Centipawns),
            // Mate in no moves cannot be true of a position that has a move.
            ["mate", moves, ..] => moves.parse().ok().filter(|&moves| moves != 0).map(Score::Mate),
            _ => None,
        };
        let variation = read_variation(position, following(&words, "pv"));
        let rank = following(&words, "multipv").first().and_then(|rank| rank.parse::<usize>().ok());
        if let Some(index) = rank.and_then(|rank| rank.checked_sub(2)) {
            if let (Some(slot), Some(_)) = (self.other_lines.get_mut(index), score) {
                *slot = SearchResult::along(&variation, score).or(slot.take());
            }
            return;
        }
        self.score = score.or(self.score);
        if let Some(result) = SearchResult::along(&variation, self.score) {
            self.best_lines.retain(|earlier| earlier.best != result.best);
            self.best_lines.push(result);
        }
    }

    /// The lines, with that of `best` first.
    pub(super) fn conclude(self, best: Move) -> Vec<SearchResult> {
        let reported = self.best_lines.into_iter().find(|result| result.best == best);
        let continuation = reported.map(|result| result.continuation).unwrap_or_default();
        let mut results = vec![SearchResult { best, continuation, score: self.score }];
        for other in self.other_lines.into_iter().flatten() {
            if results.iter().all(|result| result.best != other.best) {
                results.push(other);
            }
        }
        results
    }
}

fn following<'a>(words: &'a [&'a str], key: &str) -> &'a [&'a str] {
    words.iter().position(|&word| word == key).map_or(&[], |at| &words[at + 1..])
}

/// The moves as far as they are legal.
fn read_variation(position: &Chess, words: &[&str]) -> Vec<Move> {
    let mut position = position.clone();
    let mut variation = Vec::new();
    for word in words {
        let Some(mv) = read_move(&position, word) else { break };
        position.play_unchecked(mv);
        variation.push(mv);
    }
    variation
}

//! Writes and reads the lines of the Universal Chess Interface.

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, EnPassantMode, Move, Position};

use crate::coach::engine::{Query, SearchResult};
use crate::coach::score::Score;

pub(super) fn position_command(query: &Query) -> String {
    let mode = query.start.castles().mode();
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

/// The name in an `option` line, which may be several words.
pub(super) fn option_name(line: &str) -> Option<String> {
    let words: Vec<&str> = line.split_whitespace().take_while(|&word| word != "type").collect();
    match words.as_slice() {
        ["option", "name", name @ ..] if !name.is_empty() => Some(name.join(" ")),
        _ => None,
    }
}

/// `None` unless the move is legal.
pub(super) fn read_move(position: &Chess, word: &str) -> Option<Move> {
    word.to_ascii_lowercase().parse::<UciMove>().ok()?.to_move(position).ok()
}

/// What the `info` lines of one search have said.
#[derive(Default)]
pub(super) struct Reports {
    latest_score: Option<Score>,
    /// The latest variation for each first move, since `bestmove` need not be the last reported.
    variations: Vec<SearchResult>,
}

impl Reports {
    pub(super) fn hear(&mut self, position: &Chess, line: &str) {
        let words: Vec<&str> =
            line.split_whitespace().take_while(|&word| word != "string").collect();
        let is_bound = words.contains(&"lowerbound") || words.contains(&"upperbound");
        let is_best = matches!(following(&words, "multipv"), [] | ["1", ..]);
        if words.first() != Some(&"info") || is_bound || !is_best {
            return;
        }
        let score = match following(&words, "score") {
            ["cp", lead, ..] => lead.parse().ok().map(Score::Centipawns),
            // Mate in no moves cannot be true of a position that has a move.
            ["mate", moves, ..] => moves.parse().ok().filter(|&moves| moves != 0).map(Score::Mate),
            _ => None,
        };
        self.latest_score = score.or(self.latest_score);
        let variation = read_variation(position, following(&words, "pv"));
        if let Some(thought) = SearchResult::along(&variation, self.latest_score) {
            self.variations.retain(|earlier| earlier.best != thought.best);
            self.variations.push(thought);
        }
    }

    pub(super) fn conclude(self, best: Move) -> SearchResult {
        let reported = self.variations.into_iter().find(|thought| thought.best == best);
        let continuation = reported.map(|thought| thought.continuation).unwrap_or_default();
        SearchResult { best, continuation, score: self.latest_score }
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

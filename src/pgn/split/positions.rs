//! Files of positions, one to a line in FEN or EPD. Each line is read as a game with no moves.

use crate::pgn::comment;
use crate::pgn::lex::shapes;
use crate::text::typography::unquoted;

/// Whether `text` starts with what is meant as a board, and no line of moves comes after it.
pub(super) fn starts_with_position(text: &str) -> bool {
    let next = text.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
    starts_with_board(text) && (starts_with_board(next) || !shapes::is_line_of_moves(next))
}

fn starts_with_board(text: &str) -> bool {
    let board = text.split(char::is_whitespace).next().unwrap_or_default();
    let is_rank =
        |rank: &str| rank.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
    board.matches('/').count() >= 6 && !board.starts_with('/') && board.split('/').all(is_rank)
}

/// The PGN for a line. EPD's `id` is the event, and its other operations are a comment.
pub(super) fn as_pgn(line: &str) -> String {
    let (fields, _) = line.split_once(';').unwrap_or((line, ""));
    let is_field = |&(index, word): &(usize, &str)| index < 4 || word.parse::<u32>().is_ok();
    let mut rest = line;
    for (_, word) in fields.split_whitespace().take(6).enumerate().take_while(is_field) {
        rest = &rest.trim_start()[word.len()..];
    }
    let mut fen = line[..line.len() - rest.len()].to_owned();
    let (mut event, mut others) = ("?", Vec::new());
    for operation in rest.split(';').map(str::trim).filter(|operation| !operation.is_empty()) {
        match operation.split_once(' ') {
            Some(("hmvc" | "fmvn", _)) => fen.extend([" ", operation]),
            Some(("id", name)) => event = unquoted(name.trim()),
            _ => others.push(operation),
        }
    }
    let [event, fen] = [event, &fen].map(|value| value.replace('\\', "\\\\").replace('"', "\\\""));
    format!("[Event \"{event}\"] [FEN \"{fen}\"] {{{}}} *", comment::from_text(&others.join("; ")))
}

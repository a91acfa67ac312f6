//! Recognises the pieces of movetext at the start of a text, however they were typed.

use shakmaty::Color;

use super::tag_shapes::starts_with_tag;
use crate::notation::spelling::resembles_move;
use crate::notation::typography::{is_dash, is_space};

/// `None` for an unfinished game, and otherwise the winner, if any.
pub(super) type Score = Option<Option<Color>>;

/// The length of the word at the start of `text`.
pub(super) fn word_length(text: &str) -> usize {
    let ends = |c: char| c.is_whitespace() || "{}()[;$,*".contains(c);
    let plain = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    if text[plain..].starts_with(' ') {
        return plain;
    }
    let length = text[plain..].find(ends).map_or(text.len(), |more| plain + more);
    // A result may be written hard against the last move.
    if text[plain..length].starts_with(['#', '+']) && result(&text[plain + 1..length]).is_some() {
        return plain + 1;
    }
    match text.as_bytes().split_at(length) {
        // In a8(R) the brackets hold a promotion, not a variation.
        ([.., b'1' | b'8' | b'='], [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..]) => {
            let rest = &text[length + 3..];
            text.len() - rest.trim_start_matches(['+', '#', '!', '?']).len()
        }
        _ => length,
    }
}

/// A move number's value, its length with any dots, and whether it has dots.
pub(super) fn number(text: &str) -> Option<(u32, usize, bool)> {
    let (mut value, mut digits) = (0_u32, 0);
    while let Some(digit @ b'0'..=b'9') = text.as_bytes().get(digits) {
        value = value.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
        digits += 1;
        // No move number starts with a zero, and castling may.
        if value == 0 {
            return None;
        }
    }
    let mut rest = &text[digits..];
    while let Some(after) = rest.strip_prefix(".").or_else(|| rest.strip_prefix("…")) {
        rest = after;
    }
    let length = text.len() - rest.len();
    let stands_alone =
        || rest.is_empty() || rest.starts_with(|c| is_space(c) || c == ')' || c == '{');
    (digits > 0 && (length > digits || stands_alone())).then_some((value, length, length > digits))
}

/// A result and its length: `1-0`, `½–½`, `0 : 1`, `1/2`, `*`.
pub(super) fn result(text: &str) -> Option<(Score, usize)> {
    if text.starts_with('*') {
        return Some((None, 1));
    }
    let gap = |c: char| c != '\n' && is_space(c);
    let (white, after_white) = half_points(text)?;
    let both = after_white.trim_start_matches(gap).strip_prefix(|c| is_dash(c) || c == ':');
    let (winner, rest) =
        match (white, both.and_then(|rest| half_points(rest.trim_start_matches(gap)))) {
            (2, Some((0, rest))) => (Some(Color::White), rest),
            (0, Some((2, rest))) => (Some(Color::Black), rest),
            (1, Some((1, rest))) => (None, rest),
            (1, None) => (None, after_white),
            _ => return None,
        };
    let goes_on = rest.starts_with(|c: char| c.is_alphanumeric() || is_dash(c) || c == '/');
    (!goes_on).then_some((Some(winner), text.len() - rest.len()))
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    let spellings = [("1/2", 1), ("1⁄2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
    spellings.into_iter().find_map(|(word, halves)| Some((halves, text.strip_prefix(word)?)))
}

/// The number, if any, before a word that looks like a move. `None` if there is no such word.
pub(super) fn leading_move(text: &str) -> Option<Option<u32>> {
    let text = text.trim_start_matches(is_space);
    let number = number(text).filter(|&(.., dotted)| dotted);
    let rest = &text[number.map_or(0, |(_, length, _)| length)..];
    let rest = rest.trim_start_matches(|c| is_space(c) || c == '.' || c == '…');
    resembles_move(&rest[..word_length(rest)]).then_some(number.map(|(value, ..)| value))
}

/// Whether the first line of `text` belongs to a game, and so must not be skipped as prose.
pub(super) fn is_line_of_moves(text: &str) -> bool {
    matches!(leading_move(text), Some(Some(_))) || holds_moves(text)
}

/// Whether a run of moves, longer than prose would have, starts on the first line of `text`.
fn holds_moves(text: &str) -> bool {
    const RUN: usize = 3;
    let words = |line| str::split(line, |c| is_space(c) || matches!(c, '.' | '…' | ','));
    let wordy = |word: &&str| word.contains(char::is_alphabetic) || word.starts_with("0-0");
    let on_first_line = text.lines().take(1).flat_map(words).filter(wordy).count();
    let all = words(text).filter(wordy).take(on_first_line + RUN - 1);
    let moves: Vec<bool> = all.map(resembles_move).collect();
    moves.windows(RUN).any(|run| run == [true; RUN])
}

/// The first move number in `text` that is higher than 1.
pub(super) fn next_number(text: &str) -> Option<u32> {
    let mut numbers = text.split(is_space).filter_map(number);
    numbers.find_map(|(value, _, dotted)| (dotted && value > 1).then_some(value))
}

/// A result in brackets with nothing more of the game after it, and its length.
pub(super) fn bracketed_result(text: &str) -> Option<(Score, usize)> {
    let inside = text.strip_prefix('(')?.trim_start_matches(' ');
    let (score, length) = result(inside)?;
    let rest = inside[length..].trim_start_matches(' ').strip_prefix(')')?;
    let next = rest.trim_start_matches(is_space);
    let after_blank_line = rest[..rest.len() - next.len()].matches('\n').count() > 1;
    let ends_game = next.is_empty()
        || starts_with_tag(next)
        || (after_blank_line && leading_move(next).is_none_or(|number| number == Some(1)));
    ends_game.then_some((score, text.len() - rest.len()))
}

/// Whether neither of the first two words is a move, which a single stray word would not cause.
pub(super) fn reads_as_prose(text: &str) -> bool {
    let plain = |word: &&str| word.contains(char::is_alphabetic) && leading_move(word).is_none();
    text.split_whitespace().take(2).filter(plain).count() == 2
}

/// Whether a `{` that follows `comment` opens a new comment, so that this one was left unclosed.
/// A brace is legal inside a comment, but not likely straight after a move or below a tag.
pub(super) fn runs_into_next_comment(comment: &str) -> bool {
    let mut words = comment.split(|c| is_space(c) || c == '(' || c == ')').rev();
    let last_word = words.find(|word| word.contains(char::is_alphabetic) || word.contains("0-0"));
    let unnumbered = |word| str::trim_start_matches(word, |c: char| matches!(c, '1'..='9' | '.'));
    let is_tag_line = |line: &str| line.trim_start().starts_with('[') && starts_with_tag(line);
    last_word.is_some_and(|word| resembles_move(unnumbered(word)))
        || comment.lines().skip(1).any(is_tag_line)
}

//! Replays movetext as programs export it, which is nearly all movetext, without the lexer.
//!
//! It reports nothing. At anything unusual or wrong it stops, and the lexer carries on.

use super::line_state::LineState;
use crate::notation::spelling;
use crate::rules::Ply;

/// Plays the plain, legal moves at the start of `text`, and passes over the right move numbers and
/// the comments between them. Returns the length that it used.
pub(super) fn play(line: &mut LineState<'_>, text: &[u8]) -> usize {
    let mut rest = text;
    while let [b' ' | b'\n', token @ ..] = rest
        && !line.is_search_hopeless()
    {
        let length = match token.first() {
            Some(b'{') => comment(token),
            Some(b'1'..=b'9') => right_number(line, token),
            _ => plain_move(line, token),
        };
        let Some(length) = length else { break };
        rest = &token[length..];
    }
    text.len() - rest.len()
}

/// The length of a comment that has no brace in it.
fn comment(text: &[u8]) -> Option<usize> {
    let end = 1 + memchr::memchr2(b'}', b'{', &text[1..])?;
    (text[end] == b'}').then_some(end + 1)
}

/// The value and the length of a move number below 100, with its dots.
fn number(text: &[u8]) -> Option<(u32, usize)> {
    let (value, digits) = match *text {
        [ones, b'.', ..] => (ones - b'0', 1),
        [tens, ones @ b'0'..=b'9', b'.', ..] => ((tens - b'0') * 10 + (ones - b'0'), 2),
        _ => return None,
    };
    let dots = if text[digits..].starts_with(b"...") { 3 } else { 1 };
    Some((value.into(), digits + dots))
}

fn right_number(line: &mut LineState<'_>, text: &[u8]) -> Option<usize> {
    let (value, length) = number(text)?;
    if value != line.position.move_number() {
        return None;
    }
    line.after_number = true;
    Some(length)
}

/// Plays a move that is written as what it is, with no symbols but a check sign and a mark. An
/// untrue sign is left to the lexer.
fn plain_move(line: &mut LineState<'_>, text: &[u8]) -> Option<usize> {
    let length = short_word(text)?;
    let unmarked = match &text[..length] {
        [word @ .., b'!' | b'?', b'!' | b'?'] | [word @ .., b'!' | b'?'] | word => word,
    };
    let (word, marks_check) = match unmarked {
        [word @ .., b'+'] => (word, true),
        word => (word, false),
    };
    let &[.., last] = word else { return None };
    if !(last.is_ascii_digit() | (last == b'O')) {
        return None;
    }
    let marks_capture = matches!(word, [.., b'x', _, _]);
    let mv = line.position.resolve(spelling::strict(word)?).ok()?;
    if (marks_capture & !mv.is_capture()) | ((last == b'O') != mv.is_castle()) {
        return None;
    }
    line.position.play(mv);
    line.count(Ply::Move(mv));
    Some(if marks_check && line.position.checkers().is_empty() { word.len() } else { length })
}

/// The length of a word that a space or a line end closes within eight bytes.
fn short_word(text: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let bytes = u64::from_le_bytes(*text.first_chunk()?);
    // The first byte that is below `!` is the first to borrow, and so gets its top bit set.
    let gaps = bytes.wrapping_sub(ONES * u64::from(b'!')) & !bytes & (ONES << 7);
    let length = gaps.trailing_zeros() as usize / 8;
    (length < 8 && matches!(text[length], b' ' | b'\n')).then_some(length)
}

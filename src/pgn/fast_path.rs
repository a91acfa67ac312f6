//! Fast lanes through movetext as programs export it, which is nearly all movetext.
//!
//! They judge nothing. At anything unusual or wrong they stop, and the lexer carries on.

use shakmaty::Move;

use super::line::{Line, Ply};
use crate::notation::spelling;

/// The length of the words, numbers and comments at the start of `text` that cannot end a game.
pub(super) fn skip(text: &[u8]) -> usize {
    let mut rest: &[u8] = text;
    while let [b' ', token @ ..] = rest {
        let length: Option<usize> = match token.first() {
            Some(b'{') => comment(token),
            Some(b'1'..=b'9') => number(token).map(|(_, length): (u32, usize)| length),
            Some(b'a'..=b'h' | b'K' | b'Q' | b'R' | b'B' | b'N') => word(token),
            _ => None,
        };
        let Some(length) = length else { break };
        rest = &token[length..];
    }
    text.len() - rest.len()
}

/// Plays the plain, legal moves at the start of `text`, and passes over the right move numbers and
/// the comments between them. Returns the length that it used.
pub(super) fn play(line: &mut Line, text: &[u8]) -> usize {
    let mut rest: &[u8] = text;
    while let [b' ' | b'\n', token @ ..] = rest {
        let length: Option<usize> = match token.first() {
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
    let end: usize = 1 + memchr::memchr2(b'}', b'{', &text[1..])?;
    (text[end] == b'}').then_some(end + 1)
}

/// The value and the length of a move number below 100, with its dots.
fn number(text: &[u8]) -> Option<(u32, usize)> {
    let (value, digits): (u8, usize) = match *text {
        [ones, b'.', ..] => (ones - b'0', 1),
        [tens, ones @ b'0'..=b'9', b'.', ..] => ((tens - b'0') * 10 + (ones - b'0'), 2),
        _ => return None,
    };
    let dots: usize = if text[digits..].starts_with(b"...") { 3 } else { 1 };
    Some((value.into(), digits + dots))
}

/// The length of a word of letters and figures, with any check sign.
fn word(text: &[u8]) -> Option<usize> {
    let length: usize =
        text.iter().position(|&byte: &u8| !byte.is_ascii_alphanumeric() && byte != b'+')?;
    (text[length] == b' ').then_some(length)
}

fn right_number(line: &mut Line, text: &[u8]) -> Option<usize> {
    let (value, length): (u32, usize) = number(text)?;
    if value != line.position.move_number() {
        return None;
    }
    line.after_number = true;
    Some(length)
}

/// Plays a move that has no symbols after it, and that is written as what it is.
fn plain_move(line: &mut Line, text: &[u8]) -> Option<usize> {
    let length: usize = text.iter().take(8).position(|&byte: &u8| byte == b' ' || byte == b'\n')?;
    let word: &[u8] = &text[..length];
    let (marks_capture, marks_castling): (bool, bool) = match word {
        [.., b'x', _, b'1'..=b'8'] => (true, false),
        [.., b'1'..=b'8'] => (false, false),
        [.., b'O'] => (false, true),
        _ => return None,
    };
    let mv: Move = line.position.resolve(spelling::strict(word)?).ok()?;
    if (marks_capture && !mv.is_capture()) || marks_castling != mv.is_castle() {
        return None;
    }
    line.play(Ply::Move(mv));
    Some(length)
}

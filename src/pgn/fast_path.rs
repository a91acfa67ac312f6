//! A fast lane for checking movetext as programs export it, which is nearly all movetext.
//!
//! It judges nothing. At anything unusual or wrong it stops, and the tokenizer carries on.

use crate::notation::spelling;
use crate::rules::Position;

/// How far the fast lane got.
pub(super) struct Skimmed {
    pub(super) length: usize,
    pub(super) plies: usize,
    pub(super) after_number: bool,
}

/// Plays the legal moves at the start of `text`, and passes over the right move numbers and the
/// comments between them. It does not leave the line.
pub(super) fn skim(position: &mut Position, text: &[u8], after_number: bool) -> Skimmed {
    let mut skimmed = Skimmed { length: 0, plies: 0, after_number };
    while let [b' ', rest @ ..] = &text[skimmed.length..] {
        let length = match rest.first() {
            Some(b'{') => comment(rest),
            Some(b'1'..=b'9') => {
                number(rest, position.move_number()).inspect(|_| skimmed.after_number = true)
            }
            _ => play(position, rest)
                .inspect(|_| (skimmed.plies, skimmed.after_number) = (skimmed.plies + 1, false)),
        };
        let Some(length) = length else { break };
        skimmed.length += 1 + length;
    }
    skimmed
}

/// The length of a comment that ends on its line and has no brace in it.
pub(super) fn comment(text: &[u8]) -> Option<usize> {
    let end = 1 + memchr::memchr3(b'}', b'{', b'\n', &text[1..])?;
    (text[end] == b'}').then_some(end + 1)
}

fn number(text: &[u8], expected: u32) -> Option<usize> {
    let (value, digits) = match *text {
        [ones, b'.', ..] => (ones - b'0', 1),
        [tens, ones @ b'0'..=b'9', b'.', ..] => ((tens - b'0') * 10 + (ones - b'0'), 2),
        _ => return None,
    };
    let dots = if text[digits..].starts_with(b"...") { 3 } else { 1 };
    (u32::from(value) == expected).then_some(digits + dots)
}

fn play(position: &mut Position, text: &[u8]) -> Option<usize> {
    let length = text.iter().take(8).position(|&byte| byte == b' ')?;
    position.play(position.resolve(spelling::strict(&text[..length])?).ok()?);
    Some(length)
}

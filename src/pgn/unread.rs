//! Tidies the part of a variation that cannot be played, so that it is kept as written.

use std::borrow::Cow;

use super::comment;
use super::lexer::{Lexer, Token, TokenKind};
use super::nag::{self, Sign, Symbols};
use super::repair::{Repairs, is_pass};
use super::shapes::is_move_like;
use crate::notation::typography::{is_space, plain, printable};

/// Where the text to keep starts: at the word that stands at `at`, or at its move number.
pub(super) fn start(text: &str, at: usize, after_number: bool) -> usize {
    let before_dots: &str =
        text[..at].trim_end_matches(|c: char| is_space(c) || c == '.' || c == '…');
    let before_number: &str = before_dots.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_number: bool = after_number
        && before_number.len() < before_dots.len()
        && !before_number.ends_with(|c: char| c.is_alphanumeric() || c == '$');
    if is_number { before_number.len() } else { at }
}

/// Whether it is a variation at all, and not only words in brackets.
pub(super) fn has_move(text: &str) -> bool {
    Lexer::new(text, 0).any(|token: Token<'_>| {
        token.kind == TokenKind::Word && (is_move_like(token.text) || is_pass(token.text, ""))
    })
}

/// Single-spaced, printable movetext. The brackets of `text` must be balanced.
pub(super) fn movetext(text: &str, repairs: Repairs) -> String {
    let mut tidy: String = String::with_capacity(text.len());
    for token in Lexer::new(text, 0) {
        match token.kind {
            TokenKind::Word => push_word(&mut tidy, &repairs.to_english(token.text)),
            TokenKind::Comment => push_comment(&mut tidy, &comment::words(token.text)),
            TokenKind::Result(_) | TokenKind::DrawOffer => {
                push_comment(&mut tidy, &comment::from_text(token.text));
            }
            TokenKind::Number { .. } | TokenKind::Glyph(_) | TokenKind::Open | TokenKind::Close => {
                push(&mut tidy, &plain(token.text));
            }
            _ => {}
        }
    }
    tidy
}

fn push(text: &mut String, word: &str) {
    if !text.is_empty() && !text.ends_with('(') && word != ")" {
        text.push(' ');
    }
    text.push_str(word);
}

fn push_comment(text: &mut String, comment: &str) {
    if !comment.is_empty() {
        push(text, &format!("{{ {comment} }}"));
    }
}

/// Symbols become glyphs, as they do in the moves that are played.
fn push_word(text: &mut String, word: &str) {
    let printable: Cow<'_, str> = printable(word);
    let word: Cow<'_, str> = plain(&printable);
    let (mv, symbols): (&str, &str) = nag::split(&word);
    let Some(Symbols { sign, glyphs, .. }) =
        nag::symbols(symbols).filter(|found: &Symbols| !found.glyphs.is_empty())
    else {
        return push(text, &word);
    };
    let sign: &str = match sign {
        Some(Sign::Check) => "+",
        Some(Sign::Mate) => "#",
        None => "",
    };
    if !mv.is_empty() {
        push(text, &format!("{mv}{sign}"));
    }
    for glyph in glyphs {
        push(text, &format!("${glyph}"));
    }
}

//! Tidies the part of a variation that cannot be played, so that it is kept as written.

use super::{Repairs, is_pass};
use crate::pgn::comment;
use crate::pgn::lex::nag::{self, Sign, Symbols};
use crate::pgn::lex::shapes::is_move_like;
use crate::pgn::lex::{Lexer, TokenKind};
use crate::text::typography::{is_space, plain, printable};

/// Where the text to keep starts: at the word that stands at `at`, or at its move number.
pub(crate) fn start(text: &str, at: usize, after_number: bool) -> usize {
    let before_dots = text[..at].trim_end_matches(|c| is_space(c) || c == '.' || c == '…');
    let before_number = before_dots.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_number = after_number
        && before_number.len() < before_dots.len()
        && !before_number.ends_with(|c: char| c.is_alphanumeric() || c == '$');
    if is_number { before_number.len() } else { at }
}

/// Whether it is a variation at all, and not only words in brackets.
pub(crate) fn has_move(text: &str) -> bool {
    Lexer::new(text, 0).any(|token| {
        token.kind == TokenKind::Word && (is_move_like(token.text) || is_pass(token.text, ""))
    })
}

/// Single-spaced, printable movetext. The brackets of `text` must be balanced.
pub(crate) fn movetext(text: &str, repairs: Repairs) -> String {
    let mut tidy = String::with_capacity(text.len());
    // Where the latest word ends in `text` and in `tidy`.
    let mut last_word = None;
    for token in Lexer::new(text, 0) {
        match token.kind {
            // Standing free, it would be a move number.
            TokenKind::Word if token.text.bytes().all(|byte| byte.is_ascii_digit()) => {
                push(&mut tidy, &format!("{},", token.text));
            }
            TokenKind::Word => {
                let word = tidy_word(&repairs.to_english(token.text));
                // Words that something parted must not come to read as one move, as `R a2` does.
                if let Some((end, tidy_end)) = last_word
                    && tidy_end == tidy.len()
                    && !word.starts_with('$')
                    && !text[end..token.at].chars().all(is_space)
                {
                    tidy.push(',');
                }
                push(&mut tidy, &word);
                last_word = (!word.contains('$')).then_some((token.end(), tidy.len()));
            }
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
fn tidy_word(word: &str) -> String {
    let printable = printable(word);
    let word = plain(&printable);
    let (mv, symbols) = nag::split(&word);
    let Some(Symbols { sign, glyphs, .. }) = nag::symbols(symbols)
        .filter(|found| !found.glyphs.is_empty() && (mv.is_empty() || is_move_like(mv)))
    else {
        return word.into_owned();
    };
    let sign = match sign {
        Some(Sign::Check) => "+",
        Some(Sign::Mate) => "#",
        None => "",
    };
    let mut tidy = if mv.is_empty() { String::new() } else { format!("{mv}{sign}") };
    for glyph in glyphs {
        push(&mut tidy, &format!("${glyph}"));
    }
    tidy
}

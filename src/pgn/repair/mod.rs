//! The repairs that a second try may make, when a game cannot be read by the standard.

pub(crate) mod runaway;
pub(crate) mod unread;

use std::borrow::Cow;

use super::lex::shapes;
use super::lex::tag_shapes::{is_double_quote, known, starts_with_tag};
use super::lex::{Lexer, TokenKind, ahead};
use crate::notation::letters::{LANGUAGES, Letters};
use crate::text::typography::{is_quote, is_space};

#[derive(Clone, Copy)]
pub(super) struct Repairs {
    /// Whether stray closers, damaged tags, passes and shortened moves are let through.
    pub(super) enabled: bool,
    pub(super) letters: &'static Letters,
}

impl Repairs {
    pub(super) const NONE: Self = Self { enabled: false, letters: &LANGUAGES[0] };

    pub(super) fn in_language(letters: &'static Letters) -> Self {
        Self { enabled: true, letters }
    }

    pub(super) fn to_english(self, word: &str) -> Cow<'_, str> {
        if self.letters.is_english() { Cow::Borrowed(word) } else { self.letters.to_english(word) }
    }

    /// Whether `word` starts with a piece letter of some other language, and not of this one.
    pub(super) fn is_foreign(self, word: &str) -> bool {
        let names_piece = |letters: &Letters| {
            letters.split_piece(word).is_some_and(|(_, rest)| !is_rest_of_square(rest))
        };
        !names_piece(self.letters) && LANGUAGES.iter().any(names_piece)
    }
}

/// Whether the capital before `rest` is a file, as in `D4` or `C2C4`, and not a piece, as in `T1d2`.
fn is_rest_of_square(rest: &str) -> bool {
    rest.strip_prefix(|c: char| c.is_ascii_digit())
        .is_some_and(|rest| !rest.starts_with(char::is_lowercase))
}

/// Whether `word` is one of the ways that programs write a pass. A word processor makes one long
/// dash of `--`, which counts only before the next move's number or at the end of a variation.
pub(super) fn is_pass(word: &str, rest: &str) -> bool {
    match word.trim_end_matches(['!', '?']) {
        "--" | "---" | "Z0" | "0000" | "@@@@" => true,
        "–" | "—" => Lexer::new(rest, 0)
            .next()
            .is_some_and(|next| matches!(next.kind, TokenKind::Number { .. } | TokenKind::Close)),
        _ => false,
    }
}

pub(super) struct SalvagedTag<'a> {
    pub(super) name: String,
    pub(super) value: &'a str,
}

/// What a damaged tag was meant to say. `None` if the moves may depend on it, or are part of it.
pub(super) fn salvage_tag(text: &str) -> Option<SalvagedTag<'_>> {
    let inside = text.trim_start_matches(|c| c == '[' || is_space(c));
    let first_word = inside.find(|c: char| !c.is_alphanumeric()).unwrap_or(inside.len());
    // A name may have been typed with a space, as in [White Elo "2000"].
    let quoted = inside.matches(is_double_quote).count() > 1;
    let name_length = inside.find(is_double_quote).filter(|_| quoted).unwrap_or(first_word);
    let (name, value) = inside.split_at(name_length);
    let name: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
    let value = value.trim_matches(|c| is_space(c) || is_quote(c) || c == ']');
    let sets_up =
        |name: &str| matches!(known(name), Some("FEN" | "Variant")) || name.starts_with("Hotseat");
    let hides_tag = inside.match_indices('[').any(|(at, _)| starts_with_tag(ahead(&inside[at..])));
    let hides_moves =
        value.split([']', '"']).skip(1).any(|rest| shapes::leading_move(rest).is_some())
            || shapes::is_line_of_moves(inside)
            || shapes::leading_move(inside).is_some()
            || value.matches('/').count() >= 7;
    let matters = sets_up(&name) || sets_up(&inside[..first_word]) || hides_tag || hides_moves;
    (!name.is_empty() && !matters).then_some(SalvagedTag { name, value })
}

//! Recognises a tag at the start of a text, however it was typed.

use crate::game::tags::ROSTER;
use crate::pgn::own_tags::NAMES as OURS;
use crate::text::typography::{is_quote, is_space};

/// The proper spelling of a tag that means something to this program.
pub(crate) fn known(name: &str) -> Option<&'static str> {
    const STANDARD: [&str; 5] = ["FEN", "SetUp", "Variant", "Termination", "TimeControl"];
    let spelt_in =
        |names: &[&'static str]| names.iter().copied().find(|known| is_same(known, name));
    match roster_index(name) {
        Some(index) => Some(ROSTER[index].0),
        None => spelt_in(&STANDARD).or_else(|| spelt_in(&OURS)),
    }
}

pub(crate) fn roster_index(name: &str) -> Option<usize> {
    ROSTER.iter().position(|(listed, _)| is_same(listed, name))
}

/// Letter case apart. Inlined, it compares with a constant of a known length.
#[inline(always)]
fn is_same(known: &str, name: &str) -> bool {
    known.len() == name.len()
        && known.bytes().zip(name.bytes()).all(|(a, b)| a == b || a ^ b == 0x20)
}

/// Whether the text starts with a tag, or with something that was meant to be one.
pub(crate) fn starts_with_tag(text: &str) -> bool {
    let text = text.trim_start_matches(|c| c != '\n' && is_space(c));
    let Some((name, rest)) = tag_name(text.strip_prefix('[').unwrap_or(text)) else { return false };
    if text.starts_with('[') {
        rest.starts_with(is_double_quote) || known(name).is_some()
    } else {
        rest.starts_with(is_quote) && rest.lines().next().is_some_and(ends_like_tag)
    }
}

pub(crate) fn is_double_quote(c: char) -> bool {
    is_quote(c) && !matches!(c, '\'' | '’')
}

fn ends_like_tag(line: &str) -> bool {
    line.trim_end().ends_with("\"]")
}

/// The length of what was meant to be a tag: its line, and the next if the value is wrapped onto it.
pub(crate) fn damaged_length(text: &str) -> usize {
    let Some((first, rest)) = text.split_once('\n') else { return text.len() };
    let second = rest.split('\n').next().unwrap_or_default();
    let is_wrapped = !first.contains(']')
        && ends_like_tag(second)
        && second.matches('"').count() == 1
        && !second.trim_start().starts_with('[');
    if is_wrapped { first.len() + 1 + second.len() } else { first.len() }
}

/// The name, and the text after it and any space.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_space);
    let length = text.find(|c: char| !c.is_alphanumeric() && !"_-+#=:".contains(c))?;
    let named = text.starts_with(char::is_alphanumeric);
    named.then(|| (&text[..length], text[length..].trim_start_matches(is_space)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TagPair<'a> {
    pub(crate) name: &'a str,
    /// With its escapes.
    pub(crate) value: &'a str,
}

/// The whole tag at the start of `text`, which begins with `[`, and its length.
pub(crate) fn tag(text: &str) -> Option<(TagPair<'_>, usize)> {
    exported_tag(text).or_else(|| typed_tag(text))
}

/// A tag exactly as programs write it, which nearly all are.
#[inline]
pub(super) fn exported_tag(text: &str) -> Option<(TagPair<'_>, usize)> {
    let bytes = text.as_bytes();
    let space = 1 + bytes[1..].iter().position(|byte| !byte.is_ascii_alphabetic())?;
    let quoted = bytes[space..].strip_prefix(b" \"").filter(|_| space > 1)?;
    let end = space + 2 + memchr::memchr3(b'"', b'\\', b'\n', quoted)?;
    let pair = TagPair { name: &text[1..space], value: &text[space + 2..end] };
    bytes[end..].starts_with(b"\"]").then_some((pair, end + 2))
}

fn typed_tag(text: &str) -> Option<(TagPair<'_>, usize)> {
    let (name, rest) = tag_name(&text[1..])?;
    let quoted = rest.strip_prefix(is_quote)?;
    let strictly = if rest.starts_with('"') { closing(quoted, |c| c == '"', true) } else { None };
    // Word processors curl one quote or both, and a Windows path may end in a bare backslash.
    let (value, rest) = strictly.or_else(|| closing(quoted, is_quote, false))?;
    Some((TagPair { name, value }, text.len() - rest.len()))
}

/// The value, and the text after the tag. A quote that no `]` follows is part of the value.
fn closing(text: &str, closes: impl Fn(char) -> bool, escapes: bool) -> Option<(&str, &str)> {
    let mut letters = text.char_indices();
    let mut passed_other_quote = false;
    while let Some((at, c)) = letters.next() {
        if c == '\n' {
            break;
        } else if c == '\\' && escapes && !text[at + 1..].starts_with('\n') {
            letters.next();
        } else if is_quote(c) {
            let after = text[at + c.len_utf8()..].trim_start_matches(is_space);
            if !closes(c) {
                passed_other_quote |= after.starts_with(']');
            } else if let Some(rest) = after.strip_prefix(']') {
                return Some((&text[..at], rest));
            } else if after.starts_with('[') || passed_other_quote {
                // This has run into the next tag.
                break;
            }
        }
    }
    None
}

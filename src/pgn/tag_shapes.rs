//! Recognises a tag at the start of a text, however it was typed.

use std::ops::Range;

use super::tags;
use crate::notation::typography::{is_quote, is_space};

/// Whether the text starts with a tag, or with something that was meant to be one.
pub(crate) fn starts_with_tag(text: &str) -> bool {
    let text = text.trim_start_matches(|c| c != '\n' && is_space(c));
    let Some((name, rest)) = tag_name(text.strip_prefix('[').unwrap_or(text)) else { return false };
    if text.starts_with('[') {
        let double_quote = |c: char| is_quote(c) && !matches!(c, '\'' | '’');
        rest.starts_with(double_quote) || tags::known(name).is_some()
    } else {
        let line = rest.lines().next().unwrap_or_default();
        line.starts_with(is_quote) && line.trim_end().ends_with("\"]")
    }
}

/// The name, and the text after it and any space.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_space);
    let length = text.find(|c: char| !c.is_alphanumeric() && !"_-+#=:".contains(c))?;
    let named = text.starts_with(char::is_alphanumeric);
    named.then(|| (&text[..length], text[length..].trim_start_matches(is_space)))
}

/// Where the parts of a tag lie in a text.
pub(super) struct TagPlace {
    pub(super) name: Range<usize>,
    pub(super) value: Range<usize>,
    pub(super) length: usize,
}

/// The whole tag at the start of `text`, which begins with `[`.
pub(super) fn tag(text: &str) -> Option<TagPlace> {
    exported_tag(text.as_bytes()).or_else(|| typed_tag(text))
}

/// A tag exactly as programs write it, which nearly all are.
fn exported_tag(text: &[u8]) -> Option<TagPlace> {
    let name = 1..1 + text[1..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let inside = text[name.end..].strip_prefix(b" \"").filter(|_| !name.is_empty())?;
    let start = text.len() - inside.len();
    let end = start + memchr::memchr3(b'"', b'\\', b'\n', inside)?;
    text[end..].starts_with(b"\"]").then_some(TagPlace { name, value: start..end, length: end + 2 })
}

fn typed_tag(text: &str) -> Option<TagPlace> {
    let (name, rest) = tag_name(&text[1..])?;
    let name_start = text.len() - text[1..].trim_start_matches(is_space).len();
    let inside = rest.strip_prefix(is_quote)?;
    let strictly = rest.starts_with('"').then(|| closing(inside, |c| c == '"', true)).flatten();
    // Word processors curl one quote or both, and a Windows path may end in a bare backslash.
    let (value, end) = strictly.or_else(|| closing(inside, is_quote, false))?;
    let start = text.len() - inside.len();
    let name = name_start..name_start + name.len();
    Some(TagPlace { name, value: start..start + value, length: start + end })
}

/// Where the value ends and where the tag ends. A quote that no `]` follows is part of the value.
fn closing(text: &str, closes: impl Fn(char) -> bool, escapes: bool) -> Option<(usize, usize)> {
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
            } else if after.starts_with(']') {
                return Some((at, text.len() - after.len() + 1));
            } else if after.starts_with('[') || passed_other_quote {
                // This has run into the next tag.
                break;
            }
        }
    }
    None
}

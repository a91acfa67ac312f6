//! Characters that word processors put in, and characters that must not get out.

use std::borrow::Cow;

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE63}' | '\u{FF0D}')
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘'..='‟' | '«' | '»' | '″' | '＂')
}

/// Soft hyphens, zero-width spaces, direction marks and the selectors that follow pasted glyphs.
fn is_invisible(c: char) -> bool {
    is_direction_mark(c)
        || matches!(
            c,
            '\u{AD}' | '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}'
        )
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}')
}

pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Spells a move or a FEN with plain keyboard characters.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        match c {
            '♔'..='♟' => {
                plain.push(['K', 'Q', 'R', 'B', 'N', 'P'][(c as usize - '♔' as usize) % 6])
            }
            '×' => plain.push('x'),
            '†' => plain.push('+'),
            '‡' => plain.push('#'),
            '⁄' | '∕' => plain.push('/'),
            '…' => plain.push_str("..."),
            '‼' => plain.push_str("!!"),
            '⁇' => plain.push_str("??"),
            '⁈' => plain.push_str("?!"),
            '⁉' => plain.push_str("!?"),
            _ if is_dash(c) => plain.push('-'),
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    Cow::Owned(plain)
}

/// Replaces whatever could move the cursor, end the line or reorder the text around it. Direction
/// marks are dropped, since they come unseen with much pasted text.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let unsafe_to_print = |c: char| {
        c.is_control()
            || is_direction_mark(c)
            || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{206F}' | '\u{FEFF}')
    };
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.contains(unsafe_to_print) {
        return Cow::Borrowed(text);
    }
    let replace = |c: char| match c {
        _ if !unsafe_to_print(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    Cow::Owned(text.chars().filter(|&c| !is_direction_mark(c)).map(replace).collect())
}

/// The start of a user's text, safe and short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

/// The text inside a pair of quotes, or all of it if it is not quoted.
pub(crate) fn unquoted(text: &str) -> &str {
    text.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote)).unwrap_or(text)
}

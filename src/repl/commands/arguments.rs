//! Takes apart what follows a command's word.

use crate::repl::problem::Problem;
use crate::text::typography::is_quote;

/// The first word of a text, and the rest.
pub(crate) fn split(text: &str) -> (&str, &str) {
    let plain = text.bytes().take_while(u8::is_ascii_graphic).count();
    let end = text[plain..].find(char::is_whitespace).map_or(text.len(), |more| plain + more);
    (&text[..end], text[end..].trim_start())
}

/// Something that could not be read is a matter of usage.
pub(crate) fn usage<T>(read: Option<T>) -> Result<T, Problem> {
    read.ok_or(Problem::Misused)
}

pub(crate) fn required(text: &str) -> Result<&str, Problem> {
    usage(Some(text).filter(|text| !text.is_empty()))
}

pub(crate) fn optional<T>(
    text: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Problem> {
    (!text.is_empty()).then(|| usage(read(text))).transpose()
}

/// A word that may follow, or be left out.
pub(crate) fn only(word: &str, text: &str) -> Result<(), Problem> {
    usage((text.is_empty() || text.eq_ignore_ascii_case(word)).then_some(()))
}

/// How many turns to go: one, a number, or `all`.
pub(crate) fn count(text: &str) -> Result<usize, Problem> {
    match text {
        "" => Ok(1),
        _ if text.eq_ignore_ascii_case("all") => Ok(usize::MAX),
        _ => usage(text.parse().ok().filter(|&count| count > 0)),
    }
}

/// A `#` starts a comment unless it is joined to a word, as in `Qh4#`, or stands in quotes or braces.
pub(crate) fn without_comment(line: &str) -> &str {
    let starts_word = |&at: &usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    let ends_word = |&at: &usize| line[at..].chars().nth(1).is_none_or(char::is_whitespace);
    let is_in_braces = |at: usize| line[..at].rfind('{') > line[..at].rfind('}');
    let hash_from = |start: usize| {
        let hashes = memchr::memchr_iter(b'#', &line.as_bytes()[start..]).map(|at| start + at);
        hashes.filter(starts_word).find(|&at| !is_in_braces(at))
    };
    let Some(hash) = hash_from(0) else { return line };
    let mut quotes = line.match_indices(is_quote).map(|(at, _)| at);
    let opened = quotes.find(starts_word).filter(|&at| at < hash);
    let comment = opened.and_then(|_| quotes.find(ends_word)).map_or(Some(hash), hash_from);
    &line[..comment.unwrap_or(line.len())]
}

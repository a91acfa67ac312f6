//! Fits text to a width in terminal columns.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Breaks a line at spaces so that it fits `width` columns.
pub(crate) fn wrap(line: &str, width: usize) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest.take()?;
        if line.len() <= width || (line.len() <= 4 * width && line.width() <= width) {
            return Some(line);
        }
        let mut used = 0;
        let overflow = line.char_indices().find(|&(_, c)| {
            used += c.width().unwrap_or(0);
            used > width
        });
        let end = overflow.map_or(line.len(), |(at, _)| at).max(line.ceil_char_boundary(1));
        let space = line[..line.ceil_char_boundary(end + 1)].rfind(' ').filter(|&at| at > 0);
        let (head, tail) = line.split_at(space.unwrap_or(end));
        rest = Some(tail.trim_start()).filter(|tail| !tail.is_empty());
        Some(head)
    })
}

pub(crate) fn clip(line: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= width
    };
    line.chars().take_while(fits).collect()
}

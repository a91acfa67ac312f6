//! Bytes in any usual encoding to text with `\n` line ends, as they arrive.
//!
//! Files get joined and appended to, so the encoding may change from one line to the next.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: u64 = 32 << 10;
const UTF_8_MARK: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    /// UTF-8, or Windows-1252 for a line that is not valid UTF-8.
    Narrow,
    /// UTF-16 or UTF-32.
    Wide { width: usize, big_endian: bool },
}

pub(crate) struct Decoder<R> {
    source: R,
    buffer: Vec<u8>,
    /// How many bytes at the start of the buffer are still to be decoded.
    held: usize,
    /// `None` until the first bytes have been seen.
    encoding: Option<Encoding>,
    at_line_start: bool,
    after_carriage_return: bool,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        let (buffer, encoding) = (Vec::new(), None);
        Self {
            source,
            buffer,
            held: 0,
            encoding,
            at_line_start: true,
            after_carriage_return: false,
        }
    }

    /// Appends what one read gives, and returns whether more may come. It never holds back a
    /// finished line, so a program on the other end of a pipe can wait for its answer.
    pub(crate) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let mut buffer = std::mem::take(&mut self.buffer);
        // Start small, because most inputs are.
        buffer.resize((buffer.len() * 2).clamp(1 << 10, CHUNK as usize), 0);
        let count = loop {
            match self.source.read(&mut buffer[self.held..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        let filled = self.held + count;
        let used = self.decode(&buffer[..filled], count == 0, text);
        buffer.copy_within(used..filled, 0);
        (self.buffer, self.held) = (buffer, filled - used);
        Ok(count > 0)
    }

    /// Returns how many bytes it used. The rest is an unfinished character or a short last line.
    fn decode(&mut self, bytes: &[u8], last: bool, text: &mut String) -> usize {
        if self.encoding == Some(Encoding::Narrow)
            && memchr::memchr(0, bytes).is_none()
            && let Ok(valid) = str::from_utf8(bytes)
            && let Some(end) = memchr::memrchr2(b'\n', b'\r', bytes)
        {
            self.append(&valid[..=end], text);
            return end + 1 + self.decode_lines(&bytes[end + 1..], last, text);
        }
        self.decode_lines(bytes, last, text)
    }

    fn decode_lines(&mut self, bytes: &[u8], last: bool, text: &mut String) -> usize {
        let mut rest = bytes;
        while !rest.is_empty() {
            if self.at_line_start || starts_utf_16(rest) {
                if rest.len() < 4 && !last && memchr::memchr2(b'\n', b'\r', rest).is_none() {
                    break;
                }
                self.encoding = Some(sniff(rest, self.encoding));
            }
            let (line, used) = match self.encoding {
                Some(Encoding::Wide { width, big_endian }) => wide(rest, width, big_endian, last),
                _ => narrow(rest, last),
            };
            if used == 0 {
                break;
            }
            self.append(&line, text);
            rest = &rest[used..];
        }
        bytes.len() - rest.len()
    }

    /// Makes every line end `\n`, and drops byte-order marks and DOS end-of-file marks.
    fn append(&mut self, mut piece: &str, text: &mut String) {
        self.at_line_start = piece.ends_with(['\n', '\r']);
        while !piece.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) {
                piece = piece.strip_prefix('\n').unwrap_or(piece);
            }
            let special = memchr::memchr3(b'\r', 0x1A, UTF_8_MARK[0], piece.as_bytes());
            let (ordinary, rest) = piece.split_at(special.unwrap_or(piece.len()));
            text.push_str(ordinary);
            let mut rest = rest.chars();
            match rest.next() {
                Some('\r') => {
                    text.push('\n');
                    self.after_carriage_return = true;
                }
                Some('\u{1A}' | '\u{FEFF}') | None => {}
                Some(other) => text.push(other),
            }
            piece = rest.as_str();
        }
    }
}

/// The encoding of the line that starts with `bytes`. A change midway needs a byte-order mark or
/// the start of a PGN tag, so that one line of rubbish cannot garble those after it.
fn sniff(bytes: &[u8], so_far: Option<Encoding>) -> Encoding {
    let wide = |width: usize, big_endian: bool| Encoding::Wide { width, big_endian };
    let first = so_far.is_none();
    let text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let opens = |byte: u8| byte == b'[' || (first && text(byte));
    match *bytes {
        [0xFF, 0xFE, 0, 0, ..] if first => wide(4, false),
        [0, 0, 0xFE, 0xFF, ..] if first => wide(4, true),
        [0xFF, 0xFE, ..] if first || starts_utf_16(bytes) => wide(2, false),
        [0xFE, 0xFF, ..] if first || starts_utf_16(bytes) => wide(2, true),
        [a, 0, b, 0, ..] if opens(a) && text(b) => wide(2, false),
        [0, a, 0, b, ..] if opens(a) && text(b) => wide(2, true),
        [b'[', a, b, ..] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() => Encoding::Narrow,
        [0xEF, 0xBB, 0xBF, ..] | [b'\r' | b'\n', b'\n' | b'[', ..] => Encoding::Narrow,
        _ => so_far.unwrap_or(Encoding::Narrow),
    }
}

fn starts_utf_16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xFE, b'\t'..=b'~', 0, ..] | [0xFE, 0xFF, 0, b'\t'..=b'~', ..])
}

/// Decodes up to the end of the first line, and returns the text and the bytes used.
fn narrow(bytes: &[u8], last: bool) -> (Cow<'_, str>, usize) {
    let line = &bytes[..memchr::memchr2(b'\n', b'\r', bytes).map_or(bytes.len(), |end| end + 1)];
    let mut marks = memchr::memchr2_iter(0xFF, 0xFE, line);
    let line =
        &line[..marks.find(|&at| at > 0 && starts_utf_16(&bytes[at..])).unwrap_or(line.len())];
    match str::from_utf8(line) {
        Ok(text) => (Cow::Borrowed(text), line.len()),
        Err(cut) if cut.error_len().is_none() && !last && line.len() == bytes.len() => {
            narrow(&line[..cut.valid_up_to()], last)
        }
        Err(_) => {
            let unmarked = line.strip_prefix(UTF_8_MARK).unwrap_or(line);
            (WINDOWS_1252.decode_without_bom_handling(unmarked).0, line.len())
        }
    }
}

/// As [`narrow`], for code units of `width` bytes.
fn wide(bytes: &[u8], width: usize, big_endian: bool, last: bool) -> (Cow<'_, str>, usize) {
    let units = || {
        bytes.chunks_exact(width).map(|unit| {
            let shift_in = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
            if big_endian { unit.iter().fold(0, shift_in) } else { unit.iter().rfold(0, shift_in) }
        })
    };
    let used = match units().position(|unit| matches!(unit, 0x0A | 0x0D)) {
        Some(end) => (end + 1) * width,
        None if last => bytes.len(),
        None => {
            let half_pair = matches!(units().next_back(), Some(0xD800..=0xDBFF));
            (units().len() - usize::from(half_pair)) * width
        }
    };
    let text = if width == 2 {
        let encoding = if big_endian { UTF_16BE } else { UTF_16LE };
        encoding.decode_without_bom_handling(&bytes[..used]).0
    } else {
        let letter = |unit: u32| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER);
        units().take(used / width).map(letter).collect()
    };
    (text, used)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out its bytes one at a time, as a slow pipe might.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn decoded(source: impl Read) -> String {
        let (mut decoder, mut text) = (Decoder::new(source), String::new());
        while decoder.read_into(&mut text).unwrap() {}
        text
    }

    #[test]
    fn a_character_or_line_end_may_be_split_between_reads() {
        let text = "\u{FEFF}Weiß ♘ 😀\r\nnext\rlast";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let utf32: Vec<u8> = text.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect();
        for bytes in [text.as_bytes(), &utf16, &utf32] {
            assert_eq!(decoded(Trickle(bytes)), "Weiß ♘ 😀\nnext\nlast");
            assert_eq!(decoded(bytes), "Weiß ♘ 😀\nnext\nlast");
        }
    }

    #[test]
    fn windows_text_that_looks_like_utf8_in_part_is_read_as_a_whole_line() {
        assert_eq!(decoded(&b"\x84Wei\xDF\x93\nWei\xC3\x9F"[..]), "„Weiß“\nWeiß");
    }
}

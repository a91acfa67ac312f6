//! Bytes in any usual encoding to text with `\n` line ends, as they arrive.
//!
//! Files get joined and appended to, so the encoding may change from one line to the next.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::code_page::CodePage;

const CHUNK: usize = 32 << 10;
const UTF_8_MARK: &[u8] = "\u{FEFF}".as_bytes();
/// Guesses that are closer than this are kept as one, which bounds their number.
const SHORTEST_GAP: u64 = 32;

/// How text that is not Unicode is to be read. With `None`, that is found out.
pub(crate) type Encoding = Option<&'static encoding_rs::Encoding>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Units {
    /// UTF-8, or a code page for a line that is not valid UTF-8.
    Narrow,
    /// UTF-16 or UTF-32.
    Wide { width: usize, big_endian: bool },
}

/// A stretch of text whose encoding had to be guessed.
pub(crate) struct Guess {
    /// In bytes of decoded text.
    pub(crate) text: Range<u64>,
    pub(crate) encoding: &'static encoding_rs::Encoding,
}

pub(crate) struct Decoder<R> {
    source: R,
    /// The bytes that are still to be decoded.
    held: Vec<u8>,
    /// `None` until the first bytes have been seen.
    units: Option<Units>,
    code_page: CodePage,
    is_file: bool,
    guesses: VecDeque<Guess>,
    /// How many bytes of text have been given out.
    given: u64,
    at_line_start: bool,
    after_carriage_return: bool,
}

impl<R: Read> Decoder<R> {
    /// It never holds back a finished line, so a program on the other end of a pipe can wait for
    /// its answer.
    pub(crate) fn new(source: R, encoding: Encoding) -> Self {
        let utf_16 = encoding.filter(|&named| named == UTF_16LE || named == UTF_16BE);
        Self {
            source,
            held: Vec::new(),
            units: utf_16.map(|named| Units::Wide { width: 2, big_endian: named == UTF_16BE }),
            code_page: CodePage::new(encoding.filter(|_| utf_16.is_none())),
            is_file: false,
            guesses: VecDeque::new(),
            given: 0,
            at_line_start: true,
            after_carriage_return: false,
        }
    }

    /// It waits for whole chunks, so that its guesses do not depend on how the bytes arrive, and it
    /// keeps those guesses.
    pub(crate) fn for_file(source: R, encoding: Encoding) -> Self {
        Self { is_file: true, ..Self::new(source, encoding) }
    }

    pub(crate) fn guesses(&self) -> impl Iterator<Item = &Guess> {
        self.guesses.iter()
    }

    pub(crate) fn forget_guesses_before(&mut self, offset: u64) {
        while self.guesses.pop_front_if(|guess| guess.text.end <= offset).is_some() {}
    }

    /// Appends some more text, and returns whether still more may come.
    pub(crate) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let mut bytes = std::mem::take(&mut self.held);
        let more = if self.is_file {
            bytes.reserve(CHUNK);
            self.source.by_ref().take(CHUNK as u64).read_to_end(&mut bytes)? == CHUNK
        } else {
            self.read_once(&mut bytes)? > 0
        };
        let used = self.decode(&bytes, !more, text);
        bytes.drain(..used);
        self.held = bytes;
        Ok(more)
    }

    fn read_once(&mut self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        let start = bytes.len();
        // Start small, because most scripts are.
        bytes.resize(start + (self.given as usize).clamp(1 << 10, CHUNK), 0);
        let count = loop {
            match self.source.read(&mut bytes[start..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        bytes.truncate(start + count);
        Ok(count)
    }

    /// Returns how many bytes it used. The rest is an unfinished character or a short last line.
    fn decode(&mut self, bytes: &[u8], last: bool, text: &mut String) -> usize {
        let end = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |end| end + 1);
        if self.units.is_none_or(|units| units == Units::Narrow)
            && end > 0
            && !self.code_page.is_in_line()
            && memchr::memchr(0, bytes).is_none()
            && let Ok(valid) = str::from_utf8(&bytes[..end])
        {
            self.units = Some(Units::Narrow);
            self.append(valid, text);
            return end + self.decode_lines(&bytes[end..], last, text);
        }
        self.decode_lines(bytes, last, text)
    }

    fn decode_lines(&mut self, bytes: &[u8], last: bool, text: &mut String) -> usize {
        let mut rest = bytes;
        let mut studied = false;
        while !rest.is_empty() {
            if self.at_line_start || starts_utf_16(rest) {
                if rest.len() < 4 && !last && memchr::memchr2(b'\n', b'\r', rest).is_none() {
                    break;
                }
                self.units = Some(sniff(rest, self.units));
            }
            let used = if let Some(Units::Wide { width, big_endian }) = self.units {
                let (line, used) = wide(rest, width, big_endian, last);
                self.append(&line, text);
                used
            } else {
                let line = narrow_line(rest);
                let is_cut = !last && line.len() == rest.len();
                if let Some(valid) = utf_8(line, is_cut).filter(|_| !self.code_page.is_in_line()) {
                    self.append(valid, text);
                    valid.len()
                } else {
                    if !std::mem::replace(&mut studied, true) {
                        self.code_page.study(rest);
                    }
                    self.append_in_code_page(line, is_cut, text);
                    line.len()
                }
            };
            if used == 0 {
                break;
            }
            rest = &rest[used..];
        }
        bytes.len() - rest.len()
    }

    fn append_in_code_page(&mut self, line: &[u8], is_cut: bool, text: &mut String) {
        let goes_on = is_cut && !matches!(line.last(), Some(b'\n' | b'\r'));
        let unmarked = line.strip_prefix(UTF_8_MARK).unwrap_or(line);
        let (decoded, guessed) = self.code_page.decode(unmarked, goes_on);
        let start = self.given;
        self.append(&decoded, text);
        let Some(encoding) = guessed.filter(|_| self.is_file) else { return };
        match self.guesses.back_mut() {
            Some(latest)
                if latest.encoding == encoding && start - latest.text.end < SHORTEST_GAP =>
            {
                latest.text.end = self.given;
            }
            _ => self.guesses.push_back(Guess { text: start..self.given, encoding }),
        }
    }

    /// Makes every line end `\n`, and drops byte-order marks and DOS end-of-file marks.
    fn append(&mut self, mut piece: &str, text: &mut String) {
        let length_before = text.len();
        if !piece.is_empty() {
            self.at_line_start = piece.ends_with(['\n', '\r']);
        }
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
        self.given += (text.len() - length_before) as u64;
    }
}

/// The code units of the line that starts with `bytes`. A change midway needs a byte-order mark or
/// the start of a PGN tag, so that one line of rubbish cannot garble those after it.
fn sniff(bytes: &[u8], so_far: Option<Units>) -> Units {
    let wide = |width: usize, big_endian: bool| Units::Wide { width, big_endian };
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
        [b'[', a, b, ..] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() => Units::Narrow,
        [0xEF, 0xBB, 0xBF, ..] | [b'\r' | b'\n', b'\n' | b'[', ..] => Units::Narrow,
        _ => so_far.unwrap_or(Units::Narrow),
    }
}

fn starts_utf_16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xFE, b'\t'..=b'~', 0, ..] | [0xFE, 0xFF, 0, b'\t'..=b'~', ..])
}

/// The first line, or the bytes before a UTF-16 file that was joined on in the middle of it.
fn narrow_line(bytes: &[u8]) -> &[u8] {
    let end = memchr::memchr2(b'\n', b'\r', bytes).map_or(bytes.len(), |end| end + 1);
    let mut marks = memchr::memchr2_iter(0xFF, 0xFE, &bytes[..end]);
    &bytes[..marks.find(|&at| at > 0 && starts_utf_16(&bytes[at..])).unwrap_or(end)]
}

/// The line if it is UTF-8. Of one that `is_cut` short, an unfinished last character is left.
fn utf_8(line: &[u8], is_cut: bool) -> Option<&str> {
    match str::from_utf8(line) {
        Ok(text) => Some(text),
        Err(error) if is_cut && error.error_len().is_none() => {
            str::from_utf8(&line[..error.valid_up_to()]).ok()
        }
        Err(_) => None,
    }
}

/// Decodes up to the end of the first line, and returns the text and the bytes used.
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
        let (mut decoder, mut text) = (Decoder::new(source, None), String::new());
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

//! Bytes in any usual encoding to text with `\n` line ends, as they arrive.
//!
//! Files get joined and appended to, so the encoding may change from one line to the next.

use std::io::{self, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: usize = 32 << 10;
const UTF_8_MARK: &[u8] = "\u{FEFF}".as_bytes();
/// How many lines a guess at the encoding rests on.
const SAMPLE_LINES: usize = 32;

/// How text that is not Unicode is to be read. With `None`, that is found out.
pub(crate) type Encoding = Option<&'static encoding_rs::Encoding>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Units {
    /// UTF-8, or a code page for a line that is not valid UTF-8.
    Narrow,
    /// UTF-16 or UTF-32.
    Wide { width: usize, big_endian: bool },
}

pub(crate) struct Decoder<R> {
    source: R,
    /// The bytes that are still to be decoded.
    held: Vec<u8>,
    /// `None` until the first bytes have been seen.
    units: Option<Units>,
    named: Encoding,
    /// The latest lines that were not UTF-8 and had a word in another alphabet.
    sample: Vec<Vec<u8>>,
    /// Each encoding that was guessed, and the length of the text when it was first used.
    pub(crate) guesses: Vec<(&'static encoding_rs::Encoding, usize)>,
    /// Whether every line so far was valid UTF-8.
    pub(crate) is_utf_8: bool,
    is_file: bool,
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
            named: encoding.filter(|_| utf_16.is_none()),
            sample: Vec::new(),
            guesses: Vec::new(),
            is_utf_8: true,
            is_file: false,
            after_carriage_return: false,
        }
    }

    /// It waits for whole chunks, so that its guesses do not depend on how the bytes arrive.
    pub(crate) fn for_file(source: R, encoding: Encoding) -> Self {
        Self { is_file: true, ..Self::new(source, encoding) }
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
        bytes.resize(start + (2 * bytes.capacity()).clamp(1 << 10, CHUNK), 0);
        let count = loop {
            match self.source.read(&mut bytes[start..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        bytes.truncate(start + count);
        Ok(count)
    }

    /// Returns how many bytes it used. The rest is an unfinished line.
    fn decode(&mut self, bytes: &[u8], last: bool, text: &mut String) -> usize {
        let mut rest = bytes;
        let lines = &bytes[..memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |end| end + 1)];
        if self.units.is_none_or(|units| units == Units::Narrow)
            && memchr::memchr(0, bytes).is_none()
            && let Some(valid) = str::from_utf8(lines).ok().filter(|valid| !valid.is_empty())
        {
            self.units = Some(Units::Narrow);
            self.append(valid, text);
            rest = &bytes[lines.len()..];
        }
        let mut guess = self.named;
        while rest.len() >= 4 || last || rest.iter().any(is_line_end) {
            let units = sniff(rest, self.units);
            let Some(line @ [_, ..]) = first_line(rest, units, last) else { break };
            self.units = Some(units);
            let utf_8 = str::from_utf8(line);
            self.is_utf_8 &= units == Units::Narrow && utf_8.is_ok();
            match (units, utf_8) {
                (Units::Wide { width, big_endian }, _) => {
                    self.append(&decode_wide(line, width, big_endian), text);
                }
                (Units::Narrow, Ok(valid)) => self.append(valid, text),
                (Units::Narrow, Err(_)) => {
                    let encoding = *guess.get_or_insert_with(|| self.guess(rest));
                    self.append_in(encoding, line.strip_prefix(UTF_8_MARK).unwrap_or(line), text);
                }
            }
            rest = &rest[line.len()..];
        }
        bytes.len() - rest.len()
    }

    /// chardetng sees only words of other alphabets: it takes some Western accents for Baltic ones.
    fn guess(&mut self, bytes: &[u8]) -> &'static encoding_rs::Encoding {
        let is_evidence = |line: &&[u8]| has_foreign_word(line) && str::from_utf8(line).is_err();
        // An unfinished line may end in the middle of a character.
        let end = bytes.iter().rposition(is_line_end).unwrap_or(bytes.len());
        let lines = bytes[..end].split(is_line_end).filter(is_evidence);
        self.sample.splice(..0, lines.take(SAMPLE_LINES).map(<[u8]>::to_vec));
        self.sample.truncate(SAMPLE_LINES);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.sample.join(&b'\n'), false);
        detector.guess(Some(b"fr"), Utf8Detection::Deny)
    }

    fn append_in(
        &mut self,
        mut encoding: &'static encoding_rs::Encoding,
        line: &[u8],
        text: &mut String,
    ) {
        if self.named.is_none() {
            if has_accent(line) && !has_foreign_word(line) {
                encoding = WINDOWS_1252;
            }
            if self.guesses.iter().all(|&(known, _)| known != encoding) {
                self.guesses.push((encoding, text.len()));
            }
        }
        self.append(&encoding.decode_without_bom_handling(line).0, text);
    }

    /// Makes every line end `\n`, and drops byte-order marks and DOS end-of-file marks.
    fn append(&mut self, mut piece: &str, text: &mut String) {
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

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Whether three bytes outside ASCII stand in a row, other than a row of dashes or the like.
fn has_foreign_word(line: &[u8]) -> bool {
    line.array_windows().any(|&[a, b, c]| a & b & c >= 0x80 && (a != b || b != c))
}

fn has_accent(line: &[u8]) -> bool {
    line.array_windows().any(|&[a, b]| a.min(b).is_ascii_alphabetic() && a.max(b) >= 0xC0)
}

/// The first line, or the start of a very long one. `None` if more has to be read first.
fn first_line(bytes: &[u8], units: Units, last: bool) -> Option<&[u8]> {
    let (end, whole_characters) = match units {
        Units::Narrow => {
            let end = memchr::memchr2(b'\n', b'\r', bytes).map(|end| end + 1);
            // A UTF-16 file may be joined on in the middle of a line.
            let mut marks = memchr::memchr2_iter(0xFF, 0xFE, &bytes[..end.unwrap_or(bytes.len())]);
            let join = marks.find(|&at| at > 0 && starts_utf_16(&bytes[at..]));
            // No encoding has a space inside a character.
            let space = || memchr::memrchr(b' ', bytes).map(|at| at + 1);
            let lead_byte = || bytes.iter().rposition(|byte| !matches!(byte, 0x80..0xC0));
            let end = join.or(end);
            (end, end.or_else(space).or_else(lead_byte).filter(|&at| at > 0).unwrap_or(bytes.len()))
        }
        Units::Wide { width, big_endian } => {
            let mut units = code_units(bytes, width, big_endian);
            let half_pair = matches!(units.clone().next_back(), Some(0xD800..=0xDBFF));
            let whole = (units.len() - usize::from(half_pair)) * width;
            (units.position(|unit| matches!(unit, 0x0A | 0x0D)).map(|at| (at + 1) * width), whole)
        }
    };
    let cut = (bytes.len() > CHUNK).then_some(whole_characters);
    Some(&bytes[..end.or(last.then_some(bytes.len())).or(cut)?])
}

fn code_units(
    bytes: &[u8],
    width: usize,
    big_endian: bool,
) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + Clone {
    bytes.chunks_exact(width).map(move |unit| {
        let shift_in = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
        if big_endian { unit.iter().fold(0, shift_in) } else { unit.iter().rfold(0, shift_in) }
    })
}

fn decode_wide(line: &[u8], width: usize, big_endian: bool) -> String {
    if width == 2 {
        let encoding = if big_endian { UTF_16BE } else { UTF_16LE };
        return encoding.decode_without_bom_handling(line).0.into_owned();
    }
    let letter = |unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER);
    code_units(line, width, big_endian).map(letter).collect()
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
    fn a_line_may_be_longer_than_a_chunk() {
        for text in ["é😀".repeat(CHUNK), "é 😀".repeat(CHUNK)] {
            let marked = format!("\u{FEFF}{text}");
            let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            assert!(decoded(text.as_bytes()) == text && decoded(&utf16[..]) == text);
        }
    }

    #[test]
    fn windows_text_that_looks_like_utf8_in_part_is_read_as_a_whole_line() {
        assert_eq!(decoded(&b"\x84Wei\xDF\x93\nWei\xC3\x9F"[..]), "„Weiß“\nWeiß");
    }
}

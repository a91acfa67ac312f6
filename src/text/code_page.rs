//! Text that is not Unicode: Windows-1252, unless it is plainly Cyrillic or Greek.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Decoder, Encoding, IBM866, ISO_8859_5, ISO_8859_7, KOI8_U, WINDOWS_1251, WINDOWS_1252,
    WINDOWS_1253,
};

/// The detector is trusted only for these, because it takes some Western texts for Baltic or Czech.
static OTHER_ALPHABETS: [&Encoding; 6] =
    [WINDOWS_1251, KOI8_U, IBM866, ISO_8859_5, WINDOWS_1253, ISO_8859_7];

/// No Western word has so many letters and none of them in ASCII.
const SHORTEST_WORD: usize = 3;
/// The bytes of such words that it takes to overturn an earlier finding, and the most that are used.
const STRONG_SAMPLE: usize = 200;
const LARGEST_SAMPLE: usize = 1000;

pub(crate) struct CodePage {
    /// The one that the user named.
    named: Option<&'static Encoding>,
    other_alphabet: Option<&'static Encoding>,
    /// Of a line whose end has not come yet.
    unfinished: Option<Decoder>,
}

impl CodePage {
    pub(crate) fn new(named: Option<&'static Encoding>) -> Self {
        Self { named, other_alphabet: None, unfinished: None }
    }

    pub(crate) fn is_in_line(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Looks for words of another alphabet in the bytes that are about to be decoded.
    pub(crate) fn study(&mut self, bytes: &[u8]) {
        if self.named.is_some() {
            return;
        }
        let lines = bytes.split(|&byte| byte == b'\n' || byte == b'\r');
        let mut sample = Vec::new();
        for word in lines.filter(|line| str::from_utf8(line).is_err()).flat_map(words) {
            if is_foreign(word) && sample.len() < LARGEST_SAMPLE {
                sample.extend(word.iter().take(LARGEST_SAMPLE));
                sample.push(b' ');
            }
        }
        if sample.is_empty() || (self.other_alphabet.is_some() && sample.len() < STRONG_SAMPLE) {
            return;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, true);
        let guess = detector.guess(None, Utf8Detection::Deny);
        if OTHER_ALPHABETS.contains(&guess) {
            self.other_alphabet = Some(guess);
        }
    }

    /// Decodes a line, or a part of one that `goes_on`. Also returns the encoding if it was guessed.
    pub(crate) fn decode(
        &mut self,
        line: &[u8],
        goes_on: bool,
    ) -> (String, Option<&'static Encoding>) {
        let mut decoder = self.unfinished.take().unwrap_or_else(|| {
            let found = self.other_alphabet.filter(|_| !is_western(line));
            self.named.or(found).unwrap_or(WINDOWS_1252).new_decoder_without_bom_handling()
        });
        let room = decoder.max_utf8_buffer_length(line.len()).unwrap_or_default();
        let mut text = String::with_capacity(room);
        // With that much room it always takes the whole line.
        let _ = decoder.decode_to_string(line, &mut text, !goes_on);
        let encoding = decoder.encoding();
        self.unfinished = goes_on.then_some(decoder);
        (text, self.named.is_none().then_some(encoding))
    }
}

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
}

fn is_foreign(word: &[u8]) -> bool {
    // Signs and quotes, such as ½ and ±, are below the letters in Windows-1252.
    word.len() >= SHORTEST_WORD
        && !word.iter().any(u8::is_ascii)
        && word.iter().any(|&byte| byte != word[0])
        && (word.len() > SHORTEST_WORD || word.iter().any(|&byte| byte >= 0xC0))
}

/// Whether a line has accents only within Latin words, as a Western game among Cyrillic ones does.
fn is_western(line: &[u8]) -> bool {
    let has_accent = |word: &[u8]| {
        matches!(word, [first, _, _, ..] if first.is_ascii())
            && word.iter().any(|&byte| byte >= 0xC0)
    };
    words(line).any(has_accent) && !words(line).any(is_foreign)
}

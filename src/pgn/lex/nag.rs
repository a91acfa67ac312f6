//! Numeric annotation glyphs, and the symbols that books print for them.

use smallvec::SmallVec;

use crate::catalogue::{Message, message};
use crate::notation::spelling::is_mark;
use crate::text::typography::plain;

pub(crate) const NOVELTY: u16 = 146;
const LAST_MARK: u16 = 6;

/// A glyph's number and its spellings, of which the first is shown.
type Glyph = (u16, &'static [&'static str]);

/// Where both sides' glyphs have one symbol, it is read as the first.
static GLYPHS: [Glyph; 40] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!"]),
    (4, &["??"]),
    (5, &["!?"]),
    (6, &["?!"]),
    (7, &["□"]),
    (8, &["□"]),
    (10, &["=", "=="]),
    (11, &["="]),
    (12, &["="]),
    (13, &["∞", "~", "~~"]),
    (14, &["⩲", "+=", "+/="]),
    (15, &["⩱", "=+", "=/+", "-=", "-/=", "=/-"]),
    (16, &["±", "+/-"]),
    (17, &["∓", "-/+"]),
    (18, &["+-"]),
    (19, &["-+"]),
    (20, &["+--", "++-"]),
    (21, &["--+", "-++"]),
    (22, &["⨀", "⊙"]),
    (23, &["⨀"]),
    (26, &["○"]),
    (27, &["○"]),
    (32, &["⟳"]),
    (33, &["⟳"]),
    (36, &["↑"]),
    (37, &["↑"]),
    (40, &["→", "->"]),
    (41, &["→"]),
    (44, &["=/∞", "=∞", "∞/=", "=/~", "~/="]),
    (45, &["=/∞"]),
    (132, &["⇆", "⇄", "<=>"]),
    (133, &["⇆"]),
    (138, &["⊕", "⨁"]),
    (139, &["⊕"]),
    (140, &["∆", "Δ"]),
    (141, &["∇"]),
    (142, &["⌓"]),
    (143, &["≤"]),
];

/// These are letters, so they stand alone and never in a run.
static WORDS: [Glyph; 2] = [(145, &["RR"]), (NOVELTY, &["N", "TN"])];

/// How books print a glyph: `!?`, `±`.
pub(crate) fn symbol(glyph: u16) -> Option<&'static str> {
    GLYPHS
        .iter()
        .chain(&WORDS)
        .find(|&&(number, _)| number == glyph)
        .map(|(_, spellings)| spellings[0])
}

/// What a glyph says, in plain words.
pub(crate) fn meaning(glyph: u16) -> Option<Message> {
    symbol(glyph).map(|_| message!("glyph-meaning", glyph))
}

/// The glyph for one symbol: a mark such as `!?`, or an evaluation such as `+-`.
pub(crate) fn mark(text: &str) -> Option<u16> {
    let text = plain(text);
    let mut glyphs = GLYPHS.iter().chain(&WORDS);
    glyphs.find(|(_, spellings)| spellings.contains(&&*text)).map(|&(number, _)| number)
}

/// What is claimed of the position after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Check,
    Mate,
}

/// What a run of symbols says.
#[derive(Debug, Default)]
pub(crate) struct Symbols {
    pub(crate) sign: Option<Sign>,
    pub(crate) en_passant: bool,
    pub(crate) glyphs: SmallVec<[u16; 4]>,
}

/// Reads a run such as `+!?±` or `e.p.`. `None` if it is anything else.
pub(crate) fn symbols(text: &str) -> Option<Symbols> {
    let text = plain(text);
    match &*text {
        "" => return Some(Symbols::default()),
        "+" => return Some(Symbols { sign: Some(Sign::Check), ..Symbols::default() }),
        // A lone N may be a knight, which only the position can tell.
        "N" => return None,
        _ => {}
    }
    if let Some(&(number, _)) = WORDS.iter().find(|(_, spellings)| spellings.contains(&&*text)) {
        return Some(Symbols { glyphs: [number].into_iter().collect(), ..Symbols::default() });
    }
    let after_en_passant = ["e.p.", "e.p", "ep.", "ep", "E.P.", "E.P", "EP"]
        .into_iter()
        .find_map(|spelling| text.strip_prefix(spelling));
    let text = after_en_passant.unwrap_or(&text);
    // The + of a check comes first, and may be the start of an evaluation instead.
    let found = ["", "++", "#", "+"].into_iter().find_map(|sign| {
        let run = run(text.strip_prefix(sign)?)?;
        Some(Symbols { sign: sign_of(sign).or(run.sign), ..run })
    })?;
    Some(Symbols { en_passant: after_en_passant.is_some(), ..found })
}

fn sign_of(text: &str) -> Option<Sign> {
    match text {
        "+" | "++" => Some(Sign::Check),
        "#" => Some(Sign::Mate),
        _ => None,
    }
}

/// Takes the longest symbol each time. A sign may follow the marks, as in `!+`.
fn run(mut text: &str) -> Option<Symbols> {
    let mut found = Symbols::default();
    while !text.is_empty() {
        found.sign = sign_of(text);
        if found.sign.is_some() {
            return found.glyphs.iter().all(|&number| number <= LAST_MARK).then_some(found);
        }
        let mut number = None;
        let mut length = 0;
        for (glyph, spellings) in GLYPHS {
            for spelling in spellings {
                let may_fit = spelling.as_bytes()[0] == text.as_bytes()[0];
                if may_fit && spelling.len() > length && text.starts_with(spelling) {
                    number = Some(glyph);
                    length = spelling.len();
                }
            }
        }
        found.glyphs.push(number?);
        text = &text[length..];
    }
    Some(found)
}

/// Splits a word in plain characters into its move and the symbols after that.
pub(crate) fn split(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(is_mark).len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glyph_has_a_symbol_and_a_meaning() {
        let told = |glyph| meaning(glyph).map(|meaning| meaning.to_string());
        assert_eq!((symbol(16), told(16).as_deref()), (Some("±"), Some("White is better")));
        assert_eq!(told(mark("↑").unwrap()).as_deref(), Some("with the initiative"));
        assert_eq!((symbol(250), told(250)), (None, None));
    }

    #[test]
    fn a_mark_is_one_symbol() {
        assert_eq!(["!", "⁉", "±", "+-", "="].map(mark), [1, 5, 16, 18, 10].map(Some));
        assert_eq!(["!!!", "!±", "+", ""].map(mark), [None; 4]);
    }
}

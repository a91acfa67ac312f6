//! Numeric annotation glyphs, and the symbols that books print for them.

use smallvec::SmallVec;

use crate::notation::spelling::is_mark;
use crate::text::typography::plain;

pub(crate) const NOVELTY: u16 = 146;
const LAST_MARK: u16 = 6;

struct Glyph {
    number: u16,
    /// The first is the one that is shown.
    spellings: &'static [&'static str],
    meaning: &'static str,
}

const fn glyph(number: u16, spellings: &'static [&'static str], meaning: &'static str) -> Glyph {
    Glyph { number, spellings, meaning }
}

/// Where both sides' glyphs have one symbol, it is read as the first.
static GLYPHS: [Glyph; 40] = [
    glyph(1, &["!"], "a good move"),
    glyph(2, &["?"], "a mistake"),
    glyph(3, &["!!"], "a brilliant move"),
    glyph(4, &["??"], "a blunder"),
    glyph(5, &["!?"], "an interesting move"),
    glyph(6, &["?!"], "a dubious move"),
    glyph(7, &["□"], "the only move"),
    glyph(8, &["□"], "the only move"),
    glyph(10, &["=", "=="], "the position is equal"),
    glyph(11, &["="], "the position is equal and quiet"),
    glyph(12, &["="], "the position is equal and lively"),
    glyph(13, &["∞", "~", "~~"], "the position is unclear"),
    glyph(14, &["⩲", "+=", "+/="], "White is slightly better"),
    glyph(15, &["⩱", "=+", "=/+", "-=", "-/=", "=/-"], "Black is slightly better"),
    glyph(16, &["±", "+/-"], "White is better"),
    glyph(17, &["∓", "-/+"], "Black is better"),
    glyph(18, &["+-"], "White is winning"),
    glyph(19, &["-+"], "Black is winning"),
    glyph(20, &["+--", "++-"], "White has a crushing advantage"),
    glyph(21, &["--+", "-++"], "Black has a crushing advantage"),
    glyph(22, &["⨀", "⊙"], "White is in zugzwang"),
    glyph(23, &["⨀"], "Black is in zugzwang"),
    glyph(26, &["○"], "White has more space"),
    glyph(27, &["○"], "Black has more space"),
    glyph(32, &["⟳"], "White is ahead in development"),
    glyph(33, &["⟳"], "Black is ahead in development"),
    glyph(36, &["↑"], "White has the initiative"),
    glyph(37, &["↑"], "Black has the initiative"),
    glyph(40, &["→", "->"], "White has the attack"),
    glyph(41, &["→"], "Black has the attack"),
    glyph(44, &["=/∞", "=∞", "∞/=", "=/~", "~/="], "White has compensation for the material"),
    glyph(45, &["=/∞"], "Black has compensation for the material"),
    glyph(132, &["⇆", "⇄", "<=>"], "White has counterplay"),
    glyph(133, &["⇆"], "Black has counterplay"),
    glyph(138, &["⊕", "⨁"], "White is short of time"),
    glyph(139, &["⊕"], "Black is short of time"),
    glyph(140, &["∆", "Δ"], "with the idea"),
    glyph(141, &["∇"], "aimed against"),
    glyph(142, &["⌓"], "better is"),
    glyph(143, &["≤"], "worse is"),
];

/// These are letters, so they stand alone and never in a run.
static WORDS: [Glyph; 2] =
    [glyph(145, &["RR"], "the editor's remark"), glyph(NOVELTY, &["N", "TN"], "a new move")];

fn find(number: u16) -> Option<&'static Glyph> {
    GLYPHS.iter().chain(&WORDS).find(|glyph| glyph.number == number)
}

/// How books print a glyph: `!?`, `±`.
pub(crate) fn symbol(number: u16) -> Option<&'static str> {
    Some(find(number)?.spellings[0])
}

/// What a glyph says, in plain words.
pub(crate) fn meaning(number: u16) -> Option<&'static str> {
    Some(find(number)?.meaning)
}

/// The glyph for one of the six marks that judge a move.
pub(crate) fn mark(text: &str) -> Option<u16> {
    let text = plain(text);
    (1..=LAST_MARK).find(|&number| symbol(number) == Some(&text))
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
    if let Some(word) = WORDS.iter().find(|word| word.spellings.contains(&&*text)) {
        return Some(Symbols { glyphs: [word.number].into_iter().collect(), ..Symbols::default() });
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
        for glyph in &GLYPHS {
            for spelling in glyph.spellings {
                let may_fit = spelling.as_bytes()[0] == text.as_bytes()[0];
                if may_fit && spelling.len() > length && text.starts_with(spelling) {
                    number = Some(glyph.number);
                    length = spelling.len();
                }
            }
        }
        found.glyphs.push(number?);
        text = &text[length..];
    }
    Some(found)
}

/// Parts a word in plain characters into its move and the symbols after that.
pub(crate) fn split(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(is_mark).len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glyph_has_a_symbol_and_a_meaning() {
        assert_eq!((symbol(16), meaning(16)), (Some("±"), Some("White is better")));
        assert_eq!((symbol(250), meaning(250)), (None, None));
    }

    #[test]
    fn only_the_six_marks_are_marks() {
        let marks = ["!", "?", "!!", "??", "⁉", "?!", "±", "!!!", ""].map(mark);
        assert_eq!(marks, [Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), None, None, None]);
    }
}

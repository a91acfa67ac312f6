//! The symbols that books print after moves, and their numeric annotation glyphs.

use crate::notation::spelling::is_mark;
use crate::notation::typography::plain;

pub(super) const NOVELTY: u16 = 146;

const JUDGEMENTS: [(&str, u16); 6] =
    [("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2)];

fn evaluation(symbol: &str) -> Option<u16> {
    Some(match symbol {
        "□" => 7,
        "=" | "==" => 10,
        "∞" | "~" | "~~" => 13,
        "⩲" | "+=" | "+/=" => 14,
        "⩱" | "=+" | "=/+" | "-=" | "-/=" | "=/-" => 15,
        "±" | "+/-" => 16,
        "∓" | "-/+" => 17,
        "+-" => 18,
        "-+" => 19,
        "+--" | "++-" => 20,
        "--+" | "-++" => 21,
        "⨀" => 22,
        "↑" => 36,
        "→" | "->" => 40,
        "=/∞" | "=∞" | "∞/=" | "=/~" | "~/=" => 44,
        "⇆" | "<=>" => 132,
        "⊕" => 138,
        "∆" | "Δ" => 140,
        "⌓" => 142,
        "TN" => NOVELTY,
        _ => return None,
    })
}

/// The glyphs for a run of symbols such as `+!?±`, or `None` if it is anything else.
pub(super) fn glyphs(symbols: &str) -> Option<Vec<u16>> {
    let symbols = plain(symbols);
    if matches!(&*symbols, "e.p." | "e.p" | "ep" | "ep." | "E.P." | "e.p.+" | "ep+") {
        return Some(Vec::new());
    }
    // The + of a check comes first, and may be the start of an evaluation instead.
    ["+", "#", "++", ""].into_iter().rev().find_map(|check| {
        let mut rest = symbols.strip_prefix(check)?;
        let mut glyphs = Vec::new();
        while let Some((symbol, glyph)) = JUDGEMENTS.iter().find(|(s, _)| rest.starts_with(s)) {
            glyphs.push(*glyph);
            rest = &rest[symbol.len()..];
        }
        if !matches!(rest, "" | "+" | "#") {
            glyphs.push(evaluation(rest)?);
        }
        Some(glyphs)
    })
}

/// A move in plain characters with its check sign, and the glyphs for the symbols after that.
pub(super) fn split(word: &str) -> (String, Vec<u16>) {
    let word = plain(word);
    let (mv, symbols) = word.split_at(word.trim_end_matches(is_mark).len());
    let Some(glyphs) = glyphs(symbols).filter(|_| !mv.is_empty()) else {
        return (word.into_owned(), Vec::new());
    };
    let checks = symbols.starts_with(['+', '#']) && evaluation(symbols).is_none();
    (format!("{mv}{}", &symbols[..usize::from(checks)]), glyphs)
}

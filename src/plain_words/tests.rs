use std::collections::HashSet;

use shakmaty::{CastlingMode, Color};

use super::*;
use crate::notation::{fen, moves};
use crate::rules::{Refusal, Rules};

const GAME: Setting =
    Setting { viewer: Color::White, is_exercise: false, is_match: false, is_over: false };

/// The position after some moves, or the one that a FEN gives.
fn position(after: &str) -> Position {
    if after.contains('/') {
        return fen::read(after, Rules::Standard).unwrap().position;
    }
    let mut position = Position::start(Rules::Standard);
    for text in after.split_whitespace() {
        position.play(moves::read(&position, text).unwrap());
    }
    position
}

fn spelt(meaning: Option<Meaning>) -> String {
    match meaning {
        Some(Meaning::Move(Ok(mv))) => mv.to_uci(CastlingMode::Standard).to_string(),
        Some(Meaning::Move(Err(refusal))) => refusal.code().to_owned(),
        Some(Meaning::Allowed(reading)) => format!("ask {}", spelt(Some(Meaning::Move(reading)))),
        Some(Meaning::Captures) => "captures".to_owned(),
        Some(Meaning::Question(line)) => format!("run {line}"),
        Some(Meaning::Wish(lines)) => format!("suggest {}", lines.join(", ")),
        Some(Meaning::Yes) => "yes".to_owned(),
        Some(Meaning::No) => "no".to_owned(),
        None => "nothing".to_owned(),
    }
}

fn busy_positions() -> Vec<Position> {
    vec![
        position(""),
        position("e4 a6 e5 d5"),
        position("r3k2r/1P1q1pp1/2n1bn2/3pP3/2B2B2/2N2N2/3Q2pP/R3K2R w KQkq"),
        position("r3k2r/1P1q1pp1/2n1bn2/3pP3/2B2B2/2N2N2/3Q2pP/R3K2R b KQkq"),
        Position::start(Rules::KingCapture),
        Position::chess960(3).unwrap(),
    ]
}

#[test]
fn each_sentence_has_its_meaning() {
    let mut wrong = Vec::new();
    for row in include_str!("../../tests/data/plain-meanings.tsv").lines().skip(1) {
        let [after, typed, wanted] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row:?} is not three columns");
        };
        // Words before a colon give the setting.
        let (flags, after) = after.split_once(':').unwrap_or(("", after));
        let setting = Setting {
            viewer: Color::from_black(flags.contains("flipped")),
            is_exercise: flags.contains("exercise"),
            is_match: flags.contains("match"),
            is_over: flags.contains("over"),
        };
        let found = spelt(understand(&position(after.trim()), setting, typed));
        if found != wanted {
            wrong.push(format!("{typed:?} is {found}, not {wanted}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Every line that is one wrong, extra, missing or swapped key from `line`.
fn slips(line: &str) -> Vec<String> {
    let mut slips = Vec::new();
    for at in 0..line.len() {
        let (head, key, tail) = (&line[..at], &line[at..=at], &line[at + 1..]);
        slips.push(format!("{head}{tail}"));
        if !tail.is_empty() {
            slips.push(format!("{head}{}{key}{}", &tail[..1], &tail[1..]));
        }
        for other in ('A'..='Z').chain('0'..='9') {
            slips.push(format!("{head}{other}{tail}"));
            slips.push(format!("{head}{other}{key}{tail}"));
        }
    }
    slips
}

#[test]
fn a_slip_of_the_finger_is_not_a_sentence() {
    let mut understood = Vec::new();
    for position in busy_positions() {
        for mv in position.legal_moves() {
            for typed in slips(&position.named(mv).to_string()) {
                if let Err(Refusal::Unreadable | Refusal::UnknownPiece { .. }) =
                    moves::read(&position, &typed)
                    && understand(&position, GAME, &typed).is_some()
                {
                    understood.push(typed);
                }
            }
        }
    }
    assert!(understood.is_empty(), "{understood:?}");
}

#[test]
fn a_jumble_of_words_plays_only_legal_moves_and_none_after_a_denial() {
    let mut by_term: Vec<(&str, &str)> = vocabulary::entries().collect();
    by_term.dedup_by_key(|(_, terms)| *terms);
    let rare: Vec<&str> = by_term.iter().map(|(phrase, _)| *phrase).collect();
    let common: Vec<&str> =
        "pawn queen knight castle to takes with my his the left up down row 2 0 255 \
        a e e4 d5 a8 b7 g1 z9 PE kG B-Q Nf3 promote é - ' ="
            .split(' ')
            .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut played = 0;
    for position in busy_positions() {
        for _ in 0..10_000 {
            let words = (0..random.usize(1..7)).map(|_| {
                let pool = if random.u8(..4) == 0 { &rare } else { &common };
                pool[random.usize(..pool.len())]
            });
            let line = words.collect::<Vec<_>>().join(" ");
            let setting = Setting { is_exercise: random.bool(), ..GAME };
            if let Some(Meaning::Move(Ok(mv))) = understand(&position, setting, &line) {
                played += 1;
                assert!(position.legal_moves().contains(&mv), "{line}");
                for doubt in ["don't", "should I", "what if I", "can I", "banana"] {
                    let meaning = understand(&position, setting, &format!("{doubt} {line}"));
                    assert!(!matches!(meaning, Some(Meaning::Move(_))), "{doubt} {line}");
                }
            }
        }
    }
    assert!(played > 100);
}

#[test]
fn the_first_unknown_word_is_quoted_as_typed() {
    let start = position("");
    assert_eq!(unknown_word(&start, "move the Banana to lunch"), Some("Banana"));
    assert_eq!(unknown_word(&start, "kT C3"), Some("kT"));
    assert_eq!(unknown_word(&start, "I don’t want W-kG on f3, or Nh3!"), None);
}

#[test]
fn a_huge_line_is_no_sentence() {
    let start = position("");
    for part in ["the pawn in front of ", "a-", "é", "e4"] {
        let line = part.repeat(65_536 / part.len()) + " banana";
        assert_eq!(understand(&start, GAME, &line), None);
        assert!(unknown_word(&start, &line).is_some());
    }
}

#[test]
fn each_phrase_is_listed_once_and_can_be_typed() {
    let start = position("");
    let mut seen = HashSet::new();
    for (phrase, _) in vocabulary::entries() {
        assert!(seen.insert(phrase), "{phrase:?} is listed twice");
        let keys: Vec<String> =
            tokens::words(&start, phrase).into_iter().map(|word| word.key).collect();
        assert_eq!(keys.join(" "), phrase);
        assert!((1..=vocabulary::LONGEST_PHRASE).contains(&keys.len()), "{phrase:?}");
    }
}

#[test]
fn requests_use_only_terms_that_exist() {
    let mut terms: HashSet<&str> =
        vocabulary::entries().flat_map(|(_, terms)| terms.split(' ')).collect();
    terms.extend(["KIND", "NAME", "PIECE", "SQUARE", "FILE", "NUMBER", "NOTATION"]);
    terms.extend(["EXERCISE", "MATCH", "OVER"]);
    for (pattern, answer) in requests::rows() {
        for term in requests::terms(pattern) {
            assert!(terms.contains(term), "{term:?} in {pattern:?}");
        }
        let verb = answer.split(' ').next().unwrap();
        assert!(["run", "suggest", "captures", "yes", "no"].contains(&verb), "{answer:?}");
    }
}

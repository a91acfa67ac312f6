use std::collections::HashSet;

use shakmaty::{Bitboard, CastlingMode, Color, Move};

use super::*;
use crate::game::Computer;
use crate::notation::{fen, moves};
use crate::rules::{Refusal, Rules};

/// The position after some moves, with the last of them, or the one that a FEN gives.
fn play(after: &str) -> (Position, Option<Move>) {
    if after.contains('/') {
        return (fen::read(after, Rules::Standard).unwrap().position, None);
    }
    let mut position = Position::start(Rules::Standard);
    let mut last = None;
    for text in after.split_whitespace() {
        last = Some(position.play(moves::read(&position, text).unwrap()).mv);
    }
    (position, last)
}

fn position(after: &str) -> Position {
    play(after).0
}

/// `flags` are words such as `flipped`, `exercise` and `de`.
fn context(flags: &str) -> Context<'static> {
    let has = |flag| flags.split(' ').any(|word| word == flag);
    Context {
        language: flags.split(' ').find_map(Language::named).unwrap_or(Language::english()),
        viewer: Color::from_black(has("flipped")),
        to_name: Color::White,
        last_move: None,
        computer: has("computer").then_some(Computer { colour: Color::Black, level: 4 }),
        task: None,
        is_exercise: has("exercise"),
        is_study: has("study"),
        is_match: has("match"),
        is_over: has("over"),
        is_paused: has("paused"),
        is_draw_offered: has("offer"),
    }
}

fn words_of(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    lexicon::entries(language.own_file("words.txt").unwrap_or_default())
}

fn spelt(meaning: Meaning) -> String {
    let uci = |mv: Move| mv.to_uci(CastlingMode::Standard).to_string();
    let fit = |fit: Fit| fit.map_or_else(|refusal| refusal.code().to_owned(), uci);
    let list = |squares: Bitboard| -> String {
        squares.into_iter().map(|square| format!(" {square}")).collect()
    };
    match meaning {
        Meaning::Move(found) => fit(found),
        Meaning::Doubtful(mv) => format!("doubt {}", uci(mv)),
        Meaning::Correction(Some(mv)) => format!("undo or {}", uci(mv)),
        Meaning::Correction(None) => "suggest undo".to_owned(),
        Meaning::Allowed(found) => format!("ask {}", fit(found)),
        Meaning::Verdict(found) => format!("judge {}", fit(found)),
        Meaning::Query(Query::Captures) => "captures".to_owned(),
        Meaning::Query(Query::Moves(squares)) => format!("moves{}", list(squares)),
        Meaning::Query(Query::Where(squares)) => format!("where{}", list(squares)),
        Meaning::Query(Query::Attackers(squares)) => format!("attackers{}", list(squares)),
        Meaning::Query(Query::Command(command)) => format!("run {command}"),
        Meaning::Wish(wishes) => {
            let lines: Vec<String> = wishes.iter().map(Invocation::to_string).collect();
            format!("suggest {}", lines.join(", "))
        }
        Meaning::Yes => "yes".to_owned(),
        Meaning::Assent => "assent".to_owned(),
        Meaning::No => "no".to_owned(),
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
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/plain-meanings.tsv");
    let mut wrong = Vec::new();
    for row in std::fs::read_to_string(path).unwrap().lines().skip(1) {
        let [after, typed, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row:?} is not three columns");
        };
        // Words before a colon give the context.
        let (flags, played) = after.split_once(':').unwrap_or(("", after));
        let (position, last_move) = play(played.trim());
        let meaning = understand(&position, &Context { last_move, ..context(flags) }, typed);
        let found = meaning.map_or("nothing".to_owned(), spelt);
        if row != format!("{after}\t{typed}\t{found}") {
            wrong.push(format!("{row}\tbut is\t{found}"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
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
                    && understand(&position, &context(""), &typed).is_some()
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
    let mut by_term: Vec<(&str, &str)> = words_of(Language::english()).collect();
    by_term.dedup_by_key(|(_, terms)| *terms);
    let rare: Vec<&str> = by_term.iter().map(|(phrase, _)| *phrase).collect();
    let common: Vec<&str> =
        "pawn queen knight castle to takes with my his the left up down row 2 0 255 \
        a e e4 d5 a8 b7 g1 z9 PE kG B-Q Nf3 promote é - ' ="
            .split(' ')
            .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut played = 0;
    let game = context("");
    for position in busy_positions() {
        for _ in 0..2_000 {
            let words = (0..random.usize(1..7)).map(|_| {
                let pool = if random.u8(..4) == 0 { &rare } else { &common };
                pool[random.usize(..pool.len())]
            });
            let line = words.collect::<Vec<_>>().join(" ");
            let context = Context { is_exercise: random.bool(), ..game };
            if let Some(Meaning::Move(Ok(mv))) = understand(&position, &context, &line) {
                played += 1;
                assert!(position.legal_moves().contains(&mv), "{line}");
                for doubt in ["don't", "should I", "what if I", "can I", "banana"] {
                    let meaning = understand(&position, &context, &format!("{doubt} {line}"));
                    assert!(!matches!(meaning, Some(Meaning::Move(_))), "{doubt} {line}");
                }
            }
        }
    }
    assert!(played > 30);
}

#[test]
fn unknown_words_are_quoted_as_typed() {
    let start = position("");
    let unknown = |code, line| unknown_words(&start, Language::named(code).unwrap(), line);
    assert_eq!(unknown("en", "move the Banana to lunch"), ["Banana", "lunch"]);
    assert_eq!(unknown("en", "kT C3"), ["kT"]);
    assert_eq!(unknown("de", "Springer nach Berlin"), ["Berlin"]);
    assert_eq!(unknown("de", "knight to Berlin"), ["Berlin"]);
    assert!(unknown("en", "I don’t want W-kG on f3, or Nh3!").is_empty());
}

#[test]
fn a_huge_line_is_no_sentence() {
    let start = position("");
    for part in ["the pawn in front of ", "a-", "é", "e4"] {
        let line = part.repeat(65_536 / part.len()) + " banana";
        assert_eq!(understand(&start, &context(""), &line), None);
        assert!(!unknown_words(&start, Language::english(), &line).is_empty());
    }
}

#[test]
fn each_phrase_is_listed_once_and_can_be_typed() {
    let start = position("");
    for language in Language::all() {
        for table in [words_of(language).collect::<Vec<_>>(), command_words(language).collect()] {
            let mut seen = HashSet::new();
            for (phrase, _) in table {
                let key = lexicon::key(phrase);
                assert!(seen.insert(key.clone()), "{phrase:?} is listed twice in {language:?}");
                let words = tokens::words(&start, phrase);
                let keys: Vec<&str> = words.iter().map(|word| word.key.as_str()).collect();
                assert_eq!(keys.join(" "), key);
                assert!((1..=lexicon::LONGEST_PHRASE).contains(&keys.len()), "{phrase:?}");
            }
        }
    }
}

#[test]
fn the_tables_use_only_terms_that_english_has() {
    let terms_of = |language| words_of(language).flat_map(|(_, terms)| terms.split(' '));
    let mut terms: HashSet<&str> = terms_of(Language::english()).collect();
    // These are for German word order.
    terms.extend(["fronted", "adverb", "finite"]);
    // These are only ever the arguments of commands.
    terms.extend(["add", "both", "default", "end", "here", "line", "set", "theme"]);
    for term in Language::all().flat_map(terms_of) {
        assert!(terms.contains(term), "{term:?}");
    }
    terms.extend(["KIND", "NAME", "PIECE", "SQUARE", "FILE", "NUMBER", "NOTATION", "TEXT"]);
    terms.extend(context("").terms().map(|(term, _)| term));
    let verbs = "run suggest moves where attackers captures yes assent no";
    for (pattern, answer) in requests::rows() {
        for term in requests::terms(pattern) {
            assert!(terms.contains(term), "{term:?} in {pattern:?}");
        }
        assert!(verbs.split(' ').any(|verb| answer.split(' ').next() == Some(verb)), "{answer:?}");
    }
}

//! What holds for any text, tried on seeded random games and on damaged copies of them.

use std::time::Instant;

use fastrand::Rng;

use super::{GameReader, Loaded, check, write};
use crate::game::{NodeId, Notes, Record, Step, Tree};
use crate::notation::san;
use crate::rules::{Outcome, Position, Rules};

const NOTES: &str = "{a}|{ e5 {b }|{[%clk 0:01:00] c}|{%d [e] (f}|; g }\n|$1|!?±|(=)|RR|()|(h i)";
const DAMAGE: &str = "(|)|{|}|;|\n|\n\n| |1.|0.|44|--|Ke3|Sf3|xe5|N|1-0|*|0-0|[pgn]|[Site \"|é|%|]";

fn pick(rng: &mut Rng, choices: &'static str) -> &'static str {
    rng.choice(choices.split('|').collect::<Vec<_>>()).unwrap()
}

/// Now and then it moves a piece back, so that positions repeat.
fn movetext(rng: &mut Rng, mut position: Position, depth: usize) -> String {
    let mut text = String::new();
    let shuffles = rng.u8(..8) == 0;
    let mut played: Vec<shakmaty::Move> = Vec::new();
    for _ in 0..rng.usize(1..40 >> depth) {
        let legal = position.legal_moves();
        let undone = played.iter().nth_back(1).and_then(|earlier| {
            legal
                .iter()
                .find(|mv| mv.from() == Some(earlier.to()) && earlier.from() == Some(mv.to()))
        });
        let Some(&mv) = undone.filter(|_| shuffles).or(rng.choice(&legal)) else { break };
        let before = position.clone();
        if rng.bool() {
            text += &format!("{} ", san::number(position.turn()));
        }
        match position.passed().filter(|_| rng.u8(..40) == 0) {
            Some(passed) => {
                text += "-- ";
                position = passed;
            }
            None if depth > 0 && rng.u8(..20) == 0 => text += "Ka1?? ",
            None => {
                text += &format!("{} ", san::san(&position, mv));
                position.play(mv);
                played.push(mv);
            }
        }
        while rng.u8(..5) == 0 {
            if depth < 3 && rng.bool() {
                let preface = if rng.bool() { pick(rng, NOTES) } else { "" };
                text += &format!("({preface} {}) ", movetext(rng, before.clone(), depth + 1));
            } else {
                text += &format!("{} ", pick(rng, NOTES));
            }
        }
    }
    text
}

fn random_file(rng: &mut Rng) -> String {
    let mut file = String::new();
    for _ in 0..rng.usize(1..4) {
        file += pick(rng, "|[Event \"a\"]\n|[HotseatClock \"5\"]\n|[Result \"0-0\"]\n|Prose.\n");
        file += &movetext(rng, Position::start(Rules::Standard), 0);
        file += pick(rng, "*\n\n|*\n|1-0\n\n|1/2-1/2 |\n\n");
    }
    while rng.u8(..3) == 0 {
        file.insert_str(file.floor_char_boundary(rng.usize(..file.len())), pick(rng, DAMAGE));
    }
    file
}

fn files(count: u64) -> impl Iterator<Item = String> {
    let count = std::env::var("PROPTEST_CASES").map_or(count, |wanted| wanted.parse().unwrap());
    (0..count).map(|seed| random_file(&mut Rng::with_seed(seed)))
}

fn reader(text: &str) -> GameReader<&[u8]> {
    GameReader::new(text.as_bytes(), None)
}

fn load_all(text: &str) -> Vec<Loaded> {
    let mut reader = reader(text);
    std::iter::from_fn(|| reader.next_game().unwrap()).collect()
}

/// Every node, parents first, with how many children it has.
fn outline(tree: &Tree) -> Vec<(Step, Notes, usize, Option<&str>)> {
    let mut rows = Vec::new();
    let mut waiting = vec![NodeId::ROOT];
    while let Some(node) = waiting.pop() {
        let node = &tree[node];
        rows.push((*node.step(), node.notes().clone(), node.children().len(), node.unread()));
        waiting.extend(node.children());
    }
    rows
}

fn saved(record: &Record) -> String {
    write(record, Instant::now())
}

#[test]
fn checking_listing_and_loading_agree() {
    let (mut sound, mut faulty, mut repeated) = (0, 0, 0);
    for file in files(1000) {
        let (mut checker, mut lister) = (reader(&file), reader(&file));
        for loaded in load_all(&file) {
            let summary = check(&checker.next_text().unwrap().unwrap());
            assert_eq!(lister.next_tags().unwrap().unwrap().number, loaded.number);
            assert_eq!(summary.error.as_deref(), loaded.error.as_ref());
            if loaded.error.is_some() {
                faulty += 1;
                continue;
            }
            let game = loaded.record.game();
            assert_eq!((summary.plies, &summary.position), (game.ply(), game.position()), "{file}");
            assert_eq!(summary.outcome, game.outcome(), "{file}");
            sound += 1;
            let is_fivefold = |end: Outcome| end.termination.code() == "fivefold-repetition";
            repeated += usize::from(summary.outcome.is_some_and(is_fivefold));
        }
        assert!(!checker.skip().unwrap() && !lister.skip().unwrap());
    }
    assert!(sound > 1000 && faulty > 100 && repeated > 3, "{sound} {faulty} {repeated}");
}

#[test]
fn whatever_is_loaded_is_read_back_as_the_same_tree() {
    let (mut forks, mut passes, mut unread) = (0, 0, 0);
    for file in files(1000) {
        for loaded in load_all(&file) {
            let text = saved(&loaded.record);
            let [copy] = &load_all(&text)[..] else { panic!("{file}\n{text}") };
            assert_eq!(copy.error, None, "{file}\n{text}");
            let rows = outline(&loaded.record.game().tree);
            let copied = outline(&copy.record.game().tree);
            let difference = rows.iter().zip(&copied).find(|(row, copy)| row != copy);
            assert_eq!(difference, None, "{file}");
            forks += rows.iter().filter(|row| row.2 > 1).count();
            passes += rows.iter().filter(|row| row.0 == Step::Pass).count();
            unread += rows.iter().filter(|row| row.0 == Step::Unread).count();
        }
    }
    assert!(forks > 1000 && passes > 200 && unread > 200, "{forks} {passes} {unread}");
}

#[test]
fn a_faulty_game_is_listed_and_loads_as_far_as_it_goes() {
    let file = "[White \"Ann]\n[Result \"1-0\"]\n1. e4 e5 2. Ke3 1-0\n[FEN \"8/8\"]\n1. e4 *";
    assert_eq!(reader(file).next_tags().unwrap().unwrap().tags.get("White"), Some("Ann"));
    assert_eq!(reader(file).count().unwrap(), 2);
    let [illegal, unplaced] = &load_all(file)[..] else { panic!() };
    assert_eq!(illegal.error.as_ref().map(|error| error.line), Some(3));
    assert!(saved(&illegal.record).ends_with("[Result \"*\"]\n\n1. e4 e5 *\n\n"));
    assert_eq!(unplaced.error.as_ref().map(|error| error.line), Some(4));
    assert_eq!(unplaced.record.game().position(), &Position::start(Rules::Standard));
}

#[test]
fn a_named_encoding_is_used_for_what_is_not_unicode() {
    for (name, encoding) in
        [("Dvořák", encoding_rs::WINDOWS_1250), ("羽生", encoding_rs::SHIFT_JIS)]
    {
        let text = format!("[White \"{name}\"] 1. e4 *\n");
        let file = [&encoding.encode(&text).0, text.as_bytes()].concat();
        let mut reader = GameReader::new(&file[..], Some(encoding));
        for _ in 0..2 {
            let loaded = reader.next_game().unwrap().unwrap();
            assert_eq!(
                (loaded.record.game().tags.get("White"), loaded.warnings.len()),
                (Some(name), 0)
            );
        }
    }
}

#[test]
fn a_game_is_found_wherever_a_read_cuts_it() {
    let game =
        "[Event \"é\"]\r\n\r\n1. e4 {a\r\n\r\n[b]} e5 (1... c5) 2. Nf3 ½-½ {c}\r\n\r\nSo.\r\n";
    let loaded = load_all(&game.repeat(3000));
    assert_eq!(loaded.len(), 3000);
    let first = saved(&loaded[0].record);
    assert!(loaded.iter().all(|game| game.error.is_none() && saved(&game.record) == first));
}

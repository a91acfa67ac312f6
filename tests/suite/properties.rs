//! What holds for every game and every input. The seed is fixed; `PROPTEST_CASES` runs more.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use hotseat::{Game, Move, Rules, Square, notation};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::*;

fn starts() -> impl Strategy<Value = Game> {
    let shuffled = (0..960u32).prop_map(|number| Game::chess960(number).unwrap());
    prop_oneof![Just(Game::new()), Just(Game::with_rules(Rules::KingCapture)), shuffled]
}

fn picks() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..250)
}

/// Plays the picked moves, showing `each` the game before every one.
fn play_out(game: &mut Game, picks: &[Index], mut each: impl FnMut(&Game, Move)) {
    for pick in picks {
        let moves = game.legal_moves();
        if let Some(&mv) = (!moves.is_empty()).then(|| pick.get(&moves)) {
            each(game, mv);
            game.play(mv).unwrap();
        }
    }
}

fn names(game: &Game) -> BTreeMap<String, String> {
    Square::all().filter_map(|square| Some((square.to_string(), game.name_at(square)?))).collect()
}

fn everything(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    (notation::write_fen(game), names(game), game.legal_moves(), game.outcome())
}

/// The name that a piece began with.
fn first_name(name: &str) -> String {
    if name.len() == 5 { format!("{}{}", &name[..2], &name[3..]) } else { name.to_owned() }
}

/// Random bytes, mixed with the pieces that stand between the bars.
fn soup(pieces: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop::sample::select(pieces.split('|').collect::<Vec<_>>())
        .prop_map(|piece| piece.as_bytes().to_vec());
    prop::collection::vec(
        prop_oneof![9 => piece, 1 => any::<u8>().prop_map(|byte| vec![byte])],
        0..40,
    )
    .prop_map(|parts| parts.concat())
}

#[test]
fn undo_restores_everything() {
    for_all(40, (starts(), picks()), |(mut game, picks)| {
        let mut earlier = Vec::new();
        play_out(&mut game, &picks, |game, _| earlier.push(everything(game)));
        while let Some(expected) = earlier.pop() {
            assert!(game.undo());
            assert_eq!(everything(&game), expected);
        }
    });
}

#[test]
fn names_stay_unique_and_with_their_pieces() {
    for_all(40, (starts(), picks()), |(mut game, picks)| {
        play_out(&mut game, &picks, |game, mv| {
            let mut next = game.clone();
            next.play(mv).unwrap();
            let (before, after) = (names(game), names(&next));
            let unique: BTreeSet<String> = after.values().map(|name| first_name(name)).collect();
            assert_eq!(unique.len(), after.len());
            let moved: Vec<_> =
                after.iter().filter(|&(square, name)| before.get(square) != Some(name)).collect();
            if notation::write_move(game, mv).unwrap().starts_with("O-O") {
                assert_eq!(unique, before.values().map(|name| first_name(name)).collect());
                assert!(moved.iter().all(|(_, name)| name[2..].starts_with(['K', 'R'])));
            } else {
                let [(square, name)] = moved[..] else { panic!("{moved:?}") };
                assert_eq!(square, &mv.to().to_string());
                assert_eq!(first_name(name), first_name(&before[&mv.from().to_string()]));
            }
        });
    });
}

#[test]
fn a_game_with_any_names_and_comments_is_read_back_as_it_was_written() {
    let (name, comment) = (r#"[a-z][ -"$-~é♘“”]{0,30}[a-z]"#, r"[ -z|~é♘\n]{0,200}");
    for_all(40, (starts(), picks(), name, comment), |(mut game, picks, name, comment)| {
        play_out(&mut game, &picks, |_, _| {});
        let home = Home::new();
        home.write(
            "1.pgn",
            notation::write_pgn(&game).replacen("\n\n", &format!("\n\n{{{comment}}} "), 1),
        );
        let script = format!("name white {name}\nsave 2.pgn\nload 2.pgn\nsave 3.pgn\n");
        assert_eq!(home.run(&["1.pgn", "--strict"], script).err, "");
        let saved = home.read("2.pgn");
        assert_eq!(saved, home.read("3.pgn"));
        assert_eq!(everything(&notation::read_pgn(saved.as_bytes()).unwrap()), everything(&game));
        let verdict = &check(&saved)[0];
        assert_eq!(verdict["white"], name);
        assert_eq!(verdict["fen"], notation::write_fen(&game));
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_has(&words(&saved), &words(&comment));
    });
}

#[test]
fn every_suggested_line_works() {
    let slip = (any::<Index>(), any::<Index>(), "[a-h1-8BKQRP ]?");
    let commands = ["undo", "redo", "draw", "accept", "moves kB", "pause", "castling short"];
    let offers = Cell::new(0);
    for_all(40, (picks(), prop::collection::vec(slip, 6)), |(picks, slips)| {
        let (mut game, mut lines) = (Game::new(), Vec::new());
        play_out(&mut game, &picks, |game, mv| lines.push(notation::write_move(game, mv).unwrap()));
        let by_name = |mv: Move| format!("{} {}", &game.name_at(mv.from()).unwrap()[2..], mv.to());
        let meant: Vec<String> =
            game.legal_moves().into_iter().map(by_name).chain(commands.map(Into::into)).collect();
        let last = |rest: &str| after(&format!("{}; {rest}", lines.join("; ")));
        for (line, place, key) in slips {
            let mut typed = line.get(&meant).clone();
            let at = place.index(typed.len());
            typed.replace_range(at..=at, &key);
            for offered in last(&typed)["suggestions"].as_array().into_iter().flatten() {
                let answer = last(&format!("{typed}; {}", offered.as_str().unwrap()));
                assert_eq!(answer["ok"], true, "{offered} for {typed}: {answer}");
                offers.set(offers.get() + 1);
            }
        }
    });
    assert!(offers.get() > 100);
}

#[test]
fn any_line_of_bytes_is_answered() {
    let line = soup(
        "e4|kB|PE| | |x|O-|=Q|♘|1.|(|{|undo|moves |where |help |clock |W-|goto |tag |odds |learn |letters |replace |take |draw",
    );
    for_all(40, prop::collection::vec(line, 20), |lines| {
        // The first line settles the encoding, and the x keeps the others from being blank.
        let mut script = b"fen\n".to_vec();
        for line in lines {
            script
                .extend(line.into_iter().filter(|byte| !b"\r\n#\0".contains(byte)).chain(*b"x\n"));
        }
        let finished = Home::new().run(&["--json"], script);
        let answered: BTreeSet<u64> =
            finished.objects().iter().map(|answer| answer["line"].as_u64().unwrap()).collect();
        assert_eq!((finished.status, answered), (0, (0..=21).collect()));
    });
}

#[test]
fn any_pgn_is_refused_or_can_be_written_and_read_again() {
    let pgn = soup("[White \"A\"]|[|\"|]|\n| | |1. e4 |e5 |Nf3 |{|}|(|)|;|%|$1|1-0|…|!");
    let read = Cell::new(0);
    for_all(3000, pgn, |pgn| match notation::read_pgn(&pgn[..]) {
        Ok(game) => {
            read.set(read.get() + 1);
            let copy = notation::read_pgn(notation::write_pgn(&game).as_bytes()).unwrap();
            assert_eq!(everything(&copy), everything(&game));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    });
    assert!(read.get() > 100, "only {} were read", read.get());
}

#[test]
fn any_fen_is_refused_or_can_be_written_and_read_again() {
    let board = "(r3k2r|4k3|k7|8)(/(8|8|8|8|8|8|3pP3|q6B|2N2n2|9|é7)){6}/(R3K2R|1RK5|P3K3)";
    let fields = " [wb]? [KQkqAh-]{0,4} (-|-|d6|e3|é) -?[0-9]{0,11} [0-9]{0,11}";
    let rules = prop::sample::select(&[Rules::Standard, Rules::Chess960, Rules::KingCapture][..]);
    let read = Cell::new(0);
    for_all(3000, (board, fields, rules), |(board, fields, rules)| {
        match notation::read_fen(&(board + &fields), rules) {
            Ok(game) => {
                read.set(read.get() + 1);
                let copy = notation::read_fen(&notation::write_fen(&game), rules).unwrap();
                assert_eq!(everything(&copy), everything(&game));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    });
    assert!(read.get() > 100, "only {} were read", read.get());
}

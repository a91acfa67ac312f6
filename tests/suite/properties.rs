//! What holds for every game and every input. The seed is fixed; `PROPTEST_CASES` runs more.

use std::collections::{BTreeMap, BTreeSet};

use hotseat::{Game, Move, Rules, notation};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::support::*;

fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |wanted| wanted.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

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
    let squares = ('a'..='h').flat_map(|file| (1..=8).map(move |rank| format!("{file}{rank}")));
    squares
        .filter_map(|square| Some((square.clone(), game.name_at(square.parse().unwrap())?)))
        .collect()
}

fn everything(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    (notation::write_fen(game), names(game), game.legal_moves(), game.outcome())
}

/// The name that a piece began with.
fn first_name(name: &str) -> String {
    if name.len() == 5 { format!("{}{}", &name[..2], &name[3..]) } else { name.to_owned() }
}

fn soup(pieces: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop::sample::select(pieces).prop_map(|piece| piece.as_bytes().to_vec());
    prop::collection::vec(
        prop_oneof![9 => piece, 1 => any::<u8>().prop_map(|byte| vec![byte])],
        0..40,
    )
    .prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn undo_restores_everything(mut game in starts(), picks in picks()) {
        let mut earlier = Vec::new();
        play_out(&mut game, &picks, |game, _| earlier.push(everything(game)));
        while let Some(expected) = earlier.pop() {
            prop_assert!(game.undo());
            prop_assert_eq!(everything(&game), expected);
        }
    }

    #[test]
    fn names_stay_unique_and_with_their_pieces(mut game in starts(), picks in picks()) {
        play_out(&mut game, &picks, |game, mv| {
            let mut next = game.clone();
            next.play(mv).unwrap();
            let (before, after) = (names(game), names(&next));
            let unique: BTreeSet<String> = after.values().map(|name| first_name(name)).collect();
            assert_eq!(unique.len(), after.len());
            let moved: Vec<_> = after.iter().filter(|&(square, name)| before.get(square) != Some(name)).collect();
            if notation::write_move(game, mv).unwrap().starts_with("O-O") {
                assert_eq!(unique, before.values().map(|name| first_name(name)).collect());
                assert!(moved.iter().all(|(_, name)| name[2..].starts_with(['K', 'R'])));
            } else {
                let [(square, name)] = moved[..] else { panic!("{moved:?}") };
                assert_eq!((square, first_name(name)), (&mv.to().to_string(), first_name(&before[&mv.from().to_string()])));
            }
        });
    }

    #[test]
    fn a_game_with_any_names_and_comments_is_read_back_as_it_was_written(
        mut game in starts(),
        picks in picks(),
        name in r#"[a-z][ -"$-~é♘“”]{0,30}[a-z]"#,
        comment in r"[ -z|~é♘\n]{0,200}",
    ) {
        play_out(&mut game, &picks, |_, _| {});
        let home = Home::new();
        home.write("first.pgn", notation::write_pgn(&game).replacen("\n\n", &format!("\n\n{{{comment}}} "), 1));
        let script = format!("name white {name}\nsave second.pgn\nload second.pgn\nsave third.pgn\n");
        prop_assert_eq!(home.run(&["first.pgn", "--strict"], script).err, "");
        let saved = home.read("second.pgn");
        prop_assert_eq!(&saved, &home.read("third.pgn"));
        prop_assert_eq!(everything(&notation::read_pgn(saved.as_bytes()).unwrap()), everything(&game));
        let verdict = &check(&saved)[0];
        prop_assert_eq!((&verdict["white"], &verdict["fen"]), (&name.into(), &notation::write_fen(&game).into()));
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        prop_assert!(words(&saved).contains(&words(&comment)));
    }

    #[test]
    fn every_suggested_line_works(picks in picks(), slips in prop::collection::vec((any::<Index>(), any::<Index>(), "[a-h1-8BKQRP ]?"), 30)) {
        let (mut game, mut lines) = (Game::new(), Vec::new());
        play_out(&mut game, &picks, |game, mv| lines.push(notation::write_move(game, mv).unwrap()));
        let opening = lines.join("\n");
        let mut meant: Vec<String> = ["undo", "redo", "draw", "accept", "moves kB", "pause", "resume", "castling short"].map(Into::into).into();
        meant.extend(game.legal_moves().iter().map(|mv| format!("{} {}", &game.name_at(mv.from()).unwrap()[2..], mv.to())));
        let home = Home::new();
        let last = |rest: &str| home.run(&["--json"], format!("{opening}\n{rest}")).objects().pop().unwrap();
        for (line, place, key) in slips.iter().take(6) {
            let mut typed = line.get(&meant).clone();
            let at = place.index(typed.len());
            typed.replace_range(at..=at, key);
            for offered in last(&typed)["suggestions"].as_array().into_iter().flatten() {
                let answer = last(&format!("{typed}\n{}", offered.as_str().unwrap()));
                prop_assert_eq!(&answer["ok"], true, "{} for {}: {}", offered, typed, answer);
            }
        }
    }

    #[test]
    fn any_line_of_bytes_is_answered(
        lines in prop::collection::vec(soup(&["e4", "kB", "PE", " ", " ", "x", "O-", "=Q", "♘", "1.", "(", "{", "undo", "moves ", "where ", "help ", "clock ", "W-"]), 20),
    ) {
        // The x keeps a line from being blank, a comment or an encoding's mark.
        let line = |bytes: &Vec<u8>| {
            let unbroken = bytes.iter().copied().filter(|byte| !b"\r\n#\0".contains(byte));
            unbroken.chain(*b"x\n").collect::<Vec<u8>>()
        };
        let finished = Home::new().run(&["--json"], [b"fen\n".to_vec(), lines.iter().flat_map(line).collect()].concat());
        let answered: BTreeSet<u64> = finished.objects().iter().map(|answer| answer["line"].as_u64().unwrap()).collect();
        prop_assert_eq!((finished.status, answered), (0, (0..=21).collect()));
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn any_pgn_is_refused_or_can_be_written_and_read_again(
        pgn in soup(&["[White \"A\"]", "[", "\"", "]", "\n", " ", " ", "1. e4 ", "e5 ", "Nf3 ", "{", "}", "(", ")", ";", "%", "$1", "1-0", "…", "!"]),
    ) {
        match notation::read_pgn(&pgn[..]) {
            Ok(game) => prop_assert_eq!(everything(&notation::read_pgn(notation::write_pgn(&game).as_bytes()).unwrap()), everything(&game)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn any_fen_is_refused_or_can_be_written_and_read_again(
        fen in r"(r3k2r|4k3|k7|8)(/(8|8|8|3pP3|q6B|2N2n2|9|é7)){6}/(R3K2R|1RK5|P3K3) [wb]? [KQkqAh-]{0,4} (-|d6|e3|é) -?[0-9]{0,11} [0-9]{0,11}",
        rules in prop::sample::select(&[Rules::Standard, Rules::Chess960, Rules::KingCapture][..]),
    ) {
        match notation::read_fen(&fen, rules) {
            Ok(game) => prop_assert_eq!(everything(&notation::read_fen(&notation::write_fen(&game), rules).unwrap()), everything(&game)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

//! What holds for the tree of moves after any walk through it.

use std::cell::Cell;
use std::collections::BTreeSet;

use hotseat::{Game, notation};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::*;

/// Every line of a movetext without comments, in the order in which its last moves are written.
fn lines(pgn: &str) -> Vec<Vec<String>> {
    let spaced = pgn.split_once("\n\n").unwrap().1.replace('(', " ( ").replace(')', " ) ");
    let mut found = Vec::new();
    let mut open = vec![Vec::new()];
    for word in spaced.split_whitespace().filter(|word| !word.ends_with('.') && *word != "*") {
        let line = open.last_mut().unwrap();
        match word {
            "(" => {
                let before = line[..line.len() - 1].to_vec();
                open.push(before);
            }
            ")" => drop(open.pop()),
            mv => {
                line.push(mv.to_owned());
                found.push(line.clone());
            }
        }
    }
    found
}

#[test]
fn moves_and_takebacks_add_no_move_twice_and_lose_no_line() {
    let retraced = Cell::new(0);
    for_all(100, prop::collection::vec(0..5usize, 60), |walk| {
        let mut game = Game::new();
        let mut line = Vec::new();
        let mut played = BTreeSet::new();
        for choice in walk {
            // Few moves are chosen from, so that many are played again.
            match game.legal_moves().get(choice).filter(|_| choice < 3) {
                Some(&mv) => {
                    line.push(notation::write_move(&game, mv).unwrap());
                    game.play(mv).unwrap();
                    retraced.set(retraced.get() + usize::from(!played.insert(line.clone())));
                }
                None => assert_eq!(game.undo(), line.pop().is_some()),
            }
        }
        let mut written = lines(&notation::write_pgn(&game));
        written.sort();
        assert_eq!(written, Vec::from_iter(played));
    });
    assert!(retraced.get() > 200);
}

#[test]
fn whatever_study_does_to_a_game_it_is_read_back_the_same() {
    let commands = "e4|d4|e5|d5|Nf3|Nc6|exd5|Ke2|prev|prev 2|next|goto 1|goto end|study|done|undo|redo|resign|result 1-0|promote line|delete line|play here|replace d4|replace e6|comment So.|mark !?|uncomment";
    let commands: Vec<&str> = commands.split('|').collect();
    let with_variations = Cell::new(0);
    for_all(60, (any::<bool>(), prop::collection::vec(any::<Index>(), 70)), |(loaded, picks)| {
        let home = Home::new();
        home.write(
            "0.pgn",
            "1. e4 e5 (1... d5 2. Ke3 (2. exd5) Nc6) (1... -- 2. d4) 2. Nf3 (2. Qq1) 0-1",
        );
        let mut script: Vec<&str> = picks.iter().map(|pick| *pick.get(&commands)).collect();
        script.insert(0, if loaded { "load 0.pgn" } else { "e4" });
        script.extend(["done", "save 1.pgn", "load 1.pgn", "save 2.pgn"]);
        let answers = home.play(&[], &script.join("; "));
        let [.., saved, reloaded, _] = &answers[..] else { panic!("too few answers") };
        assert_eq!(
            [&reloaded["ok"], &reloaded["fen"], &reloaded["status"]],
            [&saved["ok"], &saved["fen"], &saved["status"]]
        );
        assert_eq!(home.read("1.pgn"), home.read("2.pgn"));
        with_variations.set(with_variations.get() + usize::from(home.read("1.pgn").contains('(')));
    });
    assert!(with_variations.get() > 30);
}

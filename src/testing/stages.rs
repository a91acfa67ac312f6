//! Clocks in stages, and corrections.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::harness::Harness;
use crate::pgn::{self, GameReader};

/// Legal one after the other.
const MOVES: [&str; 12] =
    ["Nf3", "Nf6", "a3", "a6", "Ng1", "Ng8", "b3", "b6", "Nf3", "Nf6", "c3", "c6"];

#[test]
fn the_next_stage_is_added_on_completing_the_last_move_of_one() {
    let mut game = Harness::new("2/10+30,5d20");
    game.say("Nf3");
    game.wait(100).say("Nf6");
    assert_eq!(game.times(), [630, 530]);
    game.wait(30).say("a3");
    assert_eq!(game.times(), [930, 530]);
    game.say("a6");
    assert_eq!(game.wait(25).times(), [925, 860], "the second stage has a delay");
}

#[test]
fn a_last_stage_with_a_move_count_repeats() {
    let mut game = Harness::new("1/1,2/10");
    let white: Vec<u64> =
        MOVES.iter().map(|mv| (game.say(mv), game.times()[0] / 60).1).step_by(2).collect();
    assert_eq!(white, [11, 11, 21, 21, 31, 31]);
}

#[test]
fn a_correction_holds_for_either_player_and_outlasts_a_takeback() {
    let mut game = Harness::new("5");
    game.say("clock add black 2; e4; e5");
    game.wait(20).say("clock set white 4:30; clock add black 0:10");
    assert_eq!(game.wait(10).times(), [260, 430]);
    game.say("Nf3; Nc6; undo");
    assert_eq!(game.times(), [260, 430]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_walk_of_moves_undo_and_redo_restores_both_clocks(
        control in "[1-3]/(20|30)(\\+5|d5|),([1-2]/)?(10|15)(\\+9|d9|)",
        walk in prop::collection::vec((0..4u8, 0..20u64), 40),
    ) {
        let mut game = Harness::new(&control);
        // The times as each turn began.
        let mut began = vec![game.times()];
        let mut ply = 0;
        for (choice, seconds) in walk {
            game.wait(seconds);
            match choice {
                0 if ply > 0 => ply -= usize::from(game.say("undo")["ok"] == true),
                1 if ply + 1 < began.len() => ply += usize::from(game.say("redo")["ok"] == true),
                _ if ply < MOVES.len() => {
                    prop_assert_eq!(&game.say(MOVES[ply])["ok"], true);
                    ply += 1;
                    began.truncate(ply);
                    began.push(game.times());
                }
                _ => continue,
            }
            prop_assert_eq!(game.times(), began[ply]);
        }
        let times = game.times();
        let scene = game.session.scene();
        let copy = GameReader::new(pgn::write(scene.record, scene.now).as_bytes(), None).game(1).unwrap().record;
        prop_assert_eq!(shakmaty::Color::ALL.map(|colour| copy.clock().unwrap().left(colour, scene.now).as_secs()), times);
    }
}

#[test]
fn moves_that_were_never_timed_still_earn_the_next_stage() {
    let mut game = Harness::new("2/10,30");
    game.say("e4; e5; study; Nf3; Nc6; Bb5; play here");
    assert_eq!(game.times(), [40 * 60, 40 * 60]);
}

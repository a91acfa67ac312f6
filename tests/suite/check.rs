//! What `hotseat check` prints.

use serde_json::json;

use crate::support::*;

const TWO_GAMES: &str =
    "[White \"Ann\"]\n1. e4 1-0\n\n[White \"Ben\"]\n1. e4 e5\n2. Nf3 Bd6 3. Ra3 *\n";

#[test]
fn each_fault_has_its_place_and_the_games_own_reason() {
    let home = Home::new();
    home.write("club.pgn", TWO_GAMES);
    let finished = home.run(&["check", "club.pgn"], "");
    let fault = "club.pgn:6: game 2, move 3. Ra3: Attempted move is not possible! Blocked by W-PA!";
    assert_eq!(finished.out, format!("{fault}\n2 games checked, 1 with a fault.\n"));
    assert_eq!(finished.status, 1);
}

#[test]
fn with_json_the_count_goes_to_standard_error() {
    let finished = Home::new().run(&["check", "--json", "-"], TWO_GAMES);
    let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    let first = json!({"file": "-", "game": 1, "ok": true, "white": "Ann", "black": "?", "plies": 1, "result": "1-0", "fen": fen});
    assert_eq!(finished.objects()[0], first);
    assert_eq!(finished.err, "2 games checked, 1 with a fault.\n");
}

#[test]
fn a_missing_or_empty_file_is_reported_and_the_others_are_checked() {
    let home = Home::new();
    home.write("empty.pgn", "");
    let finished = home.run(&["check", "missing.pgn", "empty.pgn", "-"], "1. e4");
    assert_has(&finished.err, "Cannot read missing.pgn");
    assert_has(&finished.err, "empty.pgn: it holds no game");
    assert_eq!(
        (finished.status, &*finished.out),
        (1, "1 game checked, no faults. 2 files could not be checked.\n")
    );
}

#[test]
fn many_games_are_reported_in_order() {
    let game = |number: usize| {
        let reply = if number.is_multiple_of(7) { "e4" } else { "e5" };
        format!("[White \"{number}\"]\n\n1. e4 {reply} *\n\n")
    };
    let games = check((1..=3000).map(game).collect::<String>());
    assert_eq!(games.len(), 3000);
    for (verdict, number) in games.iter().zip(1_usize..) {
        assert_eq!(
            (&verdict["game"], &verdict["white"]),
            (&json!(number), &json!(number.to_string()))
        );
        let line = verdict["line"].as_u64().map(|line| line as usize);
        assert_eq!(line, number.is_multiple_of(7).then_some(4 * number - 1));
    }
}

//! What was played from a position.

use serde_json::{Value, json};

use crate::support::*;

const CLUB: &str = r#"
[White "Ann"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0
[White "Ben"] 1. Nf3 Nc6 2. e4 e5 3. Bc4 (3. d4) 1/2-1/2
[White "Cem"] 1. e4 e5 2. Sf3 Sc6 3. Lc4 0-1
[White "Dev"] 1. Nf3 Nf6 2. Ng1 Ng8 3. d4 *
[White "Eva"] 1. e4 e5 2. Nf3 Nc6 *
[White "Fay"] 1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. Nf3 Nc6 5. a3 *
"#;

fn club(lines: &str) -> Value {
    let home = Home::new();
    home.write("club.pgn", CLUB);
    home.write("other.pgn", "1. c4 *");
    home.last(&[], lines)
}

fn row(san: &str, [games, white, draws, black]: [usize; 4]) -> Value {
    json!({"san": san, "games": games, "white": white, "draws": draws, "black": black})
}

#[test]
fn any_move_order_counts_but_no_variation_and_no_other_castling_rights() {
    let answer = club("1. e4 e5 2. Nf3 Nc6; explore club.pgn");
    assert_eq!(answer["explore"], json!([row("Bc4", [2, 0, 1, 1]), row("Bb5", [1, 1, 0, 0])]));
    assert_says(&answer, "4 games in club.pgn have this position (6 searched).");
    assert_says(&answer, "BF C4: 2 games. White won 0, drawn 1, Black won 1.");
    assert_says(&answer, "   5  ????.??.??  Eva - ?");
}

#[test]
fn a_game_counts_the_first_time_that_it_has_the_position() {
    let moves = json!([row("e4", [4, 1, 0, 1]), row("Nf3", [2, 0, 1, 0])]);
    assert_eq!(club("explore club.pgn")["explore"], moves);
}

#[test]
fn it_looks_in_the_file_last_explored_or_listed() {
    assert_says(&club("games club.pgn; explore"), "6 games in club.pgn");
    assert_says(&club("explore club.pgn; load other.pgn; explore"), "No game in club.pgn");
    assert_says(&club("explore club.pgn; load 2"), "Ben");
    assert_refused(&club("explore none.pgn"), "cannot-read", "none.pgn");
}

#[test]
fn with_no_file_it_looks_in_the_saved_games() {
    let home = Home::new();
    assert_says(&home.last(&[], "explore"), "no saved games");
    let answer = home.last(&["--autosave"], "e4; resign black; new; d4; new; explore");
    assert_eq!(answer["explore"], json!([row("e4", [1, 1, 0, 0]), row("d4", [1, 0, 0, 0])]));
    assert_says(&answer, "resume");
}

#[test]
fn many_games_are_counted_and_not_listed() {
    let home = Home::new();
    home.write("many.pgn", "[Event \"?\"] 1. e4 1-0 [Event \"?\"] 1. d4 0-1\n".repeat(600));
    let answer = home.last(&[], "explore many.pgn");
    assert_eq!(
        answer["explore"],
        json!([row("e4", [600, 600, 0, 0]), row("d4", [600, 0, 0, 600])])
    );
    assert_eq!(text(&answer).lines().count(), 3);
}

//! Matches and odds.

use serde_json::json;

use crate::support::*;

const PLAYERS: [&str; 5] = ["--white", "Ann", "--black", "Ben", "--autosave"];
const TWO_GAMES: &str = "tag Event Cup; e4; resign; rematch; d4; draw; accept";

#[test]
fn a_plain_game_hears_nothing_of_a_match() {
    assert_eq!(
        text(&after("e4; resign")),
        "Player 2 resigns. Player 1 wins (1-0).\nType rematch, review or study."
    );
}

#[test]
fn an_ending_shows_the_score() {
    assert_says(&Home::new().last(&PLAYERS, TWO_GAMES), "Match: Ann 1.5, Ben 0.5. Type rematch");
}

#[test]
fn points_follow_a_player_who_is_named_late() {
    let answer = after("e4; resign; rematch; name black Ann; score");
    assert_eq!(answer["match"], json!({"games": 1, "points": {"Ann": 1.0, "Player 2": 0.0}}));
}

#[test]
fn a_match_survives_a_kill_and_is_kept_apart_from_other_games() {
    let home = Home::new();
    let (mut game, _) = home.converse(&PLAYERS);
    tell(&mut game, &format!("{TWO_GAMES}; rematch; c4"));
    home.play(&PLAYERS, "e4; resign white; rematch; e4; resign white");
    drop(game);
    let answer = home.last(&["--resume"], "score");
    assert_eq!(answer["match"], json!({"games": 2, "points": {"Ann": 1.5, "Ben": 0.5}}));
    assert_says(&answer, "Game 3: Ann - Ben, unfinished.");
    assert_says(&answer, "In 4 saved games: Ann won 2, Ben won 1, 1 drawn.");
}

#[test]
fn new_ends_a_match() {
    assert_eq!(after(&format!("{TWO_GAMES}; new; score"))["match"]["games"], 0);
}

#[test]
fn export_writes_every_game_with_its_round() {
    let home = Home::new();
    home.play(&PLAYERS, &format!("{TWO_GAMES}; export cup.pgn; rematch; export cup.pgn"));
    let games = home.run(&["games", "cup.pgn", "--json"], "").objects();
    let seen: Vec<_> = games
        .iter()
        .map(|game| ["Event", "Round", "White"].map(|name| game["tags"][name].as_str().unwrap()))
        .collect();
    assert_eq!(seen, [["Cup", "1", "Ann"], ["Cup", "2", "Ben"]]);
}

#[test]
fn export_replaces_a_match_only_when_told_to_and_never_a_collection() {
    let home = Home::new();
    home.play(&[], &format!("{TWO_GAMES}; export cup.pgn"));
    home.write("club.pgn", "1. e4 * 1. d4 *");
    let answers =
        home.play(&[], "e4; export cup.pgn; save! cup.pgn; export! club.pgn; export! cup.pgn");
    assert_refused(&answers[1], "file-exists", "export! cup.pgn");
    assert_refused(&answers[2], "file-exists", "several games");
    assert_refused(&answers[3], "file-exists", "several games");
    assert_says(&answers[4], "Exported 1 game");
}

#[test]
fn odds_are_given_by_name_or_by_kind_and_taken_back() {
    for (odds, fen) in [
        ("black Q RA", "1nb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1"),
        ("white knights, pawn", "rnbqkbnr/pppppppp/8/8/8/8/PPPPP1PP/R1BQKB1R w KQkq - 0 1"),
        ("white rook; odds off", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    ] {
        assert_eq!(after(&format!("odds {odds}"))["fen"], fen);
    }
}

#[test]
fn odds_follow_the_player_through_a_rematch_and_a_resume() {
    let home = Home::new();
    home.play(&["--odds", "white Q", "--autosave"], "e4; resign; rematch; d4");
    let answers = home.play(&["--resume"], "odds; rematch");
    assert_says(&answers[0], "Player 1 plays without B-Q.");
    assert_eq!(
        (&answers[1]["pieces"]["d1"], &answers[1]["pieces"]["d8"]),
        (&json!(null), &json!("B-Q"))
    );
}

#[test]
fn bad_odds_change_nothing() {
    for odds in [
        "odds white K",
        "odds Q",
        "odds black",
        "odds black Q Q",
        "odds black dragon",
        "e4; odds black Q",
    ] {
        assert_refused(&after(odds), "bad-odds", "");
    }
    assert_refused(
        &from("4k3/8/8/8/8/8/8/3QK3 w", "odds white Q"),
        "bad-odds",
        "over before it began",
    );
    assert_eq!(Home::new().run(&["--odds", "white K"], "").status, 2);
}

#[test]
fn export_does_not_replace_the_file_of_an_earlier_match() {
    let answer = after(&format!("{TWO_GAMES}; export cup.pgn; new; e4; export cup.pgn"));
    assert_refused(&answer, "file-exists", "export! cup.pgn");
}

#[test]
fn a_match_is_resumed_between_two_games_even_if_one_had_no_move() {
    let home = Home::new();
    home.play(&PLAYERS, &format!("{TWO_GAMES}; rematch; resign white; rematch"));
    let answer = home.last(&["--resume"], "rematch; score");
    assert_eq!(answer["match"], json!({"games": 3, "points": {"Ann": 1.5, "Ben": 1.5}}));
}

#[test]
fn a_rematch_after_an_earlier_round_comes_after_the_last_one() {
    let home = Home::new();
    home.play(&PLAYERS, TWO_GAMES);
    let answers = home.play(&["--resume", "--game", "1"], "rematch; tags; score");
    assert_eq!(answers[1]["tags"]["Round"], "3");
    assert_eq!(answers[2]["match"]["games"], 2);
}

#[test]
fn rounds_count_on_from_the_one_that_the_players_set() {
    assert_eq!(after("tag Round 5; e4; resign; rematch; tags")["tags"]["Round"], "6");
}

#[test]
fn a_game_that_was_taken_back_counts_once_in_the_record_as_it_ended_last() {
    let home = Home::new();
    home.play(&PLAYERS, "e4; resign; undo");
    assert_says(&home.last(&PLAYERS, "score"), "In 1 saved game: Ann won 1");
    assert_says(&home.last(&["--resume"], "redo; score"), "In 1 saved game: Ann won 1");
    let answer = home.last(&["--resume", "--game", "2"], "undo; resign white; replace d4; score");
    assert_says(&answer, "In 1 saved game: Ann won 0, Ben won 1");
    assert_eq!(home.saved_games(), 4);
}

#[test]
fn save_does_not_offer_to_replace_a_match() {
    let answer = after(&format!("{TWO_GAMES}; export cup.pgn; save cup.pgn"));
    assert_refused(&answer, "file-exists", "several games");
}

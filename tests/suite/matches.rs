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
fn export_replaces_several_games_only_if_they_are_all_of_this_match() {
    let home = Home::new();
    home.play(&PLAYERS, &format!("{TWO_GAMES}; export cup.pgn"));
    home.write("club.pgn", "1. e4 * 1. d4 *");
    let cup = home.read("cup.pgn");
    for line in ["export cup.pgn", "export! cup.pgn", "save! cup.pgn", "export! club.pgn"] {
        for games in ["e4", TWO_GAMES] {
            assert_refused(&home.last(&[], &format!("{games}; {line}")), "file-exists", "several");
        }
    }
    assert_eq!(home.read("cup.pgn"), cup);
    let answers = home.play(&["--resume"], "rematch; c4; export cup.pgn; export! cup.pgn");
    assert_refused(&answers[2], "file-exists", "export! cup.pgn");
    assert_says(&answers[3], "Exported 3 games");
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
    assert_refused(&answer, "file-exists", "several games");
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
    for (round, next) in [("5", "6"), ("3.1", "3.2"), ("3.9", "3.10"), ("final", "2")] {
        let answer = after(&format!("tag Round {round}; e4; resign; rematch; tags"));
        assert_eq!(answer["tags"]["Round"], next);
    }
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

#[test]
fn a_what_if_in_an_earlier_round_leaves_the_score_alone_whichever_round_is_open() {
    let home = Home::new();
    let score = home.last(&PLAYERS, &format!("{TWO_GAMES}; score"))["match"].clone();
    assert_eq!(home.last(&["--resume", "--game", "1"], "undo 2; c4; score")["match"], score);
    for game in ["1", "2", "3"] {
        assert_eq!(home.last(&["--resume", "--game", game], "score")["match"], score);
    }
}

#[test]
fn the_latest_round_is_unfinished_only_while_it_is_being_played_again() {
    let home = Home::new();
    let answers = home.play(&PLAYERS, &format!("{TWO_GAMES}; undo 2; c4; score; rematch; score"));
    let games = answers.iter().filter_map(|answer| answer["match"]["games"].as_u64());
    assert_eq!(games.collect::<Vec<_>>(), [1, 2]);
    assert_eq!(home.last(&["--resume", "--game", "1"], "score")["match"]["games"], 2);
    assert_eq!(home.last(&["--resume", "--game", "3"], "score")["match"]["games"], 1);
}

#[test]
fn a_round_counts_as_it_ended_last_even_while_an_older_ending_is_open() {
    let home = Home::new();
    home.play(&PLAYERS, &format!("{TWO_GAMES}; resume 1; undo; resign white"));
    let answer = home.last(&["--resume", "--game", "1"], "score");
    assert_eq!(answer["match"]["points"], json!({"Ann": 0.5, "Ben": 1.5}));
}

#[test]
fn two_continuations_of_a_match_are_never_joined() {
    let home = Home::new();
    home.play(&PLAYERS, TWO_GAMES);
    let (mut one, mut other) = (home.converse(&["--resume"]).0, home.converse(&["--resume"]).0);
    tell(&mut one, "rematch; e4; resign black");
    tell(&mut other, "rematch; e4; resign white");
    tell(&mut one, "rematch; e4; resign white");
    let points = |game| home.last(&["--resume", "--game", game], "score")["match"]["points"].take();
    assert_eq!(points("3"), json!({"Ann": 3.5, "Ben": 0.5}));
    assert_eq!(points("5"), points("3"));
    assert_eq!(points("4"), json!({"Ann": 1.5, "Ben": 1.5}));
}

#[test]
fn the_record_counts_a_game_once_however_often_it_is_loaded_and_annotated() {
    let home = Home::new();
    let lines =
        "e4; resign; save one.pgn; new; e4; resign; load one.pgn; mark !; load one.pgn; mark ?";
    assert_eq!(
        home.last(&PLAYERS, &format!("{lines}; score"))["record"],
        json!({"games": 2, "points": {"Ann": 2.0, "Ben": 0.0}})
    );
    home.write("club.pgn", "[White \"Ben\"] [Black \"Ann\"] 1. c4 1-0");
    let lines = "load club.pgn; mark !; load club.pgn; mark ?; score";
    assert_eq!(home.last(&PLAYERS, lines)["record"]["games"], 3);
}

#[test]
fn without_autosave_an_ending_that_was_taken_back_does_not_count() {
    let answer = after("d4; rematch; e4; resign; undo; d5; rematch; score");
    assert_eq!(answer["match"]["games"], 0);
}

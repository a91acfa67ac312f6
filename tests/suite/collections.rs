//! Files of many games: listing, searching and opening.

use serde_json::Value;

use crate::support::*;

const CLUB: &str = r#"[Event "Spring"] [Date "2026.03.09"] [White "Müller"] [WhiteElo "1810"] [Black "Łuk"] 1. e4 e5 1-0
[Event "Spring"] [White "Ann"] [Black "Müller"] 1. e4 e5 2. Ke3 0-1
[Event "Autumn"] [White "Ann"] [Black "Ben"] 1. d4 *
"#;

fn club() -> Home {
    let home = Home::new();
    home.write("club.pgn", CLUB);
    home
}

fn numbers(games: &[Value]) -> Vec<u64> {
    games.iter().map(|game| game["game"].as_u64().unwrap()).collect()
}

#[test]
fn every_word_must_be_in_some_tag_whatever_its_case_and_accents() {
    let found = |words: &str| {
        numbers(&club().run(&["games", "club.pgn", "--json", "--find", words], "").objects())
    };
    assert_eq!(found(""), [1, 2, 3], "a faulty game is listed too");
    assert_eq!(found("MULLER"), [1, 2]);
    assert_eq!(found("luk müller"), [1]);
    assert_eq!(found("autumn müller"), [0; 0]);
}

#[test]
fn a_list_says_how_to_open_a_game() {
    let out = club().run(&["games", "club.pgn"], "").out;
    assert_has(&out, "   1  2026.03.09  Müller - Łuk");
    assert_has(&out, "3 games. To open game N, run hotseat club.pgn --game N");
}

#[test]
fn find_and_a_bare_number_use_the_file_last_listed() {
    let answers = club().play(&[], "games club.pgn; find ann; load 3");
    assert_eq!(numbers(answers[1]["games"].as_array().unwrap()), [2, 3]);
    assert_says(&answers[2], "Loaded game 3 of 3: Ann - Ben");
}

#[test]
fn load_gives_the_event_the_date_and_the_ratings() {
    assert_says(
        &club().last(&[], "load club.pgn"),
        "game 1 of 3: Müller (1810) - Łuk, Spring, 2026.03.09, 2 turns.",
    );
}

#[test]
fn a_faulty_game_opens_as_far_as_it_goes_on_request() {
    let answers = club().play(&[], "load club.pgn 2; load! club.pgn 2");
    assert_refused(&answers[0], "bad-pgn", "type load! club.pgn 2");
    assert_says(&answers[1], "stops at a fault");
    assert_eq!((answers[1]["turn"].as_u64(), answers[1]["result"].as_str()), (Some(3), Some("*")));
}

#[test]
fn the_saved_games_can_be_listed_as_json_and_searched() {
    let home = Home::new();
    home.play(&["--autosave"], "e4; new; name white Zoë; d4; resign");
    let games = home.run(&["games", "--json", "--find", "zoe"], "").objects();
    assert_eq!((numbers(&games), games[0]["result"].as_str()), (vec![2], Some("1-0")));
}

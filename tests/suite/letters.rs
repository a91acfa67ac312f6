//! Algebraic notation in other languages.

use serde_json::json;

use crate::support::*;

fn played(language: &str, lines: &str) -> String {
    let answer = Home::new().last(&["--letters", language], lines);
    answer["move"]["san"].as_str().unwrap_or_else(|| panic!("{answer}")).to_owned()
}

#[test]
fn each_language_has_its_own_letters() {
    for (language, knight, king) in [
        ("de", "S", "K"),
        ("nl", "P", "K"),
        ("fr", "C", "R"),
        ("es", "C", "R"),
        ("cs", "J", "K"),
        ("ru", "К", "Кр"),
    ] {
        assert_eq!(played(language, &format!("e4; e5; {knight}e2")), "Ne2");
        assert_eq!(played(language, &format!("1. e4 e5 2. {king}e2")), "Ke2");
    }
}

#[test]
fn names_and_files_keep_their_meaning() {
    assert_eq!(played("fr", "a4; a5; RA A3"), "Ra3");
    assert_eq!(played("nl", "PE E4"), "e4");
    assert_eq!(played("de", "D4"), "d4");
    assert_eq!(played("es", "e4; e5; re2"), "Ke2");
}

#[test]
fn a_promotion_takes_the_letter_too() {
    for lines in ["a8=D", "a8D", "PA A8 D", "a8; d"] {
        assert_eq!(played("de", &format!("setup 8/P7/8/8/8/7k/8/4K3 w; {lines}")), "a8=Q");
    }
}

#[test]
fn lists_use_the_letters_and_saved_games_do_not() {
    assert_eq!(text(&after("letters de; notation san; Sf3; history")), "  1. Sf3");
    assert_eq!(movetext("letters de; Sf3"), "1. Nf3 *");
}

#[test]
fn a_foreign_letter_is_suggested_and_never_guessed_at() {
    let answer = after("Sf3");
    assert_refused(&answer, "invalid-command", "type letters de");
    assert_eq!(answer["suggestions"], json!(["kG F3"]));
    let answer = after("1. e4 e5 2. Qh5 Nc6 3. d4 a6; Dxe5+");
    assert_refused(&answer, "ambiguous", "Did you mean PD E5 or Q E5?");
    assert_eq!(after("d4; e5; Dxe5")["move"]["san"], "dxe5");
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    assert_refused(&after("letters xx"), "bad-letters", "de, sv");
}

#[test]
fn the_french_king_is_no_rook_to_promote_to() {
    let answer = from("4k3/P7/8/8/8/8/8/4K3 w", "letters fr; a8; R");
    assert_eq!(answer["move"], serde_json::Value::Null);
}

#[test]
fn the_letters_that_are_offered_are_those_of_the_players_language() {
    assert_says(&Home::new().last(&["--language", "es"], "Cc3"), "letras es");
    assert_says(&Home::new().last(&["--language", "fr"], "Cc3"), "lettres fr");
}

//! Questions, and how they never swallow a command.

use serde_json::json;

use crate::support::*;

const PROMOTING: &str = "8/P7/8/8/8/7k/8/4K3 w";

#[test]
fn yes_plays_a_suggestion_only_if_exactly_one_line_was_shown() {
    assert_eq!(after("kB JA3; yes")["move"]["san"], "Na3");
    assert_eq!(after("PZ E4; y")["move"]["san"], "e4");
    assert_refused(&after("PE E; yes"), "no-question", "no question");
    assert_refused(&after("kT C3; yes"), "no-question", "no question");
    assert_eq!(after("kB JA3; no")["turn"], 1);
}

#[test]
fn a_query_leaves_a_question_open_and_any_other_line_withdraws_it() {
    assert_eq!(from(PROMOTING, "a8; board; moves; help; R")["move"]["san"], "a8=R");
    assert_eq!(from(PROMOTING, "a8; Kd1")["move"]["san"], "Kd1");
    assert_eq!(from(PROMOTING, "a8; name white Ann; R")["ok"], false);
}

#[test]
fn n_answers_a_promotion_with_a_knight() {
    assert_eq!(from(PROMOTING, "a8; n")["move"]["san"], "a8=N");
}

#[test]
fn a_draw_offer_stands_until_it_is_answered_or_the_opponent_moves() {
    assert_ended(&after("draw; e4; nonsense; accept"), "agreement", "1/2-1/2");
    assert_ended(&after("draw; e4; draw"), "agreement", "1/2-1/2");
    assert_refused(&after("draw; e4; e5; accept"), "no-question", "");
    assert_refused(&after("draw; decline; accept"), "no-question", "");
}

#[test]
fn a_suggested_answer_to_an_offer_does_what_it_says() {
    assert_says(&after("draw; declin; yes"), "The draw is declined.");
    assert_says(&after("draw; declin; decline"), "The draw is declined.");
}

#[test]
fn accept_is_for_a_standing_offer_and_yes_for_the_latest_question() {
    assert_ended(&after("draw; e4; kG FF6; accept"), "agreement", "1/2-1/2");
    assert_eq!(after("draw; e4; kG FF6; yes")["move"]["san"], "Nf6");
}

#[test]
fn yes_to_a_question_that_needs_more_asks_it_again() {
    assert_refused(&from(PROMOTING, "a8; yes"), "promotion-needed", "");
    assert_eq!(from(PROMOTING, "a8; yes; R")["move"]["san"], "a8=R");
}

#[test]
fn after_other_talk_yes_does_not_end_the_game() {
    for talk in ["no no keep playing", "is it my turn"] {
        assert_refused(&after(&format!("e4; I want to resign; {talk}; yes")), "no-question", "");
    }
    assert_eq!(after("e4; resgin white; board; yes")["status"], "resignation");
}

#[test]
fn a_draw_is_accepted_in_a_sentence_of_each_language() {
    for (language, line) in [
        ("de", "ich akzeptiere das Remis"),
        ("es", "acepto las tablas"),
        ("fr", "j'accepte la nulle"),
    ] {
        let answer =
            Home::new().last(&["--language", language], &format!("e4; draw white; {line}"));
        assert_eq!(answer["status"], "agreement", "{line}");
    }
}

#[test]
fn a_square_after_a_list_of_a_pieces_moves_is_not_taken_for_a_pawns() {
    for asked in ["where can my knight on g1 go", "move the knight on g1"] {
        let answer = after(&format!("{asked}; f3"));
        assert_eq!(answer["error"], "ambiguous", "{asked}");
        assert_eq!(answer["suggestions"], json!(["kG F3", "PF F3"]));
        assert_eq!(after(&format!("{asked}; e4"))["move"]["uci"], "e2e4");
        assert_eq!(after(&format!("{asked}; f3; f3"))["move"]["uci"], "f2f3");
    }
}

#[test]
fn a_scripts_pawn_move_does_not_depend_on_the_command_before_it() {
    assert_eq!(after("moves kG; f3")["move"]["uci"], "f2f3");
}

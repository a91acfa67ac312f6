//! Typing in a game that was played on a board: tags, slips and the result.

use serde_json::json;

use crate::support::*;

#[test]
fn a_refusal_names_the_move_and_says_that_the_rest_was_not_played() {
    let answer = after("1. d4 d5 2. Bc4 e6");
    assert_refused(&answer, "blocked", "Bc4 was not played, and nor was the rest of the line.");
    assert_eq!(answer["turn"], 3);
}

#[test]
fn a_wrong_move_number_is_pointed_out_once() {
    let answers = Home::new().play(&[], "1. e4 e5 3. Nf3 Nc6 4. Bb5");
    let pointed: Vec<bool> =
        answers.iter().map(|answer| text(answer).contains("numbered")).collect();
    assert_eq!(pointed, [false, false, true, false, false]);
}

#[test]
fn replace_keeps_the_later_moves_their_notes_and_the_result() {
    assert_eq!(
        movetext("1. Nh3 d5 2. Ng5; mark ?; result 0-1; goto 1; replace Nf3"),
        "1. Nf3 (1. Nh3 d5 2. Ng5 $2) 1... d5 2. Ng5 $2 0-1"
    );
}

#[test]
fn replace_says_where_the_later_moves_stop() {
    let lines = "1. e4 e5 2. Bc4 Nc6; result 1-0; goto 1; replace d4";
    assert_says(&after(lines), "stops before Turn 3: BF C4");
    assert_eq!(movetext(lines), "1. d4 (1. e4 e5 2. Bc4 Nc6) 1... e5 *");
    assert_refused(&after("e4; replace e5"), "no-piece-can", "cannot take the place");
    assert_refused(&after("e4; goto start; d4; replace c4"), "variation", "");
}

#[test]
fn the_last_move_can_be_replaced_without_study() {
    assert_eq!(movetext("1. e4 e6; replace e5; Nf3"), "1. e4 e5 (1... e6) 2. Nf3 *");
}

#[test]
fn a_result_is_recorded_and_can_be_corrected_unless_the_board_shows_one() {
    assert_ended(&after("e4; result 1-0; result ½-½"), "recorded", "1/2-1/2");
    assert_refused(&after(&format!("{FOOLS_MATE}; result 1-0")), "game-over", "");
    assert_refused(&after("e4; result 2-0"), "invalid-command", "");
}

#[test]
fn tags_are_set_in_any_letter_case_and_removed() {
    let tags = &after(
        r#"tag event Club "A" \ night; tag whiteelo 1500; tag Round 3; tag Round; tags"#,
    )["tags"];
    assert_eq!(
        [&tags["Event"], &tags["WhiteElo"], &tags["Round"]],
        [r#"Club "A" \ night"#, "1500", "?"]
    );
    assert_eq!(after("tag Board 2; tag Board")["tags"]["Board"], json!(null));
}

#[test]
fn a_tag_that_the_game_owns_or_with_a_bad_name_is_refused() {
    for tag in ["Result 1-0", "fen x", "HotseatTurn 3", "\"My tag\" x", "Größe 3", "Absent"] {
        assert_refused(&after(&format!("tag {tag}")), "bad-tag", "");
    }
}

#[test]
fn a_date_may_be_typed_in_any_way_that_is_not_ambiguous() {
    for (typed, date) in [
        ("2026-03-09", "2026.03.09"),
        ("9 March 2026", "2026.03.09"),
        ("Mar 9th, 2026", "2026.03.09"),
        ("25/12/2026", "2026.12.25"),
        ("March 2026", "2026.03.??"),
        ("1972.??.??", "1972.??.??"),
    ] {
        assert_eq!(after(&format!("tag Date {typed}"))["tags"]["Date"], date);
    }
    assert_refused(&after("tag Date 03/09/2026"), "bad-tag", "ambiguous");
    for typed in ["2026-02-30", "soon", "9 March", "2026-13-01"] {
        assert_refused(&after(&format!("tag Date {typed}")), "bad-tag", "not a date");
    }
}

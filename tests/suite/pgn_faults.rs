//! A fault is named at the line where it starts, and the next game is still read.

use crate::support::*;

#[track_caller]
fn assert_fault(game: &str, line: u64, part: &str) {
    for next in ["1. d4 d5 *", "1. d4 {closed} d5 *"] {
        let games = check(format!("[Event \"One\"]\n{game}\n\n[Event \"Two\"]\n\n{next}\n"));
        assert_eq!(games.len(), 2, "{games:?}");
        assert_eq!(
            (games[0]["line"].as_u64(), games[1]["plies"].as_u64()),
            (Some(line), Some(2)),
            "{games:?}"
        );
        assert_has(games[0]["message"].as_str().unwrap(), part);
    }
}

#[test]
fn a_mistyped_tag() {
    for tag in ["[White \"Ann]", "[White \"Ann\"", "White \"Ann\"]", "[White Ann]", "[ECO B20]"] {
        assert_fault(&format!("{tag}\n[Black \"Ben\"]\n\n1. e4 *"), 2, "[Name \"value\"]");
    }
    assert_fault("[HotseatTurn \"9\"]\n1. e4 *", 2, "HotseatTurn tag");
}

#[test]
fn an_unclosed_comment_even_if_a_later_brace_could_close_it() {
    assert_fault("1. e4 {good e5\n2. Nf3 *", 2, "never closed");
    assert_fault("1. e4 {good e5\n2. Nf3 {usual} Nc6 *", 2, "never closed");
}

#[test]
fn an_unclosed_or_unopened_variation() {
    assert_fault("1. e4 e5\n(1... c5\n(1... e6) 2. Nf3 *", 3, "never closed");
    assert_fault("1. e4 e5\n(1... c5\n2. c3} 2. Nf3 *", 3, "never closed");
    assert_fault("1. e4\ne5) *", 3, "nothing was opened");
}

#[test]
fn nothing_in_the_main_line_is_skipped() {
    for word in ["oops", "44", "<e5>", "$", "-", "Resigns"] {
        assert_fault(&format!("1. e4\n{word} e5 *"), 3, "This is not a move");
    }
    assert_fault("1. e4 -- 2. d4 *", 2, "cannot pass");
    assert_fault("1. Sf3 *", 2, "English");
    assert_fault("1. e4 e5 1-0\n2. Nf3 *", 3, "more moves follow");
    assert_fault("1. f3 e5 2. g4 Qh4# 3. a3 *", 2, "The game is over");
}

#[test]
fn an_illegal_move_and_its_answer_are_not_taken_for_coordinates() {
    assert_fault(
        "1. Nc3 e6 2. c3 d5 3. Nf3 *",
        2,
        "move 2. c3: Attempted move is not possible! Blocked by W-kB!",
    );
}

#[test]
fn a_game_with_a_slip_in_its_first_word_is_not_skipped_as_prose() {
    for game in ["Game 2: 1. d4 d5 2. c4", "l. d4 d5\n2. c4 e6", "1. d4 oops\n2. c4 e6"] {
        for (before, line) in [("", 1), ("Club night\n", 2), ("1. e4 e5 1-0\n\n", 3)] {
            let games = check(format!("{before}{game}\n"));
            assert_eq!(games.last().unwrap()["line"], line, "{games:?}");
        }
    }
}

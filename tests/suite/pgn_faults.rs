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
fn a_mistyped_tag_that_the_moves_may_depend_on() {
    for tag in [
        "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1]",
        "Variant \"Atomic\"]",
        "[HotseatClock \"5\"",
        "[White \"Ann] 1. d4 d5",
        "[White Ann] [Variant \"Atomic\"]",
    ] {
        assert_fault(&format!("{tag}\n[Black \"Ben\"]\n\n1. e4 *"), 2, "[Name \"value\"]");
    }
    assert_fault("[HotseatTurn \"9\"]\n1. e4 *", 2, "HotseatTurn tag");
}

#[test]
fn an_unclosed_comment_even_if_a_later_brace_could_close_it() {
    assert_fault("1. e4 {good e5\n2. Nf3 *", 2, "never closed");
    for swallowed in [
        "1. e4 {good e5\n2. Nf3 {usual} Nc6 *",
        "1. e4 {good e5\n2. Nf3 {usual} *",
        "1. e4 {good e5 2. Nf3 Nc6 3. Ke3 {usual} 3... a6 *",
        "1. e4 {good {and} usual} e5 *",
    ] {
        assert_fault(swallowed, 2, "never closed");
    }
}

#[test]
fn a_harmless_brace_is_not_blamed_for_a_later_fault() {
    assert_fault("1. e4 {sad :-{ face} e5 2. Nf3\nKe6 *", 3, "move 2... Ke6");
}

#[test]
fn an_unclosed_variation() {
    assert_fault("1. e4 e5\n(1... c5\n(1... e6) 2. Nf3 *", 3, "never closed");
    assert_fault("1. e4 e5\n(1... c5\n2. c3} 2. Nf3 *", 3, "never closed");
}

#[test]
fn nothing_in_the_main_line_is_skipped() {
    for word in ["oops", "44", "<e5>", "$", "-", "Resigns"] {
        assert_fault(&format!("1. e4\n{word} e5 *"), 3, "This is not a move");
    }
    assert_fault("1. e4 f5 2. Qh5+ -- *", 2, "in check cannot pass");
    assert_fault("1. Nf3 Sf6 *", 2, "one language throughout");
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

#[test]
fn a_repair_that_leaves_two_games_is_not_made() {
    assert_fault("1. e4 d5 2. Nc3 a6\n3. xd5 *", 3, "This is not a move");
    assert_fault(
        "1. e4 e5\n2. Se2 *",
        3,
        "one game in German or Scandinavian and another in Czech",
    );
    let queen_or_pawn = "[FEN \"7k/8/8/4p2Q/3P4/8/8/4K3 b - - 0 1\"]\n1... Kg8 2. Dxe5 *";
    assert_fault(queen_or_pawn, 3, "one game in English and another in German");
}

#[test]
fn a_fault_in_another_language_is_told_where_it_is() {
    assert_fault("1. e4 e5 2. Sf3 Sc6\n3. Lb6 *", 3, "move 3. Lb6: Attempted move is not possible");
    assert_fault("1. e4 e5 2. Re2\nNc6 *", 2, "move 2. Re2");
}

//! Movetext that is typed or pasted at the prompt.

use serde_json::json;

use crate::support::*;

const ANNOTATED: &str = "{ A short game. } 1. e4 $1 { Best by test, and this comment is so long that it has to be wrapped: mate in #2, quit, help and all, and then it goes on for yet another line or more. } 1... e5 (1... c5 2. Nf3 (2. c3 { Alapin } 2... d5) 2... d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Be3 e5 $13) 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 1-0";

#[test]
fn a_line_keeps_its_comments_marks_variations_and_result() {
    assert_eq!(movetext(ANNOTATED), ANNOTATED);
    assert_eq!(movetext("1. e4!? +- e5 (1... Ke7) 0-1"), "1. e4 $5 $18 e5 (1... Ke7) 0-1");
    assert_eq!(movetext("letters de; 1. e4 (1. Sf3 Sc6)"), "1. e4 (1. Nf3 Nc6) *");
}

#[test]
fn what_pgn_prints_can_be_typed_back_wherever_its_lines_break() {
    for padding in ["", "a ", "some more words ", "so many more words that all the lines move "] {
        let game = ANNOTATED.replace("A short", &format!("{padding}A short"));
        let printed = after(&format!("{game}; pgn"))["pgn"].as_str().unwrap().to_owned();
        let lines: Vec<&str> = printed.split("\n\n").nth(1).unwrap().lines().collect();
        assert!(lines.len() > 4);
        assert_eq!(movetext(&lines.join("; ")), game);
    }
}

#[test]
fn a_result_alone_counts_only_after_a_wrapped_line() {
    let long = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O";
    assert_ended(&after(&format!("{long}; 0-1")), "recorded", "0-1");
    assert_eq!(after("1. e4 e5; 0-1")["result"], "*");
}

#[test]
fn dots_and_numbers_may_be_left_out_and_black_may_begin() {
    for lines in ["e4 e5 Nf3", "1 e4 e5 2 Nf3", "e4; e5 2. Nf3", "e2 e4 e7 e5 g1 f3", "e4, e5, Nf3"]
    {
        assert_eq!(movetext(lines), "1. e4 e5 2. Nf3 *", "{lines}");
    }
    assert_eq!(movetext("e2 e4"), "1. e4 *");
}

#[test]
fn a_bracket_that_a_short_line_leaves_open_is_refused_and_a_command_ends_a_long_one() {
    assert_eq!(after("1. e4 {oops")["ok"], false);
    let answers = Home::new().play(&[], "1. e4 {This comment is long, but it never ends; turn; e5");
    assert_says(&answers[0], "still open");
    assert_eq!(answers[2]["turn"], 3);
}

#[test]
fn a_result_never_overrules_the_board_or_ends_the_game_from_a_variation() {
    let answer = after("1. f3 e5 2. g4 Qh4# 1-0");
    assert_ended(&answer, "checkmate", "0-1");
    assert_says(&answer, "1-0 was not recorded");
    assert_eq!(movetext("1. e4 e5; goto 1; 1... c5 2. Nf3 1-0"), "1. e4 e5 (1... c5 2. Nf3) *");
    assert_eq!(movetext("study; 1. e4 e5 1-0"), "1. e4 e5 1-0");
}

#[test]
fn a_move_has_one_mark_and_one_evaluation() {
    assert_eq!(movetext("e4; mark +-; mark !; mark ±; mark N; mark N"), "1. e4 $1 $16 $146 *");
}

#[test]
fn a_quoted_comment_loses_its_quotes() {
    for (typed, kept) in [
        (r#""Mate in #2""#, "Mate in #2"),
        ("“It's lost”", "It's lost"),
        (r#""Best" by "test""#, r#""Best" by "test""#),
    ] {
        assert_eq!(
            after(&format!("e4; study; comment {typed}"))["study"]["comments"],
            json!([kept])
        );
    }
}

#[test]
fn moves_alone_gives_a_script_every_legal_move() {
    let legal = &from("7k/P7/8/8/8/8/8/7K w - - 0 1", "moves")["legal"];
    assert_eq!(legal.as_array().unwrap().len(), 7);
    let queen = json!({"piece": "W-PA", "from": "a7", "to": "a8", "san": "a8=Q+", "uci": "a7a8q"});
    assert!(legal.as_array().unwrap().contains(&queen), "{legal}");
    assert_eq!(after("moves PE")["legal"], json!(null));
}

#[cfg(unix)]
#[test]
fn a_paste_with_tags_opens_as_a_file_would_whether_or_not_it_is_bracketed() {
    let game = "[White \"Ann\"]\r[Black \"Ben\"]\r\r1. e4 {a\rb} e5 2. Sf3 0-1";
    for paste in [format!("\x1b[200~{game}\x1b[201~"), game.to_owned()] {
        let home = Home::new();
        let mut terminal =
            Pty::start(home.command(&["--board", "words"]).env("TERM", "xterm"), 80, 40);
        terminal.prompts_after("Turn 1");
        terminal.enter(&paste, "Ann - Ben");
        assert_has(&home.read(&Home::game(1)), "1. e4 { a b } 1... e5 2. Nf3 0-1");
    }
}

#[test]
fn the_rest_of_a_comment_is_no_command() {
    let first = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 {the main line, and now White has to";
    let pgn = text(&after(&format!("{first}; save the bishop}} 4. Ba4; pgn"))).replace('\n', " ");
    assert_has(&pgn, "has to save the bishop } 4. Ba4");
}

#[test]
fn a_warning_does_not_cut_a_score_sheet_short() {
    let ended = after("warn both; 1. e4 e5 2. Qh5 Nc6 3. Qxf7+ {Bold.} Kxf7 4. Nf3 0-1");
    assert_eq!((ended["turn"].as_u64(), ended["result"].as_str()), (Some(8), Some("0-1")));
}

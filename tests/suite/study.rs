//! Going through a game: steps, variations and notes.

use serde_json::{Value, json};

use crate::support::*;

const ANNOTATED: &str = "1. e4 { [%clk 0:04:58] [%eval 0.3] Best by test. } e5 (1... c5! {Sharp.} 2. Nf3) 2. Nf3 Nc6 1-0";

fn studied(flags: &[&str], lines: &str) -> Value {
    let home = Home::new();
    home.write("game.pgn", ANNOTATED);
    home.last(&[&["game.pgn"], flags].concat(), lines)
}

#[test]
fn a_step_shows_the_move_its_notes_and_the_ways_on() {
    let answer = studied(&[], "goto start; next");
    assert_eq!(
        text(&answer),
        "Turn 1: PE E4 (4:58 left, score +0.30)\nBest by test.\nNext: PE E5, or instead PC C5 !"
    );
    assert_eq!(answer["study"]["lines"], json!(["e5", "c5"]));
    assert_ended(&answer, "recorded", "1-0");
}

#[test]
fn the_same_is_said_in_algebraic_notation_and_in_words() {
    assert_says(
        &studied(&["--notation", "san"], "goto 1; c5"),
        "1... c5! (in a variation)\nSharp.\nNext: Nf3",
    );
    assert_says(
        &studied(&["--board", "words"], "goto 1; c5"),
        "Black pawn PC moves from C7 to C5 (",
    );
    assert_eq!(
        text(&studied(&["--notation", "san"], "goto 1; lines")),
        "Main line: 1... e5 2. Nf3 Nc6\nVariation: 1... c5! 2. Nf3"
    );
}

#[test]
fn goto_takes_a_move_a_turn_or_an_end() {
    for (place, turn) in [("1", 2), ("1.", 2), ("1...", 3), ("turn 4", 4), ("start", 1), ("end", 5)]
    {
        assert_eq!(studied(&[], &format!("goto {place}"))["turn"], turn, "{place}");
    }
    assert_refused(&studied(&[], "goto 3"), "no-such-turn", "from goto 1 to goto 2...");
    assert_eq!(studied(&[], "goto 3")["study"], Value::Null, "a refusal changes nothing");
}

#[test]
fn steps_stop_at_the_ends_of_a_line() {
    assert_eq!(studied(&[], "prev 99")["turn"], 1);
    assert_eq!(studied(&[], "goto 1; c5; redo 99")["turn"], 4);
    assert_refused(&studied(&[], "study; next"), "no-such-turn", "end of the line");
    assert_refused(&studied(&[], "goto start; undo"), "no-such-turn", "start of the game");
}

#[test]
fn mainline_goes_back_to_where_the_variation_left_it() {
    let answer = studied(&[], "goto 1; c5; c3; d5; mainline");
    assert_eq!((&answer["turn"], &answer["study"]["main"]), (&json!(2), &json!(true)));
}

#[test]
fn looking_and_trying_leave_the_game_as_it_stood() {
    let answer = after("e4; e5; Nf3; undo; goto 1; c5; Nf3; done");
    assert_eq!((&answer["fen"], &answer["study"]), (&after("e4; e5")["fen"], &Value::Null));
    assert_eq!(movetext("e4; e5; goto 1; c5; Nf3; done"), "1. e4 e5 (1... c5 2. Nf3) *");
    assert_refused(&after("e4; study; resign"), "wrong-mode", "Type done");
    assert_refused(&after("e4; mainline"), "wrong-mode", "Type study");
}

#[test]
fn the_computer_waits_until_study_is_over() {
    let answers =
        Home::new().play(&["--computer", "black", "--level", "1"], "e4; goto start; d4; play here");
    assert_eq!(
        answers.iter().map(|answer| answer["turn"].as_u64().unwrap()).collect::<Vec<_>>(),
        [2, 3, 1, 2, 2, 3]
    );
}

#[test]
fn a_move_past_the_end_repeats_the_last_one_and_is_followed_later() {
    assert_eq!(movetext("e4; resign; study; e5; prev; c5; done"), "1. e4 (1. e4 e5 (1... c5)) 1-0");
    assert_eq!(movetext("e4; study; e5; Nf3; done; e5"), "1. e4 e5 2. Nf3 *");
    assert_eq!(movetext("e4; study; e5; promote line"), "1. e4 e5 *");
    assert_eq!(movetext("e4; study; e5; delete line"), "1. e4 *");
}

#[test]
fn in_a_game_with_no_moves_the_first_line_becomes_the_main_line() {
    assert_eq!(movetext("study; e4; e5; prev; c5"), "1. e4 e5 (1... c5) *");
}

#[test]
fn promoting_a_line_changes_the_result_and_keeps_the_old_ending_in_words() {
    assert_eq!(
        movetext("e4; e5; resign; goto 1; c5; promote line"),
        "1. e4 c5 (1... e5 { 0-1 by resignation }) *"
    );
    assert_refused(&after("e4; study; promote line"), "main-line", "");
    assert_refused(&after("e4; study; delete line"), "main-line", "");
}

#[test]
fn a_variation_with_an_illegal_move_never_gets_into_the_main_line() {
    let home = Home::new();
    home.write("game.pgn", "1. e4 e5 (1... c5 2. Ke3 d6) *");
    home.play(&["game.pgn"], "goto 1; c5; promote line; save out.pgn");
    assert_has(&home.read("out.pgn"), "1. e4 c5 (1... e5) (1... c5 2. Ke3 d6) *");
}

#[test]
fn comments_and_marks_go_on_the_move_that_led_here() {
    assert_eq!(
        movetext("e4; comment One.; comment Two.; mark ?; mark !?"),
        "1. e4 $5 { One. } { Two. } *"
    );
    assert_eq!(movetext("e4; comment One.; mark !; uncomment"), "1. e4 *");
    assert_refused(&after("e4; mark !!!"), "bad-mark", "!?");
    assert_refused(&after("mark !"), "no-such-turn", "");
}

#[test]
fn a_comment_stays_text_whatever_it_holds() {
    let home = Home::new();
    home.play(&["--clock", "5"], r#"e4; comment a } 1-0 {"b" [%clk 0:00:01]; save out.pgn"#);
    let answer = home.last(&["out.pgn"], "study");
    assert_eq!(answer["study"]["comments"], json!([r#"a ) 1-0 ("b" [ %clk 0:00:01]"#]));
    assert_eq!((&answer["result"], &answer["clock"]["white"]), (&json!("*"), &json!(300_000)));
}

#[test]
fn notes_go_into_a_finished_games_own_file_and_a_new_main_line_does_not() {
    let home = Home::new();
    let (mut game, _) = home.converse(&["--autosave"]);
    tell(&mut game, &format!("{FOOLS_MATE}; goto 2; comment Fatal.; prev; e4"));
    assert_has(&home.read(&Home::game(1)), "2. g4 { Fatal. } (2. e4) 2... Qh4# 0-1");
    let finished = home.read(&Home::game(1));
    tell(&mut game, "promote line");
    assert_eq!(home.read(&Home::game(1)), finished);
    assert_has(&home.read(&Home::game(2)), "2. e4 (2. g4");
}

#[test]
fn stepping_through_a_loaded_game_writes_nothing_and_a_note_starts_a_file() {
    let home = Home::new();
    home.write("game.pgn", ANNOTATED);
    home.play(&["game.pgn", "--autosave"], "goto 1; c5; next; mainline; done");
    assert_eq!(home.saved_games(), 0);
    home.play(&["game.pgn", "--autosave"], "goto 1; mark !");
    assert_eq!((home.saved_games(), home.read("game.pgn").as_str()), (1, ANNOTATED));
}

#[test]
fn a_pass_in_a_loaded_game_can_be_stepped_over() {
    let home = Home::new();
    home.write("game.pgn", "1. e4 -- 2. d4 *");
    assert_eq!(home.last(&["game.pgn"], "goto 1")["study"]["lines"], json!(["--"]));
    assert_says(&home.last(&["game.pgn"], "undo 2"), "Black passes.");
    assert_eq!(home.last(&["game.pgn"], "history")["history"][1]["san"], "--");
}

#[test]
fn an_opening_is_named_by_any_move_order() {
    let named = json!({"eco": "C60", "name": "Ruy Lopez"});
    assert_eq!(after("1. Nf3 Nc6 2. e4 e5 3. Bb5 h6; opening")["opening"], named);
    assert_eq!(after("opening")["opening"], Value::Null);
}

#[test]
fn a_line_tried_past_the_end_is_an_ordinary_variation_once_the_game_goes_on() {
    assert_eq!(movetext("e4; e5; study; Nf3; done; Nc3"), "1. e4 e5 2. Nc3 (2. Nf3) *");
    assert_eq!(movetext("e4; e5; study; Nf3; done; undo 2; d4"), "1. d4 (1. e4 e5 2. Nf3) *");
    assert_says(&after("e4; e5; study; Nf3; goto 1"), "Next: PE E5");
    assert!(!text(&after("e4; e5; study; Nf3; goto 1")).contains("instead"));
}

#[test]
fn uncomment_keeps_a_moves_time_and_score() {
    assert_eq!(
        text(&studied(&[], "goto 1; uncomment; goto 1")),
        "Turn 1: PE E4 (4:58 left, score +0.30)\nNext: PE E5, or instead PC C5 !"
    );
}

#[test]
fn a_note_made_after_a_takeback_reaches_the_finished_games_file() {
    let home = Home::new();
    home.play(&["--autosave"], "e4; e5; resign");
    home.play(&["--resume", "--game", "1"], "undo 2; comment Bold.");
    assert_has(&home.read(&Home::game(1)), "1. e4 { Bold. } 1... e5 0-1");
    assert_eq!(home.saved_games(), 1);
}

#[test]
fn losing_the_result_with_the_main_line_is_said() {
    assert_says(&studied(&[], "goto 1; c5; play here"), "The result 1-0 belonged to the old line");
}

#[test]
fn the_last_move_stays_the_main_line_when_moves_are_tried_past_it() {
    let answer = after("e4; e5; study; Nf3; prev");
    assert_eq!(
        (&answer["study"]["main"], &answer["study"]["lines"]),
        (&json!(true), &json!(["Nf3"]))
    );
    assert_says(&answer, "The game goes no further.");
    assert_eq!(after("e4; e5; study; Nf3; goto 1; next 9")["turn"], 3);
    assert_eq!(after("e4; e5; study; Nf3; prev; next")["study"]["main"], false);
    assert_eq!(
        movetext("e4; e5; study; Nf3; prev; comment Mine."),
        "1. e4 e5 { Mine. } (1... e5 2. Nf3) *"
    );
    assert_eq!(movetext("e4; e5; study; Nf3; prev; replace c5"), "1. e4 c5 (1... e5 2. Nf3) *");
}

#[test]
fn a_repeated_move_is_loaded_as_written_and_still_followed() {
    let lines = "e4; e5; study; Nf3; save a.pgn; load a.pgn";
    assert_eq!(after(&format!("{lines}; goto 1"))["study"]["lines"], json!(["e5", "e5"]));
    assert_eq!(movetext(&format!("{lines}; study; Nf3")), "1. e4 e5 (1... e5 2. Nf3) *");
    assert_eq!(movetext(&format!("{lines}; Nc3")), "1. e4 e5 2. Nc3 (2. Nf3) *");
}

#[test]
fn an_ending_comes_back_with_its_line() {
    let (away, back) = ("goto 1; c5; promote line", "goto 1; e5; promote line");
    let ended = "1. e4 e5 (1... c5) 0-1";
    assert_eq!(movetext(&format!("e4; e5; resign; {away}; {back}")), ended);
    assert_eq!(movetext(&format!("e4; e5; result 0-1; {away}; {back}")), ended);
    assert_eq!(movetext(&format!("e4; e5; resign; {away}; save a.pgn; load a.pgn; {back}")), ended);
    assert_eq!(
        movetext(&format!("e4; e5; resign; study; Nf3; {away}; {back}")),
        "1. e4 e5 (1... c5) (1... e5 2. Nf3) 0-1"
    );
}

#[test]
fn an_ending_that_was_played_past_does_not_come_back() {
    let replayed = "e4; e5; resign; undo 2; c5; undo; e5; Nf3";
    let answer =
        after(&format!("{replayed}; goto 1; c5; promote line; prev; e5; promote line; done"));
    assert_eq!((&answer["status"], &answer["turn"]), (&json!("ongoing"), &json!(4)));
}

#[test]
fn a_move_taken_back_before_a_resignation_is_found_where_the_file_has_it() {
    let ended = "e4; e5; Nf3; undo; resign";
    assert_eq!(movetext(ended), "1. e4 e5 (1... e5 2. Nf3) 0-1");
    assert_eq!(after(&format!("{ended}; study"))["study"]["lines"], json!([]));
    assert_eq!(after(&format!("{ended}; prev"))["study"]["lines"], json!(["e5", "e5"]));
    assert_eq!(movetext(&format!("{ended}; undo; Nf3")), "1. e4 e5 2. Nf3 *");
}

#[test]
fn a_game_that_ended_before_its_first_move_has_no_next_move() {
    assert_eq!(after("e4; undo; resign; study; next")["error"], "no-such-turn");
}

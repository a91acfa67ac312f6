//! The commands that look at a game, step through it or start another.

use serde_json::json;

use crate::support::*;

#[test]
fn undo_and_redo_say_which_turns() {
    assert_eq!(text(&after("e4; e5; undo")), "Took back turn 2: B-PE moves from E7 to E5.");
    assert_eq!(text(&after("1. e4 e5 2. d4 d5; undo all; redo 9")), "Replayed turns 1 to 4.");
    assert_refused(&after("undo"), "nothing-to-undo", "");
    assert_refused(&after("e4; undo; d4; redo"), "nothing-to-redo", "");
}

#[test]
fn playing_the_move_that_was_taken_back_keeps_those_after_it() {
    assert_eq!(after("e4; e5; undo 2; e4; redo")["turn"], 3);
}

#[test]
fn an_ending_that_no_move_caused_is_one_step() {
    let answers = Home::new().play(&[], "e4; resign; undo; redo");
    assert_ended(&answers[1], "resignation", "1-0");
    assert_eq!((&answers[2]["status"], &answers[2]["turn"]), (&json!("ongoing"), &json!(2)));
    assert_ended(&answers[3], "resignation", "1-0");
    assert_ended(&after("e4; resign white"), "resignation", "0-1");
}

#[test]
fn history_has_a_line_for_each_pair_of_moves() {
    let answer = after("Nf3; d5; g3; history");
    assert_eq!(text(&answer), "  1. kG F3 (Nf3)            PD D5 (d5)\n  2. PG G3 (g3)");
    assert_eq!(
        answer["history"][1],
        json!({"piece": "B-PD", "from": "d7", "to": "d5", "san": "d5", "uci": "d7d5"})
    );
    assert_eq!(
        text(&from("4k3/8/8/8/8/8/8/R3K3 b - - 0 9", "notation san; Kd7; Ra2; history")),
        "  9. ...      Kd7\n 10. Ra2"
    );
}

#[test]
fn moves_are_listed_as_data_too() {
    assert_eq!(after("moves knight")["moves"], json!({"W-kB": ["a3", "c3"], "W-kG": ["f3", "h3"]}));
}

#[test]
fn attackers_says_what_attacks_and_what_defends() {
    let answer = after("e4; e5; Nf3; Nc6; attackers E5");
    assert_eq!(text(&answer), "B-PE on E5 is attacked by W-kG, and defended by B-kB.");
    assert_eq!(answer["attackers"], json!({"e5": {"white": ["W-kG"], "black": ["B-kB"]}}));
    assert_says(
        &after("attackers f3"),
        "F3 is empty. White attacks it with W-kG, W-PE and W-PG, and Black with nothing.",
    );
}

#[test]
fn help_starts_with_the_commands_of_the_present_mode() {
    for (mode, first) in [("fen", "Play"), ("study", "Study"), ("learn rook", "Learn")] {
        let help = text(&after(&format!("{mode}; help")));
        assert!(help.split_once("\n\n").unwrap().1.starts_with(first), "{help}");
    }
}

#[test]
fn captured_gives_the_losses_and_the_balance() {
    let expected = "White has lost nothing.\nBlack has lost B-PD.\nWhite is ahead by 1 point.";
    assert_eq!(text(&after("e4; d5; exd5; captured")), expected);
}

#[test]
fn where_finds_a_piece_a_kind_a_square_a_rank_or_a_file() {
    for (what, expected) in [
        ("kB", "W-kB on B1."),
        ("black knights", "B-kB on B8, B-kG on G8."),
        ("E4", "E4 is empty."),
        ("diagonal A1 H8", "W-RA on A1, W-PB on B2, B-PG on G7, B-RH on H8."),
        ("rank 4", "No pieces."),
        ("file A", "W-RA on A1, W-PA on A2, B-PA on A7, B-RA on A8."),
    ] {
        assert_eq!(text(&after(&format!("where {what}"))), expected);
    }
}

#[test]
fn an_earlier_turn_is_shown_and_nothing_changes() {
    let answer = after("e4; e5; visualize turn 2");
    assert_eq!((&answer["pieces"]["e7"], &answer["turn"]), (&json!("B-PE"), &json!(3)));
    assert_refused(&after("e4; visualize turn 3"), "no-such-turn", "turns 1 to 2");
}

#[test]
fn the_board_can_be_flipped_and_restyled() {
    let out = Home::new().run(&[], "board glyphs\nflip\n").out;
    assert_has(&out, "   A  B  C  D  E  F  G  H\n8  ♜  ♞  ♝  ♛  ♚  ♝  ♞  ♜  8\n");
    assert_has(&out, "   H  G  F  E  D  C  B  A\n1  ♖  ♘  ♗  ♔  ♕  ♗  ♘  ♖  1\n");
}

#[test]
fn new_keeps_the_options_and_rematch_swaps_the_players_with_their_times() {
    let script = "name black Ben\ne4\nnew\nrematch\n";
    let flags = ["--white", "Ann", "--clock", "10/5"];
    let out = Home::new().run(&flags, script).out;
    assert_has(&out, "New game: Ann - Ben.\nTurn 1 - Ann\n");
    assert!(out.ends_with("New game: Ben - Ann.\nTurn 1 - Ben\n"));
    assert_eq!(
        Home::new().last(&flags, "rematch")["clock"],
        json!({"white": 300_000, "black": 600_000})
    );
}

#[test]
fn help_explains_commands_pieces_and_rules() {
    assert_says(&after("help undo"), "undo [N|all]");
    assert_says(&after("help takeback"), "Takes back turns");
    assert_says(&after("help Knights"), "moves in an L");
    assert_says(&after("help en passant"), "in passing");
    assert_refused(&after("help knigt"), "invalid-command", "Did you mean help knight?");
    assert_refused(&after("undo sideways"), "invalid-command", "Usage: undo [N|all]");
}

#[test]
fn quit_stops_reading_and_never_resigns() {
    let answers = Home::new().play(&[], "quit; e4");
    assert_eq!(answers.len(), 1);
    assert_ended(&answers[0], "ongoing", "*");
}

#[test]
fn help_says_what_the_king_capture_rules_leave_out() {
    let answer = Home::new().last(&["--rules", "king-capture"], "help king");
    assert_says(&answer, "This game has no check");
}

#[test]
fn where_says_what_it_can_look_for() {
    assert_refused(&after("where rank 9"), "invalid-command", "rank 1");
}

//! The program in a real pseudo-terminal.

use rustix::termios::{LocalModes, tcgetattr};

use crate::support::*;

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

/// In a locale that has the board drawn with names alone. `picture.rs` has the other boards.
fn start(home: &Home, flags: &[&str], columns: u16, rows: u16) -> Pty {
    let mut pty = Pty::start(home.command(flags).env("LC_ALL", "C"), columns, rows);
    pty.prompts_after("Turn ");
    pty
}

fn shows(pty: &mut Pty, part: &str) -> String {
    pty.wait_until(|screen| screen.contains(part))
}

fn assert_whole_board(screen: &str) {
    for part in ["8| B-RA", "1| W-RA", "    A      B"] {
        assert_has(screen, part);
    }
}

/// The background colour of the first cell that shows `symbol`.
fn ground_of(pty: &Pty, symbol: &str) -> vt100::Color {
    let screen = pty.parser.screen();
    let mut cells = (0..screen.size().0.get()).flat_map(|row| {
        (0..screen.size().1.get()).filter_map(move |column| screen.cell(row, column))
    });
    cells.find(|cell| cell.contents() == symbol).unwrap().bgcolor()
}

#[test]
fn board_answer_and_prompt_stay_in_sight_together_at_80x24() {
    let home = Home::new();
    let mut pty = start(&home, &[], 80, 24);
    assert_has(
        &pty.prompts_after("White>"),
        "Try PE E4 or e4, help, learn, or screen for a mouse. k is a knight, K the king.",
    );
    for (line, answer) in [
        ("PE E4", "Moving PE to E4"),
        ("kB B5", "L shape"),
        ("BF B4", "Blocked by B-PE!"),
        ("d5", "Turn 3"),
        ("exd5", "took PD (+1)"),
    ] {
        assert_whole_board(&pty.enter(line, answer));
    }
}

#[test]
fn each_style_is_chosen_at_its_size_even_after_a_resize() {
    let home = Home::new();
    let mut pty = start(&home, &["--color", "never"], 100, 40);
    assert_eq!(pty.prompts_after("Turn 1").lines().filter(|line| line.contains('|')).count(), 24);
    pty.resize(80, 24);
    let short = pty.enter("e4", "Turn 2");
    assert_has(&short, "|______|\n2| W-PA");
    assert_whole_board(&short);
    pty.resize(40, 20);
    assert_has(&pty.enter("e5", "Turn 3"), "8  ♜  ♞  ♝  ♛  ♚  ♝  ♞  ♜  8");
}

#[test]
fn moves_lights_up_the_squares_and_marks_them_too() {
    let home = Home::new();
    let mut pty = start(&home, &[], 80, 24);
    assert_has(&pty.enter("moves kB", "A3, C3"), "3|  **  |      |  **  |");
    assert_eq!(ground_of(&pty, "*"), vt100::Color::Idx(68));
}

#[test]
fn flip_auto_turns_the_board_to_the_mover() {
    let home = Home::new();
    assert_has(&start(&home, &["--flip"], 80, 24).enter("e4", "Turn 2"), "8| B-RH | B-kG");
}

#[test]
fn tab_and_the_hint_offer_what_is_legal() {
    let home = Home::new();
    home.write("my game.pgn", "1. d4 d5 *");
    let mut pty = start(&home, &[], 80, 24);
    pty.press("kg");
    shows(&mut pty, "White> kg (F3, H3)");
    pty.press("\tf\t");
    shows(&mut pty, "White> kG F3");
    pty.enter("", "Turn 2");
    pty.press("visu\tf\t");
    shows(&mut pty, "Black> visualize field");
    pty.press("\x15k\t");
    let listed = shows(&mut pty, "\nkB ");
    let listed = listed.lines().find(|line| line.starts_with("kB ")).unwrap();
    assert!(listed.split_whitespace().eq(["kB", "kG"]), "the king cannot move");
    pty.press("\x15load my\t");
    shows(&mut pty, "load my game.pgn");
    pty.enter("", "Loaded");
}

#[test]
fn typed_ahead_and_pasted_lines_all_run() {
    let home = Home::new();
    let mut pty = start(&home, &["--clock", "5"], 80, 24);
    pty.enter("e4\re5\rNf3", "Turn 4");
    pty.enter("\x1b[200~Nc6\r\nBb5\n\na6\x1b[201~", "Turn 7");
    assert_has(&home.read(&Home::game(1)), "a6");
}

#[test]
fn ctrl_c_clears_the_line_and_ctrl_d_leaves_the_terminal_in_order() {
    let home = Home::new();
    let mut pty = start(&home, &["--clock", "5"], 80, 24);
    pty.press(&format!("rubbish{CTRL_C}"));
    pty.prompts_after("Type quit or press Ctrl-D to leave.");
    pty.enter("e4", "Turn 2");
    pty.press(CTRL_D);
    shows(&mut pty, "[exit 0]");
    assert!(
        tcgetattr(&pty.device).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
    );
    assert!(!pty.parser.screen().bracketed_paste());
    assert_has(
        &start(&home, &[], 80, 24).prompts_after("Turn 1"),
        "Type resume for the unfinished game",
    );
}

#[test]
fn ctrl_c_stops_a_review() {
    let home = Home::new();
    let mut pty = start(&home, &["--movetime", "60000"], 80, 24);
    pty.enter("e4", "Turn 2");
    pty.press("review\r");
    shows(&mut pty, "Working");
    pty.press(CTRL_C);
    pty.prompts_after("Stopped.");
    pty.enter("e5", "Turn 3");
}

#[test]
fn the_progress_bar_is_gone_once_the_review_is_shown() {
    let home = Home::new();
    let mut pty = start(&home, &["--movetime", "50"], 80, 24);
    pty.enter("e4", "Turn 2");
    let screen = pty.enter("review", "accuracy");
    assert!(!screen.contains("Working"), "{screen}");
}

#[test]
fn yes_does_not_say_who_resigns() {
    let home = Home::new();
    let mut pty = start(&home, &["--board", "words"], 80, 24);
    pty.enter("resign", "Who resigns?");
    pty.enter("yes", "yes\nWho resigns?");
    pty.enter("b", "Player 2 resigns.");
}

#[test]
fn unsaved_moves_are_not_dropped_unasked() {
    let home = Home::new();
    let mut pty = start(&home, &["--no-autosave"], 80, 50);
    pty.enter("e4", "Turn 2");
    pty.enter("new", "This game is not saved.");
    pty.enter("no", "Nothing was changed.");
    pty.press(CTRL_D);
    pty.wait_until(|screen| {
        screen.matches("not saved").count() == 2 && screen.trim_end().ends_with('>')
    });
    pty.enter("save a.pgn", "Saved to a.pgn.");
    pty.press("quit\r");
    shows(&mut pty, "[exit 0]");
}

#[test]
fn resign_asks_who() {
    let home = Home::new();
    let mut pty = start(&home, &[], 80, 24);
    pty.enter("resign", "Who resigns?");
    assert_has(&pty.enter("black", "Player 1 wins (1-0)"), "Game over>");
}

#[test]
fn the_clock_ticks_round_what_is_typed_and_the_flag_falls_by_itself() {
    let home = Home::new();
    let mut command = home.command(&["--clock", "5/0.05"]);
    command.env("NO_COLOR", "1");
    let mut pty = Pty::start(&command, 80, 24);
    pty.prompts_after("Turn 1");
    // Ctrl-R does not open a search, in which the clock would freeze.
    pty.press("e4\rkG F\x12");
    shows(&mut pty, "[W 5:00 | B 0:01] Black> kG F");
    assert_eq!(ground_of(&pty, "8"), vt100::Color::Default);
    assert!(!String::from_utf8_lossy(&pty.bytes).contains("8;5;"), "NO_COLOR is honoured");
    shows(&mut pty, "Player 2 has run out of time. Player 1 wins (1-0).");
    assert!(pty.bytes.contains(&0x07), "the bell rings");
    assert_has(&home.read(&Home::game(1)), "[Termination \"time forfeit\"]");
    let screen = pty.enter("6", "The game is over");
    assert_eq!(screen.matches("out of time").count(), 1, "{screen}");
}

#[test]
fn words_are_not_drawn_coloured_hinted_or_ticked() {
    let home = Home::new();
    let mut pty = start(&home, &["--board", "words", "--clock", "5"], 80, 24);
    let screen = pty.enter("e4", "White pawn PE moves from E2 to E4.");
    assert!(screen.ends_with("Turn 2 - Player 2\n> "), "whose turn it is is said once: {screen}");
    pty.press("kb");
    shows(&mut pty, "> kb");
    pty.enter(" b5", "Black>");
    assert!(!String::from_utf8_lossy(&pty.bytes).contains("(A6"));
    let all = String::from_utf8_lossy(&pty.bytes);
    assert!(!all.contains('|') && !all.contains("8;5;"));
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes_and_can_be_played_at() {
    for name in ["dumb", "emacs"] {
        let home = Home::new();
        let mut command = home.command(&["--clock", "5"]);
        command.env("TERM", name);
        let mut pty = Pty::start(&command, 80, 24);
        pty.prompts_after("Turn 1");
        pty.press(CTRL_C);
        shows(&mut pty, "Ctrl-D to leave");
        assert_whole_board(&pty.enter("e4", "Turn 2 - Player 2\nBlack>"));
        pty.press(CTRL_D);
        shows(&mut pty, "[exit 0]");
        assert!(!pty.bytes.contains(&0x1B));
    }
}

#[test]
fn arrows_and_enter_step_through_a_game_and_the_prompt_says_where() {
    const LEFT: &str = "\x1b[D";
    const RIGHT: &str = "\x1b[C";
    let home = Home::new();
    let mut pty = start(&home, &[], 80, 24);
    pty.enter(&format!("e4\r{LEFT}e5"), "Turn 3");
    pty.enter("comment Game #1 went so.", "Game #1 went so.\n");
    pty.enter("goto start", "Study>");
    pty.press(RIGHT);
    pty.prompts_after("Study 1. e4>");
    assert_whole_board(&pty.enter("", "Study 1... e5>"));
    pty.press(LEFT);
    pty.prompts_after("next PE E5");
    pty.enter("c5", "Variation 1... c5>");
}

#[test]
fn moves_of_a_kind_marks_the_squares_of_each() {
    let home = Home::new();
    assert_eq!(start(&home, &[], 80, 24).enter("moves knight", "F3, H3").matches("**").count(), 4);
}

#[test]
fn draw_asks_who() {
    let home = Home::new();
    let mut pty = start(&home, &["--white", "Ann"], 80, 24);
    pty.enter("e4\rdraw", "Who wants a draw?");
    pty.enter("ann", "Ann offers a draw.");
}

#[test]
fn a_long_list_comes_a_window_at_a_time() {
    let home = Home::new();
    home.write("many.pgn", format!("[White \"{}\"] 1. e4 *\n", "Long ".repeat(30)).repeat(30));
    let mut pty = start(&home, &[], 80, 24);
    assert_has(
        &pty.enter("games many.pgn", "more for the other 11"),
        "30 games in many.pgn:\n   1",
    );
    assert_has(&pty.enter("more", "  30  "), "  20  ");
}

#[test]
fn a_solved_exercise_stays_in_sight_until_enter() {
    let home = Home::new();
    let mut pty = start(&home, &[], 80, 24);
    pty.enter("learn pawn", "1 of 4");
    assert_has(&pty.enter("e3", "one more square"), "Well done!");
    assert_has(&pty.enter("e4", "Press Enter"), "4|      |      |      |      | W-PE |");
    pty.enter("", "2 of 4");
}

#[test]
fn pictures_need_colour_and_a_locale_that_names_no_other_character_set() {
    for (variable, value, has_pictures) in [
        ("LANG", "en_IN", true),
        ("LANG", "C.UTF-8", true),
        ("LANG", "POSIX", false),
        ("LANG", "de_DE.ISO-8859-1", false),
        ("CLICOLOR", "0", false),
    ] {
        let home = Home::new();
        let mut command = home.command(&[]);
        command.env_remove("LC_ALL").env_remove("LC_CTYPE").env_remove("LANG").env(variable, value);
        let screen = Pty::start(&command, 80, 24).prompts_after("Turn 1");
        assert_eq!(screen.contains('♞'), has_pictures, "{value}: {screen}");
    }
}

//! The full-window screen in a real pseudo-terminal. `src/testing/screen` has the tests that need none.

use rustix::termios::{LocalModes, tcgetattr};
use vt100::MouseProtocolMode;

use crate::support::*;

fn start(home: &Home, flags: &[&str]) -> Pty {
    let mut command = home.command(&[&["--screen"], flags].concat());
    let mut pty = Pty::start(command.env("LC_ALL", "C.UTF-8"), 80, 24);
    pty.shows("resign");
    pty
}

fn assert_given_back(pty: &Pty) {
    let screen = pty.parser.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
}

fn assert_ended_in_order(pty: &mut Pty, status: &str) {
    assert_has(&pty.shows(status), "RA    kB    BC");
    assert_given_back(pty);
    let modes = tcgetattr(&pty.device).unwrap().local_modes;
    assert!(modes.contains(LocalModes::ICANON | LocalModes::ECHO));
}

#[test]
fn a_burst_of_clicks_is_played_and_quitting_leaves_the_board_behind() {
    let home = Home::new();
    let mut pty = start(&home, &[]);
    pty.click(&["e2", "e4", "e7", "e5", "g1", "f3"]);
    pty.shows("Moving kG to F3");
    pty.press("\x04");
    assert_ended_in_order(&mut pty, "[exit 0]");
    assert_has(&home.read(&Home::game(1)), "1. e4 e5 2. Nf3");
}

#[test]
fn the_game_and_the_history_go_on_between_the_two_front_ends() {
    let home = Home::new();
    let mut pty = start(&home, &[]);
    pty.press("\x1b[200~e4\rscreen off\re5\x1b[201~\r");
    pty.prompts_after("Moving PE to E5");
    assert_given_back(&pty);
    pty.enter("Nf3", "Turn 4");
    pty.press("screen\r");
    pty.shows("resign");
    pty.press("\x1b[A\x1b[A");
    pty.shows("Black> Nf3");
}

#[test]
fn while_the_coach_thinks_a_click_is_dropped_and_a_line_waits() {
    let home = Home::new();
    let mut pty = start(&home, &["--movetime", "600000"]);
    pty.press("hint\r");
    pty.shows("Escape stops");
    pty.click(&["a2", "a3"]);
    pty.press("e4\r\x03");
    assert!(!pty.shows("Moving PE to E4").contains("A3"));
}

#[test]
fn a_signal_gives_the_terminal_back() {
    let home = Home::new();
    let mut pty = start(&home, &[]);
    rustix::process::kill_process(pty.program(), rustix::process::Signal::TERM).unwrap();
    assert_ended_in_order(&mut pty, "[exit 143]");
}

#[test]
fn stray_bytes_and_a_report_outside_the_window_do_no_harm() {
    let home = Home::new();
    let mut pty = start(&home, &[]);
    std::io::Write::write_all(
        &mut pty.device,
        b"\x1b[<0;0;0M\x1b[<0;999;999m\xff\xc3(\x1b[9;9R\x03",
    )
    .unwrap();
    pty.press("e4\r");
    pty.shows("Moving PE to E4");
}

#[test]
fn eval_on_shows_three_lines_that_follow_the_position() {
    let home = Home::new();
    let mut pty = start(&home, &["--notation", "san"]);
    pty.press("1. f3 e5 2. g4\rstudy\reval on\r");
    pty.wait_until(|screen| {
        screen.matches(" 2... ").count() >= 3 && screen.contains("#-1  2... Qh4#")
    });
    pty.press("\x1b[D");
    pty.wait_until(|screen| !screen.contains("#-1"));
}

//! A signal is one more way of leaving.

use rustix::process::Signal;
use rustix::termios::{LocalModes, tcgetattr};

use crate::support::*;

#[test]
fn a_signal_saves_a_game_whose_file_has_gone() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let home = Home::new();
        let (mut game, _) = home.converse(&["--autosave"]);
        game.ask("e4");
        std::fs::remove_dir_all(home.path("data")).unwrap();
        send(game.id(), signal);
        game.wait();
        assert_has(&home.read(&Home::game(1)), "1. e4 *");
    }
}

#[test]
fn a_signal_at_the_prompt_restores_the_terminal_and_records_the_time_spent() {
    let home = Home::new();
    let mut command = home.confine(std::process::Command::new("sh"));
    command.args(["-c", "echo $$ > pid; exec \"$0\" --clock 5", env!("CARGO_BIN_EXE_hotseat")]);
    let mut pty = Pty::start(&command, 80, 24);
    pty.prompts_after("Turn 1");
    pty.enter("e4", "Turn 2");
    assert_has(&home.read(&Home::game(1)), "[HotseatTimeLeft \"0:05:00\"]");
    pty.wait_until(|screen| screen.contains("B 4:5"));
    send(home.read("pid").trim().parse().unwrap(), Signal::TERM);
    pty.wait_until(|screen| screen.contains("[exit 143]"));
    assert!(
        tcgetattr(&pty.device).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
    );
    assert!(!pty.parser.screen().bracketed_paste());
    assert_has(&home.read(&Home::game(1)), "[HotseatTimeLeft \"0:04:5");
}

fn send(process: u32, signal: Signal) {
    rustix::process::kill_process(rustix::process::Pid::from_raw(process as i32).unwrap(), signal)
        .unwrap();
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let home = Home::new();
    let mut command = home.confine(std::process::Command::new("sh"));
    let script = "trap '' HUP; { echo e4; until [ -s out ]; do sleep 0.1; done; kill -HUP $(cat pid); echo e5; } \
        | sh -c 'echo $$ > pid; exec \"$0\" > out' \"$0\"";
    command.args(["-c", script, env!("CARGO_BIN_EXE_hotseat")]);
    finish(command, b"");
    assert_has(&home.read("out"), "Moving PE to E5");
}
